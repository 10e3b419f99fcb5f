package fit_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/fit"
	"github.com/creel-calc/creel/internal/testutil/fittest"
	"github.com/creel-calc/creel/internal/testutil/near"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rules(id string) *fish.Rules { return must(fish.Default().Rules(id)) }

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func gar() fittest.Truth {
	return fittest.Truth{Kg: fish.Range{Low: 10, High: 80}, Coins: fish.Range{Low: 74, High: 149}}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	const logs = 100
	trials := []fittest.Trial{
		{Rules: rules(fish.Documented), Catches: 40, BigCatch: []float64{0}},
		{Rules: rules(fish.Documented), Catches: 10, BigCatch: []float64{-50, 90}, RodAt: 0.8, Mutations: true},
		{Rules: rules(fish.Appraiser), Catches: 40, BigCatch: []float64{150}, Mutations: true},
		{Rules: rules(fish.Datamine), Catches: 200, BigCatch: []float64{65}, Mutations: true},
	}
	mean := 0.0
	for i, trial := range trials {
		score := must(trial.Run(rand.New(rand.NewPCG(1, uint64(i))), logs, fittest.AnyTruth))
		if slices.Min(score.Covered[:]) < 0.87 || slices.Min(score.Determined[:]) < 0.9 || score.Flagged > 0 {
			t.Errorf("trial %d: %+v", i, score)
		}
		if i == 0 && score.Error > 0.8*score.AlgebraError {
			t.Errorf("the lowest weight is off by %v, and the algebra's by %v", score.Error, score.AlgebraError)
		}
		// The lightest of n catches is within ln(20)/n of the roll's floor 95% of the time.
		if needed := math.Log(20) / 40 * math.Pi / 2; i == 0 && score.Width[0] > 1.15*needed {
			t.Errorf("the lowest weight's interval is %v of the range, where %v would do", score.Width[0], needed)
		}
		for _, share := range score.Covered {
			mean += share / float64(4*len(trials))
		}
	}
	if standardError := math.Sqrt(0.95 * 0.05 / float64(logs*len(trials))); !near.Within(mean, 0.95, 3*standardError) {
		t.Errorf("the intervals cover %v of the time", mean)
	}
}

// The game's whole prices lie on the very edge of what rounding up allows.
func TestWholePricesAreCovered(t *testing.T) {
	trial := fittest.Trial{Rules: rules(fish.Datamine), Catches: 60, BigCatch: []float64{0}, Mutations: true}
	score := must(trial.Run(seeded(), 60, func(*rand.Rand) fittest.Truth { return gar() }))
	if slices.Min(score.Covered[:]) < 0.87 {
		t.Errorf("%+v", score)
	}
}

// A long log shows any bias: here, from placing catches by price next to those at the rod's limit.
func TestALongLogOnAWeakRodIsCovered(t *testing.T) {
	truth := fittest.Truth{Kg: fish.Range{Low: 1, High: 3.8}, Coins: fish.Range{Low: 19, High: 49}}
	trial := fittest.Trial{Rules: rules(fish.Datamine), Catches: 2400, BigCatch: []float64{100, 0, -100}, RodAt: 0.53, Mutations: true}
	score := must(trial.Run(seeded(), 12, func(*rand.Rand) fittest.Truth { return truth }))
	if slices.Min(score.Covered[:]) < 0.75 {
		t.Errorf("%+v", score)
	}
}

func TestMatchesAPlainGrid(t *testing.T) {
	documented, weights := rules(fish.Documented), []float64{41.3, 50.2, 55.5, 63.8, 64.1, 70.6, 74.9, 77.2}
	var catches []fit.Catch
	for _, kg := range weights {
		catches = append(catches, fit.Catch{Kg: kg + 1000}) // far enough from 0 that it cuts nothing off
	}
	const lowStep, highStep = 0.25, 0.05
	var below []float64 // the mass of each lowest weight from the lightest catch down, summed
	total := 0.0
	for low := 1041.35 - lowStep/2; low > 850; low -= lowStep {
		for high := 1077.15 + highStep/2; high < 1120; high += highStep {
			w, mass := fish.Weights{Kg: fish.Range{Low: low, High: high}, Cap: math.Inf(1)}, 1/(high-low)
			for _, c := range catches {
				mass *= w.CDF(c.Kg+0.05) - w.CDF(c.Kg-0.05)
			}
			total += mass
		}
		below = append(below, total)
	}
	reach := func(share float64) float64 {
		i, _ := slices.BinarySearch(below, share*total)
		return 1041.35 - lowStep*(float64(i)+0.5)
	}
	got := must(fit.Species(documented, catches, 0.1)).MinKg
	if !near.Within(got.Estimate, reach(0.5), 0.4) || !near.Within(got.Low, reach(0.95), 1.5) || !near.Within(got.High, 1041.3, 0.2) {
		t.Errorf("got %v, want %v from %v up", got, reach(0.5), reach(0.95))
	}
}

