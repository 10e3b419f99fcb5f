package webfishing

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

// MeanWait returns the mean seconds from the line landing to a bite. The timer
// of the checks never stops, so the first comes part of the way through a gap.
func (r *Rig) MeanWait() float64 {
	low, high := r.rules.Bite.MinGap, r.rules.Bite.MaxGap
	gap := (low + high) / 2
	meanSquare := (low*low + low*high + high*high) / 3
	return meanSquare/(2*gap) + gap*(r.meanChecks()-1)
}
