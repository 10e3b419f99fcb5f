package fish

import (
	"math/rand/v2"
	"slices"

	"github.com/creel-calc/creel/sim"
)

// MaxScrapRolls is the most rolls that [Rules.RollScrap] plays.
const MaxScrapRolls = 10_000_000

// A Prize is an outcome of a scrap roll. Count is the times that players saw it
// or, if its Confidence is "confirmed", its weight in the game's own table.
type Prize struct {
	ID         string     `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Count      int        `csv:"count" toml:"count"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

func (p Prize) spellings() []string { return []string{p.ID, p.Name} }

// ScrapSample returns how many recorded rolls the scrap odds rest on: 0 if they
// are the game's own.
func (r *Rules) ScrapSample() int {
	if !slices.ContainsFunc(r.set.Scrap, func(p Prize) bool { return p.Confidence != "confirmed" }) {
		return 0
	}
	return r.set.scrapTotal()
}

func (s *RuleSet) scrapTotal() int {
	total := 0
	for _, prize := range s.Scrap {
		total += prize.Count
	}
	return total
}

// ScrapOdds returns the chance of each of Constants().Scrap on one roll.
func (r *Rules) ScrapOdds() []float64 {
	odds := make([]float64, len(r.set.Scrap))
	for i, prize := range r.set.Scrap {
		odds[i] = float64(prize.Count) / float64(r.set.scrapTotal())
	}
	return odds
}

// RollScrap plays rolls out, and counts each of Constants().Scrap. A prize of
// scrap is counted, not rolled again.
func (r *Rules) RollScrap(rolls int, seed uint64) ([]int, error) {
	if err := inRange("the number of rolls", float64(rolls), 0, MaxScrapRolls); err != nil {
		return nil, err
	}
	ends, total := make([]int, len(r.set.Scrap)), 0
	for i, prize := range r.set.Scrap {
		total += prize.Count
		ends[i] = total
	}
	counts, rng := make([]int, len(ends)), rand.New(sim.NewDice(seed, 0))
	for range rolls {
		prize, _ := slices.BinarySearch(ends, rng.IntN(total)+1)
		counts[prize]++
	}
	return counts, nil
}
