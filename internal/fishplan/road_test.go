package fishplan_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/testutil/followfish"
	"github.com/creel-calc/creel/internal/testutil/near"
)

func within5Percent(t *testing.T, what string, planned, played float64) {
	t.Helper()
	t.Logf("%s: planned %.3f h, played %.3f h", what, planned, played)
	near.Check(t, what+", over the dice's", planned/played, 1, 0.05)
}

func TestIndexHoursMatchTheDice(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		player fishplan.Player
		plays  int
	}{
		"all five":         {owner("alien_rod slim_rod lucky_line lucky_bobber"), 600},
		"a night fish":     {missing(owner("speedy_rod lucky_line"), "venomous_watcher"), 5000},
		"a few common":     {missing(owner("speedy_rod"), "frog bowfin lionfish"), 5000},
		"only in moonrain": {missing(owner("slim_rod lucky_line lucky_bobber"), "hellmaw_grouper red_demonfish"), 1500},
	} {
		index := must(fishplan.Index(t.Context(), game, c.player, fishplan.Indexed(game), 1))
		played := must(followfish.Hours(game, c.player, index.Steps, c.plays, 1))
		within5Percent(t, name+": mean", index.Hours.Mean(), played.Mean())
		within5Percent(t, name+": 50%", index.Hours.Quantile(0.5), played.Quantile(0.5))
		within5Percent(t, name+": 90%", index.Hours.Quantile(0.9), played.Quantile(0.9))
		if len(index.Blocked) > 0 {
			t.Errorf("%s: %s", name, index.Blocked[0].Reason)
		}
	}
}

func TestFinishedIndexesFeedTheLaterSteps(t *testing.T) {
	steps := must(fishplan.Index(t.Context(), game, missing(owner("alien_rod"), "frog lionfish shellonodon"), fishplan.Indexed(game), 1)).Steps
	finished := 0
	for _, step := range steps {
		if step.Setup.Play.Indexes != finished {
			t.Errorf("the step for %s counts %d indexes, want %d", step.Index.ID, step.Setup.Play.Indexes, finished)
		}
		finished += step.Finishes
	}
	if finished != 4 || len(steps) != 3 {
		t.Errorf("%d steps finish %d indexes, want 3 and 4: the Lionfish serves two", len(steps), finished)
	}
}

func TestBlockedSpeciesHaveTheirCause(t *testing.T) {
	p := missing(owner("slim_rod"), "dreadshell_colossus venomous_watcher frog flame_guppy")
	p.Areas, p.Play.Time = []string{"tanglewood"}, fish.Day
	index := must(fishplan.Index(t.Context(), game, p, fishplan.Indexed(game), 1))
	want := map[string]builds.Cause{"dreadshell_colossus": builds.TooHeavy, "venomous_watcher": builds.NightOnly, "flame_guppy": builds.ClosedArea}
	for _, b := range index.Blocked {
		if b.Cause != want[b.Species.ID] {
			t.Errorf("%s: %s", b.Cause, b.Reason)
		}
	}
	if len(index.Blocked) != len(want) || len(index.Steps) != 1 || index.Steps[0].Finishes > 0 {
		t.Errorf("%d are blocked, and there are %d steps", len(index.Blocked), len(index.Steps))
	}
}

