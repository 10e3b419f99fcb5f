package discrete

import (
	"math"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/sim"
)

func TestWheelFollowsItsWeights(t *testing.T) {
	const spins = 200_000
	weights := []float64{5, 0, 0.01, 2, 2.99, 0}
	wheel, dice := NewWheel(weights), sim.NewDice(1, 0)
	counts := make([]float64, len(weights))
	for range spins {
		counts[wheel.Spin(dice)]++
	}
	for i, weight := range weights {
		if want := spins * weight / 10; !near.Within(counts[i], want, 4*math.Sqrt(want)) {
			t.Errorf("weight %v came up %v times, want about %v", weight, counts[i], want)
		}
	}
}
