package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// A lootLine is a table's species laid end to end, each as long as its loot
// weight, on a line from 0 to 1.
type lootLine struct {
	stretches []lootStretch
	// guide holds the first stretch that reaches into each equal part of the
	// line, so that a search seldom takes a step.
	guide [1024]uint16
}

type lootStretch struct {
	end float64
	// species is the first at or after this stretch that is within the tier cap.
	species int
}

func (g *Game) newLootLine(table Table, maxTier int) *lootLine {
	line, length := &lootLine{}, 0.0
	for i := range g.data.Species {
		if s := &g.data.Species[i]; s.Table == table {
			length += s.LootWeight
			line.stretches = append(line.stretches, lootStretch{length, i})
		}
	}
	if length == 0 {
		return &lootLine{stretches: []lootStretch{{1, NoSpecies}}}
	}
	allowed := NoSpecies
	for i, stretch := range slices.Backward(line.stretches) {
		if g.data.Species[stretch.species].Tier <= maxTier {
			allowed = stretch.species
		}
		line.stretches[i] = lootStretch{stretch.end / length, allowed}
	}
	at := 0
	for part := range line.guide {
		for line.stretches[at].end < float64(part)/float64(len(line.guide)) {
			at++
		}
		line.guide[part] = uint16(at)
	}
	return line
}

// setLootLines gives a tackle every line that its bites can draw from.
func (g *Game) setLootLines(t *Tackle) {
	tier, junkTier := t.rig.Bait.MaxTier, g.data.Rules.Catch.JunkMaxTier
	switch {
	case t.rig.Water == Meteor:
		t.water = g.newLootLine(AlienTable, tier)
		return
	case t.rig.Lure.ForcedPool != NoTable:
		t.water = g.newLootLine(t.rig.Lure.ForcedPool, tier)
	case t.rig.Water == Ocean:
		t.water = g.newLootLine(OceanTable, tier)
	case t.rig.Water == Void:
		t.water, t.void = g.newLootLine(LakeTable, tier), g.newLootLine(VoidTable, tier)
	default:
		t.water = g.newLootLine(LakeTable, tier)
	}
	t.junk = g.newLootLine(JunkTable, junkTier)
	t.rain, t.rainOverJunk = g.newLootLine(RainTable, tier), g.newLootLine(RainTable, junkTier)
}

func (l *lootLine) draw(dice *sim.Dice, tries int) int {
	for range tries {
		point := dice.Float()
		at := l.guide[int(point*float64(len(l.guide)))]
		for l.stretches[at].end < point {
			at++
		}
		if species := l.stretches[at].species; species != NoSpecies {
			return species
		}
	}
	return NoSpecies
}

// hook rolls what has bitten, in the game's order.
func (a *Angler) hook(t *Tackle, c *Cast) {
	rules, dice := &a.rules.Catch, a.dice
	line, locked, junk := t.water, t.junk == nil, false
	if !locked {
		if t.void != nil && dice.Pass(rules.VoidChance) {
			line = t.void
		}
		if junk = dice.Pass(t.rig.Lure.JunkChance); junk {
			line = t.junk
		}
		if c.Rain && dice.Pass(rules.RainChance) {
			if line = t.rain; junk {
				line = t.rainOverJunk
			}
		}
	}
	c.Species, c.Size = a.pick(line, t.rig.Lure.Pick)

	quality := 0
	for rung, chance := range t.ladder {
		quality = max(quality, (rung+1)*cpu.Bit(dice.Pass(chance)))
	}
	c.Quality = Quality(quality)

	chest := !locked && dice.Pass(t.rig.Lure.ChestChance)
	if chest {
		c.Species, c.Quality = t.chest, Normal
	}
	if c.Species != NoSpecies && (chest || junk) {
		c.Size = a.game.data.Species[c.Species].AverageSize
	}
}

// pick makes the draws, each with its own size, and returns the one that the
// lure keeps.
func (a *Angler) pick(line *lootLine, pick Pick) (species int, size float64) {
	all, rules := a.game.data.Species, a.rules
	species = NoSpecies
	drawn := NoSpecies
	for range rules.Catch.Draws {
		if drawn = line.draw(a.dice, rules.Catch.Tries); drawn == NoSpecies {
			continue
		}
		s := &all[drawn]
		rolled := s.AverageSize * (rules.Size.Mean + rules.Size.Deviation*a.dice.Normal())
		keep := true
		switch {
		case species == NoSpecies, pick == PickLast:
		case pick == PickHighestTier:
			keep = s.Tier > all[species].Tier
		case pick == PickLastRare:
			keep = s.Rare
		case pick == PickLargest:
			keep = StoredSize(rolled) > StoredSize(size)
		case pick == PickSmallest:
			keep = StoredSize(rolled) < StoredSize(size)
		}
		if keep {
			species, size = drawn, rolled
		}
	}
	if drawn == NoSpecies { // the game starts from the last draw
		return NoSpecies, 0
	}
	return species, StoredSize(size)
}
