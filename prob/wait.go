package prob

import "math"

// A Wait is the time to the first success when successes come at a steady
// rate, perhaps only once a gate has opened. With Rate alone it is the
// exponential distribution. Any unit of time will do, if all fields share it.
// A success that never comes takes +Inf.
type Wait struct {
	Rate float64 // successes in a unit of time
	Gate Gate
}

// A Gate is something that must happen before trying can start. The zero Gate
// is open.
type Gate struct {
	Shut  float64 // the chance that it has yet to open
	Delay float64 // if so, the mean of the exponential time until it does
}

// Mean returns the mean time until the gate is open.
func (g Gate) Mean() float64 { return g.Shut * g.Delay }

// Mean returns the mean time to the first success.
func (w Wait) Mean() float64 { return w.Gate.Mean() + 1/w.Rate }

// CDF returns the chance of a success within time t.
func (w Wait) CDF(t float64) float64 {
	if t <= 0 {
		return 0
	}
	open := -math.Expm1(-w.Rate * t)
	if w.Gate.Mean() == 0 {
		return open
	}
	// A shut gate takes away r (e^-rt - e^-gt) / (g - r), written here so that
	// it stays accurate as the two rates meet.
	slow, fast := min(w.Rate, 1/w.Gate.Delay), max(w.Rate, 1/w.Gate.Delay)
	lag := t
	if fast > slow {
		lag = -math.Expm1((slow-fast)*t) / (fast - slow)
	}
	return open - w.Gate.Shut*w.Rate*math.Exp(-slow*t)*lag
}

// Quantile returns the time that gives the chance asked for, which lies
// strictly between 0 and 1.
func (w Wait) Quantile(chance float64) float64 {
	low := -math.Log1p(-chance) / w.Rate
	if w.Gate.Mean() == 0 || math.IsInf(low, 1) {
		return low
	}
	high := w.Mean() / (1 - chance) // Markov's inequality
	for range 100 {
		if mid := (low + high) / 2; w.CDF(mid) < chance {
			low = mid
		} else {
			high = mid
		}
	}
	return high
}
