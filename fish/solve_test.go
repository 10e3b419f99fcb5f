package fish_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestTheAppraisersSolvedExamples(t *testing.T) {
	for _, r := range []*fish.Rules{rules(fish.Documented), rules(fish.Appraiser)} {
		near.Check(t, "true max", must(r.SolveMax(fish.Shown{Kg: 1}, 0.1, -90)).Value, 1.11, 0.005)
		near.Check(t, "true min", must(r.SolveMin(fish.Shown{Kg: 0.56}, 1.11, 90)).Value, 0.10, 0.005)
		line := must(r.SolvePrice(fish.Range{Low: 0.1, High: 0.5},
			fish.Sale{Coins: 29, Size: fish.Tiny}, fish.Sale{Weight: fish.Shown{Kg: 0.1}, Coins: 31}))
		agree(t, "per kg", line.PerKg.Value, 20)
		agree(t, "floor", line.Floor.Value, 31)
		agree(t, "ceiling", line.Ceil.Value, 39)
	}
}

func TestAShownWeightIsARange(t *testing.T) {
	w := must(rules(fish.Documented).Weights(fish.Range{Low: 0.1, High: 1.11}, fish.Normal, -90, 0))
	near.Check(t, "the ceiling", w.At(1), 0.99992, 5e-6)
	possible := fish.Range{Low: w.At(0), High: w.At(1)}
	if !(fish.Shown{Kg: 1, Step: 0.01}).Fits(possible) || (fish.Shown{Kg: 1}).Fits(possible) || (fish.Shown{Kg: 1.01, Step: 0.01}).Fits(possible) {
		t.Error("a catch shown as 1.00 kg should fit under the ceiling, and neither exactly 1 kg nor 1.01 kg")
	}
}

func TestRoundedPricesLeaveARange(t *testing.T) {
	r, kg := rules(fish.Documented), fish.Range{Low: 0.1, High: 0.5}
	solve := func(step float64) fish.Solution {
		return must(r.SolvePrice(kg,
			fish.Sale{Weight: fish.Shown{Kg: 0.2, Step: step}, Coins: 33}, fish.Sale{Weight: fish.Shown{Kg: 0.3, Step: step}, Coins: 35})).Ceil
	}
	agree(t, "the top price", solve(0).Value, 39)
	agree(t, "its least", solve(0).Range.Low, 36.5)
	agree(t, "its most", solve(0).Range.High, 41.5)
	agree(t, "its least with rounded weights", solve(0.1).Range.Low, 34.5+0.15*1/0.2)
	if most := solve(0.1).Range.High; !math.IsInf(most, 1) {
		t.Errorf("weights that could be equal allow any top price, not at most %v", most)
	}
}

func TestAFallThatRoundingExplainsIsSolved(t *testing.T) {
	// A price of 33.2 at any weight gives both: 100 when tripled, and 33.
	golden, plain := fish.Sale{Weight: fish.Shown{Kg: 2}, Coins: 100, Colour: 3}, fish.Sale{Weight: fish.Shown{Kg: 3}, Coins: 33}
	line := must(rules(fish.Documented).SolvePrice(fish.Range{Low: 1, High: 5}, golden, plain))
	holds(t, "the top price", line.Ceil, 33.2)
	holds(t, "the answer", line.Ceil, line.Ceil.Value)
	holds(t, "the rate", line.PerKg, line.PerKg.Value)
}

func holds(t *testing.T, what string, s fish.Solution, truth float64) {
	t.Helper()
	if slack := 1e-9 * math.Abs(truth); !(s.Range.Low-slack <= truth && truth <= s.Range.High+slack) {
		t.Errorf("%s: %v leaves out the true %v", what, s.Range, truth)
	}
}

func TestSolvedRangesHoldTheTruth(t *testing.T) {
	rng, solved := rand.New(rand.NewPCG(5, 6)), 0
	show := func(kg float64) fish.Shown { return fish.Shown{Kg: math.Round(kg*10) / 10, Step: 0.1} }
	for range 3000 {
		r := pick(rng, fish.Default().AllRules())
		kg, coins := fish.Range{Low: 0.1 + 3*rng.Float64()}, fish.Range{Low: float64(10 + rng.IntN(90))}
		kg.High, coins.High = kg.Low+0.3+5*rng.Float64(), coins.Low+float64(rng.IntN(300))
		bigCatch := float64(rng.IntN(400) - 200)
		w := must(r.Weights(kg, fish.Normal, bigCatch, 0))
		holds(t, "the top weight", must(r.SolveMax(show(w.At(1)), kg.Low, bigCatch)), kg.High)
		holds(t, "the bottom weight", must(r.SolveMin(show(w.At(0)), kg.High, bigCatch)), kg.Low)

		sell := func(size fish.Size) fish.Sale {
			c := fish.Catch{Kg: must(r.Weights(kg, size, 0, 0)).At(rng.Float64()), Size: size, Colour: pick(rng, []float64{1, 1, 1.3, 5})}
			return fish.Sale{Weight: show(c.Kg), Coins: must(r.Appraise(kg, coins, c)).Coins, Size: size, Colour: c.Colour}
		}
		size := fish.Normal
		if r.ID() != fish.Appraiser { // whose solver and prices disagree about a Tiny
			size = pick(rng, []fish.Size{fish.Normal, fish.Normal, fish.Huge, fish.Tiny})
		}
		first, second := sell(size), sell(fish.Normal)
		if line, err := r.SolvePrice(kg, first, second); err == nil {
			what := fmt.Sprint(r.ID(), kg, coins, first, second)
			holds(t, what, line.Floor, coins.Low)
			holds(t, what, line.Ceil, coins.High)
			holds(t, what, line.PerKg, (coins.High-coins.Low)/(kg.High-kg.Low))
			solved++
		}
	}
	if solved < 2700 {
		t.Errorf("only %d of 3000 pairs of sales were solved", solved)
	}
}

func TestUnsolvableInputsAreExplained(t *testing.T) {
	r, kg := rules(fish.Documented), fish.Range{Low: 0.1, High: 0.5}
	sale := func(kg, coins float64) fish.Sale { return fish.Sale{Weight: fish.Shown{Kg: kg}, Coins: coins} }
	for want, err := range map[string]error{
		"ceiling is zero":          failure(r.SolveMax(fish.Shown{Kg: 1}, 0.1, -300)),
		"cannot be lighter":        failure(r.SolveMax(fish.Shown{Kg: 1}, 2, -90)),
		"floor is the whole range": failure(r.SolveMin(fish.Shown{Kg: 1}, 2, 300)),
		"cannot be heavier":        failure(r.SolveMin(fish.Shown{Kg: 3}, 2, 90)),
		"would be negative":        failure(r.SolveMin(fish.Shown{Kg: 0.2}, 2, 90)),
		"not NaN":                  failure(r.SolveMax(fish.Shown{Kg: math.NaN()}, 0.1, 0)),
		"equal weights":            failure(r.SolvePrice(kg, sale(0.2, 30), sale(0.2, 31))),
		"sold for less":            failure(r.SolvePrice(kg, sale(0.2, 40), sale(0.3, 31))),
		"as if they weighed 0.1":   failure(rules(fish.Datamine).SolvePrice(kg, sale(0, 29), sale(0.1, 31))),
		"one price":                failure(r.SolvePrice(fish.Range{Low: 1, High: 1}, sale(1, 1), sale(2, 2))),
		"above the highest":        failure(r.SolvePrice(fish.Range{Low: 2, High: 1}, sale(1, 1), sale(2, 2))),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func failure[T any](_ T, err error) error { return err }
