package wfplan

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
)

// A road is an order of purchases laid out in full, with the stages that follow it.
type road struct {
	*planner
	order  order
	legs   []leg
	quests questBoard
	// so is the progress at the end of the legs, with the money that is then in hand.
	so     progress
	gear   *gear
	bought []int
	unlaid int // the first of bought that no leg begins with

	options  []collection.Option // one for each of the problem's actions
	problem  *coupon.Problem
	schedule coupon.Schedule
	// collected is the mean hours until the last slot is filled, and courses holds how
	// some players fared.
	collected float64
	courses   []course
	stretches []float64 // for each kept player, by their luck in earnings
}

// A leg is some purchases, and then some saving up.
type leg struct {
	Step
	*fishing
	gear   *gear
	gained progress // with quest rewards
	void   *collection.Option
	stay   []int // the slots to stay in the Void for
}

// layOut times an order with the quests' rewards, and keeps enough in hand after each
// purchase to start fishing again.
func (p *planner) layOut(o order, searchAgain bool) *road {
	r := &road{planner: p, order: o, quests: newQuestBoard(p.game, p.Save.Quests), so: progress{money: p.cash}, gear: p.gearWith(nil)}
	all := o.offers()
	for len(r.bought) < len(all) {
		i, end := len(r.bought), r.tripEnd(all)
		next, cost := p.gearWith(r.gear, all[i:end]...), p.shop.Cost(all[i:end])
		if wanted := cost + r.priceToStart(next, r.setupBefore(end, next)); r.so.money < wanted {
			f := p.fishing(r.gear, o.buys[i].way)
			r.getStarted(f.Usual)
			if r.endsBefore(f, wanted) {
				break
			}
			r.saveUp(f, wanted)
		}
		r.so.money -= cost
		r.gear, r.bought = next, all[:end]
	}
	if p.stages != nil {
		r.layStages(searchAgain)
	} else if p.needs.xp > 0 || p.needs.catches > 0 {
		r.getStarted(p.fishing(r.gear, forXP).Usual)
	}
	return r
}

// tripEnd returns where the purchases of the next trip to the shop end. Those that are
// minutes apart share a trip, unless the first would change the setup.
func (r *road) tripEnd(all []int) int {
	const shortest = 5.0 / 60 // hours
	i := len(r.bought)
	f, end := r.fishing(r.gear, r.order.buys[i].way), i+1
	for ; end < len(all); end++ {
		hours := (r.shop.Cost(all[i:end]) - r.so.money) / f.Money
		more := r.shop.Offers[all[end]].Cost / f.Money
		if hours <= 0 || hours >= shortest || more > 2*shortest || r.setupBefore(end, r.gearWith(r.gear, all[i:end]...)) != f.Usual {
			break
		}
	}
	return end
}

// setupBefore returns what a gear fishes with before the i-th purchase, or after the last.
func (r *road) setupBefore(i int, g *gear) webfishing.Setup {
	switch {
	case i < len(r.order.buys):
		return r.fishing(g, r.order.buys[i].way).Usual
	case r.stages != nil:
		first, _ := r.stages.first(coupon.Dry)
		first.Soda = r.order.soda
		return first
	case r.needs.xp > 0:
		return r.fishing(g, forXP).Usual
	}
	return webfishing.Setup{}
}

// priceToStart returns the price of a setup's first soda and, if its bait has run out
// before any fish has been caught to sell, of a refill. A new license comes with stock.
func (r *road) priceToStart(g *gear, s webfishing.Setup) float64 {
	soda, _ := r.game.Soda(s.Soda)
	if r.hasStock(s.Bait) || !g.player.HasBait(s.Bait) || len(r.legs) > 0 {
		return float64(soda.Cost)
	}
	bait, _ := r.game.Bait(s.Bait)
	return float64(soda.Cost + bait.FullRefillCost)
}

// hasStock takes stock that is not known to be there.
func (r *road) hasStock(bait string) bool {
	stock, known := r.Save.BaitStock[bait]
	return !known || stock > 0
}

// getStarted has a player who cannot yet pay for a setup fish with what costs nothing more.
func (r *road) getStarted(s webfishing.Setup) {
	price := r.priceToStart(r.gear, s)
	if r.so.money >= price {
		return
	}
	var best *fishing
	for _, bait := range r.game.Baits() {
		if r.gear.player.HasBait(bait.ID) && (bait.FullRefillCost == 0 || r.hasStock(bait.ID)) {
			s.Bait, s.Soda = bait.ID, ""
			if f := r.routine(r.gear, s, r.gear.player.Buddies); best == nil || f.Money > best.Money {
				best = f
			}
		}
	}
	if best != nil && best.Money > 0 {
		r.saveUp(best, price)
	}
}

// endsBefore reports whether a goal of rank alone is met before some money is in hand.
func (r *road) endsBefore(f *fishing, money float64) bool {
	return r.Goal == Rank && r.needs.hoursToRank(r.so, &f.Hour) <= (money-r.so.money)/f.Money
}

// saveUp adds a leg that ends with so much money in hand.
func (r *road) saveUp(f *fishing, money float64) {
	if r.so.money >= money || f.Money <= 0 {
		return
	}
	l := leg{Step: Step{Buy: r.takeBought(), Setup: f.Usual, Buddies: f.buddies, Purpose: Saving}, fishing: f, gear: r.gear}
	l.gained = r.quests.earn(f, money-r.so.money)
	l.Hours = l.gained.hours
	r.so = progress{r.so.hours + l.Hours, money, r.so.xp + l.gained.xp, r.so.catches + l.gained.catches}
	if r.stages != nil {
		r.addEvents(&l)
	}
	r.legs = append(r.legs, l)
}

