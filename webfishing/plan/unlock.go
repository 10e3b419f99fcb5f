package plan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/webfishing"
)

// LeastLanding is the share of hooked fish that a player must land for a
// journal slot to count as within reach.
const LeastLanding = 0.01

func reaches(l *webfishing.Landings, want webfishing.Want) bool {
	hooked := l.Hooked(want)
	return hooked > 0 && l.Chance(want) >= LeastLanding*hooked
}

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
	for _, o := range h.outfits() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, s := range setups {
			pending[s] = slices.DeleteFunc(pending[s], func(i int) bool { return unlocks[i].Steps != nil })
			hooked := pending[s]
			if len(hooked) == 0 || !slices.Contains(o.baits, s.Bait) {
				continue
			}
			s.Lure = o.lure
			landings, err := rough.Landings(s, o.player)
			if err != nil {
				return nil, err
			}
			for _, i := range hooked {
				if reaches(landings, wants[i]) {
					unlocks[i] = Unlock{o.Steps, o.Cost, landings.Chance(wants[i]) / landings.Hooked(wants[i])}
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
	all := append(h.newBaits(), h.raised(outfit{player: h.player}, webfishing.RodPower)...)
	for _, lure := range h.game.Lures() {
		all = append(all, h.wearing(outfit{player: h.player}, lure))
	}
	for _, o := range cheapestFirst(all) {
		buyer, swapped := *h, s
		buyer.player, swapped.Lure = o.player, cmp.Or(o.lure, s.Lure)
		if o.baits != nil {
			swapped.Bait = o.baits[0]
		}
		if hunt, err := buyer.Hunt(want, swapped); err != nil || hunt.Possible() && hunt.Hours.Mean() <= now.Hours.Mean()/2 {
			return Unlock{o.Steps, o.Cost, hunt.Landing}, err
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
		for _, at := range haunts(species.Table) {
			for _, bait := range baits {
				s := webfishing.Setup{Water: at.water, Rain: at.rain, Bait: bait.ID, Soda: h.habits.Soda}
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
