package webfishing

import (
	"math"
	"slices"
)

// A sizeRoll is the distribution of a species' rolled size, counted in steps
// of the game's grid: a normal roll, rounded, reflected at 0 and at least 1.
type sizeRoll struct{ mean, deviation float64 }

// farTail is the number of deviations past which rolls have no weight that a
// float64 would notice.
const farTail = 8.3

func (r SizeRules) roll(average float64) sizeRoll {
	return sizeRoll{r.Mean * average / sizeStep, r.Deviation * average / sizeStep}
}

// over returns the chance of more than so many steps. Between whole numbers
// from 1 up it is smooth.
func (r sizeRoll) over(steps float64) float64 {
	if steps < 1 {
		return 1
	}
	tail := func(distance float64) float64 {
		if distance > farTail*r.deviation {
			return 0
		}
		return math.Erfc(distance/(r.deviation*math.Sqrt2)) / 2
	}
	return tail(steps+0.5-r.mean) + tail(steps+0.5+r.mean)
}

// at returns the chance of exactly so many steps. From 2 up it is smooth too.
func (r sizeRoll) at(steps float64) float64 {
	// On a grid this fine, the density and its curvature are right to 1e-8.
	const fine = 30
	if steps < 2 || r.deviation < fine {
		return max(0, r.over(steps-1)-r.over(steps))
	}
	perStep, sum := 1/r.deviation, 0.0
	for _, z := range [...]float64{(steps - r.mean) * perStep, (steps + r.mean) * perStep} {
		if math.Abs(z) < farTail {
			sum += math.Exp(-z*z/2) * (1 + (z*z-1)*perStep*perStep/24)
		}
	}
	return sum * perStep / (math.Sqrt2 * math.SqrtPi)
}

func (r sizeRoll) leastSteps() float64 { return max(1, math.Floor(r.mean-farTail*r.deviation)) }

func (r sizeRoll) mostSteps() float64 { return math.Ceil(r.mean + farTail*r.deviation) }

// A slice is a run of sizes, in steps, that share a price band and a prefix
// and are close enough to share a fight. A couple of hundred slices stand in
// for the millions of sizes that a large species can roll.
type slice struct {
	first, last  float64
	size         float64 // in cm, of the middle
	band, prefix int
	chance       float64 // of one roll
}

// slices cuts up the sizes that a species rolls. Where size changes the fight,
// no slice spans more than the given part of the average size.
func (g *Game) slices(s *Species, width float64) []slice {
	rules := &g.data.Rules
	roll := rules.Size.roll(s.AverageSize)
	edges := g.sizeEdges(s, roll)
	all := make([]slice, 0, int(2/width))
	over := 1.0
	for i, end := range edges[1:] {
		start := edges[i]
		steps := 7 * width * roll.deviation
		switch ratio := start * sizeStep / s.AverageSize; {
		case end <= roll.leastSteps():
			steps = end - start
		case rules.Reel.MinRatio <= ratio && ratio < rules.Reel.MaxRatio:
			steps = min(steps, width*s.AverageSize/sizeStep)
		case start > roll.mean+3*roll.deviation:
			steps *= 4 // one roll in a thousand gets this far
		}
		parts := min(end-start, math.Ceil((end-start)/steps))
		for part := range int(parts) {
			first := start + math.Floor((end-start)*float64(part)/parts)
			last := start + math.Floor((end-start)*float64(part+1)/parts) - 1
			overLast := roll.over(last)
			all = append(all, g.slice(s, (first+last)/2*sizeStep, max(0, over-overLast)))
			all[len(all)-1].first, all[len(all)-1].last, over = first, last, overLast
		}
	}
	return all
}

func (g *Game) slice(s *Species, size, chance float64) slice {
	ratio := size / s.AverageSize
	return slice{size: size, band: g.bandAt(ratio), prefix: g.prefixAt(ratio), chance: chance}
}

// sizeEdges returns, ascending from 1 to just past the largest roll, the steps
// at which the rolls start or some rule of size starts to apply.
func (g *Game) sizeEdges(s *Species, roll sizeRoll) []float64 {
	rules, end := &g.data.Rules, roll.mostSteps()+1
	ratios := []float64{rules.XP.TinyBelow, rules.XP.MinFactor, rules.Reel.MinRatio, rules.Reel.MaxRatio}
	for _, band := range g.data.SizeBands {
		ratios = append(ratios, band.From)
	}
	for _, prefix := range g.data.SizePrefixes {
		ratios = append(ratios, prefix.From)
	}
	edges := []float64{1, roll.leastSteps(), end}
	for _, ratio := range ratios {
		edges = append(edges, min(leastSteps(s.AverageSize, ratio), end))
	}
	slices.Sort(edges)
	return slices.Compact(edges)
}

// meanXP returns the mean XP of the sizes in a slice, each rounded up.
func (g *Game) meanXP(s *Species, sl *slice, q Quality, mult float64) float64 {
	if sl.first == sl.last {
		return math.Ceil(g.unroundedXP(s.XP, sl.size/s.AverageSize, q, mult))
	}
	at := func(steps float64) float64 { return g.unroundedXP(s.XP, steps*sizeStep/s.AverageSize, q, mult) }
	// Among a few sizes the rounding does not even out.
	const few = 8
	count := sl.last - sl.first + 1
	if count <= few {
		sum := 0.0
		for steps := sl.first; steps <= sl.last; steps++ {
			sum += math.Ceil(at(steps))
		}
		return sum / count
	}
	low, high := at(sl.first), at(sl.last)
	halfStep := (high - low) / (count - 1) / 2
	return ceilRoll{low - halfStep, high + halfStep}.mean()
}