// takeBought returns the purchases that no step has yet.
func (r *road) takeBought() []Purchase {
	buy := r.purchases(r.bought[r.unlaid:])
	r.unlaid = len(r.bought)
	return buy
}

// addEvents says which events can fill an open slot during a leg.
func (r *road) addEvents(l *leg) {
	const worthStaying = 0.3 // catches an hour
	s := r.stages
	for slot, rate := range r.slotRates(l.fishing) {
		switch {
		case rate < 1e-6:
		case s.Home(slot) == coupon.Rain:
			l.Events.InRain = &l.Routine.InRain
		case s.Home(slot) == coupon.Meteor:
			l.Events.AtMeteor = &l.Routine.AtMeteor
		}
	}
	if !s.Needs(coupon.Void) {
		return
	}
	// The Void has the lake's fish too, so the same bait and lure earn about as much there.
	setup := l.Setup
	setup.Water = webfishing.Void
	l.void = r.option(r.rough, &l.gear.player, setup)
	for slot, rate := range l.void.SlotRates {
		if s.Home(slot) == coupon.Void && rate >= worthStaying && l.void.Money > 0 {
			l.stay, l.VoidSlots, l.InVoid = append(l.stay, slot), append(l.VoidSlots, s.Slots[slot]), &l.void.Setup
		}
	}
}

// layStages gives the stages the gear's own setups, and searches again if any of
// those is not the one that they were found with.
func (r *road) layStages(searchAgain bool) {
	s := r.stages
	if r.options = r.optionsFor(r.gear, r.order.soda); r.options == nil {
		r.check(errNoRoad)
		return
	}
	r.schedule = coupon.Schedule{Owner: s.schedule.Owner}
	for stage, action := range s.schedule.Stages {
		r.schedule.Stages = append(r.schedule.Stages, stage)
		found, used := s.useful[action].Setup, r.options[stage].Setup
		searchAgain = searchAgain || found.Bait != used.Bait || found.Lure != used.Lure || found.Water != used.Water
	}
	if searchAgain {
		r.searchAgain()
	}
	if first := slices.IndexFunc(r.options, func(o collection.Option) bool { return o.Lane == coupon.Dry }); first >= 0 {
		r.getStarted(r.options[first].Setup)
	}
	buddies, err := s.Buddies(r.exact, tending(r.gear.player, s.tended))
	r.check(err)
	for i, o := range r.options {
		r.options[i] = r.option(r.exact, &r.gear.player, o.Setup).With(buddies)
	}
	r.setProblem()
}

func (r *road) searchAgain() {
	s := r.stages
	buddies, err := s.Buddies(r.rough, tending(r.gear.player, s.tended))
	r.check(err)
	owned := slices.DeleteFunc(slices.Clone(s.Options), func(o collection.Option) bool {
		return !r.gear.player.HasBait(o.Setup.Bait) || !r.gear.player.HasLure(o.Setup.Lure)
	})
	for _, o := range collection.Useful(owned, collection.Option{}) {
		o := r.affordable(r.gear, o.Setup, r.order.soda)
		if o != nil && !slices.ContainsFunc(r.options, func(have collection.Option) bool { return have.Setup == o.Setup }) {
			r.options = append(r.options, o.With(buddies))
		}
	}
	r.setProblem()
	var preferred []int
	if len(r.legs) == 0 {
		preferred = r.preferred(r.problem, r.options)
	}
	found, err := r.problem.Search(r.ctx, &r.schedule, preferred, r.again, r.Seed)
	if !r.check(err) {
		return
	}
	all := r.options
	r.options, r.schedule = nil, found
	for stage, action := range found.Stages {
		r.options, r.schedule.Stages[stage] = append(r.options, all[action]), stage
	}
	if idle := r.problem.Idle(); idle >= 0 {
		r.options = append(r.options, all[idle])
	}
}

// setProblem makes the legs the problem's opening. Short ones are joined, which leaves
// out the little that they would gain from the Void.
func (r *road) setProblem() {
	const long = 0.3 // hours
	r.problem = r.stages.Problem(r.rough.Weather, r.options)
	joining := false
	for _, l := range r.legs {
		phase := coupon.Phase{Hours: l.Hours, Rates: slices.Clone(r.slotRates(l.fishing))}
		if l.Hours >= long && l.void != nil {
			phase.VoidSlots, phase.VoidRates = l.stay, l.void.SlotRates
		}
		if joining && l.Hours < long {
			last := &r.problem.Opening[len(r.problem.Opening)-1]
			floats.Scale(last.Hours/(last.Hours+l.Hours), last.Rates)
			floats.AddScaled(last.Rates, l.Hours/(last.Hours+l.Hours), phase.Rates)
			last.Hours += l.Hours
		} else {
			r.problem.Opening = append(r.problem.Opening, phase)
		}
		joining = l.Hours < long && r.problem.Opening[len(r.problem.Opening)-1].Hours < 3*long
	}
}

var errNoRoad = message.Errorf("no setup that pays for its own bait can land every fish that the goal needs: try a lower {--delay} or more {--hits-per-second}")
