package webfishing

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/purchases"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

type inputs map[string]string

func answerOf[A any](t *testing.T, q question.Question, all ...inputs) A {
	t.Helper()
	text := map[string][]string{}
	for _, some := range all {
		for name, value := range some {
			text[name] = []string{value}
		}
	}
	answer, err := q.Ask(t.Context(), question.Request{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return any(answer).(A)
}

// randomPlayer owns Leeches, a rod that lands what they hook, and some of the rest.
func randomPlayer(r *rand.Rand) webfishing.Player {
	game := webfishing.Default()
	p := game.MaxedPlayer()
	p.Baits = slices.DeleteFunc(p.Baits, func(id string) bool { return id != "worms" && id != "leech" && r.IntN(3) > 0 })
	p.Lures = slices.DeleteFunc(p.Lures, func(id string) bool { return id != "rain_lure" && r.IntN(3) > 0 || r.IntN(4) == 0 })
	p.Buddies = p.Buddies[:r.IntN(3)]
	for _, id := range webfishing.UpgradeIDs() {
		levels := game.Upgrades(id)
		p = p.With(levels[len(levels)-1-r.IntN(4)])
	}
	p.Rank, p.Delay = 1+r.IntN(40), float64(r.IntN(3)*r.IntN(8))
	return p
}

func inputsOf(p webfishing.Player) inputs {
	return inputs{"player": (&save.Save{Player: p}).Code(), "delay": fmt.Sprint(p.Delay)}
}

func TestCommandsAgreeOnAnHour(t *testing.T) {
	t.Parallel()
	const same = 1e-6
	for seed := range uint64(3) {
		player := inputsOf(randomPlayer(rand.New(rand.NewPCG(seed, 1))))
		best := answerOf[*bestAnswer](t, bestQuestion(), player, inputs{"water": "lake"})
		top := best.Setups[0]
		setup := inputs(top.flags())
		rate := answerOf[*rateAnswer](t, rateQuestion(), player, setup)
		near.CheckShare(t, "rate and best", rate.NetMoneyPerHour, top.NetMoneyPerHour, same)

		trip := answerOf[*simulateAnswer](t, simulateQuestion(), player, setup, inputs{"casts": "10", "seed": "1"})
		near.CheckShare(t, "simulate and rate", trip.Estimates[0].Exact, rate.NetMoneyPerHour, same)

		upgrade := answerOf[*upgradeAnswer](t, upgradeQuestion(), player, inputs{"water": "lake", "no-buddies": "true"})
		near.CheckShare(t, "upgrade and best", upgrade.Now.PerHour, top.NetMoneyPerHour, same)
		for _, gear := range best.Purchases {
			i := slices.IndexFunc(upgrade.Purchases, func(p purchases.Purchase[outfit]) bool { return p.ID == gear.ID })
			near.Check(t, "the gain of "+gear.Name, upgrade.Purchases[i].GainPerHour, gear.GainPerHour, same*top.NetMoneyPerHour)
			near.Check(t, "the cost of "+gear.Name, upgrade.Purchases[i].Cost, float64(gear.Cost), 0)
		}

		rank := answerOf[*rankAnswer](t, rankQuestion(), player, setup, inputs{"soda": top.sodaName})
		near.CheckShare(t, "rank and rate", rank.XPPerHour, rate.XPPerHour, same)
		chests := answerOf[*chestsAnswer](t, chestsQuestion(), player, setup)
		near.CheckShare(t, "chests and rank", chests.ChestsPerHour, rank.Quests[len(rank.Quests)-1].CatchesPerHour, 1e-4)

		odds := answerOf[*oddsAnswer](t, oddsQuestion(), setup).Catches[0]
		target := answerOf[*targetAnswer](t, targetQuestion(), player, setup, inputs{"species": odds.ID, "no-buddies": "true"})
		near.CheckShare(t, "target and odds", target.Probability, odds.Probability, same)
		near.CheckShare(t, "target and rate", 1/float64(target.MeanHours), odds.Probability*float64(target.Landing)*rate.BitesPerHour, 1e-4)
	}
}

func TestTargetAndJournalAgreeOnOneSlot(t *testing.T) {
	t.Parallel()
	full := webfishing.Journal{}
	for _, s := range webfishing.Default().AllSpecies() {
		full[s.ID] = webfishing.AllQualities
	}
	species := []string{"fish_rain_leedsichthys", "fish_ocean_whale", "fish_alien_dog", "fish_void_voidfish", "fish_rain_anomalocaris", "wtrash_diamond"}
	for seed := range uint64(2 * len(species)) {
		r, id := rand.New(rand.NewPCG(seed, 2)), species[int(seed)%len(species)]
		p, quality := randomPlayer(r), webfishing.Quality(r.IntN(3))
		p.Journal = maps.Clone(full)
		p.Journal[id] &^= webfishing.QualitySet(0).With(quality)
		habits := inputs{
			"follow-rain": fmt.Sprint(r.IntN(2) == 0), "no-buddies": fmt.Sprint(r.IntN(4) == 0), "soda": []string{"none", "ultra"}[r.IntN(2)],
			"lobby": fmt.Sprint(1 + r.IntN(2)*r.IntN(12)), "ripples": fmt.Sprint(r.IntN(2) * r.IntN(20)), "travel": fmt.Sprint(r.IntN(60)),
		}
		target := answerOf[*targetAnswer](t, targetQuestion(), inputsOf(p), habits, inputs{"species": id, "quality": webfishing.Default().Grade(quality).ID})
		journal := answerOf[*journalAnswer](t, journalQuestion(), inputsOf(p), habits)
		near.CheckShare(t, fmt.Sprint(target.Name, " with ", target.routine(), habits), float64(journal.MeanHours), float64(target.MeanHours), 0.01)
	}
}

func TestThePlanAgreesWithTheOlderAnswers(t *testing.T) {
	t.Parallel()
	game, rank := webfishing.Default(), inputs{"goal": "rank"}
	road := answerOf[*planAnswer](t, planQuestion(), rank)
	upgrade := answerOf[*upgradeAnswer](t, upgradeQuestion(), rank)
	near.CheckShare(t, "upgrade and plan for a new game", float64(upgrade.GoalHours), *road.MeanHours, 1e-9)

	// With nothing left to buy, one open slot is a hunt on the best of the sodas.
	for _, id := range []string{"fish_rain_leedsichthys", "fish_lake_golden_bass", "fish_alien_dog", "fish_void_voidfish"} {
		p := game.MaxedPlayer()
		p.Money, p.Journal = 1e7, webfishing.Journal{}
		for _, s := range game.AllSpecies() {
			p.Journal[s.ID] = webfishing.AllQualities
		}
		p.Journal[id] &^= webfishing.QualitySet(0).With(webfishing.Alpha)
		fastest := math.Inf(1)
		for _, soda := range sodaChoices() {
			target := answerOf[*targetAnswer](t, targetQuestion(), inputsOf(p), inputs{"species": id, "quality": "alpha", "soda": soda.ID, "top": "1"})
			fastest = min(fastest, float64(target.MeanHours))
		}
		road := answerOf[*planAnswer](t, planQuestion(), inputsOf(p), inputs{"goal": "journal"})
		near.CheckShare(t, "plan and target for "+id, *road.MeanHours, fastest, 0.03)
	}
}
