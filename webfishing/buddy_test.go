package webfishing

import (
	"math"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/sim"
)

func TestPublishedBuddyFigures(t *testing.T) {
	g := Default()
	for level, row := range []string{
		"212.47 100.0000 0.0000 0.0000 0.0000 0.0000 0.0000",
		"177.06 95.0000 5.0000 0.0000 0.0000 0.0000 0.0000",
		"141.65 80.7500 18.5000 0.7500 0.0000 0.0000 0.0000",
		"123.94 35.6250 49.3750 14.3750 0.6250 0.0000 0.0000",
		"106.23 8.8825 44.8325 38.9575 7.0575 0.2700 0.0000",
		"88.53 0.1603 8.5941 37.0506 41.9806 11.7091 0.5053",
	} {
		want := strings.Fields(row)
		y, err := g.BuddyYield(g.Buddies()[0], Player{BuddyLevel: level, BuddySpeed: level}, 0)
		if err != nil {
			t.Fatal(err)
		}
		shows(t, "seconds a fish", y.Seconds, want[0])
		for q, chance := range y.Qualities {
			shows(t, "a quality's percentage", 100*chance, want[1+q])
		}
	}
}

// rollBuddyFish plays one fish of a buddy at its top levels.
func rollBuddyFish(g *Game, buddy Buddy, dice *sim.Dice) (waited float64, price int) {
	for range 5 {
		for misses := 0.0; ; misses++ {
			if waited++; dice.Pass(0.012 + 0.004*misses) {
				break
			}
		}
	}

	var fish Species
	weight, quality := 0.0, Normal
	for _, s := range g.data.Species {
		if s.Table == buddy.Table {
			if weight += s.LootWeight; dice.Pass(s.LootWeight / weight) {
				fish = s
			}
		}
	}
	for _, rung := range must(g.Bait("nautilus")).rungs()[1:] {
		if dice.Pass(rung) {
			quality++
		}
	}
	return waited, g.Price(fish, StoredSize(fish.AverageSize*(1.25+0.55*dice.Normal())), quality)
}

func TestBuddyYieldMatchesItsDice(t *testing.T) {
	const visitEvery = 60
	g, dice := Default(), sim.NewDice(1, 0)
	for _, buddy := range g.Buddies() {
		var seconds, value sim.Mean
		for range 50_000 {
			waited, price := rollBuddyFish(g, buddy, dice)
			seconds.Add(visitEvery * math.Ceil(waited/visitEvery))
			value.Add(float64(price))
		}
		y, err := g.BuddyYield(buddy, g.MaxedPlayer(), visitEvery)
		if err != nil {
			t.Fatal(err)
		}
		expectEstimate(t, buddy.ID+" seconds", seconds.Estimate(), y.Seconds)
		expectEstimate(t, buddy.ID+" value", value.Estimate(), y.MeanValue)
	}
}

// sigmas is how many standard errors a sampled figure may be from the exact
// one. Chance alone passes it about once in 150,000 figures.
const sigmas = 4.5

func strays(sampled sim.Estimate, exact float64) bool {
	return !near.Within(sampled.Value, exact, sigmas*sampled.StdErr+1e-9)
}

func expectEstimate(t *testing.T, what string, sampled sim.Estimate, exact float64) {
	t.Helper()
	if strays(sampled, exact) {
		t.Errorf("%s: sampled %v ± %v, exact %v", what, sampled.Value, sampled.StdErr, exact)
	}
}
