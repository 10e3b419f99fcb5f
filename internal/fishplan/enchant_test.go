package fishplan_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/testutil/near"
)

func enchanting(t *testing.T, enchant string, relics [3]int) *fishplan.Enchanting {
	t.Helper()
	p := fishplan.Player{Relics: map[string]int{}}
	for kind, relic := range game.Relics() {
		p.Relics[relic.ID] = relics[kind]
	}
	return must(fishplan.Enchant(t.Context(), game, p, must(game.Build("slim_rod", "carbon_line", "blue_bobber", enchant)), fish.Money{}, game.KnownSpots()))
}

// valuesOf returns each enchant's money at its best spot, summed species by species.
func valuesOf(build fish.Build) (values []float64) {
	for _, build.Enchant = range game.Enchants() {
		best := 0.0
		for _, spot := range game.KnownSpots() {
			best = max(best, must(game.PerHour(fish.Setup{Build: build, Spot: spot}, fish.Money{})))
		}
		values = append(values, best)
	}
	return values
}

// rollOnce tries every relic, and after every outcome both keeping and rolling on.
func rollOnce(values []float64, odds [][]float64, relics [3]int) float64 {
	best := math.Inf(-1)
	for kind, n := range relics {
		if n == 0 {
			continue
		}
		left, mean := relics, 0.0
		left[kind]--
		for e, chance := range odds[kind] {
			if chance > 0 {
				mean += chance * max(values[e], rollOnce(values, odds, left))
			}
		}
		best = max(best, mean)
	}
	return best
}

func relicOdds() (odds [][]float64) {
	for _, relic := range game.Relics() {
		odds = append(odds, game.EnchantOdds(relic))
	}
	return odds
}

func TestStoppingRuleMatchesBruteForce(t *testing.T) {
	values := valuesOf(enchanting(t, "curious", [3]int{}).Now.Setup.Build)
	for _, relics := range [][3]int{{1, 0, 0}, {0, 0, 1}, {3, 0, 0}, {1, 1, 1}, {2, 1, 0}, {0, 2, 1}, {3, 0, 1}} {
		near.Check(t, fmt.Sprint(relics), enchanting(t, "curious", relics).Rule.Mean, rollOnce(values, relicOdds(), relics), 1e-4)
	}
}

func TestFollowingTheStagesGivesTheRulesFigures(t *testing.T) {
	for _, relics := range [][3]int{{1, 0, 0}, {40, 6, 2}, {3000, 400, 100}} {
		e := enchanting(t, "lucky", relics)
		values, all := valuesOf(e.Now.Setup.Build), game.Enchants()
		var mean, worse float64
		rolling, used := 1.0, [3]int{}
		for _, stage := range e.Rule.Stages {
			used[slices.Index(game.Relics(), stage.Relic)] += stage.Rolls
			odds := game.EnchantOdds(stage.Relic)
			for range stage.Rolls {
				stopped := 0.0
				for i, chance := range odds {
					if stage.Keep == nil || slices.Contains(stage.Keep, all[i]) {
						if stopped, mean = stopped+chance, mean+rolling*chance*values[i]; values[i] < e.Now.PerHour-1e-3 {
							worse += rolling * chance
						}
					}
				}
				rolling *= 1 - stopped
			}
		}
		near.Check(t, fmt.Sprint(relics, " mean"), e.Rule.Mean, mean, 1e-3)
		near.Check(t, fmt.Sprint(relics, " worse"), e.Rule.Worse, worse, 1e-9)
		if used != relics || e.Rule.Optimal != (relics[0] < 3000) {
			t.Errorf("%v: the rule uses %v, and Optimal is %v", relics, used, e.Rule.Optimal)
		}
	}
}

func TestAdviceAndShopFollowThePresentEnchant(t *testing.T) {
	if e := enchanting(t, "curious", [3]int{}); e.Rule != nil || e.ShouldRoll() {
		t.Error("there is a rule with no relics")
	}
	poor, best := enchanting(t, "curious", [3]int{0, 1, 0}), enchanting(t, "messenger_of_the_heavens", [3]int{5, 2, 1})
	if !poor.ShouldRoll() || best.ShouldRoll() || slices.ContainsFunc(best.Deals, func(d fishplan.ShopDeal) bool { return d.Gain > 0 }) {
		t.Errorf("roll Curious: %v; roll the best: %v, with %+v", poor.ShouldRoll(), best.ShouldRoll(), best.Deals)
	}
	stock := poor.Deals[len(poor.Deals)-1]
	gain := enchanting(t, "curious", [3]int{5, 3, 1}).Rule.Mean - poor.Rule.Mean
	near.Check(t, "the payback of a day's stock", stock.PaybackHours, 175_000/gain, 1e-9)
}

func TestPublishedOddsOfOneEnchant(t *testing.T) {
	setup := enchanting(t, "", [3]int{}).Now.Setup
	p := fishplan.Player{Relics: map[string]int{"powerful_relic": 2}}
	w := must(fishplan.Want(game, p, setup, must(game.Enchant("gods_own_luck"))))
	for i, pct := range []float64{0.033467, 0.190476, 0.546448} {
		near.Check(t, "percent a roll", 100*w.Chances[i], pct, 5e-7)
	}
	near.Check(t, "relics caught", 1/w.PerRelic, 1549.01, 0.005)
	near.Check(t, "catches", w.Catches().Mean(), 61960.2, 0.05)
	near.Check(t, "percent from a day's stock", 100*w.FromShop, 1.0906, 5e-5)
	near.Check(t, "its cost", w.ShopCost, 175_000, 0)
	near.Check(t, "from two in hand", w.InHand, 1-182.0*182/(183*183), 1e-12)
}
