package webfishing

import "math"

// BiteChance returns the chance that a bite check passes, after the given
// number of misses since the last bite.
func (r *Rig) BiteChance(misses int) float64 {
	return min(1, r.Bait.CatchChance*(1+r.rules.Bite.MissBonus*float64(misses)+r.BiteBonus)*r.biteMult())
}

func (r *Rig) biteMult() float64 {
	mult := r.Lure.BiteMult * r.Soda.BiteMult
	switch {
	case r.Ripple:
		mult *= r.rules.Bite.RippleMult
	case r.Water == Meteor:
		mult *= r.rules.Bite.MeteorMult
	}
	if r.Rain {
		mult *= r.rules.Bite.RainMult
	}
	return mult
}

// meanChecks returns the mean number of bite checks up to and including the
// one that passes.
func (r *Rig) meanChecks() float64 {
	if r.rules.Bite.MissBonus == 0 {
		return 1 / r.BiteChance(0)
	}
	const negligible = 1e-15
	mean := 0.0
	for misses, waiting := 0, 1.0; waiting > negligible; misses++ {
		mean += waiting
		waiting *= 1 - r.BiteChance(misses)
	}
	return mean
}

// MeanWait returns the mean seconds from the line landing to a bite.
func (r *Rig) MeanWait() float64 {
	timer := r.rules.Bite.timer()
	return timer.first + timer.gap*(r.meanChecks()-1)
}

// A biteTimer holds the mean and variance of the seconds between checks. The
// timer never stops, so a cast's first check comes part of the way through a gap.
type biteTimer struct{ gap, gapVariance, first, firstVariance float64 }

func (r *BiteRules) timer() biteTimer {
	low, high := r.MinGap, r.MaxGap
	gap := (low + high) / 2
	first := (low*low + low*high + high*high) / 3 / (2 * gap)
	return biteTimer{gap, (high - low) * (high - low) / 12, first, (low*low+high*high)/6 - first*first}
}

// within returns the chance that the waits of so many casts, with so many misses
// in all, take at most so many seconds.
func (t biteTimer) within(seconds float64, casts, misses int) float64 {
	mean := float64(casts)*t.first + float64(misses)*t.gap
	width := math.Sqrt(12 * (float64(casts)*t.firstVariance + float64(misses)*t.gapVariance))
	return min(max(0.5+(seconds-mean)/width, 0), 1)
}
