package coupon

import (
	"math"

	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/sim"
)

// A sample is everything random about one collection.
type sample struct {
	needs          []float32
	rainAt, voidAt float64
}

// drawSamples returns n samples as a Latin hypercube: each slot meets each of n
// equally likely ranges of need exactly once, so a collection that hangs on one
// slot comes out almost exact.
func (p *Problem) drawSamples(n int, dice *sim.Dice) []sample {
	// Each range is stood for by its mean, so that the needs average exactly 1.
	strata := make([]float32, n)
	above := func(i int) float64 { // the integral of x e^-x from range i upward
		tail := float64(n-i) / float64(n)
		return tail * (1 - math.Log(max(tail, math.SmallestNonzeroFloat64)))
	}
	for i := range strata {
		strata[i] = float32(float64(n) * (above(i) - above(i+1)))
	}
	shuffle := func() {
		for i := n - 1; i > 0; i-- {
			j := dice.Below(i + 1)
			strata[i], strata[j] = strata[j], strata[i]
		}
	}

	samples, needs := make([]sample, n), make([]float32, n*len(p.Homes))
	for slot := range p.Homes {
		for range p.copies(slot) {
			shuffle()
			for i, need := range strata {
				needs[i*len(p.Homes)+slot] += need
			}
		}
	}
	shuffle()
	for i := range samples {
		samples[i] = sample{needs: needs[i*len(p.Homes) : (i+1)*len(p.Homes)], rainAt: opensAt(p.RainGate, strata[i])}
	}
	shuffle()
	for i := range samples {
		samples[i].voidAt = opensAt(p.VoidGate, strata[i])
	}
	return samples
}

// opensAt turns a unit exponential draw into the time at which a gate opens.
func opensAt(gate prob.Gate, draw float32) float64 {
	if gate.Mean() == 0 {
		return 0
	}
	return gate.Delay * max(0, float64(draw)+math.Log(gate.Shut))
}

// sampleCount spends about the same work on any number of slots.
func (p *Problem) sampleCount(work, least, most int) int {
	return min(max(work/max(len(p.Homes), 1), least), most)
}
