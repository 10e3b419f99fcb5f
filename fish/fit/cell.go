package fit

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
)

// A cell is a count of catches whose weight and price lay within two ranges.
type cell struct {
	source
	kg, coins fish.Range
	count     float64
}

// A source is what a weight was drawn from, apart from the species' limits.
type source struct {
	kind  kind
	curve fish.Curve
	// floor and ceiling are the fractions of the range that the curve reaches.
	floor, ceiling float64
	squeezedTo     float64 // the rod's limit, where it squeezes the range
}

// fewCatches is how many are weighed one by one, each by weight and price together.
const fewCatches = 24

// cells sums up the catches whose weights were rolled. Beyond a few, each is
// placed by the finer of its weight and its price, and neighbours share a
// cell, so that a fit costs the logarithm of the log's length.
func (s *sample) cells() []cell {
	drawn := s.where(func(o *observation) bool { return o.kind == rolled || o.kind == uniformHuge })
	both := len(drawn) <= fewCatches || s.lines != nil && s.lines.anySlope
	byPrice := s.lines != nil && s.lines.central().slope*s.step > 1

	// Only cells of one grid can merge: those of two would overlap.
	type grid struct {
		source
		scale, atLimit, below float64
	}
	index, cutOffFrom := map[grid]int{}, cutOffWeights(drawn)
	var groups [][]cell
	for _, o := range drawn {
		c := s.cell(o)
		key := grid{source: c.source}
		switch priced := s.lines != nil && o.kind == rolled && bounded(o.coins); {
		case o.atLimit:
			key.atLimit, c.kg.High = o.limit, math.Inf(1)
		case priced && both:
			c.coins = o.coins
		case priced && byPrice:
			key.scale, c.kg, c.coins = o.multiplier, anything(), o.coins
			if s.set.RoundsUp {
				key.scale = 1
			}
			if from, ok := cutOffFrom[o.limit]; ok { // Its price's range must stop where the catches at the rod's limit start.
				key.below, c.kg.High = from, from
			}
		case s.catches[o.catch].Size == fish.Huge:
			key.scale = -1
		}
		i, ok := index[key]
		if !ok {
			i, index[key], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = withCell(groups[i], c)
	}
	var cells []cell
	for _, group := range groups {
		if group = mergeEqual(group); !both {
			group = mergeMiddle(group, len(drawn))
		}
		cells = append(cells, group...)
	}
	return cells
}

// cutOffWeights returns, for each rod limit that catches reach, the weight from which they count as at it.
func cutOffWeights(drawn []*observation) map[float64]float64 {
	cutOffFrom := map[float64]float64{}
	for _, o := range drawn {
		if _, ok := cutOffFrom[o.limit]; o.atLimit && !ok {
			cutOffFrom[o.limit] = o.kg.Low
		}
	}
	for _, o := range drawn { // Weights off the step's grid may overlap those at the limit.
		if from, ok := cutOffFrom[o.limit]; ok && !o.atLimit {
			cutOffFrom[o.limit] = max(from, o.kg.High)
		}
	}
	return cutOffFrom
}

func (s *sample) cell(o *observation) cell {
	c := cell{source{kind: o.kind, ceiling: 1, squeezedTo: math.Inf(1)}, o.kg, anything(), 1}
	if o.kind == rolled {
		c.curve, c.floor, c.ceiling = o.curve, o.curve.At(0), o.curve.At(1)
		if s.set.RodSqueezes {
			c.squeezedTo = o.limit
		}
	}
	return c
}

func mergeEqual(cells []cell) []cell {
	slices.SortFunc(cells, func(a, b cell) int {
		if a.kg != b.kg {
			return byRange(a.kg, b.kg)
		}
		return byRange(a.coins, b.coins)
	})
	merged := cells[:1]
	for _, c := range cells[1:] {
		merged = withCell(merged, c)
	}
	return merged
}

// withCell adds a cell to a list, or to the count of the last one if they are alike.
func withCell(cells []cell, c cell) []cell {
	if last := len(cells) - 1; last >= 0 && cells[last].kg == c.kg && cells[last].coins == c.coins {
		cells[last].count += c.count
		return cells
	}
	return append(cells, c)
}

// mergeMiddle keeps the two end cells, which say most about the limits, and
// ever fewer toward the middle. The rest are only counted between those kept,
// which is the exact likelihood of a few order statistics. A group with a small
// share of all the catches keeps only its ends, as many ends say enough.
func mergeMiddle(cells []cell, all int) []cell {
	const growth, smallShare = 8, 1.0 / 12
	share := 0.0
	for _, c := range cells {
		share += c.count / float64(all)
	}
	last := len(cells) - 1
	kept := []int{0, last}
	for rank := growth / 2; 2*rank < last && share > smallShare; rank *= growth {
		kept = append(kept, rank, last-rank)
	}
	slices.Sort(kept)
	kept = slices.Compact(kept)
	merged := []cell{cells[0]}
	for i, to := range kept[1:] {
		if from := kept[i]; to > from+1 {
			merged = append(merged, between(cells[from], cells[from+1:to], cells[to]))
		}
		merged = append(merged, cells[to])
	}
	return merged
}

// between merges a run into one cell that reaches from its neighbour below to its neighbour above.
func between(below cell, run []cell, above cell) cell {
	sum := run[0]
	for _, c := range run[1:] {
		sum.kg, sum.coins, sum.count = hull(sum.kg, c.kg), hull(sum.coins, c.coins), sum.count+c.count
	}
	sum.kg = hull(sum.kg, fish.Range{Low: below.kg.High, High: above.kg.Low})
	sum.coins = hull(sum.coins, fish.Range{Low: below.coins.High, High: above.coins.Low})
	return sum
}

// span returns the weights that a cell allows, if prices follow a line.
func (c *cell) span(l line) fish.Range {
	if !bounded(c.coins) {
		return c.kg
	}
	return overlap(c.kg, l.kg(c.coins))
}
