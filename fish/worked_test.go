package fish_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestFloorAndCeiling(t *testing.T) {
	r := rules(fish.Documented)
	near.Check(t, "the ceiling at -90", must(r.Curve(-90)).At(1), 0.891007, 5e-7)
	near.Check(t, "the floor at +90", must(r.Curve(90)).At(0), 0.453990, 5e-7)
	near.Check(t, "the shift at +90", must(r.Curve(90)).Shift(), 0.3, 1e-15)
	near.Check(t, "the Appraiser's shift at +250", must(rules(fish.Appraiser).Curve(250)).Shift(), 1.0/3, 1e-15)
}

func TestALittleBigCatchIsWorseThanNone(t *testing.T) {
	mean := func(points float64) float64 { return must(rules(fish.Datamine).Curve(points)).Mean() }
	agree(t, "the mean at 0", mean(0), 2/math.Pi)
	if !(mean(1) < mean(53) && mean(53) < mean(0) && mean(0) < mean(54)) {
		t.Errorf("means at 0, 1, 53 and 54: %v, %v, %v, %v", mean(0), mean(1), mean(53), mean(54))
	}
}

func TestWeightsAgreeWithAFineGridOfRolls(t *testing.T) {
	const rolls = 4000
	rng, kg := rand.New(rand.NewPCG(7, 8)), fish.Range{Low: 10, High: 80}
	for range 150 {
		r, size := pick(rng, fish.Default().AllRules()), fish.Normal
		if r.ID() != fish.Appraiser {
			size = pick(rng, []fish.Size{fish.Normal, fish.Normal, fish.Huge, fish.Tiny})
		}
		bigCatch, limit := float64(rng.IntN(700)-350), pick(rng, []float64{0, 5, 30, 70, 200})
		w, probe := must(r.Weights(kg, size, bigCatch, limit)), 100*rng.Float64()
		var mean, under float64
		exactly := map[float64]float64{}
		for i := range rolls {
			weight := w.At((float64(i) + 0.5) / rolls)
			mean += weight / rolls
			if exactly[weight] += 1.0 / rolls; weight <= probe {
				under += 1.0 / rolls
			}
		}
		what := fmt.Sprint(r.ID(), " ", size, bigCatch, limit)
		near.Check(t, what+" mean", w.Mean(), mean, 0.01)
		near.Check(t, what+" CDF", w.CDF(probe), under, 1e-3)
		for _, atom := range w.Atoms() {
			near.Check(t, what+" pile-up", atom.Chance, exactly[atom.Kg], 1e-3)
		}
	}
}

func TestAGoldenAlligatorGar(t *testing.T) {
	for i, r := range fish.Default().AllRules() {
		for c, want := range map[fish.Catch][3]float64{
			{Kg: 45, Colour: 3}:                   {335, 335, 348},
			{Kg: 200, Size: fish.Huge, Colour: 3}: {701, 671, 761},
			{Size: fish.Tiny, Colour: 3}:          {190, 222, 189},
		} {
			near.Check(t, fmt.Sprint(r.ID(), c), price(r.ID(), "alligator_gar", c), want[i], 0)
		}
	}
}

func TestElevenDocumentedTinyPricesAreNegative(t *testing.T) {
	var priced, negative float64
	for _, s := range rules(fish.Documented).AllSpecies() {
		if _, err := s.Coins(); err == nil {
			if priced++; price(fish.Documented, s.ID, fish.Catch{Size: fish.Tiny}) < 0 {
				negative++
			}
		}
	}
	near.Check(t, "priced species", priced, 112, 0)
	near.Check(t, "negative", negative, 11, 0)
	near.Check(t, "Shellonodon", price(fish.Documented, "shellonodon", fish.Catch{Size: fish.Tiny}), -29272, 0)
}

