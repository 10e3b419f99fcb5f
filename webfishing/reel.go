package webfishing

import "math"

// An Outcome is how a [Fight] goes for a player who holds the button between
// yank spots and hits at a steady rate on them. That model is inferred: in the
// game the first hit on a spot comes a little early, which favours the player.
type Outcome struct {
	Landing float64 // the chance of winning
	// Hits and FullSeconds are means over fights played to their end.
	Hits, FullSeconds float64
	// Seconds is the mean length of the fight, until it is won or the chaser ends it.
	Seconds float64
}

// Outcome sums over every number, placing and health of the yank spots.
func (f Fight) Outcome() Outcome {
	// Only overrides can leave more totals of hits than this in the balance.
	const mostTotals = 1 << 14
	ended, hits := new(fightOdds).outcome(f, mostTotals), 0.0
	for spots := f.MinSpots; spots <= f.MaxSpots; spots++ {
		hits += f.meanHits(spots) / f.spotChoices()
	}
	return Outcome{Landing: ended.landing, Hits: hits, FullSeconds: f.fullSeconds(hits), Seconds: ended.seconds}
}

// Safe reports whether the fight is won even with the worst of its dice.
func (f Fight) Safe() bool {
	for spots := f.MinSpots; spots <= f.MaxSpots; spots++ {
		if !f.safeWith(spots) {
			return false
		}
	}
	return true
}

// SpotHealth returns the least and the most health that a yank spot can have,
// in a fight with the given number of them.
func (f Fight) SpotHealth(spots int) (least, most int) {
	share := f.HealthBasis / float64(spots)
	return ceilRoll{f.rules.MinHealthRoll * share, f.rules.MaxHealthRoll * share}.span()
}

// hitsOnSpot is the number of hits that one of so many spots takes.
func (f Fight) hitsOnSpot(spots int) ceilRoll {
	share := f.HealthBasis / (float64(spots) * f.Damage)
	return ceilRoll{f.rules.MinHealthRoll * share, f.rules.MaxHealthRoll * share}
}

func (f Fight) meanHits(spots int) float64 { return float64(spots) * f.hitsOnSpot(spots).mean() }

func (f Fight) spotChoices() float64 { return float64(f.MaxSpots - f.MinSpots + 1) }

// fullSeconds returns the length of a fight that is won with so many hits.
func (f Fight) fullSeconds(hits float64) float64 {
	return f.markerSeconds(f.rules.Goal) + hits/f.HitsPerSecond
}

func (f Fight) safeWith(spots int) bool {
	_, most := f.hitsOnSpot(spots).span()
	for i := 1; i <= spots; i++ {
		if float64(i*most) > f.hitsAllowed(float64(min(i*f.rules.SpotGap, f.rules.LastSpot))) {
			return false
		}
	}
	return float64(spots*most) <= f.hitsAllowed(f.rules.Goal)
}

// hitsAllowed returns the most hits that a player can have spent so far and
// still be at x before the chaser has passed it.
func (f Fight) hitsAllowed(x float64) float64 {
	return math.Floor(f.HitsPerSecond*(f.chaserSeconds(x)-f.markerSeconds(x)) + roundingSlack)
}

func (f Fight) markerSeconds(x float64) float64 { return x / (framesPerSecond * f.Speed) }

func (f Fight) chaserSeconds(x float64) float64 {
	return (x + f.rules.HeadStart) / (framesPerSecond * f.ChaseSpeed)
}

// overtakenSeconds returns when a faster chaser passes a moving marker that
// has stood still for so many hits.
func (f Fight) overtakenSeconds(hits float64) float64 {
	return (f.rules.HeadStart/framesPerSecond - f.Speed*hits/f.HitsPerSecond) / (f.ChaseSpeed - f.Speed)
}
