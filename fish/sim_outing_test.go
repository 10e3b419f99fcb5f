package fish_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/sim"
)

// outingFaults plays a setup in one game, and lists where it strays from another
// game's exact figures.
func outingFaults(played, computed *fish.Game, ruleSet string, s fish.Setup, batches int) (faults []string) {
	const batchCasts, sigmas = 2000, 4.5
	want := must(must(computed.Outing(must(computed.Rules(ruleSet)), s)).Expected())
	outing := must(played.Outing(must(played.Rules(ruleSet)), s))
	player, hooked := outing.Player(), make([]float64, len(want.Chances)+1)
	player.Start(sim.NewDice(3, 0))
	var money, xp, bites sim.Ratio
	var cast fish.Cast
	for range batches {
		var coins, points, hours float64
		for range batchCasts {
			o := player.Play(&cast)
			coins, points, hours = coins+cast.Unrounded, points+o.XP, hours+o.Seconds/3600
			hooked[o.Kind]++
		}
		money.Add(coins, hours)
		xp.Add(points, hours)
		bites.Add(batchCasts, hours)
	}
	check := func(what string, got sim.Estimate, exact float64) {
		if !near.Within(got.Value, exact, sigmas*got.StdErr) {
			faults = append(faults, fmt.Sprintf("%s: sampled %v ± %v, exact %v", what, got.Value, got.StdErr, exact))
		}
	}
	check("money", money.Estimate(), want.Money)
	check("XP", xp.Estimate(), want.XP)
	check("bites", bites.Estimate(), want.Bites)
	for i, species := range outing.Species() {
		// Anscombe's root of a count has the same spread, 1/2, however rare it is.
		expected, spread := want.Chances[i]*float64(batches)*batchCasts, 0.5
		if expected == 0 {
			spread = 0
		} else if s.Play.Time == "" || s.Play.Weather == "" {
			spread = 0.9 // one weather brings its fish in runs
		}
		check(species.ID, sim.Estimate{Value: math.Sqrt(hooked[i] + 3.0/8), StdErr: spread}, math.Sqrt(expected+3.0/8))
	}
	return faults
}

func TestDiceAgreeWithTheExactHour(t *testing.T) {
	t.Parallel()
	g, rng := fish.Default(), rand.New(rand.NewPCG(4, 4))
	spots := g.KnownSpots()
	for i, enchant := range g.Enchants() {
		s := fish.Setup{Build: randomBuild(rng, g), Spot: spots[i%len(spots)], Play: randomPlay(rng, g)}
		s.Build.Enchant = enchant
		switch i % 3 {
		case 0:
			s.Play.Time, s.Play.Weather = "", ""
		case 1:
			s.Play.Time, s.Play.Weather = pick(rng, fish.Times()), pick(rng, fish.Weathers()[:4])
		}
		for _, ruleSet := range []string{fish.Datamine, []string{fish.Documented, fish.Appraiser}[i%2]} {
			for _, fault := range outingFaults(g, g, ruleSet, s, 100) {
				t.Errorf("%s, %s with %s at %s, %+v: %s", ruleSet, s.Build.Rod.ID, enchant.ID, s.Spot.ID, s.Play, fault)
			}
		}
	}
}

// A wait that kept the attraction of its start would leave the dice 0.16% short.
func TestDiceAgreeWhenAttractionComesAndGoes(t *testing.T) {
	t.Parallel()
	data := fish.Default().Data()
	for _, active := range []string{"fog", "rain"} {
		data.Enchants = append(data.Enchants, fish.Enchant{ID: active, Name: active, Active: active, Stats: fish.Stats{Attraction: 50}})
	}
	g, s := must(fish.New(data)), setup("leviathan_rod fur_of_cerberus paulies_bobber none", "open_sea")
	for _, enchant := range []string{"son_of_kriptan", "night_stalker", "the_night_watcher", "fog", "rain"} {
		s.Build.Enchant = must(g.Enchant(enchant))
		for _, ruleSet := range []string{fish.Datamine, fish.Documented} {
			for _, fault := range outingFaults(g, g, ruleSet, s, 250) {
				t.Errorf("%s with %s: %s", ruleSet, enchant, fault)
			}
		}
	}
}

func TestAgreementFailsWhenOneRuleChanges(t *testing.T) {
	t.Parallel()
	s := setup("fortunate_rod lucky_line lucky_bobber money_maker", "crescent_isle")
	s.Play = fish.Play{Time: fish.Day, Weather: fish.Clear}
	for rule, edit := range map[string]func(*fish.Data){
		"sea chance": func(d *fish.Data) { d.World.SeaChance = 0.22 },
		"preference": func(d *fish.Data) { d.World.Preference = 1.7 },
		"mutations":  func(d *fish.Data) { d.World.BothChance = 0.15 },
		"wait":       func(d *fish.Data) { d.Datamine.WaitSeconds = 14 },
		"reel":       func(d *fish.Data) { d.World.ReelPause = 1.1 },
	} {
		data := fish.Default().Data()
		edit(&data)
		if len(outingFaults(must(fish.New(data)), fish.Default(), fish.Datamine, s, 100)) == 0 {
			t.Errorf("a changed %s went unnoticed", rule)
		}
	}
}

func TestRolledPricesAreTheAppraisedOnes(t *testing.T) {
	g := fish.Default()
	for _, r := range g.AllRules() {
		outing := must(g.Outing(r, setup("sunleaf_rod lucky_line lucky_bobber mutator", "open_sea")))
		all, sizes := outing.Species(), map[fish.Size]bool{}
		must(outing.Play(context.Background(), sim.Trip{Seed: 1, Casts: 5000}, func(c *fish.Cast) error {
			s := all[c.Species]
			if !s.Sellable {
				return nil
			}
			sizes[c.Size] = true
			catch := fish.Catch{Kg: c.Kg, Size: c.Size, Colour: must(g.Mutation(c.Colour)).Multiplier}
			if want := must(r.Appraise(must(s.Kg()), must(s.Coins()), catch)).Coins; c.Price != want {
				return fmt.Errorf("%s: %s %+v is appraised at %v", r.ID(), s.ID, *c, want)
			}
			return nil
		}))
		if len(sizes) != 3 {
			t.Errorf("%s gave only the sizes %v", r.ID(), sizes)
		}
	}
}

func TestOutingIsTheSameOnAnyNumberOfCores(t *testing.T) {
	g := fish.Default()
	outing := must(g.Outing(g.Datamine(), setup("alien_rod diamond_line ornamental_bobber son_of_kriptan", "tanglewood")))
	one := must(outing.Play(context.Background(), sim.Trip{Seed: 9, Hours: 950, Workers: 1}, nil))
	for _, workers := range []int{2, 8} {
		if got := must(outing.Play(context.Background(), sim.Trip{Seed: 9, Hours: 950, Workers: workers}, nil)); !reflect.DeepEqual(got, one) {
			t.Errorf("%d cores gave %+v, and one gave %+v", workers, got.Totals, one.Totals)
		}
	}
}

func BenchmarkCast(b *testing.B) {
	g := fish.Default()
	player := must(g.Outing(g.Datamine(), setup("fortunate_rod lucky_line lucky_bobber money_maker", "crescent_isle"))).Player()
	player.Start(sim.NewDice(1, 0))
	var cast fish.Cast
	for b.Loop() {
		player.Play(&cast)
	}
}
