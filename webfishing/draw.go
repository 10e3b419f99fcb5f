package webfishing

import (
	"math"

	"github.com/creel-calc/creel/internal/discrete"
)

// A source is a table as one kind of bite draws from it.
type source struct {
	table   Table // NoTable stands for the Treasure Chest
	maxTier int
	pick    Pick
	average bool // the kept draw is given its species' average size
}

// A branch is one of the ways that a bite can go before the draws.
type branch struct {
	source
	chance float64
}

// branches appends the branches that a bite of the rig can take.
func (r *Rig) branches(to []branch) []branch {
	add := func(chance float64, table Table, maxTier int, average bool) {
		if chance > 0 {
			to = append(to, branch{source{table, maxTier, r.Lure.Pick, average}, chance})
		}
	}
	if r.Water == Meteor {
		add(1, AlienTable, r.Bait.MaxTier, false)
		return to
	}
	rules := &r.rules.Catch
	table, void, rain := LakeTable, 0.0, 0.0
	switch {
	case r.Lure.ForcedPool != NoTable:
		table = r.Lure.ForcedPool
	case r.Water == Ocean:
		table = OceanTable
	case r.Water == Void:
		void = rules.VoidChance
	}
	if r.Rain {
		rain = rules.RainChance
	}
	drawn, junk := 1-r.Lure.ChestChance, r.Lure.JunkChance
	add(drawn*(1-junk)*(1-rain)*(1-void), table, r.Bait.MaxTier, false)
	add(drawn*(1-junk)*(1-rain)*void, VoidTable, r.Bait.MaxTier, false)
	add(drawn*(1-junk)*rain, RainTable, r.Bait.MaxTier, false)
	add(drawn*junk*(1-rain), JunkTable, rules.JunkMaxTier, true)
	// Rain replaces the junk table, but leaves its tier cap and its fixed size.
	add(drawn*junk*rain, RainTable, rules.JunkMaxTier, true)
	add(r.Lure.ChestChance, NoTable, 0, true)
	return to
}

// A draw is a species, by its index, with its chance.
type draw struct {
	species int
	chance  float64
}

// oneDraw returns the odds of a draw that yields something, and the chance
// that a draw yields nothing. A point that lands on a species over the cap
// passes to the next one under it, and is tried again if there is none.
func (g *Game) oneDraw(table Table, maxTier int) (draws []draw, empty float64) {
	if table == NoTable {
		return []draw{{g.speciesIndex[TreasureChest], 1}}, 0
	}
	var passed, taken float64
	for i := range g.data.Species {
		s := &g.data.Species[i]
		if s.Table != table {
			continue
		}
		if passed += s.LootWeight; s.Tier <= maxTier && passed > 0 {
			draws = append(draws, draw{i, passed})
			taken, passed = taken+passed, 0
		}
	}
	if taken == 0 {
		return nil, 1
	}
	for i := range draws {
		draws[i].chance /= taken
	}
	const negligible = 1e-15
	if empty = math.Pow(passed/(passed+taken), float64(g.data.Rules.Catch.Tries)); empty < negligible {
		empty = 0
	}
	return draws, empty
}

// bySize reports whether the pick compares sizes, and not species.
func (p Pick) bySize() bool { return p == PickSmallest || p == PickLargest }

// rank orders species for a pick that ignores size: the highest is kept.
func (p Pick) rank(s *Species) int {
	switch {
	case p == PickHighestTier:
		return s.Tier
	case p == PickLastRare && s.Rare:
		return 1
	}
	return 0
}

// keptByRank returns the chance that a pick which ignores size keeps a species.
func (g *Game) keptByRank(pick Pick, draws []draw, d draw) float64 {
	var below, atMost float64
	rank := pick.rank(&g.data.Species[d.species])
	for _, other := range draws {
		otherRank := pick.rank(&g.data.Species[other.species])
		if otherRank < rank {
			below += other.chance
		}
		if otherRank <= rank {
			atMost += other.chance
		}
	}
	return d.chance * discrete.BestOf(g.data.Rules.Catch.Draws, below, atMost)
}

// tableShare returns a species' part of the loot weight of its table.
func (g *Game) tableShare(s *Species) float64 {
	total := 0.0
	for i := range g.data.Species {
		if other := &g.data.Species[i]; other.Table == s.Table {
			total += other.LootWeight
		}
	}
	return s.LootWeight / total
}
