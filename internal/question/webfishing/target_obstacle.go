package webfishing

import (
	"cmp"
	"fmt"

	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// obstacles returns, in sentences, why a hunt is impossible.
func (t targetSearch) obstacles(h plan.Hunt) []string {
	species, _ := t.game.SpeciesByID(t.want.Species)
	if reason := t.neverBites(species); reason != "" {
		return []string{reason}
	}
	if h.Hooked > 0 {
		return []string{"It bites, but with this Rod Power and Rod Speed fewer than one fight in a million is won."}
	}
	var reasons []string
	if reason := t.wrongPlace(species, h.Setup); reason != "" {
		reasons = append(reasons, reason)
	}
	bait, _ := t.game.Bait(h.Setup.Bait)
	if species.Tier > bait.MaxTier && species.ID != webfishing.TreasureChest {
		reasons = append(reasons, fmt.Sprintf("With %s only fish up to tier %d bite, and the %s is tier %d.",
			bait.Name, bait.MaxTier+1, species.Name, species.Tier+1))
	}
	if reason := t.wrongQuality(bait, h.Setup.Ripple); reason != "" {
		reasons = append(reasons, reason)
	}
	if reasons == nil {
		return []string{"The rules in force give it no chance on this setup."}
	}
	return reasons
}

// neverBites returns why no setup at all gives the item, if that is so.
func (t targetSearch) neverBites(s webfishing.Species) string {
	chest := s.ID == webfishing.TreasureChest
	switch {
	case s.ID == webfishing.CoinBag:
		return "A Coin Bag never bites: with Rod Luck, one sometimes comes with a landed catch."
	case s.Table == webfishing.MetalTable:
		return fmt.Sprintf("The %s never bites: it is found with the metal detector.", s.Name)
	case s.Unobtainable:
		return fmt.Sprintf("The inventory refuses the %s, so its mod needs a fix: see creel wf mod.", s.Name)
	case !chest && !s.Table.Fishable():
		return fmt.Sprintf("The %s is in the table %q, which no rod draws from.", s.Name, s.Table)
	case chest && !cmp.Or(t.want.Qualities, webfishing.AllQualities).Has(webfishing.Normal):
		return "A Treasure Chest is always Normal: leave out --quality."
	case (chest || s.Table == webfishing.JunkTable) && t.want.Prefix != "" && t.want.Prefix != t.game.SizePrefixOf(s, s.AverageSize).ID:
		return fmt.Sprintf("The %s always comes at its average size: leave out --size-prefix.", s.Name)
	}
	return ""
}

func (t targetSearch) wrongPlace(s webfishing.Species, setup webfishing.Setup) string {
	lure, _ := t.game.Lure(setup.Lure)
	forced, meteor := lure.ForcedPool != webfishing.NoTable, setup.Water == webfishing.Meteor
	shore := s.Table == webfishing.LakeTable || s.Table == webfishing.OceanTable
	switch {
	case s.Table == webfishing.AlienTable && !meteor:
		return fmt.Sprintf("The %s bites only at a meteor.", s.Name)
	case s.Table != webfishing.AlienTable && meteor:
		return fmt.Sprintf("The %s does not bite at a meteor.", s.Name)
	case s.Table == webfishing.RainTable && !setup.Rain && lure.ShowerChance == 0:
		return fmt.Sprintf("The %s bites only in rain.", s.Name)
	case s.Table == webfishing.VoidTable && setup.Water != webfishing.Void:
		return fmt.Sprintf("The %s bites only in the Void.", s.Name)
	case forced && lure.ForcedPool != s.Table && (shore || s.Table == webfishing.VoidTable):
		return fmt.Sprintf("The %s swaps the water's fish for those of the %s, and the %s is not one.", lure.Name, lure.ForcedPool, s.Name)
	case shore && !forced && (s.Table == webfishing.OceanTable) != (setup.Water == webfishing.Ocean):
		return fmt.Sprintf("The %s lives in the %s.", s.Name, s.Table)
	}
	return ""
}

func (t targetSearch) wrongQuality(bait webfishing.Bait, ripple bool) string {
	var given []string
	for q, chance := range t.game.Ladder(bait, ripple).Odds() {
		if chance == 0 {
			continue
		}
		if t.want.Qualities == 0 || t.want.Qualities.Has(webfishing.Quality(q)) {
			return ""
		}
		given = append(given, t.game.Grade(webfishing.Quality(q)).Name)
	}
	with := bait.Name
	if ripple {
		with += " in a ripple"
	}
	return fmt.Sprintf("With %s a catch is always %s, never %s.", with, report.Join(given, "or"), onlyQuality(t.game, t.want.Qualities).Name)
}
