package save

import (
	"slices"

	"github.com/creel-calc/creel/webfishing"
)

// fit brings a player, from a file or a code, within the game's tables, and
// warns of each change. Save editors, mods and patches all lead outside them.
func (s *Save) fit(g *webfishing.Game) {
	p := &s.Player
	for _, id := range webfishing.UpgradeIDs() {
		if levels := g.Upgrades(id); id != webfishing.Tacklebox {
			level := g.Level(*p, id)
			s.clamp(levels[0].Name+" level", &level, 0, len(levels)-1)
			*p = p.With(levels[level])
		}
	}
	s.clamp("tacklebox", &p.Tacklebox, 1, webfishing.MaxTacklebox)
	s.clamp("money", &p.Money, 0, largestNumber)
	s.clamp("rank", &p.Rank, 1, g.TopRank())
	s.clamp("XP", &p.XP, 0, largestNumber)
	s.clamp("camp tier", &p.CampTier, 1, len(g.CampTiers()))
	if p.CampTier == len(g.CampTiers()) {
		p.CampOwed = 0 // The file still shows the last loan.
	}
	s.clamp("camp debt", &p.CampOwed, 0, largestNumber)
	s.fitGear(g)
}

func (s *Save) clamp(what string, value *int, low, high int) {
	if fitted := max(low, min(*value, high)); fitted != *value {
		s.warn("The player's %s is %d, which the game's tables do not have: it is read as %d.", what, *value, fitted)
		*value = fitted
	}
}

func (s *Save) fitGear(g *webfishing.Game) {
	var baits, lures []string
	for _, bait := range g.Baits() {
		baits = append(baits, bait.ID)
	}
	for _, lure := range g.Lures() {
		lures = append(lures, lure.ID)
	}
	p := &s.Player
	p.Baits = s.known("bait", p.Baits, baits)
	p.Lures = s.known("lure", append(p.Lures, webfishing.BareHook), lures)
	p.Buddies = s.known("buddy", p.Buddies, buddyIDs())
	if bait := s.Selected.Bait; bait != "" && !p.HasBait(bait) {
		s.warn("The selected bait, %s, is not one that the player has a license for, so none counts as selected.", quoted(bait))
		s.Selected.Bait = ""
	}
	if lure := s.Selected.Lure; !p.HasLure(lure) {
		s.warn("The selected lure, %s, is not one that the player owns, so the Bare Hook counts as selected.", quoted(lure))
		s.Selected.Lure = webfishing.BareHook
	}
}

func buddyIDs() []string { return []string{webfishing.FreshwaterBuddy, webfishing.SaltwaterBuddy} }

// known returns those of the game's ids that are owned, in the game's order.
func (s *Save) known(kind string, owned, all []string) []string {
	var strangers tally
	for _, id := range owned {
		if !slices.Contains(all, id) {
			strangers.add(id)
		}
	}
	s.warnOf(strangers, "The player owns a %s that the game's tables do not have, which is left out: %s.", kind)
	return slices.DeleteFunc(all, func(id string) bool { return !slices.Contains(owned, id) })
}
