package webfishing

// A pool is what one source yields once the lure has picked, by species and
// slice of size. It does not depend on quality, the soda or the player.
type pool struct {
	members []member
	chances []float64 // of each member
	empty   float64   // the chance of nothing

	knotAmounts map[measureOf][]knotAmount
	meanBites   map[meanBiteKey]*[QualityCount]*meanBite
	landed      map[landedKey][]float64
}

// A member is a species in a pool.
type member struct {
	*slicedSpecies
	chances []float64 // of each slice
	chance  float64   // their sum
}

// A slicedSpecies is a species with its sizes sliced, which all its pools share.
type slicedSpecies struct {
	index      int
	species    *Species
	tableShare float64
	slices     []slice

	xp     map[measureOf][]float64
	places [QualityCount][]place
}

type slicedKey struct {
	species int
	average bool
}

func (c *Calculator) slicedSpecies(key slicedKey) *slicedSpecies {
	return remember(c.sizes, key, func() *slicedSpecies {
		s := &c.game.data.Species[key.species]
		z := &slicedSpecies{index: key.species, species: s, tableShare: c.game.tableShare(s), xp: map[measureOf][]float64{}}
		if key.average {
			z.slices = []slice{c.game.slice(s, s.AverageSize, 1)}
		} else {
			width := c.sliceWidth
			if z.tableShare > 0.5 {
				width /= 5 // no other species evens out this one's errors
			}
			z.slices = c.game.slices(s, width)
		}
		return z
	})
}

func (c *Calculator) pool(from source) *pool {
	return remember(c.pools, from, func() *pool {
		draws, empty := c.game.oneDraw(from.table, from.maxTier)
		p := &pool{
			empty: empty, knotAmounts: map[measureOf][]knotAmount{},
			meanBites: map[meanBiteKey]*[QualityCount]*meanBite{}, landed: map[landedKey][]float64{},
		}
		if from.pick.bySize() && len(draws) > 0 {
			p.members = c.keptBySize(from, draws)
		} else {
			p.members = c.keptByRank(from, draws)
		}
		total := 0.0
		for _, m := range p.members {
			total += m.chance
		}
		for i := range p.members {
			p.members[i].scale((1 - empty) / total)
			p.chances = append(p.chances, p.members[i].chance)
		}
		return p
	})
}

func (m *member) scale(factor float64) {
	m.chance *= factor
	for i := range m.chances {
		m.chances[i] *= factor
	}
}

func (c *Calculator) member(key slicedKey, chanceOf func(*slice) float64) member {
	m := member{slicedSpecies: c.slicedSpecies(key)}
	m.chances = make([]float64, len(m.slices))
	for i := range m.slices {
		m.chances[i] = chanceOf(&m.slices[i])
		m.chance += m.chances[i]
	}
	return m
}

func (c *Calculator) keptByRank(from source, draws []draw) []member {
	members := make([]member, len(draws))
	for i, d := range draws {
		kept := c.game.keptByRank(from.pick, draws, d)
		members[i] = c.member(slicedKey{d.species, from.average}, func(s *slice) float64 { return kept * s.chance })
	}
	return members
}

// keptBySize compares rolled sizes even where the kept draw then loses its own.
func (c *Calculator) keptBySize(from source, draws []draw) []member {
	sizePick := remember(c.sizePicks, source{table: from.table, maxTier: from.maxTier}, func() *sizePick { return c.game.sizePick(draws) })
	members := make([]member, len(draws))
	for i, d := range draws {
		roll := c.game.data.Rules.Size.roll(c.game.data.Species[d.species].AverageSize)
		members[i] = c.member(slicedKey{d.species, false}, func(s *slice) float64 { return d.chance * sizePick.kept(from.pick, roll, s) })
		if from.average {
			members[i] = c.member(slicedKey{d.species, true}, func(*slice) float64 { return members[i].chance })
		}
	}
	return members
}

// A share is a pool with the chance that a bite draws from it at each quality.
type share struct {
	*pool
	byQuality [QualityCount]float64
}

// mostBranches is how many branches a bite can have.
const mostBranches = 6

// shares appends the pools that the rig's bites draw from.
func (c *Calculator) shares(to []share, r *Rig) []share {
	qualities := remember(c.qualities, qualityKey{r.Bait.ID, r.Ripple}, func() [QualityCount]float64 {
		return [QualityCount]float64(c.game.Ladder(r.Bait, r.Ripple).Odds())
	})
	for _, b := range r.branches(make([]branch, 0, mostBranches)) {
		s := share{pool: c.pool(b.source)}
		if b.table == NoTable {
			s.byQuality[Normal] = b.chance
		} else {
			for q, chance := range qualities {
				s.byQuality[q] = b.chance * chance
			}
		}
		to = append(to, s)
	}
	return to
}

type qualityKey struct {
	bait   string
	ripple bool
}
