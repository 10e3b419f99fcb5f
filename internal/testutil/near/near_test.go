package near

import (
	"math"
	"testing"
)

func TestWithin(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, c := range []struct {
		got, want, tolerance float64
		near                 bool
	}{{1, 1.5, 0.5, true}, {1, 1.6, 0.5, false}, {nan, 1, inf, false}, {1, nan, 1, false}, {1, 1, nan, false}, {inf, 1, 1, false}} {
		if Within(c.got, c.want, c.tolerance) != c.near {
			t.Errorf("Within(%v, %v, %v) is not %v", c.got, c.want, c.tolerance, c.near)
		}
	}
}
