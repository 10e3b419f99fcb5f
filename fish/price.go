package fish

import (
	"cmp"
	"math"
)

// A Catch is one fish to be sold.
type Catch struct {
	Kg   float64 // ignored for a Tiny, whose weight the rules set
	Size Size
	// Colour is the colour mutation's multiplier; 0 counts as 1.
	Colour       float64
	SellBonusPct float64
}

// An Appraisal is a price, step by step.
type Appraisal struct {
	// Fraction places the weight on the price line: 0 at the floor, 1 at the ceiling.
	Fraction float64
	// Base is the price there, before any multiplier.
	Base           float64
	SizeMultiplier float64
	// Unrounded is Base times the size, colour and sell bonus.
	Unrounded float64
	// Coins is the price paid. A Tiny's can be negative where the line is extended.
	Coins float64
}

// Appraise prices a catch of a species whose normal weights are kg and whose
// prices at those two weights are coins.
func (r *Rules) Appraise(kg, coins Range, c Catch) (Appraisal, error) {
	if err := cmp.Or(
		kg.checkKg(), coins.checkCoins(), c.Size.check(),
		inRange("the weight", c.Kg, 0, maxKg), inRange("the colour multiplier", c.Colour, 0, maxMultiplier),
		inRange("the sell bonus", c.SellBonusPct, -100, maxStat),
	); err != nil {
		return Appraisal{}, err
	}
	s, a := r.set, Appraisal{SizeMultiplier: 1}
	switch c.Size {
	case Huge:
		c.Kg, a.SizeMultiplier = c.Kg/cmp.Or(s.HugeStretch, 1), s.HugePrice
	case Tiny:
		c.Kg = s.TinyWeight * kg.Low
	}
	if a.Fraction = kg.Fraction(c.Kg); !s.ExtendsPrice {
		a.Fraction = clamp(a.Fraction)
	}
	a.Base = coins.At(a.Fraction)
	multiplied := func(base float64) float64 {
		return float64(base * a.SizeMultiplier * cmp.Or(c.Colour, 1) * (1 + c.SellBonusPct/100))
	}
	a.Unrounded = multiplied(a.Base)
	if s.RoundsUp {
		a.Coins = roundUp(multiplied(roundUp(a.Base)))
	} else {
		a.Coins = math.Floor(a.Unrounded + 0.5)
	}
	return a, nil
}

// roundUp rounds a positive number up, but not for binary error alone: 50 × 1.1 is 55.
func roundUp(x float64) float64 { return math.Ceil(x * (1 - 1e-13)) }
