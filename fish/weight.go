package fish

import (
	"cmp"
	"math"

	"github.com/creel-calc/creel/internal/message"
)

// Size is a catch's size mutation. The zero Size counts as [Normal].
type Size string

// The sizes.
const (
	Normal Size = "normal"
	Huge   Size = "huge"
	Tiny   Size = "tiny"
)

func (s Size) check() error { return oneOf(message.New("size"), cmp.Or(s, Normal), Normal, Huge, Tiny) }

// Weights is the distribution of a catch's weight: Curve spread over Kg, then
// cut off at Cap.
type Weights struct {
	Curve Curve
	Kg    Range
	Cap   float64 // +Inf when nothing is cut off
}

// An Atom is one exact weight on which catches pile up.
type Atom struct {
	Kg     float64 `json:"kg"`
	Chance float64 `json:"probability"`
}

// Weights returns the distribution of weights of one size, for a species whose
// normal range is kg. A rodMaxKg of 0 means no limit. The error is an
// [ErrUnknown] if the rule set gives that size no weight.
//
// Where the rod cuts weights off, it is taken to cut off Huge fish too.
func (r *Rules) Weights(kg Range, size Size, bigCatch, rodMaxKg float64) (Weights, error) {
	curve, err := r.Curve(bigCatch)
	if err = cmp.Or(err, kg.checkKg(), size.check(), inRange("the rod's limit", rodMaxKg, 0, maxKg)); err != nil {
		return Weights{}, err
	}
	s, limit := r.set, cmp.Or(rodMaxKg, math.Inf(1))
	switch {
	case size == Tiny:
		return Weights{Kg: Range{s.TinyWeight * kg.Low, s.TinyWeight * kg.Low}, Cap: math.Inf(1)}, nil
	case size == Huge && s.HugeStretch > 0:
		kg = Range{s.HugeStretch * kg.Low, s.HugeStretch * kg.High}
	case size == Huge && s.HugeHigh > 0:
		return Weights{Curve{power: 1}, Range{s.HugeLow * kg.High, s.HugeHigh * kg.High}, math.Inf(1)}, nil
	case size == Huge:
		return Weights{}, &unknownError{message.New("under the %s rules the weight of a Huge fish is not known", r.id)}
	}
	if s.RodSqueezes {
		return Weights{curve, Range{min(kg.Low, limit), min(kg.High, limit)}, math.Inf(1)}, nil
	}
	return Weights{curve, kg, limit}, nil
}

// At returns the weight at a hidden roll of 0..1, which makes it the quantile
// function. At(0) is the lightest possible catch and At(1) the heaviest.
func (w Weights) At(roll float64) float64 { return min(w.Kg.At(w.Curve.At(roll)), w.Cap) }

// CDF returns the chance of a weight of at most kg.
func (w Weights) CDF(kg float64) float64 {
	switch {
	case kg >= min(w.Kg.High, w.Cap):
		return 1
	case kg < w.Kg.Low:
		return 0
	}
	return w.Curve.CDF(w.Kg.Fraction(kg))
}

// Mean returns the mean weight.
func (w Weights) Mean() float64 {
	uncut, cut := w.uncut()
	return w.Kg.Low*uncut + (w.Kg.High-w.Kg.Low)*w.Curve.area(uncut) + cut*w.At(1)
}

// uncut splits the rolls into those under the cap and those cut off by it.
func (w Weights) uncut() (under, cut float64) {
	under = Weights{w.Curve, w.Kg, math.Inf(1)}.CDF(w.Cap)
	return under, 1 - under
}

// Atoms returns the exact weights that have a chance of their own, lightest
// first: the ends of the range under a shifted roll, and the cap.
func (w Weights) Atoms() []Atom {
	lightest, heaviest := w.At(0), w.At(1)
	if lightest == heaviest {
		return []Atom{{lightest, 1}}
	}
	var atoms []Atom
	if w.Curve.shift < 0 {
		atoms = append(atoms, Atom{lightest, -w.Curve.shift})
	}
	if _, cut := w.uncut(); max(cut, w.Curve.shift) > 0 {
		atoms = append(atoms, Atom{heaviest, max(cut, w.Curve.shift)})
	}
	return atoms
}
