package wfplan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// Bound returns mean hours that no plan can beat with the same habits: the longer of
// a bound for the slots and one for the money and XP.
func (p *Plan) Bound(ctx context.Context) (float64, error) {
	if p.Hours.Mean() == 0 {
		return 0, nil
	}
	slots, slotsErr := p.road.slotsBound(ctx)
	var earnings float64
	var earningsErr error
	if slots < p.Hours.Mean()*0.7 || p.road.collected < p.Hours.Mean()*0.99 {
		earnings, earningsErr = p.road.earningsBound()
	}
	// Where the plan is as good as can be, rough hours may put the bound a hair above it.
	return min(p.Hours.Mean(), max(slots, earnings)), cmp.Or(slotsErr, earningsErr)
}

// slotsBound is for a player who is given everything on sale, may change the buddies'
// level at will, and knows beforehand how much fishing each slot will take.
func (r *road) slotsBound(ctx context.Context) (float64, error) {
	s := r.stages
	if s == nil {
		return 0, nil
	}
	var helpers []coupon.Helper
	for i := range s.top.Buddies {
		var helper coupon.Helper
		for _, level := range r.game.Upgrades(webfishing.BuddyLevel)[r.start.BuddyLevel:] {
			buddy, err := s.Buddies(r.rough, tending(s.top.With(level), s.top.Buddies[i:i+1]))
			if err != nil {
				return 0, err
			}
			helper = append(helper, coupon.Help{Rates: buddy.SlotRates, Takes: buddy.Collecting})
		}
		helpers = append(helpers, helper)
	}
	return r.problem.LowerBoundWith(ctx, collection.Actions(s.useful), helpers, r.schedule, r.collected, r.Seed)
}

// earningsBound is for a player who owns each thing as soon as all that they have
// earned would pay for it alone, and who gets the most money and the most XP at once.
func (r *road) earningsBound() (hours float64, _ error) {
	_, closing := r.closingPurchases(r.gearWith(nil))
	wanted, xp := max(r.shop.Cost(r.needs.required)+closing, r.needs.hold), r.needs.xp
	earned := r.cash
	for _, q := range r.Save.Quests { // as if paid by the catch, and those for a species at once
		share := float64(q.Progress) / float64(q.Goal)
		if q.Species != "" {
			share = 3
		}
		earned, xp = earned+share*float64(q.Money), xp-share*float64(q.XP)
	}
	price := func(offer int) float64 { return r.shop.Cost(r.shop.Missing(r.start, offer)) }
	var left []int
	for offer := range r.shop.Offers {
		if r.mayBuy(offer) {
			left = append(left, offer)
		}
	}
	slices.SortStableFunc(left, func(a, b int) int { return cmp.Compare(price(a), price(b)) })
	mostXP := offers.NewSearch(r.calc, plan.Setups(r.game, r.game.MaxedPlayer(), plan.Conditions{}), plan.XP.Of)
	for g := r.gearWith(nil); r.err == nil; {
		for ; len(left) > 0 && price(left[0]) <= earned; left = left[1:] {
			g = r.gearWith(g, left[0])
		}
		richest := r.richestFishing(g)
		income, _ := r.mostOf(tending(g.player, richest.buddies), richest.Usual)
		rest, xpRate := (wanted-earned)/income, 0.0
		if xp > 0 {
			setup, _ := mostXP.Best(g.player)
			_, xpRate = r.mostOf(tending(g.player, nil), setup)
			rest = max(rest, xp/xpRate)
		}
		if len(left) == 0 || rest <= (price(left[0])-earned)/income {
			return hours + max(0, rest), cmp.Or(r.err, mostXP.Err)
		}
		step := (price(left[0]) - earned) / income
		hours, earned, xp = hours+step, price(left[0]), xp-step*xpRate
	}
	return 0, r.err
}

// mostOf returns an hour's money and XP on a setup that is kept up through every event,
// with the repeating quests paid by the catch.
func (r *road) mostOf(p webfishing.Player, s webfishing.Setup) (money, xp float64) {
	h, err := r.rough.Hour(p, hour.Routine{Usual: s, InRain: s, AtMeteor: s})
	r.check(err)
	money, xp = h.Money, h.XP
	for _, q := range r.Save.Quests {
		if q.Species == "" {
			claims := h.Quest(q.Repeating) / float64(q.Goal)
			money, xp = money+claims*float64(q.Money), xp+claims*float64(q.XP)
		}
	}
	return money, xp
}
