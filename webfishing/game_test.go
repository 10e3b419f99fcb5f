package webfishing

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestNewNamesTheFault(t *testing.T) {
	for want, change := range map[string]func(*Data){
		`species "fish_lake_koi": average_size_cm is 0`: func(d *Data) { species(d, "fish_lake_koi").AverageSize = 0 },
		`species "fish_lake_koi": loot_weight is NaN`:   func(d *Data) { species(d, "fish_lake_koi").LootWeight = math.NaN() },
		`the id is used twice`:                          func(d *Data) { d.Lures = append(d.Lures, d.Lures[1]) },
		`the species treasure_chest is missing`:         func(d *Data) { species(d, TreasureChest).ID = "box" },
		`size band 3: the rows must ascend`:             func(d *Data) { d.SizeBands[2].From = 0.05 },
		`rules.catch: draws is 0`:                       func(d *Data) { d.Rules.Catch.Draws = 0 },
	} {
		data := Default().Data()
		change(&data)
		if _, err := New(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q in it", err, want)
		}
	}
}

func TestBadSetupsAndPlayersAreRefused(t *testing.T) {
	g := Default()
	for want, setup := range map[string]Setup{
		"without bait":             {},
		`did you mean "nautilus"?`: {Bait: "nautlus"},
		"unknown water":            {Bait: "worms", Water: "puddle"},
		"never both":               {Bait: "worms", Water: Meteor, Ripple: true},
	} {
		if _, err := g.Rate(setup, g.MaxedPlayer()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q in it", err, want)
		}
	}
	for _, p := range []Player{{}, rod(9, 0), rod(0, -1), {Tacklebox: 5, Delay: math.NaN()}} {
		if _, err := g.Rate(Setup{Bait: "worms"}, p); err == nil {
			t.Errorf("%+v was accepted", p)
		}
	}
}

func TestCampCost(t *testing.T) {
	p := Player{CampTier: 2, CampOwed: 1500}
	for tier, want := range map[int]float64{1: 0, 2: 0, 3: 1500, 4: 11_500} {
		near.Check(t, "cost", float64(Default().CampCost(p, tier)), want, 0)
	}
}

// Whatever New accepts must give figures that make sense.
func TestExtremeRulesGiveSaneRates(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	maybe := func(value *float64, extremes ...float64) {
		if random.IntN(4) == 0 {
			*value = extremes[random.IntN(len(extremes))]
		}
	}
	for range 60 {
		data, p := Default().Data(), rod(random.IntN(9), random.IntN(6))
		r, alien := &data.Rules.Reel, species(&data, "fish_alien_dog")
		maybe(&alien.AverageSize, 1e-6, 1e7)
		maybe(&alien.Difficulty, 0, 1e9)
		maybe(&alien.XP, 0, 1e9)
		maybe(&data.Rules.Size.Deviation, 0.05, 10)
		maybe(&r.MinDifficulty, 0.1, 250)
		maybe(&r.MaxDifficulty, 250, 1000)
		maybe(&r.HeadStart, 0, 200)
		maybe(&r.Speed, 0.01, 10)
		maybe(&r.ChaseSpeed, 0.01, 10)
		maybe(&r.DifficultyPerSpot, 0.1, 1000)
		maybe(&r.HealthScale, 0.01, 10)
		maybe(&r.MinHealthRoll, 0.01, 1.2)
		maybe(&p.HitsPerSecond, MinHitsPerSecond, MaxHitsPerSecond)
		r.MaxSpots, r.SpotGap, r.LastSpot = 1+random.IntN(8), 10*random.IntN(4), 19*random.IntN(6)
		setup := Setup{Water: Meteor, Bait: "minnow", Lure: data.Lures[random.IntN(16)].ID}
		rate := must(must(New(data)).RoughCalculator().Rate(setup, p))
		if !(rate.Landing >= 0 && rate.Landing <= 1 && rate.Cast.Reel >= -1e-9 && rate.Income.Total() >= 0 && rate.XP >= 0) || math.IsInf(rate.XP+rate.NetMoney, 0) {
			t.Errorf("%+v with %+v gives %+v", setup, *r, rate)
		}
	}
}
