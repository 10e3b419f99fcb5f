package fish

import (
	"slices"
	"sort"
)

// A spotPeriod is a period at a spot, with what can bite then.
type spotPeriod struct {
	Period
	biting candidateSet
}

// A phase is periods at one spot in which a build's catches take equally long.
// Its rate is then its mean catch over one cycle time, whatever the species prefer.
type phase struct {
	spot           int // its place in a Scorer's spots
	share          float64
	dark, moonrain bool
	periods        []spotPeriod

	minKgs  minWeights
	chances map[chancesKey][]tierChance
}

func newPhase(spot int, m spotPeriod) phase {
	p := phase{spot: spot, share: m.Share, dark: m.Time.Dark(), moonrain: m.Weather == Moonrain, periods: []spotPeriod{m}}
	for _, c := range m.biting.candidates {
		p.minKgs = append(p.minKgs, c.minKg)
	}
	p.minKgs = p.minKgs.sorted()
	return p
}

// merge joins the phases that have the same candidates and, with an enchant,
// the same stats. They differ only in the odds within each rarity, which leave
// the reel time alone as long as each rarity has one difficulty. If one does
// not, nothing is joined.
func (g *Game) merge(phases []phase, e Enchant) []phase {
	difficulty := map[string]float64{}
	for _, s := range g.data.DatamineSpecies {
		if !s.Live {
			continue
		}
		if seen, ok := difficulty[s.Rarity]; ok && seen != s.Difficulty {
			return slices.Clone(phases)
		}
		difficulty[s.Rarity] = s.Difficulty
	}
	var merged []phase
	for _, p := range phases {
		i := slices.IndexFunc(merged, func(q phase) bool {
			return q.spot == p.spot && q.dark == p.dark && q.moonrain == p.moonrain && q.activates(e) == p.activates(e)
		})
		if i < 0 {
			merged = append(merged, p)
			continue
		}
		merged[i].share += p.share
		merged[i].periods = slices.Concat(merged[i].periods, p.periods)
	}
	return merged
}

func (p *phase) activates(e Enchant) bool { return e.ActiveIn(p.periods[0].Condition) }

// splitBy reports whether an enchant is active in only some of the phase.
func (p *phase) splitBy(e Enchant) bool {
	return slices.ContainsFunc(p.periods, func(m spotPeriod) bool { return e.ActiveIn(m.Condition) != p.activates(e) })
}

// minWeights holds species' lowest weights. At each, something new comes within reach.
type minWeights []float64

func (r minWeights) sorted() minWeights {
	slices.Sort(r)
	return slices.Compact(r)
}

// passed counts those within a reach. Reaches that pass as many bring the same species.
func (r minWeights) passed(reach float64) int {
	return sort.Search(len(r), func(i int) bool { return r[i] > reach })
}

// A tierChance is the chance of a species when a tier is rolled.
type tierChance struct {
	rolled, species int32
	chance          float64
}

type chancesKey struct {
	passed  int
	anyArea float64
}

// chancesAt returns the phase's chances, averaged over its periods. scratch has
// a zero for each tier and species, and is left so.
func (p *phase) chancesAt(g *Game, reach, anyArea float64, scratch []float64) []tierChance {
	key := chancesKey{p.minKgs.passed(reach), anyArea}
	chances, ok := p.chances[key]
	if ok {
		return chances
	}
	tiers := len(g.tierBelow)
	chances = make([]tierChance, 0, len(p.periods[0].biting.candidates))
	for _, m := range p.periods {
		g.eachChance(m.biting, reach, anyArea, func(rolled, species int, chance float64) {
			cell := &scratch[species*tiers+rolled]
			if *cell == 0 {
				chances = append(chances, tierChance{rolled: int32(rolled), species: int32(species)})
			}
			*cell += chance * m.Share / p.share
		})
	}
	for i := range chances {
		cell := &scratch[int(chances[i].species)*tiers+int(chances[i].rolled)]
		chances[i].chance, *cell = *cell, 0
	}
	if p.chances == nil {
		p.chances = map[chancesKey][]tierChance{}
	}
	p.chances[key] = chances
	return chances
}
