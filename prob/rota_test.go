package prob

import (
	"math"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestRotaAgainstClosedForms(t *testing.T) {
	steady, plain := Rota{{1, 0.3}, {2, 0.3}}, Wait{Rate: 0.3}
	rare := Rota{{1, 0}, {1, 2e-9}}
	// Half the starts fall in the idle shift and wait half of it. Any start
	// then succeeds in 1/rate, unless the last 1/rate of the busy shift runs out.
	gated := Rota{{1, 0}, {1, 8}}
	for name, c := range map[string]struct{ got, want float64 }{
		"steady mean":     {steady.Mean(), plain.Mean()},
		"steady quantile": {steady.Quantile(0.9), plain.Quantile(0.9)},
		"rare median":     {rare.Quantile(0.5), math.Ln2 * 1e9},
		"gated mean":      {gated.Mean(), 0.25 + 1.0/8 + 0.5/8},
		"one whole cycle": {gated.CDF(2), -math.Expm1(-8)},
	} {
		if !near.Within(c.got/c.want, 1, 1e-3) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
	if never := (Rota{{1, 0}}); !math.IsInf(never.Mean(), 1) || !math.IsInf(never.Quantile(0.5), 1) || never.CDF(5) != 0 {
		t.Error("a rota with no rate must never succeed")
	}
}
