package plan_test

import (
	"reflect"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/follow"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// allBut returns the player with every slot filled but those given.
func allBut(p webfishing.Player, open webfishing.Journal) webfishing.Player {
	p.Journal = webfishing.Journal{}
	for _, s := range webfishing.Default().AllSpecies() {
		p.Journal[s.ID] = webfishing.AllQualities &^ open[s.ID]
	}
	return p
}

func planJournal(t *testing.T, p webfishing.Player, part plan.Part) *plan.JournalPlan {
	t.Helper()
	jp, err := hunterFor(p).Journal(t.Context(), part, 1)
	if err != nil {
		t.Fatal(err)
	}
	return jp
}

func TestJournalAgreesWithTheDice(t *testing.T) {
	t.Parallel()
	game := webfishing.Default()
	noShower := game.MaxedPlayer()
	noShower.Lures = []string{"sparkling_lure"}
	everyList := webfishing.Journal{
		"fish_lake_pike": 0b100001, "fish_ocean_tuna": 0b010010, "fish_rain_anomalocaris": 0b010001,
		"fish_alien_dog": 0b001001, "fish_void_voidfish": 0b000001,
	}
	for name, c := range map[string]struct {
		player   webfishing.Player
		part     plan.Part
		journals int
	}{
		"every species once":    {game.MaxedPlayer(), plan.Part{AnyQuality: true}, 600},
		"every list":            {allBut(noShower, everyList), plan.Part{}, 1000},
		"with the Shower Lure":  {allBut(game.MaxedPlayer(), everyList), plan.Part{}, 1000},
		"a new player's losses": {game.NewPlayer(), plan.Part{Table: webfishing.OceanTable}, 1500},
	} {
		jp := planJournal(t, c.player, c.part)
		hours, money, err := follow.Journal(game, c.player, jp, c.journals, 1)
		if err != nil {
			t.Fatal(err)
		}
		near.CheckShare(t, name+": hours", jp.Hours.Mean(), hours.Value, 0.05)
		near.CheckShare(t, name+": money", jp.NetMoney, money.Value, 0.1)
		if baseline, _ := jp.Baseline(t.Context()); jp.Hours.Mean() > baseline*(1+1e-9) {
			t.Errorf("%s: the plan takes %.2f h and the baseline %.2f h", name, jp.Hours.Mean(), baseline)
		}
	}
}

func TestJournalOfTwoSlotsIsExact(t *testing.T) {
	p := webfishing.Default().NewPlayer()
	rate := func(species string) float64 {
		hunt, _ := hunterFor(p).Hunt(webfishing.Want{Species: species}, webfishing.Setup{Bait: "worms"})
		return hunt.Hours.Rate
	}
	a, b := rate("fish_lake_koi"), rate("fish_lake_salmon")
	jp := planJournal(t, allBut(p, webfishing.Journal{"fish_lake_koi": 1, "fish_lake_salmon": 1}), plan.Part{})
	near.CheckShare(t, "the mean", jp.Hours.Mean(), 1/a+1/b-1/(a+b), 0.005)
	bound, _ := jp.LowerBound(t.Context())
	near.CheckShare(t, "the bound, with only one setup to choose", bound, jp.Hours.Mean(), 1e-6)
}

func TestJournalAccountsForEverySlot(t *testing.T) {
	p := webfishing.Default().NewPlayer()
	p.Baits, p.Lures, p.RodPower = []string{"worms", "cricket", "leech"}, []string{"lucky_hook"}, 2
	p.Journal = webfishing.Journal{"fish_lake_salmon": only(webfishing.Glistening)}
	jp := planJournal(t, p, plan.Part{})
	seen := map[plan.Slot]int{}
	for _, stage := range jp.Stages {
		if !p.HasBait(stage.Setup.Bait) || !p.HasLure(stage.Setup.Lure) {
			t.Errorf("the player cannot use %+v", stage.Setup)
		}
		for _, until := range stage.Until {
			seen[until.Slot]++
		}
	}
	for _, locked := range jp.Locked {
		if seen[locked.Slot]++; locked.Qualities < only(webfishing.Opulent) || locked.Unlock.Cost < 1250 {
			t.Errorf("locked: %+v", locked)
		}
	}
	if jp.Open != 467 || jp.Reachable != 233 || len(jp.Locked) != 234 || len(seen) != 467 {
		t.Errorf("%d open, %d reachable, %d locked, %d named", jp.Open, jp.Reachable, len(jp.Locked), len(seen))
	}
	if again := planJournal(t, p, plan.Part{}); !reflect.DeepEqual(jp, again) {
		t.Error("one seed gave two plans")
	}
}

func TestFullJournalTakesNoTime(t *testing.T) {
	jp := planJournal(t, allBut(webfishing.Default().NewPlayer(), nil), plan.Part{})
	if jp.Open != 0 || len(jp.Stages) != 0 || jp.Hours.Quantile(0.9) != 0 {
		t.Errorf("%d open, %d stages, %v hours", jp.Open, len(jp.Stages), jp.Hours.Quantile(0.9))
	}
}

func TestJournalHasNoEmptyStages(t *testing.T) {
	p := webfishing.Default().NewPlayer()
	p.Baits, p.Lures, p.RodPower = []string{"worms", "cricket", "leech", "minnow"}, []string{"lucky_hook"}, 2
	jp := planJournal(t, p, plan.Part{Table: webfishing.LakeTable})
	waitedFor := 0
	for i, stage := range jp.Stages {
		if waitedFor += len(stage.Until); stage.Hours < 1.0/3600 {
			t.Errorf("stage %d of %d takes %g s", i+1, len(jp.Stages), 3600*stage.Hours)
		}
	}
	if waitedFor != jp.Reachable {
		t.Errorf("the stages wait for %d of %d slots", waitedFor, jp.Reachable)
	}
}
