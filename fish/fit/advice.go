package fit

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
)

// advise says what stands between the catches and a tight answer.
func (s *sample) advise(r Result) []message.Message {
	advice := s.adviseOnWeights(r)
	switch {
	case !slices.ContainsFunc(s.seen, func(o *observation) bool { return bounded(o.coins) }):
		return append(advice, message.New("No usable prices: note those of a light and a heavy catch."))
	case s.lines == nil && (!r.PriceFloor.Determined() || !r.PriceCeil.Determined()):
		return append(advice, message.New("The price range needs the prices of two catches of different weights."))
	}
	return advice
}

func (s *sample) adviseOnWeights(r Result) (advice []message.Message) {
	ordinary := s.where(func(o *observation) bool { return o.kind == rolled })
	strongest, lowestFloor, highestCeiling := 0.0, 1.0, 0.0
	for _, o := range ordinary {
		strongest = max(strongest, s.rodLimit(o))
		lowestFloor, highestCeiling = min(lowestFloor, o.curve.At(0)), max(highestCeiling, o.curve.At(1))
	}
	alike := len(ordinary) == 0 || ordinary[0].kg == ordinary[len(ordinary)-1].kg
	reachedLimit := slices.ContainsFunc(ordinary, func(o *observation) bool { return o.atLimit })
	byRod := reachedLimit || !alike && strongest < r.MaxKg.High
	switch {
	case byRod && !r.MaxKg.Determined() && s.set.HugeHigh > 0:
		advice = append(advice, message.New("The rod's limit hides the true range: catch some with a stronger rod, or a Huge one."))
	case byRod && !r.MaxKg.Determined():
		advice = append(advice, message.New("The rod's limit hides the true range: catch some with a stronger rod."))
	case byRod && strongest < r.MaxKg.Low && !s.set.RodSqueezes:
		advice = append(advice, message.New("The top weight is inferred from how many catches reach the rod's %g kg: a stronger rod would show it.", strongest))
	case !r.MaxKg.Determined() && highestCeiling < 1 && len(ordinary) > 1:
		advice = append(advice, message.New("Negative Big Catch hides the top weight: catch some at 0 or more."))
	case !r.MaxKg.Determined():
		return []message.Message{message.New("The weight limits need more ordinary catches, of different weights: ten give a first range.")}
	}
	switch {
	case r.MinKg.Determined() || reachedLimit && !r.MaxKg.Determined():
	case lowestFloor > 0 && len(ordinary) > 0:
		advice = append(advice, message.New("Big Catch hides the lowest weight: catch some at 0 or less."))
	default:
		advice = append(advice, message.New("The lowest weight needs more ordinary catches, of different weights."))
	}
	return advice
}

func (s *sample) rodLimit(o *observation) float64 {
	if limit := s.catches[o.catch].RodMaxKg; limit > 0 {
		return limit
	}
	return math.Inf(1)
}
