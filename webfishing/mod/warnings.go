package mod

import (
	"math"
	"slices"
	"strings"

	"github.com/creel-calc/creel/webfishing"
)

// Warnings returns, as sentences, what about the fish would surprise its author
// or break the game. g is a game that the mod has been added to.
func (f Fish) Warnings(g *webfishing.Game) []string {
	it := f.item
	it.warnings = slices.Clone(it.warnings)
	if s, ok := g.SpeciesByID(f.Species.ID); ok && !f.Refused {
		it.warnOfReach(g, s)
		it.warnOfEmptyDraws(g, s)
		it.warnOfPrice(g, s)
	}
	return it.warnings
}

func (it *item) warnOfReach(g *webfishing.Game, s webfishing.Species) {
	tidied := webfishing.Table(strings.ToLower(strings.TrimSpace(it.table)))
	switch top := tierCaps(g, s.Table)[0]; {
	case s.InJournal() && s.Tier > top:
		it.warn("It is never caught: its tier is %d, and no bait reaches above %d in the %s table. The journal can never be completed.", s.Tier, top, s.Table)
	case s.InJournal(), s.Table == webfishing.MetalTable:
	case it.category != "fish":
		it.warn(`It is never caught: its category is %.40q, and must be "fish".`, it.category)
	case tidied.Fishable(), tidied == webfishing.MetalTable:
		it.warn("It is never caught: its loot_table is %.40q, which must be in lower case, with no spaces.", it.table)
	default:
		it.warn("It is never caught: no rod reaches the table %.40q (inferred). Use lake, ocean, rain, water_trash, alien or void, or metal for the metal detector.", s.Table)
	}
	if it.category == "bug" && webfishing.Table(it.table).Fishable() {
		it.warn("Lure is reported to rebuild the %s table from bugs alone, so that no fish would bite there. The figures here leave that out.", it.table)
	}
}

// tierCaps returns the highest tiers that a draw from a table can allow, descending.
func tierCaps(g *webfishing.Game, table webfishing.Table) []int {
	if table == webfishing.JunkTable {
		return []int{g.Rules().Catch.JunkMaxTier}
	}
	var caps []int
	for _, bait := range g.Baits() {
		caps = append(caps, bait.MaxTier)
	}
	slices.Sort(caps)
	slices.Reverse(caps)
	return slices.Compact(caps)
}

// warnOfEmptyDraws speaks up if the fish is part of a heavy tail of its table
// that a tier cap rules out. A draw that lands there has no fish to pass on to.
func (it *item) warnOfEmptyDraws(g *webfishing.Game, s webfishing.Species) {
	const worthAWarning = 1e-4
	if !s.InJournal() {
		return
	}
	table := slices.DeleteFunc(g.AllSpecies(), func(other webfishing.Species) bool { return other.Table != s.Table })
	for _, limit := range tierCaps(g, s.Table) {
		total, tail, inTail := 0.0, 0.0, false
		for _, other := range table {
			total, tail, inTail = total+other.LootWeight, tail+other.LootWeight, inTail || other.ID == s.ID
			if other.Tier <= limit {
				tail, inTail = 0, false
			}
		}
		tries := g.Rules().Catch.Tries
		if empty := math.Pow(tail/total, float64(tries)); inTail && empty >= worthAWarning {
			it.warn("Its weight blocks the %s table: when tiers above %d cannot bite, a draw fails all %d tries %.2f%% of the time. "+
				"What the game does with an empty draw is unknown; here it catches nothing.", s.Table, limit, tries, 100*empty)
			return
		}
	}
}

func (it *item) warnOfPrice(g *webfishing.Game, s webfishing.Species) {
	if s.Unobtainable {
		it.warn("It is marked unobtainable, so landing it gives a Normal Salmon of 60 cm instead.")
	}
	if !s.Sellable {
		it.warn("No shop buys it: that needs can_be_sold to be true and unselectable to be false.")
		return
	}
	price, exponent := g.Price(s, s.AverageSize, webfishing.Normal), g.Rules().Price.Exponent
	if s.PriceKind == webfishing.GeneratedPrice && s.LootWeight >= exponent {
		it.warn("A loot_weight of %v or more generates a base value of $1 or less, and its weight is %v.", exponent, s.LootWeight)
	}
	if s.PriceKind == webfishing.GeneratedPrice && it.statesSellValue {
		it.warn("The game ignores its sell_value of %v unless generate_worth is false: at average size it sells for $%d.", it.sellValue, price)
	}
	if it.sellMultiplier != 1 {
		it.warn("The game never reads its sell_multiplier of %v: at average size it sells for $%d.", it.sellMultiplier, price)
	}
}
