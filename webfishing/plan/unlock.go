package plan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
)

// LeastLanding is the share of hooked fish that a player must land for a
// journal slot to count as within reach.
const LeastLanding = collection.LeastLanding

// CampTierID is the id of a camp tier, as an offer or as an [UnlockStep].
const CampTierID = offers.CampTierID

// An Unlock is what to buy to bring a catch within reach. It is empty if nothing
// on sale does.
type Unlock struct {
	Steps []UnlockStep
	Cost  int
	// Landing is the share of those hooked that the player would then land.
	Landing float64
}

// An UnlockStep is a bait, a lure, a camp tier or a rod level, with all that it
// takes to get there from where the player is.
type UnlockStep struct {
	ID, Name string
	Cost     int
}

// A purchase is some offers, with the bait and lure, if any, to try with them.
type purchase struct {
	offers     []int
	bait, lure string
}

// purchases returns buying nothing, and then each offer on its own that wanted accepts.
func purchases(shop *offers.List, wanted func(offers.Offer) bool) []purchase {
	all := []purchase{{}}
	for i, o := range shop.Offers {
		if p := (purchase{offers: []int{i}}); wanted(o) {
			switch o.Kind {
			case offers.Bait:
				p.bait = o.ID
			case offers.Lure:
				p.lure = o.ID
			}
			all = append(all, p)
		}
	}
	return all
}

// cheapestFirst adds to each purchase what it needs, and drops those of nothing.
func cheapestFirst(shop *offers.List, p webfishing.Player, all []purchase) []purchase {
	for i := range all {
		all[i].offers = shop.Missing(p, all[i].offers...)
	}
	slices.SortStableFunc(all, func(a, b purchase) int { return cmp.Compare(shop.Cost(a.offers), shop.Cost(b.offers)) })
	return slices.DeleteFunc(all, func(p purchase) bool { return p.offers == nil })
}

// unlock lists a purchase, with the levels of one thing as one step.
func (p purchase) unlock(shop *offers.List, landing float64) Unlock {
	u := Unlock{Cost: int(shop.Cost(p.offers)), Landing: landing}
	for _, offer := range p.offers {
		o := shop.Offers[offer]
		step := UnlockStep{o.ID, o.Name, int(o.Cost)}
		if last := len(u.Steps) - 1; last >= 0 && u.Steps[last].ID == o.ID {
			step.Cost, u.Steps = step.Cost+u.Steps[last].Cost, u.Steps[:last]
		}
		u.Steps = append(u.Steps, step)
	}
	return u
}

// fightPurchases returns every mix of at most one new bait, at most one lure that
// helps in the fight and any rod levels.
func (h *Hunter) fightPurchases(shop *offers.List) []purchase {
	all := purchases(shop, func(o offers.Offer) bool { return o.Kind == offers.Bait })
	for _, p := range all {
		for _, lure := range h.game.Lures() {
			if lure.DamageMult > 1 || lure.ReelSpeedMult > 1 {
				all = append(all, purchase{slices.Concat(p.offers, shop.Find(lure.ID, 0)), p.bait, lure.ID})
			}
		}
	}
	for _, id := range [...]webfishing.UpgradeID{webfishing.RodPower, webfishing.RodSpeed} {
		for _, p := range all {
			for _, level := range purchases(shop, func(o offers.Offer) bool { return o.ID == string(id) })[1:] {
				all = append(all, purchase{slices.Concat(p.offers, level.offers), p.bait, p.lure})
			}
		}
	}
	return cheapestFirst(shop, h.player, all)
}

// Unlocks returns the cheapest way to hook each wanted species and land it at
// least [LeastLanding] of the time, among baits, Rod Power, Rod Speed and lures
// that help in the fight. The player must not be able to do so already.
func (h *Hunter) Unlocks(ctx context.Context, wants []webfishing.Want) ([]Unlock, error) {
	unlocks := make([]Unlock, len(wants))
	if len(wants) == 0 {
		return unlocks, nil
	}
	rough := h.game.RoughCalculator()
	setups, pending, err := h.hookable(rough, wants)
	if err != nil {
		return nil, err
	}
	shop := offers.For(h.game, h.player)
	for _, p := range h.fightPurchases(shop) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, s := range setups {
			pending[s] = slices.DeleteFunc(pending[s], func(i int) bool { return unlocks[i].Steps != nil })
			hooked := pending[s]
			if len(hooked) == 0 || s.Bait != p.bait && (p.bait != "" || !h.player.HasBait(s.Bait)) {
				continue
			}
			s.Lure = p.lure
			landings, err := rough.Landings(s, shop.Buy(h.player, p.offers...))
			if err != nil {
				return nil, err
			}
			for _, i := range hooked {
				if collection.Reaches(landings.Hooked, landings.Chance, wants[i]) {
					unlocks[i] = p.unlock(shop, landings.Chance(wants[i])/landings.Hooked(wants[i]))
				}
			}
		}
	}
	return unlocks, nil
}

// Shortcut returns the cheapest bait, lure or Rod Power that at least halves the
// mean hunt for a wanted item on a setup.
func (h *Hunter) Shortcut(want webfishing.Want, s webfishing.Setup) (Unlock, error) {
	now, err := h.Hunt(want, s)
	if err != nil {
		return Unlock{}, err
	}
	shop := offers.For(h.game, h.player)
	for _, p := range cheapestFirst(shop, h.player, purchases(shop, func(o offers.Offer) bool { return o.Slot != "" || o.ID == string(webfishing.RodPower) })) {
		buyer, swapped := *h, s
		buyer.player, swapped.Bait, swapped.Lure = shop.Buy(h.player, p.offers...), cmp.Or(p.bait, s.Bait), cmp.Or(p.lure, s.Lure)
		if hunt, err := buyer.Hunt(want, swapped); err != nil || hunt.Possible() && hunt.Hours.Mean() <= now.Hours.Mean()/2 {
			return p.unlock(shop, hunt.Landing), err
		}
	}
	return Unlock{}, nil
}

// hookable returns the bare-hook setups on which any of the wants bites, and the
// wants for each.
func (h *Hunter) hookable(calc *webfishing.Calculator, wants []webfishing.Want) (setups []webfishing.Setup, hooked map[webfishing.Setup][]int, _ error) {
	hooked = map[webfishing.Setup][]int{}
	baits := h.game.Baits()
	for i, want := range wants {
		species, _ := h.game.SpeciesByID(want.Species)
		for _, s := range hour.PlacesFor(species.Table) {
			for _, bait := range baits {
				s.Bait, s.Soda = bait.ID, h.soda
				catch, err := calc.Catch(s)
				if err != nil {
					return nil, nil, err
				}
				if species.Unobtainable || catch.Chance(want) == 0 {
					continue
				}
				if hooked[s] = append(hooked[s], i); len(hooked[s]) == 1 {
					setups = append(setups, s)
				}
			}
		}
	}
	return setups, hooked, nil
}
