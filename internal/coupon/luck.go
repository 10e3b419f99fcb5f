package coupon

import (
	"math"

	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/sim"
)

// A luck is everything random about one collection.
type luck struct {
	needs          []float32
	rainAt, voidAt float64
}

// drawLuck returns n lucks as a Latin hypercube: each slot meets each of n
// equally likely ranges of need exactly once, so a collection that hangs on one
// slot comes out almost exact.
func (p *Problem) drawLuck(n int, dice *sim.Dice) []luck {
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

	lucks, needs := make([]luck, n), make([]float32, n*len(p.Homes))
	for slot := range p.Homes {
		shuffle()
		for i, need := range strata {
			needs[i*len(p.Homes)+slot] = need
		}
	}
	shuffle()
	for i := range lucks {
		lucks[i] = luck{needs: needs[i*len(p.Homes) : (i+1)*len(p.Homes)], rainAt: opening(p.RainGate, strata[i])}
	}
	shuffle()
	for i := range lucks {
		lucks[i].voidAt = opening(p.VoidGate, strata[i])
	}
	return lucks
}

// opening turns a unit exponential draw into the time at which a gate opens.
func opening(gate prob.Gate, draw float32) float64 {
	if gate.Mean() == 0 {
		return 0
	}
	return gate.Delay * max(0, float64(draw)+math.Log(gate.Shut))
}

// luckCount spends about the same work on any number of slots.
func (p *Problem) luckCount(work, least, most int) int {
	return min(max(work/max(len(p.Homes), 1), least), most)
}
