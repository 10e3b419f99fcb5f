package fish

import (
	"cmp"

	"github.com/creel-calc/creel/internal/message"
)

// Shown is a weight as the game displays it. It stands for every weight that
// rounds to it: 1.00 kg, with a Step of 0.01, is 0.995 to 1.005 kg.
type Shown struct {
	Kg   float64
	Step float64 // the last digit's worth; 0 for an exact weight
}

// Range returns the weights that would be shown like this.
func (s Shown) Range() Range { return Range{max(0, s.Kg-s.Step/2), s.Kg + s.Step/2} }

// Fits reports whether some weight in kg would be shown like this.
func (s Shown) Fits(kg Range) bool {
	const slack = 1 + 1e-12 // for binary error at the very edge
	return s.Range().Low <= kg.High*slack && kg.Low <= s.Range().High*slack
}

func (s Shown) check() error {
	return cmp.Or(inRange("a weight", s.Kg, 0, maxKg), inRange("a weight's rounding step", s.Step, 0, maxKg))
}

// A Solution is what the algebra gives from numbers as shown, and the range of
// what it gives from all the numbers that round to them. An end can be infinite.
type Solution struct {
	Value float64
	Range Range
}

// SolveMax returns a species' true top weight, taking the heaviest normal catch
// seen for the ceiling that Big Catch allows.
func (r *Rules) SolveMax(heaviest Shown, minKg, bigCatch float64) (Solution, error) {
	curve, err := r.Curve(bigCatch)
	if err = cmp.Or(err, heaviest.check(), inRange("the lowest weight", minKg, 0, maxKg)); err != nil {
		return Solution{}, err
	}
	ceiling := curve.At(1)
	switch {
	case ceiling < leastDivisor:
		return Solution{}, message.Errorf("at %v Big Catch the ceiling is zero, so every catch has the lowest weight and says nothing of the top: fish with more Big Catch", bigCatch)
	case !heaviest.Fits(Range{minKg, maxKg}):
		return Solution{}, message.Errorf("a normal catch of %v kg cannot be lighter than the lowest weight, %v kg: check both, and leave out Tiny fish", heaviest.Kg, minKg)
	}
	top := func(kg float64) float64 { return minKg + max(0, kg-minKg)/ceiling }
	return Solution{top(heaviest.Kg), Range{top(heaviest.Range().Low), top(heaviest.Range().High)}}, nil
}

// SolveMin returns a species' true bottom weight, taking the lightest normal
// catch seen for the floor that Big Catch allows.
func (r *Rules) SolveMin(lightest Shown, topKg, bigCatch float64) (Solution, error) {
	curve, err := r.Curve(bigCatch)
	if err = cmp.Or(err, lightest.check(), inRange("the top weight", topKg, 0, maxKg)); err != nil {
		return Solution{}, err
	}
	floor := curve.At(0)
	switch {
	case 1-floor < leastDivisor:
		return Solution{}, message.Errorf("at %v Big Catch the floor is the whole range, so every catch has the top weight and says nothing of the bottom: fish with less Big Catch", bigCatch)
	case !lightest.Fits(Range{0, topKg}):
		return Solution{}, message.Errorf("a normal catch of %v kg cannot be heavier than the top weight, %v kg: check both, and leave out Huge fish", lightest.Kg, topKg)
	case !lightest.Fits(Range{floor * topKg, topKg}):
		return Solution{}, message.Errorf("the bottom weight would be negative: at %v Big Catch no normal catch is under %.4g kg, so check the top weight and Big Catch, and leave out Tiny fish", bigCatch, floor*topKg)
	}
	bottom := func(kg float64) float64 { return max(0, (min(kg, topKg)-floor*topKg)/(1-floor)) }
	return Solution{bottom(lightest.Kg), Range{bottom(lightest.Range().Low), bottom(lightest.Range().High)}}, nil
}
