// Package fittest makes catch logs of a species whose true figures are known,
// and scores the fit on them. Tests and the benchmark share it.
package fittest

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/fit"
)

// A Truth is a species' real figures.
type Truth struct{ Kg, Coins fish.Range }

// Values lists the figures in the order of a [Score].
func (t Truth) Values() [4]float64 { return [4]float64{t.Kg.Low, t.Kg.High, t.Coins.Low, t.Coins.High} }

// AnyTruth draws a species with a top weight of 1 to 1,000 kg and a top price
// of 20 to 20,000 coins, so that either may be the more coarsely rounded.
func AnyTruth(rng *rand.Rand) Truth {
	kg, coins := math.Pow(1000, rng.Float64()), 20*math.Pow(1000, rng.Float64())
	return Truth{
		fish.Range{Low: kg * (0.1 + 0.4*rng.Float64()), High: kg},
		fish.Range{Low: coins * (0.3 + 0.4*rng.Float64()), High: coins},
	}
}

// A Trial says how logs are made.
type Trial struct {
	Rules   *fish.Rules
	Catches int
	// BigCatch holds the values that the catches take in turn.
	BigCatch []float64
	// RodAt is the rod's limit as a fraction of the way up the range, or 0 for none.
	RodAt float64
	// Mutations gives one catch in eight a size, and one in eight a colour.
	Mutations bool
}

// Log rolls one log by the rules, with weights rounded as the game shows them.
func (t Trial) Log(rng *rand.Rand, truth Truth) ([]fit.Catch, error) {
	catches := make([]fit.Catch, t.Catches)
	for i := range catches {
		c := fit.Catch{BigCatch: t.BigCatch[i%len(t.BigCatch)], Size: fish.Normal}
		if t.RodAt > 0 {
			c.RodMaxKg = math.Ceil(10*truth.Kg.At(t.RodAt)) / 10
		}
		if t.Mutations && rng.IntN(8) == 0 {
			c.Colour = []float64{1.1, 1.3, 1.5, 2, 3, 5}[rng.IntN(6)]
		}
		if t.Mutations && rng.IntN(8) == 0 {
			c.Size = []fish.Size{fish.Tiny, fish.Huge}[rng.IntN(2)]
		}
		if c.Size == fish.Huge && t.Rules.ID() == fish.Appraiser { // which gives a Huge no weight
			c.Size = fish.Normal
		}
		weights, err := t.Rules.Weights(truth.Kg, c.Size, c.BigCatch, c.RodMaxKg)
		if err != nil {
			return nil, err
		}
		kg := weights.At(rng.Float64())
		price, err := t.Rules.Appraise(truth.Kg, truth.Coins, fish.Catch{Kg: kg, Size: c.Size, Colour: c.Colour})
		if err != nil {
			return nil, err
		}
		c.Kg, c.Coins = math.Round(10*kg)/10, &price.Coins
		catches[i] = c
	}
	return catches, nil
}

// A Score sums up fits of many logs. Arrays hold the lowest and top weight,
// then the lowest and top price. Widths and errors are medians, as fractions of
// the true range, and NaN if no log determined the value.
type Score struct {
	// Covered is the share of logs whose interval held the truth, and Determined
	// the share that gave an estimate.
	Covered, Determined, Width [4]float64
	// Error and AlgebraError are those of the lowest weight.
	Error, AlgebraError float64
	// Flagged counts catches that were wrongly called impossible.
	Flagged int
}

// Run fits a number of logs, each of a species drawn afresh.
func (t Trial) Run(rng *rand.Rand, logs int, draw func(*rand.Rand) Truth) (Score, error) {
	var score Score
	var widths [4][]float64
	var errs, algebraErrs []float64
	for range logs {
		truth := draw(rng)
		catches, err := t.Log(rng, truth)
		if err != nil {
			return score, err
		}
		r, err := fit.Species(t.Rules, catches, 0.1)
		if err != nil {
			return score, err
		}
		values := truth.Values()
		for i, interval := range [4]fit.Interval{r.MinKg, r.MaxKg, r.PriceFloor, r.PriceCeil} {
			if interval.Holds(values[i]) {
				score.Covered[i] += 1 / float64(logs)
			}
			if interval.Determined() {
				score.Determined[i] += 1 / float64(logs)
				widths[i] = append(widths[i], (interval.High-interval.Low)/(values[i|1]-values[i&^1]))
			}
		}
		if miss := truth.Kg.Fraction(r.Algebra.MinKg); r.MinKg.Determined() && !math.IsNaN(miss) {
			errs, algebraErrs = append(errs, math.Abs(truth.Kg.Fraction(r.MinKg.Estimate))), append(algebraErrs, math.Abs(miss))
		}
		score.Flagged += len(r.Flags)
	}
	for i := range widths {
		score.Width[i] = median(widths[i])
	}
	score.Error, score.AlgebraError = median(errs), median(algebraErrs)
	return score, nil
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	slices.Sort(values)
	return values[len(values)/2]
}
