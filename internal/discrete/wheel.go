package discrete

import (
	"math/bits"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// A Wheel picks among weighted outcomes with one random number and no search,
// by Walker's alias method. It never changes, so players may share one.
type Wheel []spoke

// A spoke keeps its own outcome with the chance keep, and otherwise gives other.
type spoke struct {
	keep  float64
	other int
}

// NewWheel returns a wheel for weights that are not negative, and not all 0.
func NewWheel(weights []float64) Wheel {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	w := make(Wheel, len(weights))
	var light, heavy []int
	sort := func(i int) {
		if w[i].keep < 1 {
			light = append(light, i)
		} else {
			heavy = append(heavy, i)
		}
	}
	for i, weight := range weights {
		w[i] = spoke{weight * float64(len(w)) / total, i}
		sort(i)
	}
	for len(light) > 0 && len(heavy) > 0 {
		small, large := light[0], heavy[0]
		light, heavy = light[1:], heavy[1:]
		w[small].other = large
		w[large].keep -= 1 - w[small].keep
		sort(large)
	}
	return w
}

// Spin returns the place of one weight, with a chance in proportion to it.
func (w Wheel) Spin(dice *sim.Dice) int {
	at, rest := bits.Mul64(dice.Uint64(), uint64(len(w)))
	s := w[at]
	return s.other + (int(at)-s.other)*cpu.Bit(float64(int64(rest>>11))*0x1p-53 < s.keep)
}
