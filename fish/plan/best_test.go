package plan_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/testutil/near"
)

func ExampleBest() {
	game := fish.Default()
	owned, _ := plan.Own(game, "Sunleaf Rod", "Lucky Line", "Money Maker")
	ranking, _ := plan.Best(context.Background(), game, plan.Search{Owned: &owned, Budget: new(100_000.0), Top: 1})
	best := ranking.Picks[0]
	fmt.Printf("%s at %s: %.0f coins an hour, for %.0f\n", best.Setup.Build.Rod.Name, best.Setup.Spot.Name, best.PerHour, best.Coins)
	// Output: Speedy Rod at Open Sea: 188958 coins an hour, for 100000
}

func nameOf(b fish.Build) string {
	return fmt.Sprint([]string{b.Rod.ID, b.Line.ID, b.Bobber.ID, b.Enchant.ID})
}

func ranked(t *testing.T, s plan.Search) plan.Ranking {
	t.Helper()
	ranking, err := plan.Best(t.Context(), fish.Default(), s)
	if err != nil {
		t.Fatal(err)
	}
	return ranking
}

func kitOf(t *testing.T, names ...string) *plan.Kit {
	t.Helper()
	kit, err := plan.Own(fish.Default(), names...)
	if err != nil {
		t.Fatal(err)
	}
	return &kit
}

// scoreEach sums over the species for each build of a kit, sharing nothing.
func scoreEach(t *testing.T, s plan.Search) map[string]float64 {
	t.Helper()
	g, scores := fish.Default(), map[string]float64{}
	var b fish.Build
	for _, b.Rod = range s.Owned.Rods {
		for _, b.Line = range s.Owned.Lines {
			for _, b.Bobber = range s.Owned.Bobbers {
				for _, b.Enchant = range s.Owned.Enchants {
					for _, spot := range g.KnownSpots() {
						score, err := g.PerHour(fish.Setup{Build: b, Spot: spot, Play: s.Play}, s.Goal)
						if err != nil {
							t.Fatal(err)
						}
						scores[nameOf(b)] = max(scores[nameOf(b)], score)
					}
				}
			}
		}
	}
	return scores
}

// The benchmark command makes this comparison on all 41,280 launch builds.
func TestSearchEqualsScoringEachBuild(t *testing.T) {
	kit := kitOf(t, "fortunate_rod", "alien_rod", "diamond_line", "feline_bobber", "ornamental_bobber",
		"strongest_angler", "son_of_kriptan", "rain_lover", "night_stalker", "dimensional_line", "enlightened", "double_up")
	for _, s := range []plan.Search{
		{Goal: fish.Money{}, Owned: kit},
		{Goal: fish.XP{}, Owned: kit, Play: fish.Play{PerfectPct: 50, LuckBuff: 2, Time: fish.Night}},
	} {
		want := scoreEach(t, s)
		s.Top = kit.Builds()
		all := ranked(t, s).Picks
		if len(all) != len(want) || !slices.IsSortedFunc(all, func(a, b plan.Pick) int { return cmp.Compare(b.PerHour, a.PerHour) }) {
			t.Fatalf("got %d builds, want %d in order", len(all), len(want))
		}
		for _, pick := range all {
			name := nameOf(pick.Setup.Build)
			there, _ := fish.Default().PerHour(pick.Setup, s.Goal)
			if !near.Within(pick.PerHour/want[name], 1, 1e-11) || !near.Within(there/want[name], 1, 1e-11) {
				t.Errorf("%s scores %v, and %v at its spot; want %v", name, pick.PerHour, there, want[name])
			}
			delete(want, name)
		}
		for _, s.Top = range []int{1, 10} {
			if !slices.EqualFunc(ranked(t, s).Picks, all[:s.Top], func(a, b plan.Pick) bool { return nameOf(a.Setup.Build) == nameOf(b.Setup.Build) }) {
				t.Errorf("the top %d are not the head of the whole ranking", s.Top)
			}
		}
	}
}

func TestGearBeatenInEveryStatCanWin(t *testing.T) {
	// The Feline Bobber is the Blue Bobber with 10 more Big Catch.
	best := ranked(t, plan.Search{Owned: kitOf(t, "speedy_rod", "blue_bobber", "feline_bobber")}).Picks[0]
	if got := best.Setup.Build.Bobber.ID; got != "blue_bobber" {
		t.Errorf("the best bobber is %s", got)
	}
	gain, err := plan.Gain(fish.Default(), best.Setup, fish.Money{}, fish.Stats{BigCatch: 10})
	if err != nil || gain >= 0 {
		t.Errorf("10 Big Catch gains %v, %v; want a loss", gain, err)
	}
}

func TestErasCountTheirBuilds(t *testing.T) {
	if launch, all := ranked(t, plan.Search{LaunchOnly: true}), ranked(t, plan.Search{}); launch.Builds != 41280 || all.Builds != 68800 || all.Spots != 8 {
		t.Errorf("searched %d and %d builds at %d spots", launch.Builds, all.Builds, all.Spots)
	}
}

func TestABudgetBuysOnlyWhatIsSold(t *testing.T) {
	for _, budget := range []float64{0, 12_000, 1e9} {
		ranking := ranked(t, plan.Search{Budget: &budget, Owned: kitOf(t, "paulies_bobber"), Top: 2000})
		for _, pick := range ranking.Picks {
			b, coins := pick.Setup.Build, 0.0
			for _, part := range []fish.Gear{b.Rod, b.Line, b.Bobber} {
				if part.Sold {
					coins += *part.Price
				} else if !part.Starter && part.ID != "paulies_bobber" {
					t.Fatalf("a budget of %v got %s, which is not sold", budget, part.ID)
				}
			}
			if coins != pick.Coins || coins > budget || b.Enchant.ID != fish.None {
				t.Fatalf("a budget of %v got %s for %v", budget, nameOf(b), pick.Coins)
			}
		}
		if want, ok := map[float64]int{0: 2, 1e9: 13 * 9 * 9}[budget]; ok && len(ranking.Picks) != want {
			t.Errorf("a budget of %v allows %d builds, want %d", budget, len(ranking.Picks), want)
		}
	}
}

func TestOfEqualBuildsTheCheapestLeads(t *testing.T) {
	// Big Catch does nothing for XP.
	picks := ranked(t, plan.Search{Goal: fish.XP{}, Budget: new(1e6), Top: 2000}).Picks
	ties := 0
	for i, pick := range picks[1:] {
		if pick.PerHour == picks[i].PerHour {
			if ties++; pick.Coins < picks[i].Coins {
				t.Fatalf("%s ranks under a dearer equal", nameOf(pick.Setup.Build))
			}
		}
	}
	if ties == 0 {
		t.Error("no builds tie")
	}
}

func TestBadSearchesAreRefused(t *testing.T) {
	g := fish.Default()
	for i, s := range []plan.Search{{Top: -1}, {Budget: new(math.NaN())}, {Budget: new(-1.0)}, {Spots: g.Spots()}} {
		if _, err := plan.Best(t.Context(), g, s); err == nil {
			t.Errorf("search %d was accepted", i)
		}
	}
	if _, err := plan.Own(g, "golden rod"); err == nil {
		t.Error("unknown gear was accepted")
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := plan.Best(cancelled, g, plan.Search{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}
