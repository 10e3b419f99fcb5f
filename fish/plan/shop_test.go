package plan_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/shopping"
	"github.com/creel-calc/creel/sim"
)

func ExampleShop() {
	g, ctx := fish.Default(), context.Background()
	owned, _ := plan.Own(g, "sunleaf_rod", "money_maker")
	store, err := plan.Shop(ctx, g, plan.Search{Owned: &owned, Budget: new(5000.0), LaunchOnly: true})
	if err != nil {
		fmt.Println(err)
		return
	}
	advice, _ := store.Advise(ctx)
	fmt.Printf("%d purchases in %.1f hours, ending with the %s\n", len(advice.Order), advice.Hours, advice.Top.Setup.Build.Rod.Name)
	// Output: 7 purchases in 2.0 hours, ending with the Alien Rod
}

func advised(t *testing.T, coins float64, owns ...string) (plan.Store, shopping.Advice[fish.Setup]) {
	t.Helper()
	store, err := plan.Shop(t.Context(), fish.Default(), plan.Search{Owned: kitOf(t, owns...), Budget: &coins})
	if err != nil {
		t.Fatal(err)
	}
	advice, err := store.Advise(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return store, advice
}

func bestIncome(t *testing.T, owns ...string) float64 {
	t.Helper()
	return ranked(t, plan.Search{Owned: kitOf(t, owns...), Top: 1}).Picks[0].PerHour
}

func TestGainsAreOverTodaysBestBuild(t *testing.T) {
	owns := []string{"slim_rod", "lucky_line", "mutator", "son_of_kriptan"}
	store, advice := advised(t, 0, owns...)
	gains := map[string]float64{}
	for _, p := range advice.Purchases {
		gains[p.ID] = p.Gain
	}
	if _, sold := gains["sunleaf_rod"]; sold || len(gains) != 25 || len(store.Rewards) != 6 {
		t.Errorf("%d rewards, and on sale: %v", len(store.Rewards), gains)
	}
	for _, r := range store.Rewards {
		gains[r.Gear.ID] = r.Gain
	}
	now := bestIncome(t, owns...)
	for id, gain := range gains {
		if want := bestIncome(t, append(owns, id)...) - now; !near.Within(gain, want, 1e-3) {
			t.Errorf("%s gains %v, want %v", id, gain, want)
		}
	}
}

func TestOrderMatchesEveryOrderOfASmallShop(t *testing.T) {
	forSale := []string{"toy_rod", "slim_rod", "fortunate_rod", "lucky_line", "lucky_bobber"}
	data := fish.Default().Data()
	prices := map[string]float64{}
	for _, all := range [][]fish.Gear{data.Rods, data.Lines, data.Bobbers} {
		for i := range all {
			if all[i].Sold = slices.Contains(forSale, all[i].ID); all[i].Sold {
				prices[all[i].ID] = *all[i].Price
			}
		}
	}
	g, err := fish.New(data)
	if err != nil {
		t.Fatal(err)
	}
	incomes, top := map[string]float64{}, bestIncome(t, forSale...)
	var quickest func(owns []string, wallet float64) float64
	quickest = func(owns []string, wallet float64) float64 {
		key := fmt.Sprint(slices.Sorted(slices.Values(owns)))
		if incomes[key] == 0 {
			incomes[key] = bestIncome(t, owns...)
		}
		if incomes[key] == top {
			return 0
		}
		least := math.Inf(1)
		for id, price := range prices {
			if !slices.Contains(owns, id) {
				least = min(least, max(0, price-wallet)/incomes[key]+quickest(append(owns, id), max(0, wallet-price)))
			}
		}
		return least
	}
	for _, coins := range []float64{0, 10_500, 80_000} {
		store, err := plan.Shop(t.Context(), g, plan.Search{Budget: &coins})
		if err != nil {
			t.Fatal(err)
		}
		advice, err := store.Advise(t.Context())
		if want := quickest(nil, coins); err != nil || !advice.Optimal || !near.Within(advice.Hours, want, 1e-9) {
			t.Errorf("with %v coins: %v hours (%v), want %v", coins, advice.Hours, err, want)
		}
	}
}

func TestOrderHoursMatchTheDice(t *testing.T) {
	const runs, coins = 1000, 500.0
	for _, owns := range [][]string{nil, {"sunleaf_rod", "money_maker"}, {"fortunate_rod", "lucky_line", "messenger_of_the_heavens"}} {
		_, advice := advised(t, coins, owns...)
		var players []sim.Player[fish.Cast]
		for _, step := range advice.Order {
			players = append(players, outingOf(t, step.Earn.Setup).Player())
		}
		dice, hours := sim.NewDice(2, 0), 0.0
		var cast fish.Cast
		for range runs {
			wallet := coins
			for i, step := range advice.Order {
				for players[i].Start(dice); wallet < step.Buy.Cost; {
					outcome := players[i].Play(&cast)
					wallet, hours = wallet+outcome.Money, hours+outcome.Seconds/3600/runs
				}
				wallet -= step.Buy.Cost
			}
		}
		timeline, err := plan.Timeline(fish.Default(), coins, advice.Order)
		if err != nil {
			t.Fatal(err)
		}
		planned := timeline[len(timeline)-1]
		t.Logf("owning %v: %.3f hours, played %.3f", owns, planned, hours)
		if !near.Within(planned/hours, 1, 0.05) {
			t.Errorf("owning %v: the plan is over 5%% from the dice", owns)
		}
	}
}
