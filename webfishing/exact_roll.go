package webfishing

import "math"

// roundingSlack keeps a number that is whole on paper from falling on the
// wrong side of a floor or a ceiling.
const roundingSlack = 1e-9

// A ceilRoll is a uniform roll between low and high, rounded up.
type ceilRoll struct{ low, high float64 }

// span returns the least and the most that come up.
func (r ceilRoll) span() (least, most int) {
	most = int(math.Ceil(r.high - roundingSlack))
	return min(int(math.Floor(r.low+roundingSlack))+1, most), most
}

// chance returns the chance of n, which must lie within the span.
func (r ceilRoll) chance(n int) float64 {
	if least, most := r.span(); least == most {
		return 1
	}
	return max(0, min(float64(n), r.high)-max(float64(n-1), r.low)) / (r.high - r.low)
}

func (r ceilRoll) mean() float64 {
	if math.Ceil(r.low) == math.Ceil(r.high) {
		return math.Ceil(r.high)
	}
	area := func(x float64) float64 {
		whole := math.Floor(x)
		return whole*(whole+1)/2 + (x-whole)*(whole+1)
	}
	base := math.Floor(r.low)
	return base + (area(r.high-base)-area(r.low-base))/(r.high-r.low)
}
