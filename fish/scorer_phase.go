package fish

import (
	"slices"
	"sort"
)

// A moment is a period at a spot, with what can bite then.
type moment struct {
	Period
	shoal shoal
}

// A phase is moments at one spot in which a build's catches take equally long.
// Its rate is then its mean catch over one cycle time, whatever the species prefer.
type phase struct {
	spot           int // its place in a Scorer's spots
	share          float64
	dark, moonrain bool
	moments        []moment

	minKgs   reaches
	portions map[portionKey][]portion
}

func newPhase(spot int, m moment) phase {
	p := phase{spot: spot, share: m.Share, dark: m.Time.Dark(), moonrain: m.Weather == Moonrain, moments: []moment{m}}
	for _, c := range m.shoal.candidates {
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
		merged[i].moments = slices.Concat(merged[i].moments, p.moments)
	}
	return merged
}

func (p *phase) activates(e Enchant) bool { return e.ActiveIn(p.moments[0].Condition) }

// splitBy reports whether an enchant is active in only some of the phase.
func (p *phase) splitBy(e Enchant) bool {
	return slices.ContainsFunc(p.moments, func(m moment) bool { return e.ActiveIn(m.Condition) != p.activates(e) })
}

// reaches is species' lowest weights: the reaches at which something new bites.
type reaches []float64

func (r reaches) sorted() reaches {
	slices.Sort(r)
	return slices.Compact(r)
}

// passed counts those within a reach. Reaches that pass as many bring the same species.
func (r reaches) passed(reach float64) int {
	return sort.Search(len(r), func(i int) bool { return r[i] > reach })
}

// A portion is the chance of a species when a tier is rolled.
type portion struct {
	rolled, species int32
	chance          float64
}

type portionKey struct {
	passed  int
	anyArea float64
}

// portionsAt returns the phase's portions, averaged over its moments. scratch has
// a zero for each tier and species, and is left so.
func (p *phase) portionsAt(g *Game, reach, anyArea float64, scratch []float64) []portion {
	key := portionKey{p.minKgs.passed(reach), anyArea}
	portions, ok := p.portions[key]
	if ok {
		return portions
	}
	tiers := len(g.tierBelow)
	portions = make([]portion, 0, len(p.moments[0].shoal.candidates))
	for _, m := range p.moments {
		g.eachChance(m.shoal, reach, anyArea, func(rolled, species int, chance float64) {
			cell := &scratch[species*tiers+rolled]
			if *cell == 0 {
				portions = append(portions, portion{rolled: int32(rolled), species: int32(species)})
			}
			*cell += chance * m.Share / p.share
		})
	}
	for i := range portions {
		cell := &scratch[int(portions[i].species)*tiers+int(portions[i].rolled)]
		portions[i].chance, *cell = *cell, 0
	}
	if p.portions == nil {
		p.portions = map[portionKey][]portion{}
	}
	p.portions[key] = portions
	return portions
}
