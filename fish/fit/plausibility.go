package fit

import (
	"context"
	"math"

	"github.com/creel-calc/creel/fish"
)

// A Verdict says how well known values explain a species' catches. Each figure
// is at most the share of logs that would look as wrong if the values were right.
type Verdict struct{ Weights, Prices float64 }

// Plausibility holds a species' catches against weight limits, and against the
// prices at those limits unless coins is nil. Leave out the flagged catches.
//
// A catch that the values cannot give counts as a slip of the pen. The weights
// are also doubted if every catch stays far from one end of the range.
func Plausibility(ctx context.Context, rules *fish.Rules, catches []Catch, stepKg float64, kg fish.Range, coins *fish.Range) (Verdict, error) {
	s, err := observe(ctx, rules, catches, stepKg)
	if err != nil {
		return Verdict{}, err
	}
	drawn := s.where(func(o *observation) bool { return o.kind == rolled })
	if len(drawn) == 0 {
		return Verdict{1, 1}, nil
	}
	seen, _ := extent(drawn)
	// Round figures often sit on the very edge of what a catch allows.
	const hair = 1e-6
	v, allLighter, allHeavier := Verdict{1, 1}, 1.0, 1.0
	for _, o := range drawn {
		weights := fish.Weights{Curve: o.curve, Kg: kg, Cap: o.limit}
		if s.set.RodSqueezes {
			weights.Kg = fish.Range{Low: min(kg.Low, o.limit), High: min(kg.High, o.limit)}
		}
		if weights.CDF(o.kg.High+hair) <= weights.CDF(o.kg.Low-hair) {
			v.Weights *= slipChance
		}
		allLighter *= weights.CDF(seen.High + hair)
		allHeavier *= 1 - weights.CDF(seen.Low-hair)
		// A fish that the rod cuts off below its range has no price on the line.
		if coins != nil && bounded(o.coins) && width(kg) > 0 && o.limit > kg.Low {
			paid := fish.Range{Low: coins.At(kg.Fraction(o.kg.Low)) - hair, High: coins.At(kg.Fraction(o.kg.High)) + hair}
			if width(overlap(paid, o.coins)) < 0 {
				v.Prices *= slipChance
			}
		}
	}
	v.Weights = math.Min(v.Weights, 2*min(allLighter, allHeavier))
	return v, nil
}
