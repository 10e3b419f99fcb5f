package plan

import (
	"cmp"
	"context"
	"fmt"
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

// An outfit is the player after an unlock, with the gear that it is worth
// trying them on.
type outfit struct {
	Unlock
	player webfishing.Player
	baits  []string
	lure   string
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

// Shortcut returns the cheapest bait or lure that, swapped into a setup, at least
// halves the mean hunt for a wanted item.
func (h *Hunter) Shortcut(want webfishing.Want, s webfishing.Setup) (best Unlock, err error) {
	now, err := h.Hunt(want, s)
	try := func(swapped webfishing.Setup, campTier int, step UnlockStep) {
		unlock := h.atCamp(outfit{player: h.player}, campTier).plus(step).Unlock
		if err == nil && (best.Steps == nil || unlock.Cost < best.Cost) {
			var hunt Hunt
			if hunt, err = h.Hunt(want, swapped); hunt.Possible() && hunt.Hours.Mean() <= now.Hours.Mean()/2 {
				best = Unlock{unlock.Steps, unlock.Cost, hunt.Landing}
			}
		}
	}
	for _, bait := range h.game.Baits() {
		if swapped := s; !h.player.HasBait(bait.ID) {
			swapped.Bait = bait.ID
			try(swapped, bait.CampTier, UnlockStep{bait.ID, bait.Name, bait.LicenseCost})
		}
	}
	for _, lure := range h.game.Lures() {
		if swapped := s; !h.player.HasLure(lure.ID) {
			swapped.Lure = lure.ID
			try(swapped, lure.CampTier, UnlockStep{lure.ID, lure.Name, lure.Cost})
		}
	}
	return best, err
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

// outfits returns every mix of at most one new bait, at most one new lure and
// any rod levels, the cheapest first.
func (h *Hunter) outfits() []outfit {
	all := []outfit{{player: h.player, baits: h.player.Baits}}
	for _, bait := range h.game.Baits() {
		if !h.player.HasBait(bait.ID) {
			o := h.atCamp(all[0], bait.CampTier).plus(UnlockStep{bait.ID, bait.Name, bait.LicenseCost})
			o.baits = []string{bait.ID}
			all = append(all, o)
		}
	}
	for _, o := range all {
		for _, lure := range h.game.Lures() {
			if lure.DamageMult <= 1 && lure.ReelSpeedMult <= 1 {
				continue
			}
			armed := o
			if armed.lure = lure.ID; !h.player.HasLure(lure.ID) {
				armed = h.atCamp(armed, lure.CampTier).plus(UnlockStep{lure.ID, lure.Name, lure.Cost})
			}
			all = append(all, armed)
		}
	}
	for _, id := range [...]webfishing.UpgradeID{webfishing.RodPower, webfishing.RodSpeed} {
		levels := h.game.Upgrades(id)[h.game.Level(h.player, id)+1:]
		for _, o := range all {
			cost := 0
			for _, level := range levels {
				cost += level.Cost
				raised := o.plus(UnlockStep{string(id), fmt.Sprint(level.Name, " ", level.Level), cost})
				raised.player = o.player.With(level)
				all = append(all, raised)
			}
		}
	}
	all = slices.DeleteFunc(all, func(o outfit) bool { return o.Steps == nil })
	slices.SortStableFunc(all, func(a, b outfit) int { return cmp.Compare(a.Cost, b.Cost) })
	return all
}

func (o outfit) plus(step UnlockStep) outfit {
	o.Steps, o.Cost = append(slices.Clip(o.Steps), step), o.Cost+step.Cost
	return o
}

// atCamp pays off the camp up to a tier.
func (h *Hunter) atCamp(o outfit, tier int) outfit {
	if tier <= o.player.CampTier {
		return o
	}
	cost := h.game.CampCost(h.player, tier) - h.game.CampCost(h.player, o.player.CampTier)
	o.player.CampTier = tier
	return o.plus(UnlockStep{"camp_tier", fmt.Sprint("Camp tier ", tier), cost})
}
