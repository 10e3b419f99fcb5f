package fit

import (
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
)

// Support says how well one rule set explains a log.
type Support struct {
	Rules string // its id
	// Flagged is how many of the catches compared it cannot explain.
	Flagged int
	// LogOdds is the natural logarithm of the log's chance under this set over
	// that under the best one: 0 for the best.
	LogOdds float64
}

// Rejected reports whether another set explains the log at least 1,000 times better.
func (s Support) Rejected() bool { return s.LogOdds < -math.Log(1000) }

const (
	// slipChance is the chance allowed for a catch to be written down wrongly,
	// so that it takes two impossible ones to reject a rule set.
	slipChance = 0.01
	// mostWeighed is how many species, the most caught, have the shape of their weights compared.
	mostWeighed = 8
	// mostCompared is how many of a species' catches count. More would add time, not certainty.
	mostCompared = 250
)

// Compare weighs rule sets against a log, given as the catches of each species.
// They differ in how Big Catch and the rod shape the weights, and in what a
// Tiny or Huge weighs and sells for; a log with none of those supports all alike.
// Only the first 250 catches of each species are compared.
func Compare(ctx context.Context, sets []*fish.Rules, species [][]Catch, stepKg float64) ([]Support, error) {
	supports := make([]Support, len(sets))
	for rank, catches := range slices.SortedStableFunc(slices.Values(species), func(a, b []Catch) int { return len(b) - len(a) }) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		catches = catches[:min(len(catches), mostCompared)]
		doubted := make([]bool, len(catches))
		for i, rules := range sets {
			s, err := observe(ctx, rules, catches, stepKg)
			if err != nil {
				return nil, err
			}
			s.screen()
			supports[i].Flagged += len(s.flags)
			supports[i].LogOdds += float64(len(s.flags)) * math.Log(slipChance)
			for _, flag := range s.flags {
				doubted[flag.Catch] = true
			}
		}
		if rank < mostWeighed {
			if err := weighShapes(ctx, supports, sets, plainWeights(catches, doubted), stepKg); err != nil {
				return nil, err
			}
		}
	}
	best := math.Inf(-1)
	for _, s := range supports {
		best = max(best, s.LogOdds)
	}
	for i, rules := range sets {
		supports[i].Rules, supports[i].LogOdds = rules.ID(), supports[i].LogOdds-best
	}
	return supports, ctx.Err()
}

// plainWeights returns the weights that every rule set can be asked to explain.
func plainWeights(catches []Catch, doubted []bool) (plain []Catch) {
	for i, c := range catches {
		if !doubted[i] && c.Size != fish.Huge && c.Size != fish.Tiny {
			plain = append(plain, Catch{Kg: c.Kg, BigCatch: c.BigCatch, RodMaxKg: c.RodMaxKg})
		}
	}
	return plain
}

// weighShapes adds each set's evidence: the chance of the weights, averaged over all limits.
func weighShapes(ctx context.Context, supports []Support, sets []*fish.Rules, catches []Catch, step float64) error {
	const fewest = 5 // With fewer, the prior would decide.
	if len(catches) < fewest {
		return nil
	}
	evidence := make([]float64, len(sets))
	for i, rules := range sets {
		s, err := observe(ctx, rules, catches, step)
		if err != nil {
			return err
		}
		_, evidence[i] = s.model().posterior()
	}
	best := slices.Max(evidence)
	if math.IsInf(best, -1) {
		return nil
	}
	for i := range sets {
		// At worst, every catch is a slip.
		supports[i].LogOdds += max(evidence[i]-best, float64(len(catches))*math.Log(slipChance))
	}
	return nil
}
