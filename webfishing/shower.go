package webfishing

// A Shower is the mean cycle of a Shower Lure that is kept on, from the start of
// one cloud to the start of the next. It is zero if a setup makes no rain.
type Shower struct {
	// Casts is the length of the cycle.
	Casts float64
	// Bites is how many of those casts get their bite under the cloud, and Ends
	// how many are over before the cloud is, and so cannot start another.
	Bites, Ends float64
}

// makesRain reports whether the lure's clouds change the weather.
func (r *Rig) makesRain() bool { return r.Lure.ShowerChance > 0 && !r.Rain }

func (r *Rig) inRain() *Rig {
	wet := *r
	wet.Rain = true
	return &wet
}

// shower works out the cycle of a rig in rain, given its mean cast and its
// chance to land a bite. The cloud starts as the line finishes retracting, so
// the dialogue, the delay, the next cast and a whole wait come out of its life.
func (r *Rig) shower(cast CastTime, landing float64) Shower {
	timing := &r.rules.Timing
	afterRetract := timing.Dialogue + timing.Rearm
	left := r.rules.Catch.ShowerSeconds*r.fishingShare() - afterRetract - r.Delay - timing.Cast
	biteToRetract := cast.Reel + cast.Fixed - timing.Cast - landing*afterRetract
	ends := r.bitesWithin(left-biteToRetract, cast)
	return Shower{Casts: ends + 1/(r.Lure.ShowerChance*landing), Bites: r.bitesWithin(left, cast), Ends: ends}
}

// bitesWithin returns the mean number of bites within so many seconds of the
// line landing. It sums over the number of checks that miss before each bite.
// Given that number, the time varies little, and is taken to be uniform.
func (r *Rig) bitesWithin(seconds float64, cast CastTime) float64 {
	const mostMisses = 100 // by then bites come at their long-run pace
	timer := r.rules.Bite.timer()
	followed := min(seconds, (mostMisses-1)*r.rules.Bite.MinGap)
	if followed <= 0 {
		return 0
	}
	var oneBite, soFar [mostMisses]float64 // the chance of each number of misses
	counts := int(followed/r.rules.Bite.MinGap) + 1
	for misses, waiting := 0, 1.0; misses < counts; misses++ {
		oneBite[misses] = waiting * r.BiteChance(misses)
		waiting -= oneBite[misses]
	}
	soFar = oneBite
	bites := (seconds - followed) / cast.Total()
	for casts, left := 1, followed; left > 0 && casts <= 4*mostMisses; casts++ {
		for misses := int(left / r.rules.Bite.MinGap); misses >= 0; misses-- {
			bites += soFar[misses] * timer.within(left, casts, misses)
			next := 0.0
			for before, chance := range soFar[:misses+1] {
				next += chance * oneBite[misses-before]
			}
			soFar[misses] = next
		}
		left -= cast.Total() - cast.Wait
	}
	return bites
}