func bought(road *fishplan.Road) (ids []string) {
	for _, step := range road.Steps {
		for _, p := range step.Buy {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func TestRoadsMatchTheDice(t *testing.T) {
	t.Parallel()
	almost500, stocked := owner("slim_rod"), owner("speedy_rod:lucky lucky_line")
	almost500.Level, stocked.Level, stocked.Relics = 499, 450, map[string]int{"mossy_relic": 3, "powerful_relic": 1}
	for name, c := range map[string]struct {
		request fishplan.Request
		plays   int
		buys    []string
	}{
		"gear, new":     {fishplan.Request{Player: owner(""), LaunchOnly: true}, 1000, []string{"sunleaf_rod", "surf_board", "alien_rod"}},
		"gear, at 499":  {fishplan.Request{Player: almost500}, 2000, []string{"rod_of_perpetuity"}},
		"level 20":      {fishplan.Request{Player: owner(""), Goal: fishplan.Level, ToLevel: 20}, 300, []string{"sunleaf_rod"}},
		"level 200":     {fishplan.Request{Player: owner("slim_rod"), Goal: fishplan.Level, ToLevel: 200}, 100, []string{"speedy_rod"}},
		"level 550":     {fishplan.Request{Player: stocked, Goal: fishplan.Level, ToLevel: 550}, 100, nil},
		"indexes, new":  {fishplan.Request{Player: owner(""), Goal: fishplan.Indexes}, 500, []string{"surf_board", "alien_rod", "volcanic_depths"}},
		"indexes, late": {fishplan.Request{Player: missing(owner("fortunate_rod"), "shellonodon frog"), Goal: fishplan.Indexes}, 1000, []string{"alien_rod"}},
	} {
		road := must(fishplan.Plan(t.Context(), game, c.request))
		within5Percent(t, name, road.MeanHours(), must(followfish.Hours(game, c.request.Player, road.Steps, c.plays, 1)).Mean())
		t.Log(bought(road))
		for _, id := range c.buys {
			if !slices.Contains(bought(road), id) {
				t.Errorf("%s buys %v, and not %s", name, bought(road), id)
			}
		}
	}
}

func TestNothingFromAnIslandComesBeforeTheBoat(t *testing.T) {
	p := owner("sturdy_wooden_rod")
	p.Areas, p.Money = []string{"coconut_bay"}, 500
	afloat := false
	for _, step := range must(fishplan.Plan(t.Context(), game, fishplan.Request{Player: p})).Steps {
		for _, purchase := range step.Buy {
			afloat = afloat || purchase.Kind == fishplan.BoatKind
			if area := purchase.Gear.Area; area == "twilight_realm" || !afloat && purchase.Cost > 0 && area != "coconut_bay" {
				t.Errorf("%s is bought out of reach", purchase.ID)
			}
		}
		if area := step.Setup.Spot.Area; area == "volcanic_depths" || !afloat && area != "coconut_bay" {
			t.Errorf("%s is fished out of reach", area)
		}
	}
}

func TestTheGearRoadIsNeverSlowerThanTheShopsOrder(t *testing.T) {
	t.Parallel()
	rng, all := rand.New(rand.NewPCG(1, 5)), plan.Everything(game)
	for round := range 20 {
		p := owner("")
		if round > 1 {
			rod, enchant := all.Rods[rng.IntN(11)].ID, all.Enchants[rng.IntN(len(all.Enchants))].ID
			p = owner(rod + []string{" ", ":"}[rng.IntN(2)] + enchant + " " + all.Lines[rng.IntN(7)].ID + " " + all.Bobbers[rng.IntN(7)].ID)
			p.Money, p.Level, p.Play.Indexes = float64(rng.IntN(3)*30_000), []int{1, 60, 499}[rng.IntN(3)], rng.IntN(fish.MaxIndexes+1)
			p.Play.Time = []fish.Time{"", "", fish.Night}[rng.IntN(3)]
		}
		if round%3 == 2 { // all that a boat reaches, since the road would go there anyway
			p.Areas = []string{"coconut_bay", "crescent_isle", "luxian_dunes", "tanglewood", "open_sea"}
		}
		launchOnly := round%2 == 0
		store := must(plan.Shop(t.Context(), game, plan.Search{Owned: &p.Kit, Budget: &p.Money, LaunchOnly: launchOnly, Areas: p.Areas, Play: p.Play}))
		advice := must(store.Advise(t.Context()))
		shopHours := slices.Max(append(must(plan.Timeline(game, p.Money, advice.Order)), 0))
		road := must(fishplan.Plan(t.Context(), game, fishplan.Request{Player: p, LaunchOnly: launchOnly}))
		if end := road.Steps[len(road.Steps)-1].Money; !(road.MeanHours() <= shopHours+1e-9 && end >= advice.Top.PerHour-1e-3) {
			t.Errorf("round %d: %v h to $%.0f, and the shop takes %v h to $%.0f", round, road.MeanHours(), end, shopHours, advice.Top.PerHour)
		}
	}
}
