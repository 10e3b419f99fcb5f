package wfplan_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/testutil/journey"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
	"github.com/creel-calc/creel/webfishing/save"
)

var game = webfishing.Default()

func request(t *testing.T, slot savetest.Dict, goal wfplan.Goal) wfplan.Request {
	t.Helper()
	s, err := save.Read(game, "a.sav", savetest.Encode(slot))
	if err != nil {
		t.Fatal(err)
	}
	return wfplan.Request{Save: s, Goal: goal, Habits: hour.Habits{Lobby: 1, Travel: 20}, Seed: 1}
}

func newPlan(t *testing.T, r wfplan.Request) *wfplan.Plan {
	t.Helper()
	p, err := wfplan.New(t.Context(), game, r)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func bought(p *wfplan.Plan) (ids []string) {
	for _, step := range p.Steps {
		for _, b := range step.Buy {
			ids = append(ids, b.ID)
		}
	}
	return ids
}

// lacking opens the Alpha slots of some species.
func lacking(r wfplan.Request, species ...string) wfplan.Request {
	for _, id := range species {
		r.Save.Player.Journal[id] &^= webfishing.QualitySet(0).With(webfishing.Alpha)
	}
	return r
}

func TestAFinishedSaveIsDone(t *testing.T) {
	for _, goal := range wfplan.Goals() {
		if p := newPlan(t, request(t, savetest.Finished(), goal)); !p.Done || len(p.Steps) > 0 || p.Hours.Mean() != 0 {
			t.Errorf("%s: done is %v, after %g h and %d steps", goal, p.Done, p.Hours.Mean(), len(p.Steps))
		}
	}
}

func TestOneSlotLeftIsAnExponentialWaitOnTheFastestSetup(t *testing.T) {
	const species = "fish_lake_golden_bass"
	r := lacking(request(t, savetest.Finished(), wfplan.All), species)
	r.Habits.NoBuddies = true
	model, fastest := hour.New(game.Calculator(), r.Habits), 0.0
	for _, setup := range plan.Setups(game, r.Save.Player, plan.Conditions{Waters: []webfishing.Water{webfishing.Lake}}) {
		h, err := model.Rod(r.Save.Player, setup)
		if err != nil {
			t.Fatal(err)
		}
		fastest = max(fastest, h.Landed(webfishing.Want{Species: species, Qualities: webfishing.QualitySet(0).With(webfishing.Alpha)}))
	}
	p := newPlan(t, r)
	for name, ratio := range map[string]float64{
		"mean": p.Hours.Mean() * fastest, "median": p.Hours.Quantile(0.5) * fastest / math.Ln2, "90%": p.Hours.Quantile(0.9) * fastest / math.Ln10,
	} {
		if !near.Within(ratio, 1, 0.01) {
			t.Errorf("the %s is %.3f of the exact one", name, ratio)
		}
	}
	if len(p.Steps) != 1 || p.InRain != nil || p.AtMeteor != nil || p.InVoid != nil {
		t.Errorf("the plan is %+v, with %+v", p.Steps, p.Events)
	}
}

func TestItBuysOnlyTheLureThatASlotNeeds(t *testing.T) {
	for species, lure := range map[string]string{"fish_lake_golden_bass": "gold_hook", "wtrash_bone": "magnet_lure", "fish_rain_leedsichthys": "rain_lure"} {
		r := lacking(request(t, savetest.Finished(), wfplan.Journal), species)
		r.Save.Player.Lures = []string{webfishing.BareHook, "sparkling_lure"}
		got := bought(newPlan(t, r))
		if !slices.Contains(got, lure) || slices.Contains(got, "fly_hook") || slices.Contains(got, "lucky_hook") {
			t.Errorf("for %s it buys %v, and should buy %s", species, got, lure)
		}
	}
}

// The dice fail a plan that spends money, or fishes with gear, that the player lacks.
func TestTheDiceAgreeForRandomPlayers(t *testing.T) {
	const hoursPlayed = 500
	for seed := range uint64(6) {
		r := journey.RandomRequest(game, seed)
		p := newPlan(t, r)
		if p.Done {
			continue
		}
		mean := p.Hours.Mean()
		dice, err := journey.MeanHours(t.Context(), game, r, nil, min(60, max(30, int(hoursPlayed/mean))), seed)
		low, high, _ := dice.Interval()
		if err != nil || low > 1.05*mean || high < 0.95*mean {
			t.Errorf("player %d: the plan takes %.2f h, and the dice %.2f to %.2f (%v)", seed, mean, low, high, err)
		}
		if bound, err := p.Bound(t.Context()); err != nil || bound <= 0 || bound > high {
			t.Errorf("player %d: the bound is %.2f h, and the dice take at most %.2f (%v)", seed, bound, high, err)
		}
	}
}

func TestTheDiceAgreeWhenThePlayerAsksAgain(t *testing.T) {
	r := request(t, savetest.Midgame(), wfplan.Rank)
	mean := newPlan(t, r).Hours.Mean()
	dice, err := journey.MeanHours(t.Context(), game, r, []journey.Ask{{Hours: 1, Players: 4}}, 4, 1)
	if err != nil || !near.Within(dice.Value/mean, 1, 0.05) {
		t.Errorf("the plan takes %.2f h, and the dice %.2f (%v)", mean, dice.Value, err)
	}
}

func TestMoreNeverLengthensTheRoad(t *testing.T) {
	poor := func() wfplan.Request {
		r := lacking(request(t, savetest.Finished(), wfplan.All), "fish_lake_koi", "fish_ocean_tuna", "wtrash_boot")
		p := &r.Save.Player
		p.Money, p.RodPower, p.Tacklebox, p.Baits, p.Lures = 0, 3, 15, p.Baits[:4], p.Lures[:1]
		return r
	}
	usual := newPlan(t, poor()).Hours.Mean()
	for name, give := range map[string]func(*webfishing.Player){
		"money":  func(p *webfishing.Player) { p.Money = 5000 },
		"a rod":  func(p *webfishing.Player) { p.RodPower = 6 },
		"lures":  func(p *webfishing.Player) { p.Lures = game.MaxedPlayer().Lures },
		"a slot": func(p *webfishing.Player) { p.Journal["fish_ocean_tuna"] = webfishing.AllQualities },
	} {
		r := poor()
		give(&r.Save.Player)
		if hours := newPlan(t, r).Hours.Mean(); hours >= usual {
			t.Errorf("given %s, the road goes from %.2f h to %.2f", name, usual, hours)
		}
	}
}

func TestNowBeginsAsTheWholePlanDoes(t *testing.T) {
	for seed := range uint64(4) {
		r := journey.RandomRequest(game, 100+seed)
		whole := newPlan(t, r)
		now, err := wfplan.Now(t.Context(), game, r)
		if err != nil || now.Done != whole.Done {
			t.Fatalf("player %d: done is %v (%v)", seed, whole.Done, err)
		}
		if whole.Done {
			continue
		}
		if a, b := now.Steps[0], whole.Steps[0]; a.Setup != b.Setup || !slices.Equal(a.Buy, b.Buy) || !reflect.DeepEqual(now.InRain, whole.InRain) {
			t.Errorf("player %d is first told %+v, and then %+v", seed, a, b)
		}
		if rest, err := now.Whole(t.Context()); err != nil || !reflect.DeepEqual(rest.Steps, whole.Steps) || !slices.Equal(rest.Hours, whole.Hours) {
			t.Errorf("player %d: going on from now gives another plan (%v)", seed, err)
		}
	}
}

// Lake and ocean are about as good while this player saves up.
func TestAskingAgainKeepsTheSetup(t *testing.T) {
	r := request(t, savetest.Midgame(), wfplan.All)
	p := newPlan(t, r)
	var setups []webfishing.Setup
	for i, hours := range []float64{0.448, 5.0 / 60} {
		got, err := journey.Play(game, r, p, hours, sim.NewDice(25, uint64(i)))
		if r.Save = got.Save; err == nil {
			p, err = wfplan.Now(t.Context(), game, r)
		}
		if err != nil {
			t.Fatal(err)
		}
		setups = append(setups, p.Steps[0].Setup)
	}
	if setups[0] != setups[1] {
		t.Errorf("five minutes change %v to %v", setups[0], setups[1])
	}
}

func TestACancelledPlanStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, goal := range wfplan.Goals() {
		if _, err := wfplan.New(ctx, game, request(t, savetest.NewGame(), goal)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", goal, err)
		}
	}
}
