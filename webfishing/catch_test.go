package webfishing

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

// shrink keeps the order of sizes but makes the largest small, so that the sum
// over every size is quick. A coarse grid is also the harder case.
func shrink(d *Data) {
	for i := range d.Species {
		if s := &d.Species[i]; s.Table != NoTable {
			s.AverageSize = math.Sqrt(s.AverageSize) / 2
		}
	}
}

// awkwardGames are what mods and overrides can make of the game.
func awkwardGames() map[string]*Game {
	fish := func(id string, tier int, weight, size float64) Species {
		return Species{ID: id, Name: id, Table: LakeTable, Tier: tier, LootWeight: weight, AverageSize: size, Difficulty: 3, XP: 35, PriceKind: GeneratedPrice, Sellable: true}
	}
	games := map[string]*Game{}
	for name, change := range map[string]func(*Data){
		"tiny fish": func(d *Data) {
			d.Species = append(d.Species, fish("mote", 0, 1, 1e-6), fish("speck", 0, 1, 0.013), fish("dot", 1, 1, 0.2))
		},
		"zero weights": func(d *Data) {
			for _, id := range []string{"fish_lake_bass", "fish_lake_salmon", "fish_void_voidfish"} {
				species(d, id).LootWeight = 0
			}
		},
		"empty tables": func(d *Data) {
			d.Species = slices.DeleteFunc(d.Species, func(s Species) bool { return s.Table == JunkTable || s.Table == VoidTable })
		},
		"a heavy fish over the cap": func(d *Data) { d.Species = append(d.Species, fish("lobster", 4, 9999, 2)) },
		"unobtainable and unsellable": func(d *Data) {
			species(d, "fish_lake_koi").Unobtainable, species(d, "fish_lake_carp").Sellable = true, false
		},
		"narrow sizes": func(d *Data) { d.Rules.Size = SizeRules{Mean: 1.5, Deviation: 0.1} },
		"wide sizes":   func(d *Data) { d.Rules.Size = SizeRules{Mean: 0.3, Deviation: 1} },
	} {
		games[name] = edited(func(d *Data) { shrink(d); change(d) })
	}
	return games
}

func checkCatch(t *testing.T, g *Game, setup Setup) {
	t.Helper()
	type kind struct {
		species string
		quality Quality
	}
	rig, catch := must(g.Rig(setup, g.MaxedPlayer())), must(g.Catch(setup))
	kinds, prefixes := map[kind]float64{}, map[string]float64{}
	var drawn, value, xp, cash float64
	eachQuality(g, &rig, func(item naiveItem, q Quality) {
		s := *item.species
		kinds[kind{s.ID, q}] += item.chance
		prefixes[g.SizePrefixOf(s, item.size).ID] += item.chance
		drawn += item.chance
		value += item.chance * (1 + rig.Lure.DoubleChance) * float64(g.Sale(s, item.size, q))
		xp += item.chance * (1 + rig.Lure.DoubleChance) * float64(g.XP(s, item.size, q, rig.Soda.XPMult))
		cash += item.chance * (rig.Lure.mean(g.Price(s, item.size, q)) + rig.Soda.mean(g.Price(s, item.size, q)))
	})
	what, listed := fmt.Sprint(setup, " "), 0.0
	for _, odds := range catch.Species() {
		listed += odds.Chance
		for q, chance := range odds.ByQuality {
			near.Check(t, what+odds.Species.ID, chance, kinds[kind{odds.Species.ID, Quality(q)}], 2e-7)
		}
	}
	for prefix, want := range prefixes {
		near.Check(t, what+prefix, catch.Chance(Want{Prefix: prefix}), want, 1e-6)
	}
	near.Check(t, what+"all species", listed, drawn, 1e-9)
	near.Check(t, what+"nothing", catch.Nothing(), 1-drawn, 1e-9)
	near.Check(t, what+"value", catch.MeanValue(), value, 1e-5*value)
	near.Check(t, what+"cash", catch.MeanCash(), cash, 1e-5*cash)
	near.Check(t, what+"XP", catch.MeanXP(), xp, 5e-4*xp)
}

func TestCatchMatchesTheSumOverEverySize(t *testing.T) {
	t.Parallel()
	checkCatch(t, Default(), Setup{Bait: "worms", Lure: "large_lure"})
	checkCatch(t, Default(), Setup{Water: Meteor, Bait: "squid", Lure: "fly_hook", Soda: "deluxe"})
	small := edited(shrink)
	for i, lure := range small.Lures() {
		checkCatch(t, small, Setup{
			Water: Waters()[i%3], Bait: small.Baits()[i%3].ID, Lure: lure.ID, Soda: small.Sodas()[i/2%3].ID,
			Rain: i%4 != 0, Ripple: i%5 == 0,
		})
	}
}

func TestAwkwardDataMatchesTheSumOverEverySize(t *testing.T) {
	for name, g := range awkwardGames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkCatch(t, g, Setup{Water: Void, Bait: "worms", Lure: "fly_hook"})
			checkCatch(t, g, Setup{Bait: "cricket", Lure: "large_lure"})
			checkCatch(t, g, Setup{Bait: "worms", Lure: "sparkling_lure"})
		})
	}
}

// A fish this large wins every contest that it enters, so its odds have a closed form.
func TestHugeFish(t *testing.T) {
	g := edited(func(d *Data) { species(d, "fish_lake_salmon").AverageSize = 1e7 })
	const drawn, share = 0.98 * 0.95, 1.5 / 18.23
	for lure, want := range map[string]float64{"large_lure": 1 - (1-share)*(1-share)*(1-share), "fly_hook": share * share * share} {
		catch := must(g.Catch(Setup{Bait: "cricket", Lure: lure}))
		near.Check(t, lure, catch.Chance(Want{Species: "fish_lake_salmon"}), drawn*want, 1e-6)
	}
}

func TestOddsSumToOneForEverySetup(t *testing.T) {
	t.Parallel()
	calc := Default().Calculator()
	for _, setup := range allSetups(Default(), Waters()...) {
		for weather := 0; weather < 4 && setup.Soda == ""; weather++ {
			setup.Rain, setup.Ripple = weather&1 != 0, weather&2 != 0 && setup.Water != Meteor
			catch, sum := must(calc.Catch(setup)), 0.0
			for _, odds := range catch.Species() {
				sum += odds.Chance
			}
			near.Check(t, fmt.Sprint(setup), sum, 1, 1e-12)
			near.Check(t, fmt.Sprint(setup, " nothing"), catch.Nothing(), 0, 0)
		}
	}
}

// One draw is the lure's only choice, so no pick can change the odds.
func TestOneDrawLeavesNothingToPick(t *testing.T) {
	calc := edited(func(d *Data) { d.Rules.Catch.Draws = 1 }).Calculator()
	want := must(calc.Catch(Setup{Bait: "squid"})).MeanValue()
	for _, lure := range []string{"fly_hook", "large_lure", "sparkling_lure", "gold_hook"} {
		near.Check(t, lure, must(calc.Catch(Setup{Bait: "squid", Lure: lure})).MeanValue(), want, 1e-6*want)
	}
}
