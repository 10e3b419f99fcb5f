// Package journey plays a WEBFISHING road out on the literal dice and the world's
// clock, cast by cast, with a purse that cannot be overdrawn and a tacklebox that runs
// out. It checks a plan's hours by a route that shares none of the planner's maths.
package journey

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

const hourSeconds = 3600

// A Result is where some play has led.
type Result struct {
	Save  *save.Save
	Hours float64
	Done  bool // the goal is met
}

// Play follows a plan for a request, until the goal is met or some hours are up.
func Play(game *webfishing.Game, r wfplan.Request, plan *wfplan.Plan, mostHours float64, dice *sim.Dice) (Result, error) {
	f := follower{player: newPlayer(game, r, dice), plan: plan, step: -1}
	f.changed = true
	for f.err == nil && f.hours() < mostHours {
		if f.changed {
			if f.changed = false; f.goalMet() {
				return Result{f.save, f.hours(), true}, nil
			}
			f.readLists()
		}
		if !f.advance() {
			f.fish()
		}
	}
	return Result{f.save, f.hours(), false}, f.err
}

// An Ask is a moment at which players ask for a new plan.
type Ask struct {
	Hours float64
	// Players is how many go on with each plan made before it. Sharing the early plans,
	// when luck has had little effect, saves most of the planning.
	Players int
}

// MeanHours returns the mean hours of players who follow a plan, and ask for a new one
// from their own player code at some moments. So many players go on from the last.
func MeanHours(ctx context.Context, game *webfishing.Game, r wfplan.Request, asks []Ask, players int, seed uint64) (sim.Estimate, error) {
	const forEver = 100_000
	var stream uint64
	var follow func(r wfplan.Request, sofar float64, asks []Ask) (sim.Estimate, error)
	follow = func(r wfplan.Request, sofar float64, asks []Ask) (sim.Estimate, error) {
		var mean sim.Mean
		plan, err := wfplan.New(ctx, game, r)
		for i := 0; i < asks[0].Players && err == nil; i++ {
			var got Result
			stream++
			got, err = Play(game, r, plan, asks[0].Hours-sofar, sim.NewDice(seed, stream))
			total := sim.Estimate{Value: sofar + got.Hours}
			if err == nil && !got.Done && len(asks) > 1 {
				next := r
				if next.Save, err = throughCode(game, got.Save); err == nil {
					total, err = follow(next, total.Value, asks[1:])
				}
			}
			mean.Add(total.Value)
		}
		return mean.Estimate(), err
	}
	return follow(r, 0, append(slices.Clip(asks), Ask{forEver, players}))
}

func throughCode(game *webfishing.Game, s *save.Save) (*save.Save, error) {
	again, err := save.FromCode(game, s.Code())
	if err == nil {
		again.Player.Delay, again.Player.HitsPerSecond = s.Player.Delay, s.Player.HitsPerSecond
	}
	return again, err
}

// A follower is a player who does as a plan says.
type follower struct {
	*player
	plan *wfplan.Plan
	step int // -1 until the first step's purchases are made
	// The first step of each list that still has an open slot, and whether the step in hand has.
	rain, meteor, void *wfplan.Step
	stepOpen, inVoid   bool
}

func (f *follower) goalMet() bool {
	p := f.save.Player
	switch f.Goal {
	case wfplan.Rank:
		return f.game.XPToRank(p, f.game.TopRank()) == 0
	case wfplan.Quests:
		return !slices.ContainsFunc(f.save.Quests, func(q webfishing.QuestProgress) bool { return q.Species != "" })
	case wfplan.Gear:
		return !slices.ContainsFunc(offers.For(f.game, p).Offers, func(o offers.Offer) bool { return o.Kind != offers.Buddy || !f.Habits.NoBuddies })
	case wfplan.Journal:
		return f.slotsLeft == 0
	}
	return f.slotsLeft == 0 && !slices.ContainsFunc(f.save.Achievements(f.game), func(a save.Achievement) bool { return !a.Done })
}

func (f *follower) open(slot collection.Slot) bool {
	if slot.Copies > 0 {
		return slices.ContainsFunc(f.save.Quests, func(q webfishing.QuestProgress) bool { return q.Species == slot.Species })
	}
	return f.save.Player.Journal[slot.Species]&slot.Qualities == 0
}

