package fish

import (
	"cmp"
	"math"

	"github.com/creel-calc/creel/internal/message"
)

// A Sale is a catch and the whole coins that it fetched.
type Sale struct {
	Weight Shown // ignored for a Tiny, whose weight the rules set
	Coins  float64
	Size   Size
	Colour float64 // the colour mutation's multiplier; 0 counts as 1
}

// A PriceLine is a species' price by weight: Floor at its lowest weight, Ceil at
// its top weight, and PerKg between them.
type PriceLine struct {
	PerKg, Floor, Ceil Solution
}

// A fix is a sale as a point on the plain price line, with the box of all the
// points that would be shown alike.
type fix struct{ kg, coins Solution }

// SolvePrice returns the price line through two sales of a species whose normal
// weights are kg. Its ranges cover every line that does not fall and would give
// the same two sales once rounded. They have no end if the weights could be equal.
func (r *Rules) SolvePrice(kg Range, first, second Sale) (PriceLine, error) {
	if err := cmp.Or(kg.checkKg(), first.check(), second.check()); err != nil {
		return PriceLine{}, err
	}
	light, heavy := r.fix(kg, first), r.fix(kg, second)
	if light.kg.Value > heavy.kg.Value {
		light, heavy = heavy, light
	}
	switch {
	case kg.Low == kg.High:
		return PriceLine{}, message.Errorf("the lowest and top weights are both %v kg, and a species of one weight has one price: check its weights", kg.Low)
	case first.Weight.Kg == second.Weight.Kg && light.kg.Value == heavy.kg.Value:
		return PriceLine{}, message.Errorf("the two catches have equal weights, so they cannot show how price grows with weight: use two that are far apart")
	case heavy.kg.Value-light.kg.Value < leastDivisor:
		return PriceLine{}, message.Errorf("under the %s rules both catches are priced as if they weighed %v kg, so they cannot show how price grows with weight: use two normal catches that are far apart", r.id, light.kg.Value)
	case heavy.coins.Range.High <= light.coins.Range.Low:
		return PriceLine{}, message.Errorf("the heavier catch sold for less, which no price line allows: check the prices, and name any mutation")
	case heavy.coins.Value < light.coins.Value:
		// Undoing unlike mutations left a fall that rounding explains.
		light.coins.Value = min(light.coins.Value, heavy.coins.Range.High)
		heavy.coins.Value = light.coins.Value
	}

	perKg := Solution{(heavy.coins.Value - light.coins.Value) / (heavy.kg.Value - light.kg.Value), Range{0, math.Inf(1)}}
	perKg.Range.Low = max(0, (heavy.coins.Range.Low-light.coins.Range.High)/(heavy.kg.Range.High-light.kg.Range.Low))
	if gap := heavy.kg.Range.Low - light.kg.Range.High; gap > leastDivisor/2 {
		perKg.Range.High = (heavy.coins.Range.High - light.coins.Range.Low) / gap
	}
	at := func(x float64) Solution {
		over := func(f fix) corner { return corner{f.coins.Range.High, x - f.kg.Range.Low} }
		// The lowest price is the highest with every sign turned.
		under := func(f fix) corner { return corner{-f.coins.Range.Low, f.kg.Range.High - x} }
		return Solution{light.coins.Value + perKg.Value*(x-light.kg.Value), Range{
			-highestPrice(perKg.Range, under(light), under(heavy)), highestPrice(perKg.Range, over(light), over(heavy)),
		}}
	}
	return PriceLine{perKg, at(kg.Low), at(kg.High)}, nil
}

// A corner is a point that a line must not pass above, some kilograms before
// the weight whose price is wanted.
type corner struct{ coins, kgBefore float64 }

// highestPrice returns the most that a line with one of these slopes can reach
// while staying under both corners. That is concave in the slope, so it peaks
// at an end or where the line touches both.
func highestPrice(slopes Range, a, b corner) float64 {
	reach := func(slope float64) float64 {
		through := func(c corner) float64 {
			if c.kgBefore == 0 {
				return c.coins // even with an infinite slope
			}
			return c.coins + slope*c.kgBefore
		}
		return min(through(a), through(b))
	}
	highest := max(reach(slopes.Low), reach(slopes.High))
	if both := (b.coins - a.coins) / (a.kgBefore - b.kgBefore); both > slopes.Low && both < slopes.High {
		highest = max(highest, reach(both))
	}
	return highest
}

func (s Sale) check() error {
	return cmp.Or(s.Weight.check(), s.Size.check(),
		inRange("a price", s.Coins, -maxCoins, maxCoins), inRange("the colour multiplier", s.Colour, 0, maxMultiplier))
}

// fix undoes a sale's mutations, as [Rules.Appraise] applies them.
func (r *Rules) fix(kg Range, sale Sale) fix {
	s, multiplier := r.set, cmp.Or(sale.Colour, 1)
	held := !s.ExtendsPrice && !s.SolverExtendsPrice
	switch sale.Size {
	case Huge:
		stretch := cmp.Or(s.HugeStretch, 1)
		sale.Weight = Shown{sale.Weight.Kg / stretch, sale.Weight.Step / stretch}
		multiplier, held = multiplier*s.HugePrice, !s.ExtendsPrice
	case Tiny:
		sale.Weight = Shown{Kg: s.TinyWeight * kg.Low}
	}
	weight := Solution{sale.Weight.Kg, sale.Weight.Range()}
	inside := func(x float64) float64 { return min(max(x, kg.Low), kg.High) }
	// A weight shown inside the limits is truly inside them.
	if held || weight.Value == inside(weight.Value) {
		weight = Solution{inside(weight.Value), Range{inside(weight.Range.Low), inside(weight.Range.High)}}
	}
	coins := Range{(sale.Coins - 0.5) / multiplier, (sale.Coins + 0.5) / multiplier}
	if s.RoundsUp {
		coins = Range{(sale.Coins - 1) / multiplier, sale.Coins / multiplier}
		if multiplier != 1 {
			coins.Low-- // the plain price was rounded up too
		}
	}
	return fix{weight, Solution{sale.Coins / multiplier, coins}}
}
