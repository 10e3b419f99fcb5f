package wfplan

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/offers"
)

// A Habit is a way of playing that a player could take up.
type Habit string

// The habits.
const (
	FollowRain  Habit = "follow_rain"
	UseBuddies  Habit = "buddies"
	SeekRipples Habit = "ripples" // RipplesTried of them an hour
	PlayAlone   Habit = "lobby"
	AutoClick   Habit = "auto_click"
)

// RipplesTried is how many ripples an hour the habit [SeekRipples] stands for.
const RipplesTried = 20

// A Gain is about how many mean hours a habit would save. It is 0 if the habit would not help.
type Gain struct {
	Habit Habit
	Hours float64
}

// Savings returns what each habit that the player has not taken up would save.
func (p *Plan) Savings(ctx context.Context) (gains []Gain, _ error) {
	r := p.road
	if p.Hours.Mean() == 0 {
		return nil, nil
	}
	// Each habit is held against the same few players' luck, on the same purchases.
	usual, err := r.hoursWith(r.Habits)
	if err != nil {
		return nil, err
	}
	for _, habit := range []Habit{FollowRain, UseBuddies, SeekRipples, PlayAlone, AutoClick} {
		changed, hours := habit.takenUp(r.Habits), 0.0
		switch hits := r.start.HitsPerSecond; {
		case habit == AutoClick && hits > 0 && hits < 0.95/r.game.Rules().Reel.AutoClickSeconds:
			hours, err = r.hoursWithAutoClick()
		case changed == r.Habits:
			continue
		case habit == UseBuddies && r.collected <= max(longRoad*r.so.hours, longRoad): // on a short road they change the shopping
			request := r.Request
			request.Habits = changed
			hours, err = Estimate(ctx, r.game, request)
		default:
			hours, err = r.hoursWith(changed)
		}
		if err != nil {
			return nil, err
		}
		gains = append(gains, Gain{habit, max(0, 1-hours/usual) * p.Hours.Mean()})
	}
	return gains, nil
}

func (r *road) hoursWithAutoClick() (float64, error) {
	other := *r
	other.planner = new(*r.planner)
	other.start.HitsPerSecond = 0
	other.forget()
	other.addSearches()
	return other.hoursWith(r.Habits)
}

func (habit Habit) takenUp(h hour.Habits) hour.Habits {
	switch {
	case habit == FollowRain:
		h.FollowRain = true
	case habit == UseBuddies:
		h.NoBuddies = false
	case habit == SeekRipples && h.Ripples == 0:
		h.Ripples = RipplesTried
	case habit == PlayAlone && h.Lobby > 1:
		h.Lobby = 1
	}
	return h
}

// hoursWith returns the mean hours of the road's purchases with some habits, for a few
// players and by rough hours. More rain, or buddies, call for other stages.
func (r *road) hoursWith(h hour.Habits) (float64, error) {
	p := *r.planner
	if p.players, p.meanOnly = keptCourses, true; h != r.Habits {
		p.Habits, p.rough = h, hour.New(p.calc, h)
		p.forget()
	}
	p.exact = p.rough
	order := r.order
	if h.NoBuddies != r.Habits.NoBuddies {
		order = p.withBuddies(order)
	}
	other := r.relaid(&p, order)
	if p.stages != nil {
		if h.FollowRain != r.Habits.FollowRain && p.stages.Needs(coupon.Rain) || h.NoBuddies != r.Habits.NoBuddies {
			other.searchStages(roughEffort.final)
		}
		other.timeStages()
	}
	if p.err != nil {
		return 0, p.err
	}
	return other.play().Hours.Mean(), p.err
}

// withBuddies adds the buddies that would help the stages to the end of an order.
func (p *planner) withBuddies(o order) order {
	if p.stages == nil {
		return o
	}
	p.stages = new(*p.stages)
	p.stages.top = p.topPlayer()
	p.chooseBuddies(p.stages)
	o.buys = slices.Clone(o.buys)
	for _, offer := range p.worthTrying() {
		if p.shop.Offers[offer].Kind == offers.Buddy && p.stages.tended != nil {
			for _, needed := range p.shop.Missing(p.shop.Buy(p.start, o.offers()...), offer) {
				o.buys = append(o.buys, buy{needed, firstStage})
			}
		}
	}
	return o
}
