package wfplan

import (
	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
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
	searched bool // the schedule has had its final search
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
func (p *planner) layOut(o order) *road {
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
	if p.stages == nil && (p.needs.xp > 0 || p.needs.catches > 0) {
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
		soon := more < shortest/2 || hours < shortest && more <= 2*shortest
		if hours <= 0 || !soon || r.setupBefore(end, r.gearWith(r.gear, all[i:end]...)) != f.Usual {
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
	const worthStaying = 0.2 // catches an hour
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
