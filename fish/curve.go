package fish

import "math"

// A Curve turns the hidden roll, uniform on 0..1, into a fraction of a weight
// range. It is sin(clamp(roll+shift)·π/2), or else roll^power. The zero Curve is
// the unshifted sine, which every rule set gives at no Big Catch.
type Curve struct {
	shift float64
	power float64 // 0 for the sine
}

// Curve returns the weight curve at a number of Big Catch points.
func (r *Rules) Curve(bigCatch float64) (Curve, error) {
	return r.set.curve(bigCatch), inRange("Big Catch", bigCatch, -maxStat, maxStat)
}

func (s *RuleSet) curve(bigCatch float64) Curve {
	if s.MaxBigCatch != nil {
		bigCatch = min(bigCatch, *s.MaxBigCatch)
	}
	scaled := bigCatch / s.BigCatchScale
	switch {
	case !s.PowerCurve || scaled == 0:
		return Curve{shift: scaled}
	case scaled > 0:
		return Curve{power: 1 - s.PowerGain*clamp(scaled)}
	default:
		return Curve{power: 1 + s.PowerLoss*clamp(-scaled)}
	}
}

// Shift returns what Big Catch adds to the roll: 0 on a power curve.
func (c Curve) Shift() float64 { return c.shift }

// Power returns the exponent of a power curve, and whether c is one.
func (c Curve) Power() (float64, bool) { return c.power, c.power != 0 }

// At returns the fraction at a roll, which makes it the quantile function.
// At(0) is the floor and At(1) the ceiling.
func (c Curve) At(roll float64) float64 {
	if c.power != 0 {
		return math.Pow(clamp(roll), c.power)
	}
	return math.Sin(clamp(clamp(roll)+c.shift) * (math.Pi / 2))
}

type rollBatch [16]float64

// atEach replaces each roll, which is in 0..1, by At of it, in the forms that
// are quickest over many.
func (c Curve) atEach(rolls *rollBatch) {
	if c.power == 0 {
		// sin(x·π/2) by its half angle, which stays in one octant: over two,
		// math.Sin takes a branch that the processor cannot predict.
		for i, roll := range rolls {
			half := math.Sin(clamp(1-roll-c.shift) * (math.Pi / 4))
			rolls[i] = max(0, 1-2*half*half)
		}
		return
	}
	for i, roll := range rolls {
		rolls[i] = c.power * math.Log(roll)
	}
	for i, exponent := range rolls {
		rolls[i] = math.Exp(exponent)
	}
}

// CDF returns the chance of a fraction of at most x.
func (c Curve) CDF(x float64) float64 {
	switch {
	case x < 0:
		return 0
	case x >= 1:
		return 1
	case c.power != 0:
		return math.Pow(x, 1/c.power)
	}
	return clamp(math.Asin(x)*(2/math.Pi) - c.shift)
}

// Mean returns the mean fraction.
func (c Curve) Mean() float64 { return c.area(1) }

// area integrates At from 0 to roll.
func (c Curve) area(roll float64) float64 {
	if c.power != 0 {
		return math.Pow(roll, 1+c.power) / (1 + c.power)
	}
	from, to := c.shift, roll+c.shift
	rising := (math.Cos(clamp(from)*(math.Pi/2)) - math.Cos(clamp(to)*(math.Pi/2))) * (2 / math.Pi)
	return rising + max(to, 1) - max(from, 1)
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }
