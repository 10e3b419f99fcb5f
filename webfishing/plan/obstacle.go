package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
)

// Nearest returns the fastest of the hunts within reach that change the least of
// a setup, or else an impossible one. It changes only to bait that the player owns.
func (h *Hunter) Nearest(want webfishing.Want, from webfishing.Setup) (nearest Hunt) {
	least := math.MaxInt
	for _, water := range webfishing.Waters() {
		for _, bait := range h.game.Baits() {
			for _, lure := range [...]string{from.Lure, webfishing.BareHook} {
				for _, rain := range [...]bool{from.Rain, true} {
					s := webfishing.Setup{Water: water, Bait: bait.ID, Lure: lure, Soda: from.Soda, Rain: rain}
					changes := cpu.Bit(water != from.Water) + cpu.Bit(bait.ID != from.Bait) + cpu.Bit(lure != from.Lure) + cpu.Bit(rain != from.Rain)
					if changes > least || bait.ID != from.Bait && !h.player.HasBait(bait.ID) {
						continue
					}
					hunt, _ := h.Hunt(want, s) // a setup that fails is an impossible hunt
					if hunt.Landing >= LeastLanding && (changes < least || hunt.Hours.Mean() < nearest.Hours.Mean()) {
						nearest, least = hunt, changes
					}
				}
			}
		}
	}
	return nearest
}

// Obstacles returns why a hunt is impossible, each reason a sentence for the player.
func (h *Hunter) Obstacles(want webfishing.Want, hunt Hunt) []error {
	species, _ := h.game.SpeciesByID(want.Species)
	bait, _ := h.game.Bait(hunt.Setup.Bait)
	if reason := cmp.Or(h.neverBites(species, want), h.outOfReach(hunt.Setup)); reason != nil {
		return []error{reason}
	}
	if hunt.Hooked > 0 {
		return []error{message.Errorf("It bites, but with this Rod Power and Rod Speed fewer than one fight in a million is won.")}
	}
	reasons := slices.DeleteFunc([]error{
		h.wrongPlace(species, hunt.Setup), wrongTier(species, bait), h.wrongQuality(want, bait, hunt.Setup.Ripple),
	}, func(reason error) bool { return reason == nil })
	if len(reasons) == 0 {
		return []error{message.Errorf("The rules in force give it no chance on this setup.")}
	}
	return reasons
}

func (h *Hunter) outOfReach(s webfishing.Setup) error {
	if w := &h.hours.Weather; s.Water == webfishing.Meteor && w.MeteorsPerHour == 0 || s.Ripple && w.RipplesPerHour == 0 {
		return message.Errorf("It takes you so long to get there that the spot is always gone.")
	}
	return nil
}

func wrongTier(s webfishing.Species, bait webfishing.Bait) error {
	if s.Tier <= bait.MaxTier || s.ID == webfishing.TreasureChest {
		return nil
	}
	return message.Errorf("With %s only fish up to tier %d bite, and the %s is tier %d.", bait.Name, bait.MaxTier+1, s.Name, s.Tier+1)
}

// neverBites returns why no setup at all gives the item, if that is so.
func (h *Hunter) neverBites(s webfishing.Species, want webfishing.Want) error {
	chest := s.ID == webfishing.TreasureChest
	switch {
	case s.ID == webfishing.CoinBag:
		return message.Errorf("A Coin Bag never bites: with Rod Luck, one sometimes comes with a landed catch.")
	case s.Table == webfishing.MetalTable:
		return message.Errorf("The %s never bites: it is found with the metal detector.", s.Name)
	case s.Unobtainable:
		return message.Errorf("The inventory refuses the %s, so its mod needs a fix: see {creel wf mod}.", s.Name)
	case !chest && !s.Table.Fishable():
		return message.Errorf("The %s is in the table %q, which no rod draws from.", s.Name, s.Table)
	case chest && !cmp.Or(want.Qualities, webfishing.AllQualities).Has(webfishing.Normal):
		return message.Errorf("A Treasure Chest is always Normal.")
	case (chest || s.Table == webfishing.JunkTable) && want.Prefix != "" && want.Prefix != h.game.SizePrefixOf(s, s.AverageSize).ID:
		return message.Errorf("The %s always comes at its average size.", s.Name)
	}
	return nil
}

func (h *Hunter) wrongPlace(s webfishing.Species, setup webfishing.Setup) error {
	lure, _ := h.game.Lure(setup.Lure)
	forced, meteor := lure.ForcedPool != webfishing.NoTable, setup.Water == webfishing.Meteor
	shore := s.Table == webfishing.LakeTable || s.Table == webfishing.OceanTable
	switch {
	case s.Table == webfishing.AlienTable && !meteor:
		return message.Errorf("The %s bites only at a meteor.", s.Name)
	case s.Table != webfishing.AlienTable && meteor:
		return message.Errorf("The %s does not bite at a meteor.", s.Name)
	case s.Table == webfishing.RainTable && !setup.Rain && lure.ShowerChance == 0:
		return message.Errorf("The %s bites only in rain.", s.Name)
	case s.Table == webfishing.VoidTable && setup.Water != webfishing.Void:
		return message.Errorf("The %s bites only in the Void.", s.Name)
	case forced && lure.ForcedPool != s.Table && (shore || s.Table == webfishing.VoidTable):
		return message.Errorf("The %s swaps the water's fish for those of the %s, and the %s is not one.", lure.Name, lure.ForcedPool, s.Name)
	case shore && !forced && (s.Table == webfishing.OceanTable) != (setup.Water == webfishing.Ocean):
		return message.Errorf("The %s lives in the %s.", s.Name, s.Table)
	}
	return nil
}

func (h *Hunter) wrongQuality(want webfishing.Want, bait webfishing.Bait, ripple bool) error {
	var given, wanted []string
	for q, chance := range h.game.Ladder(bait, ripple).Odds() {
		name, isWanted := h.game.Grade(webfishing.Quality(q)).Name, cmp.Or(want.Qualities, webfishing.AllQualities).Has(webfishing.Quality(q))
		switch {
		case chance > 0 && isWanted:
			return nil
		case chance > 0:
			given = append(given, name)
		case isWanted:
			wanted = append(wanted, name)
		}
	}
	if ripple {
		return message.Errorf("With %s in a ripple a catch is always %s, never %s.", bait.Name, message.Or(given), message.Or(wanted))
	}
	return message.Errorf("With %s a catch is always %s, never %s.", bait.Name, message.Or(given), message.Or(wanted))
}
