package prob

import (
	"math"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestTriesQuantileIsTheFirstCountThatIsEnough(t *testing.T) {
	for _, p := range []float64{1, 0.5, 0.05, 1.0 / 4096} {
		for _, chance := range []float64{0.01, 0.5, 0.75, 0.9, 0.999} {
			n, missed := 0.0, 1.0
			for 1-missed < chance {
				n, missed = n+1, missed*(1-p)
			}
			if got := Tries(p).Quantile(chance); got != n {
				t.Errorf("Tries(%v).Quantile(%v) = %v, counting gives %v", p, chance, got, n)
			}
			if got := Tries(p).CDF(n); !near.Within(got, 1-missed, 1e-9) {
				t.Errorf("Tries(%v).CDF(%v) = %v, counting gives %v", p, n, got, 1-missed)
			}
		}
	}
}

func TestTriesThatNeverSucceed(t *testing.T) {
	never := Tries(0)
	if !math.IsInf(never.Mean(), 1) || !math.IsInf(never.Quantile(0.5), 1) || never.CDF(1e9) != 0 {
		t.Errorf("mean %v, median %v, CDF %v", never.Mean(), never.Quantile(0.5), never.CDF(1e9))
	}
}
