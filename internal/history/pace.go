package history

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/webfishing"
)

// The least from which a pace is given.
const (
	LeastTime  = 30 * time.Minute
	LeastCasts = 20
)

const (
	// breakScore is how many standard deviations too few catches make a break.
	breakScore = 3
	// buddyDoubt is the relative error allowed for in the buddies' rate, which
	// rests on how soon their fish are collected.
	buddyDoubt = 0.02
)

// Style is what the saves do not show of how someone plays, besides their habits.
type Style struct {
	HitsPerSecond float64
	// Soda, if not nil, is the id of the soda kept up throughout, or "" for
	// none. Otherwise the rows say.
	Soda *string
}

// A Pace is how fast someone really fishes.
type Pace struct {
	// Timed is the play that it rests on, and Breaks what was left out as a break or next to one.
	Timed, Breaks time.Duration
	Casts         float64
	// Known says that there was enough to tell. The rest are zero without it.
	Known bool
	// Delay is the seconds a cast beyond the game's own, between Low and High
	// with 95% confidence. It is negative for someone faster than the model.
	Delay, Low, High float64
	CastSeconds      float64 // from one cast to the next
	// What was allowed for.
	Buddies, Soda bool
}

// Pace finds the delay at which the model of an hour expects the catches that
// the saves show, over the latest stretches of unbroken fishing.
//
// The interval comes from the spread of the waits, lost fights and doubles. It
// is widened when the stretches differ by more than those explain.
func (h History) Pace(ctx context.Context, g *webfishing.Game, hours *hour.Model, style Style) (Pace, error) {
	all, err := h.stretches(ctx, g, hours, style)
	if err != nil {
		return Pace{}, err
	}
	for all.markBreaks(all.timed().delayFor(0)) {
	}
	timed := all.timed()
	delay := timed.delayFor(0)
	var p Pace
	for _, s := range all {
		if s.model != nil {
			p.Breaks += s.Elapsed
		}
	}
	for _, s := range timed {
		p.Timed, p.Breaks = p.Timed+s.Elapsed, p.Breaks-s.Elapsed
		p.Casts += s.Elapsed.Seconds() / s.model.cast.at(delay)
		p.Buddies, p.Soda = p.Buddies || s.model.buddyFish(1, delay) > 0, p.Soda || s.model.soda
	}
	if p.Timed < LeastTime || p.Casts < LeastCasts || len(timed) < 2 {
		return Pace{Timed: p.Timed, Breaks: p.Breaks, Casts: p.Casts}, nil
	}
	margin := timed.margin(delay)
	p.Known, p.CastSeconds = true, p.Timed.Seconds()/p.Casts
	p.Delay, p.Low, p.High = delay, timed.delayFor(margin), timed.delayFor(-margin)
	return p, nil
}

// delayFor returns the delay at which the stretches would bring their catches and some more.
func (all stretches) delayFor(more float64) float64 {
	fastest, slowest := 0.0, float64(webfishing.MaxDelay)
	for _, s := range all {
		fastest = min(fastest, -0.5*s.model.cast.quick)
	}
	for slowest-fastest > 1e-3 {
		if middle := (fastest + slowest) / 2; all.surplus(middle)+more < 0 {
			fastest = middle
		} else {
			slowest = middle
		}
	}
	return fastest
}

// surplus returns the catches beyond those expected at a delay.
func (all stretches) surplus(delay float64) (sum float64) {
	for _, s := range all {
		sum += float64(s.Catches) - s.model.catches(s.Elapsed.Seconds(), delay)
	}
	return sum
}

// variance returns that of the stretches' catches together. Stretches that meet
// share a cast, so only the ends of a run add the variance of a part-done one.
func (all stretches) variance(delay float64) (sum float64) {
	for i, s := range all {
		sum += s.model.variance(s.Elapsed.Seconds(), delay)
		if i == 0 || !s.follows(all[i-1].Row) {
			sum += s.model.endVariance
		}
	}
	return sum
}

// margin returns half the width of a 95% interval for the stretches' catches.
func (all stretches) margin(delay float64) float64 {
	var seen, expected, buddyFish float64
	for i, s := range all {
		one := all[i : i+1]
		surplus := one.surplus(delay)
		seen, expected = seen+surplus*surplus, expected+one.variance(delay)
		buddyFish += s.model.buddyFish(s.Elapsed.Seconds(), delay)
	}
	const normal95 = 1.96
	degrees := float64(len(all) - 1)
	spread := seen / expected * float64(len(all)) / degrees
	// Chance alone leaves the ratio within a standard deviation or so of 1.
	if spread < 1+math.Sqrt(2/degrees) {
		spread = 1
	}
	return normal95 * math.Hypot(math.Sqrt(spread*all.variance(delay)), buddyDoubt*buddyFish)
}

// markBreaks marks each stretch, or pair of them, with too few catches for a
// delay, and reports whether there was a new one.
func (all stretches) markBreaks(delay float64) (found bool) {
	for _, length := range []int{1, 2} {
		for i := range max(0, len(all)-length+1) {
			part := all[i : i+length]
			if slices.ContainsFunc(part, func(s stretch) bool { return s.broken || s.model == nil }) || length == 2 && !part[1].follows(part[0].Row) {
				continue
			}
			if part.surplus(delay) < -breakScore*math.Sqrt(part.variance(delay)) {
				part[0].broken, part[length-1].broken, found = true, true, true
			}
		}
	}
	return found
}

// timed returns the stretches with play on both sides. A break's start and end
// lie in its neighbours, and leaving those out whatever they caught adds no bias.
func (all stretches) timed() (kept stretches) {
	for i := 1; i < len(all)-1; i++ {
		before, s, after := all[i-1], all[i], all[i+1]
		if s.model != nil && s.follows(before.Row) && after.follows(s.Row) && !cmp.Or(before.broken, s.broken, after.broken) {
			kept = append(kept, s)
		}
	}
	return kept
}
