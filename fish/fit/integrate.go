package fit

import (
	"math"
	"slices"
)

// A cube is a point of the unit cube.
type cube [4]float64

const (
	firstBins  = 16
	roundSize  = 256
	mostRounds = 12
	// Drawing stops when the draws are worth this many of equal weight, or at mostDraws.
	enoughDraws = 600
	mostDraws   = 32 * roundSize
	mostRefills = 2
)

// integrate covers a density on the unit cube with weighted draws, by
// importance sampling on a fixed, evenly spread sequence of points. As in
// VEGAS, trial rounds concentrate each axis where the mass is.
func integrate(dimensions int, density func(cube) (draw, float64)) (draws []draw, logTotal float64) {
	s := sampler{density: density, axes: make([]axis, dimensions)}
	for i := range s.axes {
		s.axes[i] = evenAxis()
	}
	for range mostRounds {
		s.trials = s.trials[:0]
		s.extend()
		effective, _ := s.weigh()
		if effective > 0 {
			s.refineAxes()
		}
		if effective > roundSize/4 {
			break
		}
	}
	effective, logTotal := s.fill()
	// A few draws would give too narrow an interval, but they show where to look.
	for range mostRefills {
		if effective == 0 || effective >= enoughDraws/4 {
			break
		}
		s.refineAxes()
		effective, logTotal = s.fill()
	}
	for _, t := range s.trials {
		if t.weight > 0 {
			draws = append(draws, t.draw)
		}
	}
	return draws, logTotal
}

type sampler struct {
	density func(cube) (draw, float64)
	axes    []axis
	trials  []trial
	count   float64 // of the points used so far
}

type trial struct {
	draw
	bins      [len(cube{})]int
	logWeight float64
}

// fill replaces the trials with enough, or the most allowed, and weighs them.
func (s *sampler) fill() (effective, logTotal float64) {
	s.trials = s.trials[:0]
	for effective < enoughDraws && len(s.trials) < mostDraws {
		s.extend()
		effective, logTotal = s.weigh()
	}
	return effective, logTotal
}

// extend adds a round of trials.
func (s *sampler) extend() {
	// Multiples of these irrationals fill the cube evenly (a Kronecker sequence).
	strides := cube{math.Phi - 1, math.Sqrt2 - 1, 0.7548776662466927, 0.5698402909980532}
	for range roundSize {
		s.count++
		var t trial
		var x cube
		stretch := 1.0
		for i := range s.axes {
			_, u := math.Modf(s.count * strides[i])
			var by float64
			x[i], t.bins[i], by = s.axes[i].place(u)
			stretch *= by
		}
		t.draw, t.logWeight = s.density(x)
		t.logWeight += math.Log(stretch)
		s.trials = append(s.trials, t)
	}
}

// weigh scales the trials' weights to sum to 1. It returns their effective
// sample size, and the logarithm of the integral.
func (s *sampler) weigh() (effective, logTotal float64) {
	top := math.Inf(-1)
	for i := range s.trials {
		top = max(top, s.trials[i].logWeight)
	}
	if math.IsInf(top, -1) {
		return 0, top
	}
	var sum, squares float64
	for i := range s.trials {
		w := math.Exp(s.trials[i].logWeight - top)
		s.trials[i].weight, sum, squares = w, sum+w, squares+w*w
	}
	for i := range s.trials {
		s.trials[i].weight /= sum
	}
	return sum * sum / squares, top + math.Log(sum/float64(len(s.trials)))
}

func (s *sampler) refineAxes() {
	for i, a := range s.axes {
		shares := make([]float64, len(a.edges)-1)
		for _, t := range s.trials {
			shares[t.bins[i]] += t.weight
		}
		s.axes[i] = a.refined(shares)
	}
}

// An axis is a histogram on 0..1 to draw from: below[i] of the draws fall under edges[i].
type axis struct{ edges, below []float64 }

func evenAxis() axis {
	edges := make([]float64, firstBins+1)
	for i := range edges {
		edges[i] = float64(i) / firstBins
	}
	return axis{edges, edges}
}

// place maps a uniform number onto the axis, and says how much it was stretched.
func (a axis) place(u float64) (x float64, bin int, stretch float64) {
	bin, _ = slices.BinarySearch(a.below[1:len(a.below)-1], u)
	stretch = (a.edges[bin+1] - a.edges[bin]) / (a.below[bin+1] - a.below[bin])
	return a.edges[bin] + (u-a.below[bin])*stretch, bin, stretch
}

// refined splits the bins that hold much of the mass. Neighbours get some of a
// bin's share and every bin gets a little, as the shares are rough and the
// tails decide an interval.
func (a axis) refined(shares []float64) axis {
	const toNeighbours, toEveryBin, binsInAll = 0.15, 0.1, 8
	next, total := axis{[]float64{0}, []float64{0}}, 0.0
	for i, share := range shares {
		share = (1-2*toNeighbours)*share + toNeighbours*(shares[max(i-1, 0)]+shares[min(i+1, len(shares)-1)])
		parts := math.Floor(1 + share*binsInAll)
		for part := 1.0; part <= parts; part++ {
			total += (share + toEveryBin/float64(len(shares))) / parts
			next.edges, next.below = append(next.edges, a.edges[i]+(a.edges[i+1]-a.edges[i])*part/parts), append(next.below, total)
		}
	}
	for i := range next.below {
		next.below[i] /= total
	}
	return next
}
