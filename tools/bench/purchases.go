package main

import (
	"context"

	"github.com/creel-calc/creel/fish"
	fishplan "github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/shopping"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// boundSets is how many sets of purchases a lower bound may visit.
const boundSets = 300_000

// purchases times the commands, then sets each order of purchases beside two rules
// of thumb and a lower bound.
func purchases(b *bench) error {
	// A command's peak memory starts from this process's, which the bounds raise.
	if err := purchaseTimes(b); err != nil {
		return err
	}
	b.report.Table("Hours to the top setup, at steady incomes", "Player", "Plan", "Cheapest first", "Best payback first", "Lower bound", "Plan ÷ bound", "Result").
		Say("A ratio of 1 proves the plan optimal. The search for a bound stops at %s sets of purchases, too few for a tight one with buddies.", report.Int(boundSets))
	if err := webfishingOrders(b); err != nil {
		return err
	}
	return fishOrders(b)
}

func purchaseTimes(b *bench) error {
	return b.timeCommands(anyMemory, []timed{
		{"wf upgrade --new", 1},
		{"wf upgrade --new --goal xp", 1},
		{"wf upgrade --save examples/midgame.sav", 1},
		{"wf upgrade --rod-power 5 --rod-speed 4 --tacklebox 25", 1},
		{"fish upgrade", 1},
		{"fish upgrade --own slim_rod,lucky_line,money_maker,son_of_kriptan --goal xp", 1},
		{"fish target catfish_emperor", 1},
		{"fish target abyssal_serpentfish --size huge --mutation golden --own speedy_rod,lucky_line", 1},
	})
}

func webfishingOrders(b *bench) error {
	game := webfishing.Default()
	mid := game.NewPlayer()
	mid.RodPower, mid.RodSpeed, mid.RodChance, mid.RodLuck, mid.Tacklebox = 3, 2, 2, 1, 20
	mid.Baits, mid.Lures = append(mid.Baits, "cricket", "leech", "minnow"), append(mid.Lures, "lucky_hook")
	mid.Buddies, mid.CampTier, mid.CampOwed, mid.Money = []string{webfishing.FreshwaterBuddy}, 2, 2500, 2000
	late := mid.Clone()
	late.RodPower, late.RodSpeed, late.RodChance, late.RodLuck, late.Tacklebox = 5, 4, 3, 3, 25
	late.Baits, late.Lures = append(late.Baits, "squid", "nautilus"), append(late.Lures, "sparkling_lure", "double_hook")
	late.CampTier, late.CampOwed, late.Money = 3, 10_000, 12_000

	for i, p := range []webfishing.Player{game.NewPlayer(), mid, late} {
		for j, buddies := range []string{"no buddies", "with buddies"} {
			s := plan.Shopper{Player: p, NoBuddies: j == 0}
			advice, err := plan.Upgrades(context.Background(), game, s)
			if err != nil {
				return err
			}
			bound, err := plan.LeastHours(context.Background(), game, s, boundSets)
			if err != nil {
				return err
			}
			addOrder(b, "WEBFISHING, "+[]string{"new", "mid-game", "late"}[i]+", "+buddies, advice, bound)
		}
	}
	return nil
}

func fishOrders(b *bench) error {
	game := fish.Default()
	for _, p := range []struct {
		stage string
		owns  []string
		coins float64
	}{
		{"new", nil, 0},
		{"mid-game", []string{"sunleaf_rod", "aquamarine_line", "feline_bobber", "money_maker"}, 8000},
		{"late", []string{"fortunate_rod", "lucky_line", "lucky_bobber", "messenger_of_the_heavens"}, 60_000},
	} {
		owned, err := fishplan.Own(game, p.owns...)
		if err != nil {
			return err
		}
		store, err := fishplan.Shop(context.Background(), game, fishplan.Search{Owned: &owned, Budget: &p.coins})
		if err != nil {
			return err
		}
		advice, err := store.Advise(context.Background())
		if err != nil {
			return err
		}
		bound, err := store.LeastHours(context.Background(), boundSets)
		if err != nil {
			return err
		}
		addOrder(b, "Fish!, "+p.stage, advice, bound)
	}
	return nil
}

func addOrder[S any](b *bench, player string, a shopping.Advice[S], bound float64) {
	hours := func(h float64) report.Cell { return report.Number(h, 3) }
	b.report.Sections[0].Row(report.Text(player), hours(a.Hours), hours(a.CheapestFirstHours), hours(a.BestPaybackFirstHours),
		hours(bound), report.Number(a.Hours/bound, 3), b.verdict(a.Hours <= min(a.CheapestFirstHours, a.BestPaybackFirstHours)))
}