func (f *follower) readLists() {
	first := func(steps []wfplan.Step, water webfishing.Water) *wfplan.Step {
		for i := range steps {
			if s := &steps[i]; cmp.Or(water, s.Setup.Water) == s.Setup.Water && slices.ContainsFunc(s.Until, f.open) {
				return s
			}
		}
		return nil
	}
	f.rain, f.meteor, f.void = first(f.plan.RainSteps, ""), first(f.plan.MeteorSteps, ""), first(f.plan.Steps, webfishing.Void)
	f.stepOpen = f.step >= 0 && slices.ContainsFunc(f.plan.Steps[f.step].Until, f.open)
}

// advance goes on to the next step if this one is over and that is affordable.
func (f *follower) advance() bool {
	next := f.step + 1
	for next < len(f.plan.Steps) && f.plan.Steps[next].Setup.Water == webfishing.Void {
		next++
	}
	if next == len(f.plan.Steps) || f.step >= 0 && !f.over(&f.plan.Steps[f.step]) {
		return false
	}
	s, cost := &f.plan.Steps[next], 0
	for _, b := range s.Buy {
		cost += b.Cost
	}
	if f.step < 0 && cost > f.save.Player.Money {
		f.err = fmt.Errorf("the plan spends $%d now, and the player has $%d", cost, f.save.Player.Money)
	}
	if f.step >= 0 && f.plan.Steps[f.step].Purpose == wfplan.Saving && s.Purpose != wfplan.Finish {
		soda, _ := f.game.Soda(s.Setup.Soda)
		cost += soda.Cost
		if bait, _ := f.game.Bait(s.Setup.Bait); f.save.Player.HasBait(bait.ID) && f.save.BaitStock[bait.ID] == 0 {
			cost += bait.FullRefillCost
		}
	}
	if cost > f.save.Player.Money {
		return false
	}
	for _, b := range s.Buy {
		f.buy(b)
	}
	f.step, f.changed, f.inVoid = next, true, f.inVoid && len(s.Buy) == 0
	return true
}

func (f *follower) over(s *wfplan.Step) bool {
	switch s.Purpose {
	case wfplan.Slots:
		next := f.step + 1
		last := !slices.ContainsFunc(f.plan.Steps[next:], func(s wfplan.Step) bool {
			return s.Setup.Water != webfishing.Void && (s.Purpose == wfplan.Slots || s.Purpose == wfplan.Waiting)
		})
		return !f.stepOpen && (!last || f.rain == nil && f.meteor == nil && f.void == nil)
	case wfplan.Waiting:
		return f.rain == nil && f.meteor == nil && f.void == nil
	case wfplan.Ranking:
		return f.save.Player.Rank == f.game.TopRank() && f.save.FishCaught >= 100
	case wfplan.Holding:
		return f.save.Evidence.DearestStock >= 10_000
	}
	return true
}

// fish makes one cast, wherever the plan and the world say.
func (f *follower) fish() {
	step := &f.plan.Steps[max(0, f.step)]
	events := step.Events
	if step.Purpose != wfplan.Saving {
		setup := func(s *wfplan.Step) *webfishing.Setup {
			if s == nil {
				return nil
			}
			return &s.Setup
		}
		events = wfplan.Events{InRain: setup(f.rain), AtMeteor: setup(f.meteor), InVoid: setup(f.void)}
	} else if !slices.ContainsFunc(events.VoidSlots, f.open) {
		events.InVoid = nil
	}
	f.inVoid = events.InVoid != nil && (f.inVoid || f.lobby.Has(webfishing.PortalEvent))
	switch {
	case f.inVoid:
		f.cast(*events.InVoid)
	case events.AtMeteor != nil && f.lobby.Take(webfishing.MeteorEvent):
		f.angler.Wait(f.Habits.Travel)
		f.cast(*events.AtMeteor)
	case events.InRain != nil && f.angler.InRain():
		f.castOnTheMap(*events.InRain)
	default:
		f.castOnTheMap(step.Setup)
		f.tend(step.Buddies)
	}
}
