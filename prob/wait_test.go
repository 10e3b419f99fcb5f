package prob

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestWaitMatchesItsDice(t *testing.T) {
	const runs = 100_000
	rng := rand.New(rand.NewPCG(1, 2))
	for _, w := range []Wait{
		{Rate: 3},
		{Rate: 3, Gate: Gate{Shut: 0.8, Delay: 2}},
		{Rate: 0.1, Gate: Gate{Shut: 0.8, Delay: 2}},
		{Rate: 0.5, Gate: Gate{Shut: 1, Delay: 2}}, // the two rates are equal
	} {
		ninety := w.Quantile(0.9)
		var mean, within float64
		for range runs {
			took := rng.ExpFloat64() / w.Rate
			if rng.Float64() < w.Gate.Shut {
				took += rng.ExpFloat64() * w.Gate.Delay
			}
			mean += took / runs
			if took <= ninety {
				within += 1.0 / runs
			}
		}
		if !near.Within(mean/w.Mean(), 1, 0.015) || !near.Within(within, 0.9, 0.004) {
			t.Errorf("%+v: dice give mean %v (want %v), and %v within the 90%% time", w, mean, w.Mean(), within)
		}
	}
}

func TestWaitThatNeverEnds(t *testing.T) {
	never := Wait{Gate: Gate{Shut: 1, Delay: 1}}
	if !math.IsInf(never.Quantile(0.5), 1) || never.CDF(1e9) != 0 {
		t.Errorf("median %v, CDF %v", never.Quantile(0.5), never.CDF(1e9))
	}
}
