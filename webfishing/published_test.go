package webfishing

import (
	"fmt"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

// These figures were worked out apart from this package, from the game's
// scripts, or are the wiki's. Each holds to the digits shown.

func TestWikiCatchChances(t *testing.T) {
	type row struct {
		ID      string  `csv:"id"`
		Water   Water   `csv:"water"`
		Rain    bool    `csv:"rain"`
		Lure    string  `csv:"lure"`
		Percent float64 `csv:"percent"`
		Matches bool    `csv:"matches_exact_model"`
	}
	calc, matching := Default().Calculator(), 0
	for _, r := range readRows[row](t, "catch_chances.csv") {
		if r.Matches {
			matching++
			catch := must(calc.Catch(Setup{Water: r.Water, Bait: "cricket", Lure: r.Lure, Rain: r.Rain}))
			near.Check(t, fmt.Sprint(r), 100*catch.Chance(Want{Species: r.ID}), r.Percent, 0.0005+1e-12)
		}
	}
	if matching != 175 {
		t.Errorf("checked %d rows, want 175", matching)
	}
}

func TestPublishedCatches(t *testing.T) {
	calc := Default().Calculator()
	for _, c := range []struct {
		lure                           string
		salmon, bass, leedsichthys, xp float64
		values                         [4]float64
	}{
		{"bare_hook", 7.66045, 7.60938, 0.36932, 57.1242, [4]float64{22.3108, 31.2264, 260.3132, 259.5981}},
		{"fly_hook", 2.11224, 3.83961, 0.00392, 49.6523, [4]float64{22.7610, 28.3680, 236.0943, 224.9458}},
		{"large_lure", 13.86925, 9.69981, 1.04204, 67.8015, [4]float64{23.5459, 38.1934, 319.2370, 333.6161}},
		{"sparkling_lure", 4.29483, 4.90748, 1.05393, 70.3773, [4]float64{32.3320, 55.4113, 464.6859, 465.5314}},
		{"gold_hook", 7.63526, 7.60938, 1.05393, 57.8243, [4]float64{22.5769, 32.5427, 271.4279, 280.5026}},
		{"magnet_lure", 6.71421, 6.66945, 0.32370, 54.4082, [4]float64{20.4794, 28.3307, 236.2802, 235.8013}},
		{"double_hook", 7.66045, 7.60938, 0.36932, 65.6928, [4]float64{25.6574, 35.9104, 299.3602, 298.5378}},
	} {
		on := func(bait string, rain bool) *Catch {
			return must(calc.Catch(Setup{Bait: bait, Lure: c.lure, Rain: rain}))
		}
		near.Check(t, c.lure+" salmon", 100*on("cricket", false).Chance(Want{Species: "fish_lake_salmon"}), c.salmon, 6e-6)
		near.Check(t, c.lure+" bass", 100*on("worms", false).Chance(Want{Species: "fish_lake_bass"}), c.bass, 6e-6)
		near.Check(t, c.lure+" leedsichthys", 100*on("cricket", true).Chance(Want{Species: "fish_rain_leedsichthys"}), c.leedsichthys, 6e-6)
		near.Check(t, c.lure+" XP", on("cricket", false).MeanXP(), c.xp, 2e-4*c.xp)
		for i, catch := range []*Catch{on("worms", false), on("cricket", false), on("gildedworm", false), on("gildedworm", true)} {
			near.Check(t, fmt.Sprint(c.lure, " value ", i), catch.MeanValue(), c.values[i], 5e-5+1e-6*c.values[i])
		}
	}
	for setup, want := range map[Setup]float64{
		{Bait: "gildedworm", Ripple: true}:  305.8922,
		{Bait: "gildedworm", Water: Void}:   257.7333,
		{Bait: "gildedworm", Water: Meteor}: 840.2717,
	} {
		near.Check(t, fmt.Sprint(setup), must(calc.Catch(setup)).MeanValue(), want, 5e-5)
	}
	near.Check(t, "Lucky Hook cash", must(calc.Catch(Setup{Bait: "gildedworm", Lure: "lucky_hook"})).MeanCash(), 14.8279, 5e-5)

	alphaBass := Want{Species: "fish_lake_golden_bass", Qualities: QualitySet(0).With(Alpha)}
	near.Check(t, "Alpha Golden Bass", 100*must(calc.Catch(Setup{Bait: "nautilus"})).Chance(alphaBass), 0.007660, 5e-7)
	near.Check(t, "Alpha Golden Bass on Worms", must(calc.Catch(Setup{Bait: "worms"})).Chance(alphaBass), 0, 0)
}

func TestPublishedSizeShares(t *testing.T) {
	// A size this large makes the game's grid as good as continuous.
	game := edited(func(d *Data) { species(d, "fish_alien_dog").AverageSize = 1e5 })
	catch := must(game.Catch(Setup{Water: Meteor, Bait: "worms"}))
	for prefix, want := range map[string]float64{
		NoPrefix: 1.1215 + 35.0585, "microscopic": 2.0110, "tiny": 5.4284, "small": 23.9087, "large": 14.3067,
		"huge": 14.7133, "massive": 3.1325, "gigantic": 0.3055, "colossal": 0.0138,
	} {
		near.Check(t, prefix, 100*catch.Chance(Want{Prefix: prefix}), want, 1e-4)
	}
	near.Check(t, "mean band", catch.MeanValue()/80, 1.19553, 5e-6)
}

func TestPublishedQualities(t *testing.T) {
	g := Default()
	for bait, want := range map[string][2][QualityCount]float64{
		"worms":      {{100}, {100}},
		"cricket":    {{95, 5}, {92.5, 7.5}},
		"leech":      {{80.75, 14.25, 5}, {71.6875, 20.8125, 7.5}},
		"minnow":     {{35.625, 35.625, 23.75, 5}, {14.4531, 43.3594, 34.6875, 7.5}},
		"squid":      {{8.8825, 35.53, 36.3375, 14.25, 5}, {0, 23.2984, 48.3891, 20.8125, 7.5}},
		"nautilus":   {{0.1603125, 7.8553125, 24.046875, 39.1875, 23.75, 5}, {0, 0, 10.1172, 47.6953, 34.6875, 7.5}},
		"gildedworm": {{0.01485, 1.47015, 8.415, 29.7, 48.4, 12}, {0, 0, 0, 14.35, 67.65, 18}},
	} {
		for q := range QualityCount {
			near.Check(t, fmt.Sprint(bait, q), 100*g.Ladder(must(g.Bait(bait)), false).Odds()[q], want[0][q], 1e-10)
			near.Check(t, fmt.Sprint(bait, q, " in a ripple"), 100*g.Ladder(must(g.Bait(bait)), true).Odds()[q], want[1][q], 5e-5)
		}
	}
	for q, want := range []float64{1, 1.8, 4, 6, 10, 15} {
		near.Check(t, "worth", g.Grade(Quality(q)).Worth, want, 0)
	}
}

func TestPublishedBites(t *testing.T) {
	// The tutorial pond is a ripple with a smaller bonus.
	pond := edited(func(d *Data) { d.Rules.Bite.RippleMult = 3.5 })
	for _, c := range []struct {
		game         *Game
		setup        Setup
		chance       int
		checks, wait float64
	}{
		{Default(), Setup{}, 0, 11.660820, 27.9187},
		{Default(), Setup{}, 5, 11.036604, 26.3582},
		{Default(), Setup{Rain: true}, 0, 10.832590, 25.8481},
		{Default(), Setup{Rain: true}, 5, 10.236810, 24.3587},
		{Default(), Setup{Lure: "attractive_angler"}, 0, 9.503360, 22.5251},
		{Default(), Setup{Soda: "potion_catch"}, 0, 10.464051, 24.9268},
		{Default(), Setup{Soda: "potion_catch_big"}, 5, 8.956250, 21.1573},
		{Default(), Setup{Soda: "potion_catch_big", Lure: "attractive_angler", Rain: true}, 5, 6.676868, 15.4588},
		{pond, Setup{Ripple: true}, 0, 4.177071, 9.2093},
		{Default(), Setup{Water: Meteor}, 0, 2.590041, 5.2418},
		{Default(), Setup{Ripple: true}, 0, 1, 1.2667},
	} {
		p := c.game.NewPlayer()
		c.setup.Bait, p.RodChance = "worms", c.chance
		rig := must(c.game.Rig(c.setup, p))
		near.Check(t, fmt.Sprint(c.setup, " checks"), rig.meanChecks(), c.checks, 5e-7)
		near.Check(t, fmt.Sprint(c.setup, " wait"), rig.MeanWait(), c.wait, 5e-5)
	}
}

func TestPublishedFights(t *testing.T) {
	for _, c := range []struct {
		difficulty             float64
		power, speed           int
		hits, seconds, landing float64
	}{
		{2, 0, 0, 3.0476, 6.7196, 1}, {5, 0, 0, 16.5714, 8.2854, 1},
		{8, 0, 0, 39.7354, 10.9136, 0.8289}, {10, 0, 0, 61.2449, 13.3342, 0.0998},
		{20, 2, 2, 25.5561, 8.3628, 1}, {40, 4, 3, 28.9799, 8.5733, 1},
		{60, 5, 5, 44.5842, 9.0709, 0.9997}, {80, 5, 5, 77.9196, 13.2280, 0.8517},
		{80, 8, 5, 32.2216, 8.2012, 1}, {100, 8, 5, 49.3622, 10.7076, 0.9963},
	} {
		rig := must(Default().Rig(Setup{Bait: "worms"}, rod(c.power, c.speed)))
		o := rig.Fight(c.difficulty).Outcome()
		near.Check(t, fmt.Sprint(c, " hits"), o.Hits, c.hits, 5e-5)
		near.Check(t, fmt.Sprint(c, " seconds"), o.FullSeconds, c.seconds, 5e-5)
		near.Check(t, fmt.Sprint(c, " landing"), o.Landing, c.landing, 5e-5)
	}
}

func TestPublishedPace(t *testing.T) {
	game := edited(func(d *Data) { d.Rules.Reel.MinDifficulty, d.Rules.Reel.MaxDifficulty = 2, 2 })
	rate := must(game.Rate(Setup{Bait: "worms"}, game.NewPlayer()))
	near.Check(t, "seconds a catch", rate.Cast.Total(), 42.69, 0.005)
	near.Check(t, "catches an hour", rate.Catches, 84.3, 0.05)

	for level, want := range []float64{0, 1.81, 3.85, 5.74, 9.59, 14.35} {
		near.Check(t, fmt.Sprint("Coin Bags at Rod Luck ", level), game.meanBag(Quality(level)), want, 0.005)
	}
}
