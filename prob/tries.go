package prob

import "math"

// Tries is the number of independent tries up to and including the first
// success: the geometric distribution. Its value is the chance of one try,
// from 0 to 1. A success that never comes takes +Inf tries.
type Tries float64

// Mean returns the mean number of tries, 1/p. For a rare success that many
// tries are enough only 63% of the time.
func (p Tries) Mean() float64 { return 1 / float64(p) }

// CDF returns the chance of a success within n tries, 1 - (1-p)^n.
func (p Tries) CDF(n float64) float64 {
	if n < 1 {
		return 0
	}
	return -math.Expm1(math.Floor(n) * math.Log1p(-float64(p)))
}

// Quantile returns the fewest tries that give at least the chance asked for,
// which lies strictly between 0 and 1.
func (p Tries) Quantile(chance float64) float64 {
	if p <= 0 {
		return math.Inf(1)
	}
	// The slack keeps a whole number, such as 2 tosses for 75%, from rounding up.
	const slack = 1 - 1e-14
	return max(1, math.Ceil(slack*math.Log1p(-chance)/math.Log1p(-float64(p))))
}