func TestRecordedSalesFitTheGamesTable(t *testing.T) {
	type row struct {
		Fish   string    `csv:"fish"`
		Kg     float64   `csv:"weight_kg"`
		Price  *float64  `csv:"price"`
		Size   fish.Size `csv:"size"`
		Colour float64   `csv:"mutation_multiplier,omitempty"`
		Low    float64   `csv:"datamine_price_low,omitempty"`
		High   float64   `csv:"datamine_price_high,omitempty"`
	}
	fit := 0.0
	for _, sale := range readRows[row](t, "observed", 18) {
		r, shown := rules(fish.Datamine), fish.Shown{Kg: sale.Kg, Step: 0.1}
		if w := must(r.Weights(must(must(r.Species(sale.Fish)).Kg()), sale.Size, 0, 0)); !shown.Fits(w.Kg) {
			t.Errorf("a %s %s of %v kg is outside %v", sale.Size, sale.Fish, sale.Kg, w.Kg)
		}
		if sale.Price == nil {
			continue
		}
		low := price(fish.Datamine, sale.Fish, fish.Catch{Kg: shown.Range().Low, Size: sale.Size, Colour: sale.Colour})
		high := price(fish.Datamine, sale.Fish, fish.Catch{Kg: shown.Range().High, Size: sale.Size, Colour: sale.Colour})
		near.Check(t, sale.Fish, low, sale.Low, 0)
		near.Check(t, sale.Fish, high, sale.High, 0)
		if low <= *sale.Price && *sale.Price <= high {
			fit++
		}
	}
	near.Check(t, "sales that fit, of 7", fit, 6, 0)
}

func TestWorkedRarityOdds(t *testing.T) {
	tiers := []string{"trash", "abundant", "fabled", "mythic", "exotic", "secret", "ultimate_secret", "relic"}
	for _, want := range []struct {
		rules string
		luck  float64
		pct   [8]float64
	}{
		{fish.Documented, 0, [8]float64{9, 27, 4.4, 2.5, 0.085, 0.01, 0.005, 3}},
		{fish.Appraiser, 0, [8]float64{9, 27, 4.4, 2.5, 0.085, 0.01, 0.005, 3}},
		{fish.Datamine, 0, [8]float64{9.1264, 27.3792, 3.7656, 1.7390, 0.7206, 0.0081, 0.0028, 2.5}},
		{fish.Documented, -50, [8]float64{12.6958, 43.7509, 2.0475, 1.0128, 0.0300, 0.0032, 0.0015, 1.6036}},
		{fish.Appraiser, -50, [8]float64{15.2947, 37.5287, 1.6848, 0.8931, 0.0283, 0.0031, 0.0015, 3}},
		{fish.Documented, 500, [8]float64{1.6752, 3.5120, 14.3984, 11.7066, 0.5696, 0.0877, 0.0534, 6.8604}},
		{fish.Appraiser, 500, [8]float64{1.7446, 3.6575, 14.9952, 12.1918, 0.5932, 0.0913, 0.0556, 3}},
		{fish.Datamine, 500, [8]float64{1.2708, 5.4554, 10.7041, 4.4157, 1.7778, 0.2413, 0.0722, 2.5}},
	} {
		odds := rarityOdds(rules(want.rules), fish.Luck{Points: want.luck})
		for i, tier := range tiers {
			near.Check(t, fmt.Sprint(want.rules, want.luck, tier), 100*odds[tier], want.pct[i], 5e-5)
		}
	}
	anchored := rarityOdds(rules(fish.Documented), fish.Luck{Points: 1000})
	near.Check(t, "Trash at 1,000 luck", anchored["trash"], 0.0079, 5e-5)
	near.Check(t, "Ultimate Secret over its base rate", anchored["ultimate_secret"]/0.00005, 19.9, 0.05)
}

