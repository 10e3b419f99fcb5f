package fit_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/fit"
)

// evenCatches are weights from low to high, priced on the Alligator Gar's line.
func evenCatches(n int, low, high float64) (catches []fit.Catch) {
	for i := range n {
		kg := math.Round(10*(low+(high-low)*float64(i)/float64(n-1))) / 10
		catches = append(catches, fit.Catch{Kg: kg, Coins: new(math.Round(gar().Coins.At(gar().Kg.Fraction(kg))))})
	}
	return catches
}

func TestPlausibility(t *testing.T) {
	right, dearer := gar().Coins, fish.Range{Low: 90, High: 160}
	for _, c := range []struct {
		name            string
		catches         []fit.Catch
		coins           fish.Range
		weights, prices bool
	}{
		{"right", evenCatches(20, 10, 80), right, true, true},
		{"two close catches", evenCatches(2, 70, 72), right, true, true},
		{"many close catches", evenCatches(40, 40, 50), right, false, true},
		{"too heavy", evenCatches(20, 10, 100), right, false, true},
		{"other prices", evenCatches(20, 10, 80), dearer, true, false},
	} {
		v := must(fit.Plausibility(t.Context(), rules(fish.Documented), c.catches, 0.1, gar().Kg, &c.coins))
		if v.Weights > 1e-3 != c.weights || v.Prices > 1e-3 != c.prices {
			t.Errorf("%s: %+v", c.name, v)
		}
	}
}

func TestWhatIsLeftOutHasNoSay(t *testing.T) {
	clean := evenCatches(12, 20, 79)
	for _, id := range []string{fish.Documented, fish.Appraiser} {
		want := must(fit.Species(rules(id), clean, 0.1))
		for _, slip := range []fit.Catch{{Kg: 50, Coins: new(900.0)}, {Kg: 60, RodMaxKg: 15}, {Kg: 9, Size: fish.Tiny, Coins: new(73.0)}} {
			got := must(fit.Species(rules(id), append(slices.Clone(clean), slip), 0.1))
			if len(got.Flags) != 1 || got.Flags[0].WeightUsed || got.MinKg != want.MinKg || got.PriceCeil != want.PriceCeil {
				t.Errorf("%s, with %+v: got %+v, want %+v", id, slip, got, want)
			}
		}
	}
}

// endsAfter is a context that ends when it has been asked some number of times.
type endsAfter struct {
	context.Context
	asked, limit int
}

func (c *endsAfter) Err() error {
	if c.asked++; c.asked > c.limit {
		return context.Canceled
	}
	return nil
}

func TestAFitStopsAtAnyStage(t *testing.T) {
	catches := append(evenCatches(200, 10, 80), fit.Catch{Kg: 50, Coins: new(900.0)}, fit.Catch{Kg: 900})
	whole := &endsAfter{Context: t.Context(), limit: math.MaxInt}
	must(fit.SpeciesContext(whole, rules(fish.Documented), catches, 0.1))
	for limit := 0; limit < whole.asked; limit += 1 + whole.asked/60 {
		if _, err := fit.SpeciesContext(&endsAfter{Context: t.Context(), limit: limit}, rules(fish.Documented), catches, 0.1); !errors.Is(err, context.Canceled) {
			t.Errorf("stopped at check %d of %d: %v", limit, whole.asked, err)
		}
	}
}
