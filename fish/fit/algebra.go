package fit

import (
	"math"

	"github.com/creel-calc/creel/fish"
)

// Algebra is the Appraiser's way to the same four values. It takes the lightest
// and heaviest ordinary catch, at the log's commonest Big Catch, for the curve's
// very floor and ceiling. NaN marks what it cannot solve.
type Algebra struct{ MinKg, MaxKg, PriceFloor, PriceCeil float64 }

func (s *sample) algebra() Algebra {
	a := Algebra{math.NaN(), math.NaN(), math.NaN(), math.NaN()}
	ordinary := s.where(func(o *observation) bool { return o.kind == rolled && s.catches[o.catch].Size != fish.Huge })
	counts, commonest := map[fish.Curve]int{}, fish.Curve{}
	for _, o := range ordinary {
		if counts[o.curve]++; counts[o.curve] > counts[commonest] {
			commonest = o.curve
		}
	}
	var weights []float64
	var sales []fish.Sale
	for _, o := range ordinary {
		c := s.catches[o.catch]
		if o.curve == commonest {
			weights = append(weights, c.Kg)
		}
		if bounded(o.coins) {
			sales = append(sales, fish.Sale{Weight: fish.Shown{Kg: c.Kg}, Coins: *c.Coins, Colour: c.Colour})
		}
	}
	floor, ceiling := commonest.At(0), commonest.At(1)
	if len(weights) == 0 || weights[0] == weights[len(weights)-1] || floor == ceiling {
		return a
	}
	span := (weights[len(weights)-1] - weights[0]) / (ceiling - floor)
	a.MinKg = weights[0] - floor*span
	a.MaxKg = a.MinKg + span
	if len(sales) == 0 {
		return a
	}
	if solved, err := s.rules.SolvePrice(fish.Range{Low: a.MinKg, High: a.MaxKg}, sales[0], sales[len(sales)-1]); err == nil {
		a.PriceFloor, a.PriceCeil = solved.Floor.Value, solved.Ceil.Value
	}
	return a
}