func TestOrderDoesNotMatter(t *testing.T) {
	trial := fittest.Trial{Rules: rules(fish.Documented), Catches: 90, BigCatch: []float64{0, 30, -20}, Mutations: true}
	catches := must(trial.Log(seeded(), gar()))
	first := must(fit.Species(trial.Rules, catches, 0.1))
	slices.Reverse(catches)
	if second := must(fit.Species(trial.Rules, catches, 0.1)); fmt.Sprint(first) != fmt.Sprint(second) {
		t.Errorf("%v\n%v", first, second)
	}
}

func TestFlagsOnlyTheWrongCatch(t *testing.T) {
	for _, c := range []struct {
		rules, reason string
		wrong         fit.Catch
	}{
		{fish.Documented, "far heavier", fit.Catch{Kg: 455}},
		{fish.Documented, "rod's limit", fit.Catch{Kg: 45, RodMaxKg: 30}},
		{fish.Documented, "negative", fit.Catch{Kg: -45}},
		{fish.Documented, "only a Tiny", fit.Catch{}},
		{fish.Documented, "does not match", fit.Catch{Kg: 45, Coins: new(335.0)}},
		{fish.Documented, "weighs 0", fit.Catch{Kg: 1, Size: fish.Tiny}},
		{fish.Datamine, "Huge of this species", fit.Catch{Kg: 100, Size: fish.Huge}},
		{fish.Datamine, "Tiny of this species", fit.Catch{Kg: 9, Size: fish.Tiny}},
		{fish.Datamine, "lowest price", fit.Catch{Kg: 1, Size: fish.Tiny, Coins: new(140.0)}},
		{fish.Datamine, "no whole price", fit.Catch{Kg: 45, Colour: 3, Coins: new(335.0)}},
	} {
		trial := fittest.Trial{Rules: rules(c.rules), Catches: 40, BigCatch: []float64{0}}
		r := must(fit.Species(trial.Rules, append(must(trial.Log(seeded(), gar())), c.wrong), 0.1))
		if len(r.Flags) != 1 || r.Flags[0].Catch != 40 || !strings.Contains(r.Flags[0].Reason, c.reason) || !near.Within(r.MaxKg.Estimate, 80, 1) {
			t.Errorf("%s: flags %v, top weight %v", c.reason, r.Flags, r.MaxKg)
		}
	}
}

func TestFlagsASlipAmongManyBuilds(t *testing.T) {
	trial := fittest.Trial{Rules: rules(fish.Documented), Catches: 40, BigCatch: []float64{-50, -40, -30, -20, -10, 0, 10, 20, 30, 40}}
	r := must(fit.Species(trial.Rules, append(must(trial.Log(seeded(), gar())), fit.Catch{Kg: 455, BigCatch: 15}), 0.1))
	if len(r.Flags) != 1 || r.Flags[0].Catch != 40 || !r.MaxKg.Holds(80) {
		t.Errorf("flags %v, top weight %v", r.Flags, r.MaxKg)
	}
}

// A Huge's weight is scaled down, rounding and all, so it covers less than its neighbours.
func TestRoundingLeavesNoGapInALongLog(t *testing.T) {
	small := fittest.Truth{Kg: fish.Range{Low: 0.4, High: 2.1}, Coins: fish.Range{Low: 1004, High: 2675}}
	catches := must(fittest.Trial{Rules: rules(fish.Documented), Catches: 2000, BigCatch: []float64{0}}.Log(seeded(), small))
	if r := must(fit.Species(rules(fish.Documented), append(catches, fit.Catch{Kg: 2.8, Size: fish.Huge}), 0.1)); len(r.Flags) > 0 {
		t.Errorf("%d catches were flagged, first %v", len(r.Flags), r.Flags[0])
	}
}

func TestAChangeOfGearIsNoSlip(t *testing.T) {
	for _, c := range [][2]fittest.Trial{
		{{BigCatch: []float64{-250}}, {BigCatch: []float64{250}}},
		{{BigCatch: []float64{200}}, {BigCatch: []float64{-200}}},
		{{BigCatch: []float64{0}, RodAt: 0.1}, {BigCatch: []float64{100}}},
	} {
		for _, set := range fish.Default().AllRules() {
			before, after := c[0], c[1]
			before.Rules, before.Catches, after.Rules, after.Catches = set, 300, set, 3
			catches := append(must(before.Log(seeded(), gar())), must(after.Log(seeded(), gar()))...)
			if r := must(fit.Species(set, catches, 0.1)); len(r.Flags) > 0 {
				t.Errorf("%s, %+v: flags %v", set.ID(), c, r.Flags)
			}
		}
	}
}

