package fish_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/testutil/near"
)

func setup(gear, spot string) fish.Setup {
	g, parts := fish.Default(), strings.Fields(gear)
	return fish.Setup{Build: must(g.Build(parts[0], parts[1], parts[2], parts[3])), Spot: must(g.Spot(spot))}
}

func TestWorkedHours(t *testing.T) {
	for _, want := range []struct {
		gear, spot        string
		clearDay, average float64
	}{
		{"stick_and_string basic_line basic_bobber none", "coconut_bay_fresh", 4969.9, 11045.9},
		{"sunleaf_rod basic_line basic_bobber none", "coconut_bay_salt", 56363.7, 56530.4},
		{"fortunate_rod lucky_line lucky_bobber money_maker", "open_sea", 137292.7, 136925.1},
		{"alien_rod diamond_line ornamental_bobber son_of_kriptan", "tanglewood", 190037.4, 163156.5},
		{"rod_of_the_pharaoh fur_of_cerberus rainbow_slime_bobber mutator", "luxian_dunes_salt", 163392.9, 165078.5},
		{"runesteel_rod flavored_line feline_bobber dimensional_line", "crescent_isle", 108627.1, 109561.4},
		{"darkwood_rod carbon_line blue_bobber shiny_hunter", "volcanic_depths", 119381.6, 120630.5},
	} {
		s := setup(want.gear, want.spot)
		near.Check(t, want.gear, must(fish.Default().Hour(s)).Money, want.average, 0.05)
		s.Play = fish.Play{Time: fish.Day, Weather: fish.Clear}
		near.Check(t, want.gear+" on a clear day", must(fish.Default().Hour(s)).Money, want.clearDay, 0.05)
	}
}

func pick[T any](rng *rand.Rand, items []T) T { return items[rng.IntN(len(items))] }

func randomBuild(rng *rand.Rand, g *fish.Game) fish.Build {
	return fish.Build{Rod: pick(rng, g.Rods()), Line: pick(rng, g.Lines()), Bobber: pick(rng, g.Bobbers()), Enchant: pick(rng, g.Enchants())}
}

func randomPlay(rng *rand.Rand, g *fish.Game) fish.Play {
	return fish.Play{
		Time: pick(rng, []fish.Time{"", "", fish.Night}), Weather: pick(rng, append(fish.Weathers(), "", "", "")),
		Pool: pick(rng, append(g.Pools(), fish.Pool{}, fish.Pool{})), LuckBuff: pick(rng, []float64{0, 0, 2, 10}),
		SpeedPotion: rng.IntN(2) == 0, Indexes: rng.IntN(6), PerfectPct: 100 * rng.Float64(),
	}
}

func TestAnHoursPartsAddUp(t *testing.T) {
	g, rng := fish.Default(), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		s := fish.Setup{Build: randomBuild(rng, g), Spot: pick(rng, g.KnownSpots()), Play: randomPlay(rng, g)}
		h := must(g.Hour(s))
		var chance, bites, money, share float64
		for _, haul := range h.Hauls {
			chance, bites, money = chance+haul.Chance, bites+haul.Bites, money+haul.Money
		}
		for _, period := range h.Periods {
			share += period.Share
		}
		agree(t, "species odds", chance, 1)
		agree(t, "periods", share, 1)
		agree(t, "bites", bites, h.Cycle.PerHour())
		agree(t, "money", money, h.Money)
		agree(t, "bites of anything", must(g.PerHour(s, fish.Want{})), bites)
		agree(t, "bites of the likeliest", must(g.PerHour(s, fish.Want{Species: h.Hauls[0].Species.ID})), h.Hauls[0].Bites)
	}
}

// relicsSell is a game in which the species that never mutate have a price.
func relicsSell() *fish.Game {
	data := fish.Default().Data()
	for i := range data.DatamineSpecies {
		if s := &data.DatamineSpecies[i]; s.Rarity == "relic" {
			s.Sellable, s.MaxKg = true, new(900.0)
		}
	}
	return must(fish.New(data))
}

// unevenReels is a game in which preferences change the mean reel time.
func unevenReels() *fish.Game {
	data := fish.Default().Data()
	for i := range data.DatamineSpecies {
		data.DatamineSpecies[i].Difficulty = float64(1 + i%9)
	}
	return must(fish.New(data))
}

