package fishplan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/shopping"
)

// A shop is all that a player can buy on a road, a boat included.
type shop struct {
	game   *fish.Game
	player Player // with Areas as they are once there is a boat
	// ashore holds the areas that are open before the boat, if one must be bought.
	ashore []string
	boat   *Purchase
	stock  []fish.Gear // on sale
}

// newShop settles which areas are open. A player who has not said is taken to have
// them all, unless they are new. The gated ones count as shut on the road to the
// indexes, until a fish of theirs is caught.
func newShop(g *fish.Game, r Request) *shop {
	p := r.Player
	s := &shop{game: g, player: p}
	s.player.Areas = nil
	hasBoat := p.Areas == nil && !p.IsNew()
	for _, area := range g.Areas() {
		listed, open := slices.Contains(p.Areas, area.ID), true
		switch {
		case listed:
			hasBoat = hasBoat || area.NeedsBoat
		case area.Gated():
			open = p.Areas == nil && !p.IsNew() && (r.Goal != Indexes || !p.MayBeShutOut(g, area))
		case area.Confidence == "unknown":
			open = p.Areas == nil
		}
		if open {
			s.player.Areas = append(s.player.Areas, area.ID)
		}
		if open && !area.NeedsBoat {
			s.ashore = append(s.ashore, area.ID)
		}
	}
	if boats := g.Boats(); !hasBoat && len(boats) > 0 && len(s.ashore) > 0 {
		boat := slices.MinFunc(boats, func(a, b fish.Boat) int { return cmp.Compare(a.Price, b.Price) })
		s.boat = &Purchase{ID: boat.ID, Name: boat.Name, Cost: boat.Price, Kind: BoatKind}
	}
	s.stock = lists.Filter(slices.Concat(g.Rods(), g.Lines(), g.Bobbers()), func(gear fish.Gear) bool {
		return gear.Sold && !p.Kit.Has(gear.ID) && g.ShopIsOpen(gear, s.player.Areas) && (gear.Era == fish.Launch || !r.LaunchOnly)
	})
	return s
}

// after returns the player once some purchases are made.
func (s *shop) after(bought []Purchase) Player {
	p, afloat := s.player, s.boat == nil
	var ids []string
	for _, purchase := range bought {
		if ids, afloat = append(ids, purchase.ID), afloat || purchase.Kind == BoatKind; purchase.Kind == GateKind {
			p.Areas = append(slices.Clone(p.Areas), purchase.ID)
		}
	}
	if !afloat {
		p.Areas = s.ashore
	}
	return p.with(s.game, ids...)
}

// bestStep returns a step with the best setup for a goal after some purchases.
func (s *shop) bestStep(ctx context.Context, goal fish.Goal, bought []Purchase) (Step, error) {
	p := s.after(bought)
	setup, _, err := p.Best(ctx, s.game, goal, p.Spots(s.game))
	if err != nil {
		return Step{}, err
	}
	return stepWith(s.game, setup)
}

func purchasesOf(steps []Step) (bought []Purchase) {
	for _, step := range steps {
		bought = append(bought, step.Buy...)
	}
	return bought
}

// openings returns the ways to start: with nothing, or by fishing for a gift. In
// each, the last step takes the gift, if any, and has no setup yet.
func (s *shop) openings(ctx context.Context) ([][]Step, error) {
	first, err := s.bestStep(ctx, fish.Money{}, nil)
	openings, p := [][]Step{{{}}}, s.player
	for _, rod := range s.game.Rods() {
		wait := first
		switch {
		case p.Kit.Has(rod.ID):
			continue
		case rod.AtLevel > 0:
			wait.Level, wait.Hours = rod.AtLevel, xpBetween(s.game, p.Level, rod.AtLevel)/first.XP
		case rod.AfterSales == 0:
			continue
		case p.IsNew():
			wait.Sales, wait.Hours = rod.AfterSales, float64(rod.AfterSales)/first.Catches
		}
		// No road of purchases is so long that a gift further off could shorten it.
		const mostHours = 10
		if wait.Hours < mostHours {
			openings = append(openings, []Step{wait, {Buy: []Purchase{GearPurchase(rod)}}})
		}
	}
	return openings, err
}