func TestSaysWhatIsUndetermined(t *testing.T) {
	for _, c := range []struct {
		trial    fittest.Trial
		min, max bool
		advice   string
	}{
		{fittest.Trial{Rules: rules(fish.Documented), Catches: 1, BigCatch: []float64{0}}, false, false, "more ordinary catches"},
		{fittest.Trial{Rules: rules(fish.Documented), Catches: 30, BigCatch: []float64{300}}, false, true, "Big Catch hides the lowest"},
		{fittest.Trial{Rules: rules(fish.Documented), Catches: 30, BigCatch: []float64{-300}}, true, false, "Big Catch hides the top"},
		{fittest.Trial{Rules: rules(fish.Documented), Catches: 30, BigCatch: []float64{90}, RodAt: 0.1}, false, false, "stronger rod"},
		{fittest.Trial{Rules: rules(fish.Datamine), Catches: 30, BigCatch: []float64{0}, RodAt: 0.5}, true, false, "or a Huge one"},
	} {
		r := must(fit.Species(c.trial.Rules, must(c.trial.Log(seeded(), gar())), 0.1))
		if r.MinKg.Determined() != c.min || r.MaxKg.Determined() != c.max || !r.MinKg.Holds(10) || !r.MaxKg.Holds(80) ||
			!strings.Contains(strings.Join(r.Advice, " "), c.advice) {
			t.Errorf("%s: %+v", c.advice, r)
		}
	}
}

func TestCompareKeepsTheTrueRules(t *testing.T) {
	for _, c := range []struct {
		rules     string
		bigCatch  float64
		mutations bool
		want      string
	}{
		{fish.Documented, 0, false, "documented appraiser datamine"},
		{fish.Documented, 90, false, "documented appraiser"},
		{fish.Datamine, 90, false, "datamine"},
		{fish.Documented, 0, true, "documented"},
		{fish.Appraiser, 0, true, "appraiser"},
		{fish.Datamine, 0, true, "datamine"},
	} {
		trial := fittest.Trial{Rules: rules(c.rules), Catches: 120, BigCatch: []float64{c.bigCatch}, Mutations: c.mutations}
		var kept []string
		for _, s := range must(fit.Compare(t.Context(), fish.Default().AllRules(), [][]fit.Catch{must(trial.Log(seeded(), gar()))}, 0.1)) {
			if !s.Rejected() {
				kept = append(kept, s.Rules)
			}
		}
		if got := strings.Join(kept, " "); got != c.want {
			t.Errorf("%+v: kept %s", c, got)
		}
	}
}

func TestStep(t *testing.T) {
	for want, weights := range map[float64][]float64{
		0.1: {1, 2, 3.5, 4.25}, 0.01: {1.25, 2.5, 3.01}, 1: {1, 2, 3, 5, 8, 13, 21, 34}, 1e-6: {math.Pi, math.E},
	} {
		if got := fit.Step(weights); got != want {
			t.Errorf("%v: got %v, want %v", weights, got, want)
		}
	}
}

func TestOddCatchesGiveSoundIntervals(t *testing.T) {
	rng := seeded()
	pick := func(from ...float64) float64 { return from[rng.IntN(len(from))] }
	for i := range 200 {
		catches := make([]fit.Catch, rng.IntN(7))
		for j := range catches {
			catches[j] = fit.Catch{
				Kg: pick(0, 0.1, 0.2, 5, 5, 7.5, 1e9), BigCatch: pick(0, 0, 0, -400, 200, 400), RodMaxKg: pick(0, 0, 5), Colour: pick(0, 0, 1.1),
				Size: []fish.Size{fish.Normal, fish.Normal, fish.Huge, fish.Tiny}[rng.IntN(4)], Coins: []*float64{nil, new(pick(-3, 0, 30, 33, 1e12))}[rng.IntN(2)],
			}
		}
		r := must(fit.Species(fish.Default().AllRules()[i%3], catches, 0.1))
		for _, v := range []fit.Interval{r.MinKg, r.MaxKg, r.PriceFloor, r.PriceCeil} {
			if !(0 <= v.Low && v.Low <= v.High) || v.Determined() && !v.Holds(v.Estimate) || !v.Determined() && len(r.Advice) == 0 {
				t.Fatalf("%+v gave %+v", catches, r)
			}
		}
	}
	if _, err := fit.Species(rules(fish.Documented), []fit.Catch{{Kg: math.NaN()}}, 0.1); err == nil {
		t.Error("a weight of NaN was accepted")
	}
}