func TestScorerAgreesWithTheSumOverSpecies(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	goals := []fish.Goal{fish.Money{}, fish.Money{}, fish.XP{}, fish.Want{Species: "baby_megalodon", Size: fish.Huge}, fish.Want{Rarity: "relic"}}
	for _, g := range []*fish.Game{fish.Default(), relicsSell(), unevenReels()} {
		for round, goal := range goals {
			play, spots := randomPlay(rng, g), g.KnownSpots()
			if round == 0 {
				play = fish.Play{}
			}
			scorer := must(g.Scorer(goal, spots, play))
			for _, enchant := range g.Enchants() {
				build := randomBuild(rng, g)
				build.Enchant = enchant
				for i, got := range scorer.Score(&build) {
					want := must(g.PerHour(fish.Setup{Build: build, Spot: spots[i], Play: play}, goal))
					near.Check(t, fmt.Sprint(goal, build.Rod.ID, build.Enchant.ID, spots[i].ID), got, want, 1e-12*want)
				}
			}
		}
	}
}

func TestMutationOdds(t *testing.T) {
	g := fish.Default()
	plain := g.MutationOdds(fish.Enchant{}, fish.Pool{})
	agree(t, "none", plain.Chance(fish.Normal, fish.None), 0.790875)
	agree(t, "size only", plain.Chance(fish.Huge, fish.None)+plain.Chance(fish.Tiny, fish.None), 0.087875)
	agree(t, "colour only", 23*plain.Chance(fish.Normal, "golden"), 0.064125)
	agree(t, "both", 2*23*plain.Chance(fish.Tiny, "golden"), 0.057125)

	whirlpool := g.MutationOdds(fish.Enchant{}, must(g.Pool("strange_whirlpool")))
	agree(t, "Huge in a whirlpool", whirlpool.Chance(fish.Huge, ""), (0.075+0.925*0.15)*(0.85+0.15/2))
	savanna := g.MutationOdds(must(g.Enchant("shiny_hunter")), must(g.Pool("savanna_rift")))
	coloured := 0.1 + 0.9*0.15
	agree(t, "Tiger in a rift", savanna.Chance("", "tiger"), 0.8*coloured*(0.85/2+0.15/23))
	agree(t, "Shiny by enchant", savanna.Chance("", "shiny"), 0.2+0.8*coloured*0.15/23)
	agree(t, "anything", savanna.Chance("", ""), 1)
}

func TestBoosts(t *testing.T) {
	g, s := fish.Default(), setup("toy_rod lucky_line basic_bobber none", "open_sea")
	s.Play = fish.Play{SpeedPotion: true, LuckBuff: 4, Indexes: 2, Pool: must(g.Pool("shadow_chasm"))}
	agree(t, "the wait with a speed potion", must(g.Hour(s)).Cycle.Wait, 7.5)
	agree(t, "buffs add, and a pool multiplies", must(g.Datamine().LuckMultiplier(g.Luck(30, s.Play, fish.Moonrain))), 1+60*6*1.5/100)
}

func TestImpossibleSetupsAreRefused(t *testing.T) {
	g := fish.Default()
	if _, err := g.Hour(setup("toy_rod basic_line basic_bobber none", "twilight_realm")); !errors.Is(err, fish.ErrUnknown) {
		t.Errorf("Twilight Realm gave %v, want ErrUnknown", err)
	}
	for want, spoil := range map[string]func(*fish.Setup){
		"only at night": func(s *fish.Setup) { s.Play = fish.Play{Time: fish.Day, Weather: fish.Moonrain} },
		"the time":      func(s *fish.Setup) { s.Play.Time = "noon" },
		"perfect":       func(s *fish.Setup) { s.Play.PerfectPct = 101 },
		"luck must":     func(s *fish.Setup) { s.Build.Line.Luck = math.NaN() },
		"needs a rod":   func(s *fish.Setup) { s.Build = fish.Build{} },
	} {
		s := setup("toy_rod basic_line basic_bobber none", "open_sea")
		spoil(&s)
		if _, err := g.Hour(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestANilGoalCountsMoney(t *testing.T) {
	g, s := fish.Default(), setup("sunleaf_rod basic_line basic_bobber none", "coconut_bay_salt")
	near.Check(t, "by species", must(g.PerHour(s, nil)), 56530.4, 0.05)
	near.Check(t, "by the scorer", must(g.Scorer(nil, []fish.Spot{s.Spot}, s.Play)).Score(&s.Build)[0], 56530.4, 0.05)
}
