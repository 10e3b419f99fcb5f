package fish

import (
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestABatchOfRollsFollowsTheCurve(t *testing.T) {
	var rolls rollBatch
	for i := range rolls {
		rolls[i] = float64(i) / float64(len(rolls)-1)
	}
	for _, c := range []Curve{{}, {shift: 0.3}, {shift: -0.3}, {shift: 2}, {shift: -2}, {power: 0.4}, {power: 2.5}} {
		fractions := rolls
		c.atEach(&fractions)
		for i, roll := range rolls {
			if want := c.At(roll); !near.Within(fractions[i], want, 1e-14) {
				t.Errorf("%+v at %v: got %v, want %v", c, roll, fractions[i], want)
			}
		}
	}
}
