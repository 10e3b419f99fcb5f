package discrete

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestCountMatchesEveryOutcome(t *testing.T) {
	chances := []float64{0.3, 0.3, 0.3, 0.05, 0.05, 1, 0, 0.9}
	odds := make([]float64, len(chances)+1)
	for outcome := range 1 << len(chances) {
		p, successes := 1.0, 0
		for i, chance := range chances {
			if outcome>>i&1 == 1 {
				p, successes = p*chance, successes+1
			} else {
				p *= 1 - chance
			}
		}
		odds[successes] += p
	}
	c := NewCount(Trials{2, 0.3}, Trials{2, 0.05}, Trials{1, 1}, Trials{1, 0}, Trials{1, 0.9}, Trials{1, 0.3})
	const tail = 0.05
	below, surprise := 0.0, 0.0
	for k, p := range odds {
		if !near.Within(c.AtLeast(k), 1-below, 1e-14) || !near.Within(c.AtMost(k)-below, p, 1e-14) {
			t.Errorf("%d: tails %v and %v, want %v and %v", k, c.AtMost(k), c.AtLeast(k), below+p, 1-below)
		}
		if min(below+p, 1-below) <= tail {
			surprise += p
		}
		below += p
	}
	if got := c.Surprise(tail); !near.Within(got, surprise, 1e-14) {
		t.Errorf("surprise %v, want %v", got, surprise)
	}
}

func TestCountKeepsFarTails(t *testing.T) {
	for _, c := range []struct{ got, want float64 }{
		{NewCount(Trials{10_000, 0.05}).AtMost(0), math.Pow(0.95, 10_000)},
		{NewCount(Trials{40, 0.01}).AtLeast(40), 1e-80},
		{NewCount(Trials{1e6, 0.3}).AtMost(298_000), distuv.Binomial{N: 1e6, P: 0.3}.CDF(298_000)},
	} {
		if !near.Within(c.got/c.want, 1, 1e-7) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}
