package webfishing

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/sim"
)

// outingFaults plays a setup in one game, and lists where it strays from
// another game's exact figures.
func outingFaults(played, computed *Game, s Setup, p Player, roaming *Roaming, casts int64) (faults []string) {
	tally := must(must(played.Outing(s, p, roaming)).Play(context.Background(), sim.Trip{Seed: 5, Casts: casts, Workers: 1}, nil))
	tally.outing = must(computed.Outing(s, p, roaming))
	want := must(tally.Expected())
	check := func(what string, sampled sim.Estimate, exact float64) {
		if strays(sampled, exact) {
			faults = append(faults, fmt.Sprintf("%+v: %s: sampled %v ± %v, exact %v", s, what, sampled.Value, sampled.StdErr, exact))
		}
	}
	// Anscombe's root of a count has a spread of at most 1/2, however rare it is.
	checkCount := func(what string, got int64, mean float64) {
		check(what, sim.Estimate{Value: math.Sqrt(float64(got) + 3.0/8), StdErr: 0.5 * float64(cpu.Bit(mean > 0))}, math.Sqrt(mean+3.0/8))
	}
	check("money", tally.MoneyPerHour(), want.NetMoney)
	check("XP", tally.XPPerHour(), want.XP)
	check("catches", tally.CatchesPerHour(), want.Catches)
	for i, n := range tally.Species {
		checkCount(computed.data.Species[i].ID, n, want.Species[i])
	}
	for q, n := range tally.Qualities {
		checkCount(computed.Grade(Quality(q)).ID, n, want.Qualities[q])
	}
	return faults
}

// Every lure meets every water and bait, with the rest of the setup and the
// player's levels taken in turn.
func TestDiceAgreeWithTheExactEngine(t *testing.T) {
	g := Default()
	players := []Player{g.MaxedPlayer(), rod(2, 1), rod(4, 3)}
	players[1].RodChance, players[1].RodLuck, players[1].Tacklebox, players[1].Delay = 0, 0, 10, 3
	players[2].RodLuck, players[2].Tacklebox, players[2].HitsPerSecond = 2, 25, 5
	sodas := []string{"", "potion_catch", "potion_catch_big", "potion_catch_deluxe", ""}
	for l, lure := range g.Lures() {
		t.Run(lure.ID, func(t *testing.T) {
			t.Parallel()
			turn := l
			for _, water := range Waters() {
				for _, bait := range g.Baits() {
					turn++
					s := Setup{Water: water, Bait: bait.ID, Lure: lure.ID, Soda: sodas[turn%5], Rain: turn%4 == 0, Ripple: turn%11 < 3 && water != Meteor}
					for _, fault := range outingFaults(g, g, s, players[turn%3], nil, 16_000) {
						t.Error(fault)
					}
				}
			}
		})
	}
}

func TestDiceAgreeOnTheWorldClock(t *testing.T) {
	t.Parallel()
	g := Default()
	for _, travel := range []float64{0, 20, 70} {
		s := Setup{Water: Ocean, Bait: "nautilus", Lure: "sparkling_lure", Soda: "potion_catch_big"}
		for _, fault := range outingFaults(g, g, s, g.MaxedPlayer(), &Roaming{Travel: travel}, 150_000) {
			t.Errorf("travelling %v s: %s", travel, fault)
		}
	}
}

func TestRoamingPlayerTakesEveryMeteor(t *testing.T) {
	g := Default()
	tally := must(must(g.Outing(Setup{Bait: "cricket"}, g.MaxedPlayer(), &Roaming{Travel: 20})).Play(context.Background(), sim.Trip{Seed: 1, Hours: 3000}, nil))
	events := g.Events()
	meteors := tally.Seconds / events[2].MeanGap
	near.Check(t, "meteors", float64(tally.Meteors), meteors, sigmas*math.Sqrt(meteors))
	near.Check(t, "casts in rain", float64(tally.InRain)/float64(tally.Casts), g.RainOverhead()/events[1].MeanGap, 0.006)
	if ripples := tally.Seconds / events[3].MeanGap; tally.Ripples == 0 || float64(tally.Ripples) > ripples {
		t.Errorf("the player took %d of %v ripples", tally.Ripples, ripples)
	}
}

func TestDiceAgreeOnOddData(t *testing.T) {
	t.Parallel()
	g := edited(func(d *Data) {
		species(d, "fish_lake_bass").Unobtainable = true
		species(d, "fish_lake_carp").LootWeight = 0
		species(d, "fish_lake_koi").Difficulty = 200 // so slow that the chaser runs the marker down
		species(d, "fish_void_voidfish").Tier = 5
		d.Rules.Reel.MinSpeed = 0.05
		d.Rules.Catch.VoidChance = 0.2
	})
	for _, fault := range outingFaults(g, g, Setup{Water: Void, Bait: "worms"}, rod(8, 0), nil, 200_000) {
		t.Error(fault)
	}
}

