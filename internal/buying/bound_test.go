package buying

import (
	"math"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

// relaxedHours solves the easier shop knowing only a rule of thumb's route.
func relaxedHours(t *testing.T, shop Shop[int], mostSets int) float64 {
	t.Helper()
	m, err := shop.open()
	if err != nil {
		t.Fatal(err)
	}
	hours, err := newRelaxedShop(m, m.greedy(m.cheapest, m.all)).solve(t.Context(), mostSets)
	if err != nil {
		t.Fatal(err)
	}
	return hours
}

func TestBoundIsExactWithoutSlotsAndNeverAboveTheOptimum(t *testing.T) {
	for seed := range uint64(200) {
		shop := randomShop(seed, 4+int(seed%6))
		optimum := advise(t, shop).Hours
		if got := relaxedHours(t, shop, math.MaxInt); !near.Within(got, optimum, 1e-8*(1+optimum)) {
			t.Errorf("shop %d: the bound is %v hours, want %v", seed, got, optimum)
		}
		for i := range shop.Offers {
			shop.Offers[i].Slot = []string{"", "rod", "line"}[i%3]
		}
		whole := relaxedHours(t, shop, math.MaxInt)
		cut, err := shop.LeastHours(t.Context(), 3)
		if err != nil || exceeds(whole, optimum) || exceeds(cut, optimum) {
			t.Errorf("shop %d: bounds of %v and %v hours on an optimum of %v: %v", seed, whole, cut, optimum, err)
		}
	}
}
