package webfishing

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestOutcomeMatchesEveryRoll(t *testing.T) {
	t.Parallel()
	slowMarker := edited(func(d *Data) { d.Rules.Reel.Speed, d.Rules.Reel.MinSpeed = 0.14, 0.08 })
	random, stars, tight := rand.New(rand.NewPCG(1, 2)), Default().Rules().Stars.count(), 0
	for i := range 120 {
		g, p := Default(), rod(random.IntN(9), random.IntN(6))
		if i%3 == 0 {
			g, p.RodSpeed = slowMarker, random.IntN(2)
		}
		p.HitsPerSecond = []float64{0.5, 1, 2, 3, 4}[random.IntN(5)]
		rig := must(g.Rig(Setup{Bait: "worms"}, p))
		// The balance tips near this many hits.
		hits := 16 * p.HitsPerSecond * random.Float64()
		fight := rig.Fight(math.Sqrt(hits * rig.Damage / 0.6))
		got, what := fight.Outcome(), fmt.Sprintf("%+v", fight)
		want := naiveFight(fight, stars)
		landing, seconds := want.landing, want.seconds
		near.Check(t, what+" stars", (&fightOdds{stars: stars}).outcome(fight, math.Inf(1)).stars, want.stars, 1e-9)
		near.Check(t, what+" landing", got.Landing, landing, 1e-10)
		near.Check(t, what+" seconds", got.Seconds, seconds, 1e-7)
		if fight.Safe() && landing < 1-1e-11 || !fight.Safe() && got.Landing == 1 && got.Seconds == got.FullSeconds {
			t.Errorf("%s: Safe is %v, with a landing chance of %v", what, fight.Safe(), landing)
		}
		if 0.01 < landing && landing < 0.99 {
			tight++
		}
	}
	if tight < 30 {
		t.Errorf("only %d fights were close enough to test anything", tight)
	}
}

func TestBundledHitsStayClose(t *testing.T) {
	p := rod(0, 2)
	p.HitsPerSecond = 120
	rig := must(Default().Rig(Setup{Bait: "worms"}, p))
	for _, difficulty := range []float64{30, 36, 42, 48} {
		fight := rig.Fight(difficulty)
		got, want := new(fightOdds).outcome(fight, 300), fight.Outcome()
		near.Check(t, fmt.Sprint("landing at ", difficulty), got.landing, want.Landing, 1e-3)
		near.Check(t, fmt.Sprint("seconds at ", difficulty), got.seconds, want.Seconds, 0.003)
	}
}

func TestSpotHealth(t *testing.T) {
	rig := must(Default().Rig(Setup{Bait: "worms"}, rod(0, 0)))
	// A basis of 70 over 2 spots rolls from 17.5 to 42.
	if least, most := rig.Fight(10).SpotHealth(2); least != 18 || most != 42 {
		t.Errorf("health is %d to %d, want 18 to 42", least, most)
	}
}

func TestStarCountMatchesSampling(t *testing.T) {
	const fights = 40_000
	rules, random := Default().Rules().Stars, rand.New(rand.NewPCG(3, 4))
	for _, seconds := range []int{0, 2, 3, 7, 60} {
		stars := 0
		for range fights {
			for frame := 60 + random.IntN(120); frame <= 60*seconds; frame += 60 + random.IntN(180) {
				stars++
			}
		}
		near.Check(t, fmt.Sprint("stars in ", seconds, " s"), rules.count().within(float64(seconds)), float64(stars)/fights, 0.01+0.0004*float64(seconds))
	}
}