func TestWorkedCycles(t *testing.T) {
	r := rules(fish.Documented)
	plain := must(r.Forecast(fish.Farm{}))
	agree(t, "cycle", plain.Cycle.Seconds(), 22.215)
	agree(t, "XP a catch", plain.XPPerCatch, 17.967)
	near.Check(t, "XP an hour", plain.XPPerHour, 2911.6, 0.05)
	for attraction, wait := range map[float64]float64{-20: 14, 0: 14, 10: 12.6, 40: 8.4, 65: 4.9, 90: 1.4, 100: 0, 130: 0} {
		near.Check(t, "the wait", must(r.Forecast(fish.Farm{Attraction: attraction})).Cycle.Wait, wait, 1e-12)
	}
	near.Check(t, "the easiest reel", fish.Default().World().ReelSeconds(1), 5.5, 1e-12)
	near.Check(t, "the hardest reel", fish.Default().World().ReelSeconds(8), 12.6, 0.05)
}

func TestXPAnHourSumsTheRoundedTiers(t *testing.T) {
	s := setup("speedy_rod basic_line basic_bobber enlightened", "open_sea")
	s.Play.PerfectPct = 40
	// Each is the game's XP plus 35%, rounded up; then times 1.5, rounded up.
	xp := map[string][2]float64{
		"trash": {10, 10}, "abundant": {21, 32}, "common": {21, 32}, "curious": {27, 41}, "elusive": {27, 41}, "relic": {27, 41},
		"fabled": {34, 51}, "mythic": {34, 51}, "exotic": {41, 62}, "secret": {48, 72}, "ultimate_secret": {54, 81},
	}
	hour, want := must(fish.Default().Hour(s)), 0.0
	for _, haul := range hour.Hauls {
		want += haul.Bites * (0.6*xp[haul.Species.Rarity][0] + 0.4*xp[haul.Species.Rarity][1])
	}
	agree(t, "XP an hour", hour.XP, want)
}

func TestScrapRollsFollowTheirOdds(t *testing.T) {
	const rolls = 200_000
	for id, sample := range map[string]float64{fish.Documented: 103, fish.Appraiser: 762, fish.Datamine: 0} {
		r := rules(id)
		near.Check(t, id+" sample", float64(r.ScrapSample()), sample, 0)
		counts := must(r.RollScrap(rolls, 9))
		for i, chance := range r.ScrapOdds() {
			near.Check(t, fmt.Sprint(id, i), float64(counts[i]), rolls*chance, 4*math.Sqrt(rolls*chance))
		}
	}
}

func TestBadNumbersAndNamesAreRefused(t *testing.T) {
	r, kg := rules(fish.Documented), fish.Range{Low: 1, High: 2}
	for _, bad := range []float64{math.NaN(), math.Inf(1), -1e300} {
		for i, err := range []error{
			failure(r.Curve(bad)), failure(r.Weights(kg, fish.Normal, 0, bad)), failure(r.Weights(fish.Range{High: bad}, fish.Normal, 0, 0)),
			failure(r.Appraise(kg, kg, fish.Catch{Kg: bad})), failure(r.Appraise(kg, kg, fish.Catch{SellBonusPct: bad})),
			failure(r.RarityOdds(fish.Luck{Points: bad})), failure(r.RarityOdds(fish.Luck{Buff: bad})),
			failure(r.Forecast(fish.Farm{Attraction: bad})), failure(r.Forecast(fish.Farm{PerfectPct: bad})),
			failure(r.SolveMin(fish.Shown{Kg: 1}, bad, 0)), failure(r.SolvePrice(kg, fish.Sale{Coins: bad}, fish.Sale{})),
			failure(fish.Default().Scorer(fish.Money{}, nil, fish.Play{LuckBuff: bad})),
		} {
			if err == nil {
				t.Errorf("call %d accepted %v", i, bad)
			}
		}
	}
	g := fish.Default()
	for i, err := range []error{
		failure(g.Rules("wiki")), failure(g.Build("stone rod", "", "", "")), failure(g.Spot("coconut")), failure(r.Species("kraken")),
		failure(g.LevelXP(0)), failure(r.RollScrap(-1, 1)), failure(r.Appraise(kg, kg, fish.Catch{Size: "vast"})),
		failure(g.Scorer(fish.Want{Species: "kraken"}, nil, fish.Play{})),
	} {
		if err == nil {
			t.Errorf("call %d was accepted", i)
		}
	}
}
