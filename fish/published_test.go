package fish_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/testutil/near"
)

// The appraise, bigcatch, luck and xp tables in testdata are outputs of the
// Fish! Appraiser's own JavaScript.

func TestPricesMatchTheAppraiser(t *testing.T) {
	type row struct {
		Rules    string    `csv:"rules"`
		Fish     string    `csv:"fish"`
		Kg       float64   `csv:"weight_kg"`
		Size     fish.Size `csv:"size"`
		Mutation string    `csv:"mutation"`
		Bonus    float64   `csv:"sell_bonus_pct"`
		Price    float64   `csv:"price"`
	}
	for _, want := range readRows[row](t, "appraise", 586) {
		colour := must(fish.Default().Mutation(want.Mutation)).Multiplier
		got := price(want.Rules, want.Fish, fish.Catch{Kg: want.Kg, Size: want.Size, Colour: colour, SellBonusPct: want.Bonus})
		near.Check(t, fmt.Sprint(want), got, want.Price, 0)
	}
}

func price(ruleSet, species string, c fish.Catch) float64 {
	s := must(rules(ruleSet).Species(species))
	return must(rules(ruleSet).Appraise(must(s.Kg()), must(s.Coins()), c)).Coins
}

func TestWeightsMatchTheAppraiser(t *testing.T) {
	type row struct {
		Rules     string  `csv:"rules"`
		Fish      string  `csv:"fish"`
		BigCatch  float64 `csv:"big_catch"`
		Roll      float64 `csv:"roll"`
		Fraction  float64 `csv:"roll_fraction"`
		Kg        float64 `csv:"roll_kg"`
		Floor     float64 `csv:"floor_fraction"`
		Ceiling   float64 `csv:"ceiling_fraction"`
		FloorKg   float64 `csv:"floor_kg"`
		CeilingKg float64 `csv:"ceiling_kg"`
	}
	for _, want := range readRows[row](t, "bigcatch", 120) {
		r, what := rules(want.Rules), fmt.Sprint(want)
		w := must(r.Weights(must(must(r.Species(want.Fish)).Kg()), fish.Normal, want.BigCatch, 0))
		for _, at := range [][3]float64{{want.Roll, want.Fraction, want.Kg}, {0, want.Floor, want.FloorKg}, {1, want.Ceiling, want.CeilingKg}} {
			agree(t, what, w.Curve.At(at[0]), at[1])
			agree(t, what, w.At(at[0]), at[2])
		}
	}
}

func TestLuckMatchesTheAppraiser(t *testing.T) {
	file := must(os.Open("testdata/luck.csv"))
	defer file.Close()
	rows := must(csv.NewReader(file).ReadAll())
	near.Check(t, "rows", float64(len(rows)-1), 80, 0)
	for _, row := range rows[1:] {
		want := map[string]float64{}
		for i, column := range rows[0][1:] {
			want[strings.TrimPrefix(column, "p_")] = must(strconv.ParseFloat(row[i+1], 64))
		}
		r, luck := rules(row[0]), fish.Luck{Points: want["luck"], Buff: want["buff_mult"], Pool: want["pool_mult"]}
		agree(t, fmt.Sprint(row[:4]), must(r.LuckMultiplier(luck)), want["luck_multiplier"])
		for id, chance := range rarityOdds(r, luck) {
			agree(t, fmt.Sprint(row[:4], id), chance, want[id])
		}
	}
}

func rarityOdds(r *fish.Rules, luck fish.Luck) map[string]float64 {
	odds, byID := must(r.RarityOdds(luck)), map[string]float64{}
	for i, tier := range r.Constants().Rarities {
		byID[tier.ID] = odds[i]
	}
	return byID
}

func TestForecastsMatchTheAppraiser(t *testing.T) {
	type row struct {
		Rules      string  `csv:"rules"`
		Luck       float64 `csv:"luck"`
		Buff       float64 `csv:"buff_mult"`
		Pool       float64 `csv:"pool_mult"`
		Attraction float64 `csv:"attraction"`
		Perfect    float64 `csv:"perfect_pct"`
		Bonus      float64 `csv:"xp_bonus_pct"`
		Wait       float64 `csv:"wait_s"`
		Reel       float64 `csv:"reel_s"`
		Cycle      float64 `csv:"cycle_s"`
		PerCatch   float64 `csv:"xp_per_catch"`
		PerHour    float64 `csv:"xp_per_hour"`
	}
	for _, want := range readRows[row](t, "xp", 100) {
		got, err := rules(want.Rules).Forecast(fish.Farm{
			Luck:       fish.Luck{Points: want.Luck, Buff: want.Buff, Pool: want.Pool},
			Attraction: want.Attraction, PerfectPct: want.Perfect, XPBonusPct: want.Bonus,
		})
		if err != nil {
			t.Fatal(want, err)
		}
		for _, pair := range [][2]float64{
			{got.Cycle.Wait, want.Wait}, {got.Cycle.Reel, want.Reel}, {got.Cycle.Seconds(), want.Cycle},
			{got.XPPerCatch, want.PerCatch}, {got.XPPerHour, want.PerHour},
		} {
			agree(t, fmt.Sprint(want), pair[0], pair[1])
		}
	}
}

func TestLevelsMatchTheGame(t *testing.T) {
	type row struct {
		Level int     `csv:"level"`
		XP    float64 `csv:"total_xp"`
	}
	for _, want := range readRows[row](t, "levels", 1000) {
		near.Check(t, fmt.Sprint(want), must(fish.Default().LevelXP(want.Level)), want.XP, 0)
	}
}

func TestEmbeddedDataPassesItsOwnChecks(t *testing.T) {
	if _, err := fish.New(fish.Default().Data()); err != nil {
		t.Fatal(err)
	}
}
