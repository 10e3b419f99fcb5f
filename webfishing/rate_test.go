package webfishing

import (
	"fmt"
	"math"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func checkRate(t *testing.T, g *Game, setup Setup, p Player) {
	t.Helper()
	want, landed := naiveRate(g, setup, p)
	what, gross := fmt.Sprint(setup, " at levels ", p.RodPower, p.RodSpeed, ": "), want.Income.Total()
	for calc, tolerance := range map[*Calculator]float64{g.Calculator(): 1e-3, g.RoughCalculator(): 1e-2} {
		landings := must(calc.Landings(setup, p))
		got, listed := landings.Rate, 0.0
		near.Check(t, what+"landing", got.Landing, want.Landing, tolerance)
		near.Check(t, what+"money", got.NetMoney, want.NetMoney, tolerance*gross)
		near.Check(t, what+"XP", got.XP, want.XP, tolerance*want.XP)
		near.Check(t, what+"bites", got.Bites, want.Bites, tolerance*want.Bites)
		for _, odds := range landings.Species() {
			listed += odds.Chance
			near.Check(t, what+odds.Species.ID, odds.Chance, landed[odds.Species.ID], tolerance*max(0.02, odds.Chance))
		}
		near.Check(t, what+"all species", listed, got.Landing, 1e-7)
	}
}

func TestRateMatchesAFightForEveryItem(t *testing.T) {
	small, slow := edited(shrink), rod(1, 1)
	slow.HitsPerSecond, slow.Delay, slow.Tacklebox, slow.RodLuck = 3, 4, 10, 2
	for _, c := range []struct {
		game   *Game
		setup  Setup
		player Player
	}{
		{Default(), Setup{Water: Meteor, Bait: "cricket"}, rod(0, 0)},
		{Default(), Setup{Water: Meteor, Bait: "minnow", Lure: "large_lure", Soda: "ultra"}, rod(2, 1)},
		{small, Setup{Bait: "leech", Lure: "lucky_hook", Soda: "potion_catch"}, rod(0, 0)},
		{small, Setup{Water: Ocean, Bait: "minnow", Lure: "double_hook", Soda: "deluxe", Rain: true}, slow},
		{small, Setup{Water: Void, Bait: "squid", Lure: "quick_jig", Ripple: true}, rod(1, 3)},
		{small, Setup{Bait: "gildedworm", Lure: "challenge_lure"}, rod(0, 5)},
		{Default(), Setup{Water: Meteor, Bait: "cricket", Lure: "challenge_lure", Soda: "ultra"}, rod(2, 5)},
		{awkwardGames()["a heavy fish over the cap"], Setup{Bait: "cricket", Lure: "fly_hook"}, rod(0, 0)},
	} {
		t.Run(fmt.Sprint(c.setup), func(t *testing.T) {
			t.Parallel()
			checkRate(t, c.game, c.setup, c.player)
		})
	}
}

// When few fish are landed, a handful of fights decide the whole income.
func TestRateHoldsWhenFewFishAreLanded(t *testing.T) {
	t.Parallel()
	calc, finest := Default().Calculator(), Default().calculator(resolution{sliceWidth: 0.002, healthStep: 0.004})
	for _, c := range []struct {
		setup        Setup
		power, speed int
		hits         float64
	}{
		{Setup{Water: Ocean, Bait: "gildedworm", Lure: "fly_hook"}, 0, 2, 0},
		{Setup{Water: Ocean, Bait: "gildedworm", Lure: "large_lure"}, 2, 1, 5},
		{Setup{Water: Ocean, Bait: "nautilus", Lure: "fly_hook"}, 0, 0, 3},
		{Setup{Water: Ocean, Bait: "nautilus", Lure: "fly_hook"}, 1, 0, 1},
	} {
		p := rod(c.power, c.speed)
		p.HitsPerSecond = c.hits
		got, want := must(calc.Rate(c.setup, p)), must(finest.Rate(c.setup, p))
		near.Check(t, fmt.Sprint(c, " gross"), got.Income.Total()/want.Income.Total(), 1, 1e-3)
		near.Check(t, fmt.Sprint(c, " XP"), got.XP/want.XP, 1, 1e-3)
	}
}

func TestYieldGivesTheSameRate(t *testing.T) {
	calc, setup := Default().Calculator(), Setup{Bait: "squid", Lure: "rain_lure", Soda: "ultra"}
	yield := must(calc.Yield(setup, rod(2, 1)))
	p := rod(2, 1)
	p.RodChance, p.RodLuck, p.Tacklebox, p.Delay = 1, 0, 15, 2
	if got, want := must(yield.Rate(p)), must(calc.Rate(setup, p)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if _, err := yield.Rate(rod(3, 1)); err == nil {
		t.Error("a yield rated another Rod Power")
	}
	if _, err := yield.Rate(rod(99, 1)); err == nil {
		t.Error("a yield rated a level that does not exist")
	}
}

func TestEarlierQuestionsDoNotChangeAnAnswer(t *testing.T) {
	used := Default().Calculator()
	for _, s := range allSetups(Default(), Void, Meteor) {
		must(used.Rate(s, rod(5, 5)))
	}
	setup := Setup{Water: Void, Bait: "nautilus", Lure: "challenge_lure", Rain: true}
	got, want := must(used.Rate(setup, rod(2, 2))), must(Default().Rate(setup, rod(2, 2)))
	near.Check(t, "money", got.NetMoney, want.NetMoney, 1e-8)
	near.Check(t, "XP", got.XP, want.XP, 1e-8)
}

func TestShowerLureMixesDryAndWetHours(t *testing.T) {
	calc, p := Default().Calculator(), rod(3, 3)
	dry, wet := must(calc.Landings(Setup{Bait: "squid"}, p)), must(calc.Landings(Setup{Bait: "squid", Rain: true}, p))
	shower := must(calc.Landings(Setup{Bait: "squid", Lure: "rain_lure"}, p))
	share := shower.Rate.RainShare * shower.Rate.Bites / wet.Rate.Bites // of the time
	near.Check(t, "money", shower.Rate.NetMoney, (1-share)*dry.Rate.NetMoney+share*wet.Rate.NetMoney, 0.01)
	want := Want{Species: "fish_rain_leedsichthys"}
	near.Check(t, "rain fish an hour", shower.Hooked(want)*shower.Rate.Bites, share*wet.Hooked(want)*wet.Rate.Bites, 1e-5)
}

func TestChallengeLurePaysForEachStar(t *testing.T) {
	// Every fight is the same, and too short for a second star.
	g := edited(func(d *Data) {
		d.Rules.Reel.MinDifficulty, d.Rules.Reel.MaxDifficulty = 1, 1
		d.Rules.Stars.GapMin, d.Rules.Stars.GapMax = 1000, 1000
	})
	rate := must(g.Rate(Setup{Water: Meteor, Bait: "cricket", Lure: "challenge_lure"}, rod(8, 0)))
	// The generated value of a tier 1 fish of weight 1 is 15.625, whatever its fixed price.
	near.Check(t, "cash a bite", rate.Income.LureCash/rate.Bites, 0.95*math.Ceil(0.04*15.625)+0.05*math.Ceil(0.04*15.625*1.8), 1e-9)
}

func TestLandingsOfOneSizeAndQuality(t *testing.T) {
	g, setup, p := Default(), Setup{Water: Meteor, Bait: "minnow"}, rod(2, 0)
	rig, landings := must(g.Rig(setup, p)), must(g.Calculator().Landings(setup, p))
	// Every Massive one is past the size at which the fight stops growing.
	want := Want{Qualities: QualitySet(0).With(Glistening), Prefix: "massive"}
	landing := rig.Fight(5*1.8*2.5 + 8).Outcome().Landing
	if landing < 0.05 || landing > 0.95 {
		t.Fatalf("a landing chance of %v tests nothing", landing)
	}
	near.Check(t, "hooked", landings.Hooked(want), 0.2375*0.031325, 1e-5)
	near.Check(t, "landed", landings.Chance(want), landing*landings.Hooked(want), 1e-12)
	near.Check(t, "hopeless", must(g.Calculator().Landings(setup, rod(0, 0))).Chance(want), 0, 0)
}
