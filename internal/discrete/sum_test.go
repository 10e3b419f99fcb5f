package discrete

import (
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestSumOfCoinsIsBinomial(t *testing.T) {
	for _, c := range []struct{ n, limit int }{{1, 0}, {1, 1}, {10, -1}, {10, 0}, {10, 3}, {1000, 10}, {1000, 310}, {10_000, 2950}} {
		want := distuv.Binomial{N: float64(c.n), P: 0.3}.CDF(float64(c.limit))
		if got := SumAtMost([]float64{0.7, 0.3}, c.n, c.limit); !near.Within(got, want, 2e-9) {
			t.Errorf("at most %d of %d: got %v, want %v", c.limit, c.n, got, want)
		}
	}
}
