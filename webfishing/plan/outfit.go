package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/creel-calc/creel/webfishing"
)

// An outfit is the player after an unlock, with the gear that it is worth
// trying them on.
type outfit struct {
	Unlock
	player webfishing.Player
	baits  []string
	lure   string
}

// outfits returns every mix of at most one new bait, at most one new lure and
// any rod levels, the cheapest first.
func (h *Hunter) outfits() []outfit {
	all := append([]outfit{{player: h.player, baits: h.player.Baits}}, h.newBaits()...)
	for _, o := range all {
		for _, lure := range h.game.Lures() {
			if lure.DamageMult > 1 || lure.ReelSpeedMult > 1 {
				all = append(all, h.wearing(o, lure))
			}
		}
	}
	for _, id := range [...]webfishing.UpgradeID{webfishing.RodPower, webfishing.RodSpeed} {
		for _, o := range all {
			all = append(all, h.raised(o, id)...)
		}
	}
	return cheapestFirst(all)
}

// raised returns an outfit at each higher level of an upgrade.
func (h *Hunter) raised(o outfit, id webfishing.UpgradeID) (all []outfit) {
	cost := 0
	for _, level := range h.game.Upgrades(id)[h.game.Level(o.player, id)+1:] {
		cost += level.Cost
		next := o.plus(UnlockStep{string(id), fmt.Sprint(level.Name, " ", level.Level), cost})
		next.player = o.player.With(level)
		all = append(all, next)
	}
	return all
}

// newBaits returns the player with each bait that they lack, in place of their own.
func (h *Hunter) newBaits() (all []outfit) {
	for _, bait := range h.game.Baits() {
		if !h.player.HasBait(bait.ID) {
			o := h.atCamp(outfit{player: h.player}, bait.CampTier).plus(UnlockStep{bait.ID, bait.Name, bait.LicenseCost})
			o.baits = []string{bait.ID}
			all = append(all, o)
		}
	}
	return all
}

// wearing puts a lure on an outfit, and buys it if need be.
func (h *Hunter) wearing(o outfit, lure webfishing.Lure) outfit {
	if o.lure = lure.ID; h.player.HasLure(lure.ID) {
		return o
	}
	return h.atCamp(o, lure.CampTier).plus(UnlockStep{lure.ID, lure.Name, lure.Cost})
}

func cheapestFirst(all []outfit) []outfit {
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
	return o.plus(UnlockStep{CampTierID, fmt.Sprint("Camp tier ", tier), cost})
}