// order returns an opening, followed by the quickest purchases that lead to the
// best build for a goal with a rod that holds leastKg. Each step has the richest
// setup then owned, and each after the opening has one purchase.
func (s *shop) order(ctx context.Context, opening []Step, goal fish.Goal, leastKg float64) ([]Step, error) {
	gifts, money := purchasesOf(opening), s.player.Money
	for _, step := range opening {
		// The mean of a few sales is mostly one rare catch, which no order may count on.
		if step.Sales == 0 {
			money += step.Hours * step.Money
		}
	}
	var onSale []Purchase
	store, offers := buying.Shop[fish.Setup]{Money: money}, map[string]int{}
	add := func(p Purchase, needs ...int) {
		offers[p.ID], onSale = len(onSale), append(onSale, p)
		store.Offers = append(store.Offers, buying.Offer{ID: p.ID, Name: p.Name, Cost: p.Cost, Needs: needs})
	}
	if s.boat != nil {
		add(*s.boat)
	}
	for _, gear := range s.stock {
		if s.boat != nil && !s.game.ShopIsOpen(gear, s.ashore) {
			add(GearPurchase(gear), offers[s.boat.ID])
		} else {
			add(GearPurchase(gear))
		}
	}
	var err error
	if store.Income, err = s.yields(ctx, gifts, onSale, fish.Money{}, 0); err != nil {
		return nil, err
	}
	if goal != (fish.Money{}) || leastKg > 0 {
		if store.Goal, err = s.yields(ctx, gifts, onSale, goal, leastKg); err != nil {
			return nil, err
		}
	}
	advice, err := store.Advise(ctx)
	if err != nil {
		return nil, err
	}
	timeline, err := plan.Timeline(s.game, money, advice.Order)
	if err != nil {
		return nil, err
	}

	steps, buy, before := slices.Clone(opening[:len(opening)-1]), opening[len(opening)-1].Buy, 0.0
	for i, next := range advice.Order {
		step, err := stepWith(s.game, next.Earn.Setup)
		if err != nil {
			return nil, err
		}
		step.Buy, step.Hours = buy, max(0, timeline[i]-before)
		steps, buy, before = append(steps, step), []Purchase{onSale[offers[next.Buy.ID]]}, timeline[i]
	}
	last, err := s.bestStep(ctx, fish.Money{}, append(purchasesOf(steps), buy...))
	last.Buy = buy
	return append(steps, last), err
}

// yields returns the function that gives the best setup for a goal once a set of
// what is on sale is bought. The boat, if there is one, comes first on sale.
func (s *shop) yields(ctx context.Context, gifts, onSale []Purchase, goal fish.Goal, leastKg float64) (func(buying.Set) shopping.Yield[fish.Setup], error) {
	rank := func(p Player) (func(buying.Set) shopping.Yield[fish.Setup], error) {
		p.Kit.Rods = lists.Filter(p.Kit.Rods, func(rod fish.Gear) bool { return rod.MaxKg >= leastKg })
		ranking, err := p.space(p.Spots(s.game)).Rank(ctx, s.game, goal)
		return ranking.After(func(gear fish.Gear) int {
			if i := slices.IndexFunc(onSale, func(p Purchase) bool { return p.ID == gear.ID }); i >= 0 {
				return i
			}
			return builds.Owned
		}), err
	}
	afloat, err := rank(s.after(slices.Concat(gifts, onSale)))
	if err != nil || s.boat == nil {
		return afloat, err
	}
	ashore, err := rank(s.after(slices.Concat(gifts, onSale[1:])))
	return func(bought buying.Set) shopping.Yield[fish.Setup] {
		if bought.Has(0) {
			return afloat(bought)
		}
		return ashore(bought)
	}, err
}

// quickestOrder returns the quickest of the orders that follow each opening.
func (s *shop) quickestOrder(ctx context.Context, goal fish.Goal, leastKg float64) (best []Step, err error) {
	openings, err := s.openings(ctx)
	if err != nil {
		return nil, err
	}
	for _, opening := range openings {
		steps, err := s.order(ctx, opening, goal, leastKg)
		if err != nil {
			return nil, err
		}
		if best == nil || exceeds(totalHours(best), totalHours(steps)) ||
			totalHours(steps) <= totalHours(best) && exceeds(steps[len(steps)-1].Money, best[len(best)-1].Money) {
			best = steps
		}
	}
	return best, nil
}

func (s *shop) gearRoad(ctx context.Context) (*Road, error) {
	steps, err := s.quickestOrder(ctx, fish.Money{}, 0)
	if err != nil {
		return nil, err
	}
	road, last, bought := &Road{Steps: steps}, steps[len(steps)-1], purchasesOf(steps)
	gained := road.After(s.game, s.player, road.MeanHours()).XP
	for _, rod := range s.game.Rods() {
		if rod.AtLevel == 0 || s.after(bought).Kit.Has(rod.ID) {
			continue
		}
		with, err := s.bestStep(ctx, fish.Money{}, append(slices.Clone(bought), GearPurchase(rod)))
		if err != nil {
			return nil, err
		}
		hours := max(0, xpBetween(s.game, s.player.Level, rod.AtLevel)-gained) / last.XP
		if exceeds(with.Money, last.Money) && (road.NextGift == nil || hours < road.NextGift.Hours) {
			road.NextGift = &Gift{Worth{with.Setup, with.Money}, rod, hours}
		}
	}
	return road, nil
}
