package webfishing

import (
	"cmp"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// obstacles returns, in sentences, why a hunt is impossible.
func (t targetSearch) obstacles(h plan.Hunt) []message.Message {
	species, _ := t.game.SpeciesByID(t.want.Species)
	if reason := t.neverBites(species); !reason.IsZero() {
		return []message.Message{reason}
	}
	if h.Hooked > 0 {
		return []message.Message{message.New("It bites, but with this Rod Power and Rod Speed fewer than one fight in a million is won.")}
	}
	var reasons []message.Message
	if reason := t.wrongPlace(species, h.Setup); !reason.IsZero() {
		reasons = append(reasons, reason)
	}
	bait, _ := t.game.Bait(h.Setup.Bait)
	if species.Tier > bait.MaxTier && species.ID != webfishing.TreasureChest {
		reasons = append(reasons, message.New("With %s only fish up to tier %d bite, and the %s is tier %d.",
			bait.Name, bait.MaxTier+1, species.Name, species.Tier+1))
	}
	if reason := t.wrongQuality(bait, h.Setup.Ripple); !reason.IsZero() {
		reasons = append(reasons, reason)
	}
	if reasons == nil {
		return []message.Message{message.New("The rules in force give it no chance on this setup.")}
	}
	return reasons
}

// neverBites returns why no setup at all gives the item, if that is so.
func (t targetSearch) neverBites(s webfishing.Species) message.Message {
	chest := s.ID == webfishing.TreasureChest
	switch {
	case s.ID == webfishing.CoinBag:
		return message.New("A Coin Bag never bites: with Rod Luck, one sometimes comes with a landed catch.")
	case s.Table == webfishing.MetalTable:
		return message.New("The %s never bites: it is found with the metal detector.", s.Name)
	case s.Unobtainable:
		return message.New("The inventory refuses the %s, so its mod needs a fix: see {creel wf mod}.", s.Name)
	case !chest && !s.Table.Fishable():
		return message.New("The %s is in the table %q, which no rod draws from.", s.Name, s.Table)
	case chest && !cmp.Or(t.want.Qualities, webfishing.AllQualities).Has(webfishing.Normal):
		return message.New("A Treasure Chest is always Normal: leave out {--quality}.")
	case (chest || s.Table == webfishing.JunkTable) && t.want.Prefix != "" && t.want.Prefix != t.game.SizePrefixOf(s, s.AverageSize).ID:
		return message.New("The %s always comes at its average size: leave out {--size-prefix}.", s.Name)
	}
	return message.Message{}
}

func (t targetSearch) wrongPlace(s webfishing.Species, setup webfishing.Setup) message.Message {
	lure, _ := t.game.Lure(setup.Lure)
	forced, meteor := lure.ForcedPool != webfishing.NoTable, setup.Water == webfishing.Meteor
	shore := s.Table == webfishing.LakeTable || s.Table == webfishing.OceanTable
	switch {
	case s.Table == webfishing.AlienTable && !meteor:
		return message.New("The %s bites only at a meteor.", s.Name)
	case s.Table != webfishing.AlienTable && meteor:
		return message.New("The %s does not bite at a meteor.", s.Name)
	case s.Table == webfishing.RainTable && !setup.Rain && lure.ShowerChance == 0:
		return message.New("The %s bites only in rain.", s.Name)
	case s.Table == webfishing.VoidTable && setup.Water != webfishing.Void:
		return message.New("The %s bites only in the Void.", s.Name)
	case forced && lure.ForcedPool != s.Table && (shore || s.Table == webfishing.VoidTable):
		return message.New("The %s swaps the water's fish for those of the %s, and the %s is not one.", lure.Name, lure.ForcedPool, s.Name)
	case shore && !forced && (s.Table == webfishing.OceanTable) != (setup.Water == webfishing.Ocean):
		return message.New("The %s lives in the %s.", s.Name, s.Table)
	}
	return message.Message{}
}

func (t targetSearch) wrongQuality(bait webfishing.Bait, ripple bool) message.Message {
	var given []string
	for q, chance := range t.game.Ladder(bait, ripple).Odds() {
		if chance == 0 {
			continue
		}
		if t.want.Qualities == 0 || t.want.Qualities.Has(webfishing.Quality(q)) {
			return message.Message{}
		}
		given = append(given, t.game.Grade(webfishing.Quality(q)).Name)
	}
	with := bait.Name
	if ripple {
		with += " in a ripple"
	}
	return message.New("With %s a catch is always %s, never %s.", with, message.Or(given), onlyQuality(t.game, t.want.Qualities).Name)
}
