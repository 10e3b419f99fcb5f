package webfishing

import (
	"math"
	"sort"

	"github.com/creel-calc/creel/internal/discrete"
)

// A sizePick is a pick of the smallest or the largest draw from one table.
// The pick multiplies the chance of a size by a factor that is the same for
// every species, and smooth, so the factor is computed at a few hundred sizes
// and interpolated between them.
type sizePick struct {
	steps             []float64
	smallest, largest []float64 // the factor of each pick at those sizes
	// spacing is the gap between the sizes, as a part of the size.
	spacing float64
}

func (g *Game) sizePick(draws []draw) *sizePick {
	rules := &g.data.Rules
	c := &sizePick{spacing: 0.04 * min(0.5, rules.Size.Deviation/rules.Size.Mean)}
	rolls, most := make([]sizeRoll, len(draws)), 0.0
	for i, d := range draws {
		rolls[i] = rules.Size.roll(g.data.Species[d.species].AverageSize)
		most = max(most, rolls[i].mostSteps())
	}
	for steps := 1.0; len(c.steps) < cubicPoints || c.steps[len(c.steps)-2] < most; steps += max(1, math.Floor(steps*c.spacing)) {
		var over, at float64
		for i, d := range draws {
			over += d.chance * rolls[i].over(steps)
			at += d.chance * rolls[i].at(steps)
		}
		c.steps = append(c.steps, steps)
		c.smallest = append(c.smallest, discrete.BestOf(rules.Catch.Draws, over, over+at))
		c.largest = append(c.largest, discrete.BestOf(rules.Catch.Draws, 1-over-at, 1-over))
	}
	return c
}

const cubicPoints = 4

// factor interpolates with the cubic through the four nearest sizes.
func (c *sizePick) factor(pick Pick, steps float64) float64 {
	factors := c.smallest
	if pick == PickLargest {
		factors = c.largest
	}
	first := min(max(0, sort.SearchFloat64s(c.steps, steps)-2), len(c.steps)-cubicPoints)
	xs, sum := c.steps[first:][:cubicPoints], 0.0
	for i, y := range factors[first:][:cubicPoints] {
		divisor := 1.0
		for j, x := range xs {
			if j != i {
				y, divisor = y*(steps-x), divisor*(xs[i]-x)
			}
		}
		sum += y / divisor
	}
	return max(0, sum)
}

// kept returns the sum of chance times factor over a slice of a roll. It uses
// Gauss's two-point rule for sums, which for one or two sizes is the sum itself.
func (c *sizePick) kept(pick Pick, roll sizeRoll, s *slice) float64 {
	sum := 0.0
	for first := s.first; first <= s.last; {
		count := min(s.last-first+1, max(1, math.Floor(first*8*c.spacing)))
		middle, offset := first+(count-1)/2, math.Sqrt((count*count-1)/12)
		for _, steps := range [...]float64{middle - offset, middle + offset} {
			sum += count / 2 * roll.at(steps) * c.factor(pick, steps)
		}
		first += count
	}
	return sum
}
