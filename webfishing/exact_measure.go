package webfishing

import "gonum.org/v1/gonum/floats"

// A measure is one thing that an item brings, such as its price or its XP.
type measure struct {
	kind  measureKind
	scale float64 // the soda's XP multiplier, or the lure's star share
	bonus Bonus
}

type measureKind int

const (
	countMeasure measureKind = iota // 1 for every item
	saleMeasure
	xpMeasure
	bonusMeasure
	starMeasure // the pay of one star
)

type measureOf struct {
	measure
	quality Quality
}

// isZero reports whether no item brings any.
func (m measure) isZero() bool {
	return m.kind == bonusMeasure && m.bonus.Kind == NoBonus || m.kind == starMeasure && m.scale == 0
}

// amounts returns the measure of each slice. The next call may overwrite them.
func (c *Calculator) amounts(z *slicedSpecies, m measureOf) []float64 {
	if m.kind == xpMeasure {
		return remember(z.xp, m, func() []float64 {
			xp := make([]float64, len(z.slices))
			for i := range xp {
				xp[i] = c.game.meanXP(z.species, &z.slices[i], m.quality, m.scale)
			}
			return xp
		})
	}
	c.scratch = resized(c.scratch, len(z.slices))
	band, amount := -1, 0.0
	for i := range z.slices {
		if s := &z.slices[i]; s.band != band {
			band, amount = s.band, c.game.amountInBand(z.species, s.size, m)
		}
		c.scratch[i] = amount
	}
	return c.scratch
}

// amountInBand gives the measures that are the same throughout a price band.
func (g *Game) amountInBand(s *Species, size float64, m measureOf) float64 {
	switch m.kind {
	case saleMeasure:
		return float64(g.Sale(*s, size, m.quality))
	case bonusMeasure:
		return m.bonus.mean(g.Price(*s, size, m.quality))
	case starMeasure:
		return float64(g.starPay(Lure{StarShare: m.scale}, *s, m.quality))
	}
	return 1
}

// mean returns what one species of a share adds to the measure of a bite,
// with every fight won.
func (c *Calculator) mean(s *share, m *member, of measure) float64 {
	sum := 0.0
	for q, chance := range s.byQuality {
		if chance > 0 && !of.isZero() {
			sum += chance * floats.Dot(m.chances, c.amounts(m.slicedSpecies, measureOf{of, Quality(q)}))
		}
	}
	return sum
}
