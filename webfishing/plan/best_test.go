package plan_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func ExampleBest() {
	game := webfishing.Default()
	ranking, err := plan.Best(context.Background(), game.Calculator(), game.MaxedPlayer(), plan.Money, plan.Conditions{})
	if err != nil {
		log.Fatal(err)
	}
	best := ranking[0].Setup
	fmt.Println(best.Water, best.Bait, best.Lure, best.Soda)
	// Output: lake gildedworm sparkling_lure potion_catch_big
}

func TestBestRanksEachOwnedSetupOnce(t *testing.T) {
	game := webfishing.Default()
	calc, p := game.Calculator(), game.NewPlayer()
	p.Baits, p.Lures = []string{"worms", "leech"}, []string{"lucky_hook", "patient_lure", "salty_lure"}
	for _, goal := range []plan.Goal{plan.Money, plan.XP} {
		ranking, err := plan.Best(t.Context(), calc, p, goal, plan.Conditions{})
		if err != nil {
			t.Fatal(err)
		}
		seen, previous := map[webfishing.Setup]int{}, math.Inf(1)
		for _, ranked := range ranking {
			score := goal.Of(ranked.Rate)
			if score >= previous {
				t.Errorf("%v has %v %s, after %v", ranked.Setup, score, goal, previous)
			}
			previous = score
			for _, s := range append(ranked.Ties, ranked.Setup) {
				seen[s]++
				rate, _ := calc.Rate(s, p)
				if !near.Within(goal.Of(rate), score, 1e-6) || rate.NetMoney > ranked.Rate.NetMoney+1e-6 {
					t.Errorf("%v, with %+v, is folded into %+v", s, rate, ranked)
				}
				if seen[s] > 1 || !p.HasBait(s.Bait) || !p.HasLure(s.Lure) || s.Rain || s.Ripple || s.Water == webfishing.Meteor {
					t.Errorf("%v should not be ranked", s)
				}
			}
		}
		if want := 3 * 2 * 4 * 4; len(seen) != want {
			t.Errorf("%d setups were ranked, want %d", len(seen), want)
		}
	}
}

func TestBestFoldsTiesIntoTheCheapestLure(t *testing.T) {
	game := webfishing.Default()
	p := game.NewPlayer()
	p.Lures = []string{"salty_lure"}
	ranking, err := plan.Best(t.Context(), game.Calculator(), p, plan.Money, plan.Conditions{})
	if err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(ranking, func(r plan.Ranked) bool { return len(r.Ties) > 0 })
	if got := ranking[i]; got.Setup.Water != webfishing.Ocean || got.Setup.Lure != webfishing.BareHook || len(got.Ties) != 3 {
		t.Errorf("got %v with the ties %v, want the Bare Hook in the ocean, tied with the Salty Lure in each water", got.Setup, got.Ties)
	}
}

func TestBestRefusesWhatItCannotRank(t *testing.T) {
	game := webfishing.Default()
	if _, err := plan.Best(t.Context(), game.Calculator(), game.NewPlayer(), "fame", plan.Conditions{}); err == nil {
		t.Error("an unknown goal was accepted")
	}
	if _, err := plan.Best(t.Context(), game.Calculator(), webfishing.Player{Tacklebox: 5}, plan.XP, plan.Conditions{}); err == nil {
		t.Error("a player with no bait was ranked")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := plan.Best(ctx, game.Calculator(), game.NewPlayer(), plan.XP, plan.Conditions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled ranking gave the error %v", err)
	}
}
