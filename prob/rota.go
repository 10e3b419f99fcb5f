package prob

import "math"

// A Rota is the time to the first success when the rate of successes follows a
// cycle of shifts for ever, as over day and night, and trying starts at a random
// moment. A success that never comes takes +Inf.
type Rota []Shift

// A Shift is a stretch of a [Rota] with a steady rate.
type Shift struct {
	Length float64
	Rate   float64 // successes in a unit of time
}

// rotaSteps is how many moments of a cycle stand for all of them.
const rotaSteps = 120

// cycle returns the length of the cycle and the mean successes in it.
func (r Rota) cycle() (length, successes float64) {
	for _, s := range r {
		length, successes = length+s.Length, successes+s.Length*s.Rate
	}
	return length, successes
}

// Successes returns the mean number from the start of a cycle until time t.
func (r Rota) Successes(t float64) float64 {
	length, each := r.cycle()
	cycles := math.Floor(t / length)
	total, left := cycles*each, t-cycles*length
	for _, s := range r {
		total += s.Rate * min(max(left, 0), s.Length)
		left -= s.Length
	}
	return total
}

// TimeFor is the inverse of Successes: the time at which their mean reaches n.
func (r Rota) TimeFor(n float64) float64 {
	length, each := r.cycle()
	if each == 0 {
		return math.Inf(1)
	}
	cycles := math.Floor(n / each)
	t, left := cycles*length, n-cycles*each
	for _, s := range r {
		if left < s.Rate*s.Length {
			return t + left/s.Rate
		}
		t, left = t+s.Length, left-s.Rate*s.Length
	}
	return t
}

// overCycle returns the mean of f over the moments of one cycle.
func (r Rota) overCycle(f func(t float64) float64) float64 {
	length, _ := r.cycle()
	sum := 0.0
	for i := range rotaSteps {
		sum += f(length * (float64(i) + 0.5) / rotaSteps)
	}
	return sum / rotaSteps
}

// CDF returns the chance of a success within time t.
func (r Rota) CDF(t float64) float64 {
	if _, each := r.cycle(); t <= 0 || each == 0 {
		return 0
	}
	if math.IsInf(t, 1) {
		return 1
	}
	return r.overCycle(func(start float64) float64 { return -math.Expm1(r.Successes(start) - r.Successes(start+t)) })
}

// Mean returns the mean time to the first success. Each further cycle scales
// the chance of still waiting alike, so the first gives the whole sum.
func (r Rota) Mean() float64 {
	length, each := r.cycle()
	if each == 0 {
		return math.Inf(1)
	}
	return length * r.overCycle(func(t float64) float64 { return 1 - r.CDF(t) }) / -math.Expm1(-each)
}

// Quantile returns the time that gives the chance asked for, which lies
// strictly between 0 and 1.
func (r Rota) Quantile(chance float64) float64 {
	length, each := r.cycle()
	if each == 0 {
		return math.Inf(1)
	}
	low := length * math.Floor(-math.Log1p(-chance)/each)
	high := low + length
	for range 50 {
		if mid := (low + high) / 2; r.CDF(mid) < chance {
			low = mid
		} else {
			high = mid
		}
	}
	return high
}
