package webfishing

import "testing"

func allSetups(g *Game, waters ...Water) []Setup {
	var setups []Setup
	for _, water := range waters {
		for _, bait := range g.Baits() {
			for _, lure := range g.Lures() {
				for _, soda := range append(g.Sodas(), noSoda()) {
					setups = append(setups, Setup{Water: water, Bait: bait.ID, Lure: lure.ID, Soda: soda.ID})
				}
			}
		}
	}
	return setups
}

func BenchmarkEverySetup(b *testing.B) {
	setups, player := allSetups(Default(), Lake, Ocean, Void), rod(3, 2)
	for b.Loop() {
		calc := Default().Calculator()
		for _, s := range setups {
			must(calc.Rate(s, player))
		}
	}
}

func BenchmarkEverySetupOnEveryRod(b *testing.B) {
	setups := allSetups(Default(), Lake, Ocean, Void)
	for b.Loop() {
		calc := Default().RoughCalculator()
		for levels := range 9 * 6 {
			player := rod(levels/6, levels%6)
			for _, s := range setups {
				must(calc.Rate(s, player))
			}
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	for b.Loop() {
		must(Default().Catch(Setup{Water: Ocean, Bait: "gildedworm", Lure: "large_lure", Rain: true})).MeanXP()
	}
}

func BenchmarkYieldRate(b *testing.B) {
	player := rod(3, 2)
	yield := must(Default().Calculator().Yield(Setup{Bait: "squid"}, player))
	for b.Loop() {
		must(yield.Rate(player))
	}
}
