package webfishing

import (
	"fmt"
	"testing"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/sim"
)

func TestShowerLureSharesOfBites(t *testing.T) {
	for delay, want := range map[float64]float64{0: 0.077, 10: 0.054, 30: 0.030, 60: 0} {
		p := Default().MaxedPlayer()
		p.Delay = delay
		got := must(Default().Rate(Setup{Bait: "worms", Lure: "rain_lure"}, p)).RainShare
		near.Check(t, fmt.Sprint("at a delay of ", delay), got, want, min(want, 0.0006))
	}
}

func TestShowerLureAgreesWithTheDice(t *testing.T) {
	t.Parallel()
	longShowers := edited(func(d *Data) { d.Rules.Catch.ShowerSeconds = 900 })
	for _, c := range []struct {
		game         *Game
		setup        Setup
		power, speed int
		delay        float64
	}{
		{Default(), Setup{Bait: "worms"}, 8, 5, 0},
		{Default(), Setup{Bait: "worms"}, 8, 5, 45},
		{Default(), Setup{Bait: "gildedworm", Soda: "ultra"}, 8, 5, 3},
		{Default(), Setup{Bait: "minnow"}, 1, 0, 10},
		{Default(), Setup{Bait: "cricket", Ripple: true}, 8, 5, 0},
		{longShowers, Setup{Bait: "cricket"}, 3, 3, 5},
	} {
		p := rod(c.power, c.speed)
		p.Delay, c.setup.Lure = c.delay, "rain_lure"
		angler, tackle := c.game.NewAngler(nil), must(c.game.Tackle(c.setup, p))
		angler.Start(sim.NewDice(3, 0))
		var share sim.Mean
		for range 100 {
			const casts = 3000
			wet, cast := 0, Cast{}
			for range casts {
				angler.Cast(tackle, &cast)
				wet += cpu.Bit(cast.Rain)
			}
			share.Add(float64(wet) / casts)
		}
		dice := share.Estimate()
		near.Check(t, fmt.Sprint(c.setup, c.delay), must(c.game.Rate(c.setup, p)).RainShare, dice.Value, sigmas*dice.StdErr)
	}
}