func TestAgreementFailsWhenOneRuleChanges(t *testing.T) {
	t.Parallel()
	s, p := Setup{Bait: "squid", Lure: "sparkling_lure", Rain: true}, rod(3, 2)
	if faults := outingFaults(Default(), Default(), s, p, nil, 50_000); len(faults) > 0 {
		t.Fatal(faults)
	}
	for rule, edit := range map[string]func(*Data){
		"number of draws": func(d *Data) { d.Rules.Catch.Draws = 2 },
		"rain roll":       func(d *Data) { d.Rules.Catch.RainChance = 0.1 },
		"size":            func(d *Data) { d.Rules.Size.Mean = 1.35 },
		"rung":            func(d *Data) { d.Baits[4].RungOpulent = 0.17 },
		"bite bonus":      func(d *Data) { d.Rules.Bite.MissBonus = 0.06 },
		"spot health":     func(d *Data) { d.Rules.Reel.HealthScale = 0.8 },
		"refill price":    func(d *Data) { d.Baits[4].FullRefillCost = 800 },
	} {
		if len(outingFaults(edited(edit), Default(), s, p, nil, 50_000)) == 0 {
			t.Errorf("a changed %s went unnoticed", rule)
		}
	}
}

func TestOutingIsTheSameOnAnyNumberOfCores(t *testing.T) {
	outing := must(Default().Outing(Setup{Bait: "squid", Lure: "rain_lure", Soda: "potion_catch"}, rod(4, 3), &Roaming{Travel: 30}))
	play := func(workers int) (*Tally, []Cast) {
		var log []Cast
		return must(outing.Play(context.Background(), sim.Trip{Seed: 9, Hours: 950, Workers: workers}, func(c *Cast) error {
			log = append(log, *c)
			return nil
		})), log
	}
	one, oneLog := play(1)
	for _, workers := range []int{2, 8} {
		if got, log := play(workers); !reflect.DeepEqual(got, one) || !slices.Equal(log, oneLog) {
			t.Errorf("%d cores gave %+v, and one gave %+v", workers, got.Totals, one.Totals)
		}
	}
}

func TestACastAllocatesNothing(t *testing.T) {
	player := must(Default().Outing(Setup{Bait: "squid", Lure: "challenge_lure", Soda: "potion_catch"}, rod(4, 3), &Roaming{Travel: 30})).Player()
	player.Start(sim.NewDice(1, 0))
	var cast Cast
	if allocs := testing.AllocsPerRun(1, func() {
		for range 5000 {
			player.Play(&cast)
		}
	}); allocs != 0 {
		t.Errorf("5,000 casts made %v allocations", allocs)
	}
}

func TestRefillsRoundUpAsTheGameDoes(t *testing.T) {
	minnows := must(Default().Bait("minnow"))
	if part, whole := minnows.refillCost(7, 10), minnows.refillCost(0, 50); part != 31 || whole != 100 {
		t.Errorf("refills cost $%d and $%d, want $31 and $100", part, whole)
	}
}

func TestQuestPaceMatchesTheDice(t *testing.T) {
	g := Default()
	s, p := Setup{Bait: "minnow", Lure: "double_hook", Rain: true}, rod(2, 2)
	counts := map[QuestID]float64{}
	tally := must(must(g.Outing(s, p, nil)).Play(context.Background(), sim.Trip{Seed: 2, Casts: 100_000}, func(c *Cast) error {
		caught := g.data.Species[c.Species]
		ratio := c.Size / caught.AverageSize
		for id, qualifies := range map[QuestID]bool{
			LakeQuest: caught.Table == LakeTable || caught.ID == TreasureChest, RainQuest: c.Rain, TopTierQuest: caught.Tier == 2,
			SmallQuest: 0.1 <= ratio && ratio < 0.5, BigQuest: ratio >= 2.25, ChestQuest: caught.ID == TreasureChest,
		} {
			counts[id] += float64(c.Landed * cpu.Bit(qualifies))
		}
		return nil
	}))
	landings := must(g.Calculator().Landings(s, p))
	for _, quest := range g.World().Quests {
		want := landings.QuestPace(quest.ID) * tally.Seconds / 3600
		near.Check(t, quest.Name, counts[quest.ID], want, sigmas*math.Sqrt(1.3*want))
	}
}

func BenchmarkCast(b *testing.B) {
	g := Default()
	player := must(g.Outing(Setup{Bait: "gildedworm", Lure: "sparkling_lure", Soda: "potion_catch_big"}, g.MaxedPlayer(), nil)).Player()
	player.Start(sim.NewDice(1, 0))
	var cast Cast
	for b.Loop() {
		player.Play(&cast)
	}
}
