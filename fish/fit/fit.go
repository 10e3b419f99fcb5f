package fit

import (
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
)

// A Catch is one fish as the game showed it.
type Catch struct {
	Kg       float64
	Coins    *float64 // nil if the price was not noted
	BigCatch float64
	RodMaxKg float64 // 0 for no limit
	Size     fish.Size
	Colour   float64 // the colour mutation's multiplier; 0 counts as 1
}

// An Interval is an estimate within its 95% limits. Where the catches do not
// determine a value, Estimate is NaN, and Low and High are what they still
// prove: 0 and +Inf at worst.
type Interval struct{ Estimate, Low, High float64 }

// Determined reports whether there is an estimate.
func (i Interval) Determined() bool { return !math.IsNaN(i.Estimate) }

// Holds reports whether a value lies within the limits.
func (i Interval) Holds(value float64) bool { return i.Low <= value && value <= i.High }

func undetermined() Interval { return Interval{math.NaN(), 0, math.Inf(1)} }

// A Result is what one species' catches say about it.
type Result struct {
	MinKg, MaxKg, PriceFloor, PriceCeil Interval
	// Algebra is what the lightest and heaviest catch alone would give.
	Algebra Algebra
	// Flags are the catches that cannot be true, in order.
	Flags []Flag
	// Advice says why a value is loose or undetermined, and what catch would help.
	Advice []string

	sentences map[string]message.Message
}

// Message returns a flag's reason or a piece of advice in the form that Creel translates.
func (r Result) Message(sentence string) message.Message { return r.sentences[sentence] }

// A Flag is a catch that the rules cannot explain. A catch has at most one.
type Flag struct {
	Catch  int // an index into the catches
	Reason string
	// WeightUsed says that the fit left out only its price. Otherwise it left out the whole catch.
	WeightUsed bool
}

// Species fits the catches of one species, whose weights were rounded to the
// nearest stepKg. See [Step].
func Species(rules *fish.Rules, catches []Catch, stepKg float64) (Result, error) {
	return SpeciesContext(context.Background(), rules, catches, stepKg)
}

// SpeciesContext is [Species], but gives up soon after ctx ends.
func SpeciesContext(ctx context.Context, rules *fish.Rules, catches []Catch, stepKg float64) (Result, error) {
	s, err := observe(ctx, rules, catches, stepKg)
	if err != nil {
		return Result{}, err
	}
	s.screen()
	m := s.model()
	draws, _ := m.posterior()
	if len(draws) == 0 && m.spread > 0 && !s.stopped() && s.rejectSized() {
		m = s.model()
		draws, _ = m.posterior()
	}
	if s.stopped() {
		return Result{}, ctx.Err()
	}
	r := m.summarise(draws)
	r.Algebra, r.Flags, r.sentences = s.algebra(), s.sortedFlags(), s.sentences
	for _, advice := range s.advise(r) {
		r.Advice = append(r.Advice, s.say(advice))
	}
	return r, nil
}

const (
	shownStep  = 0.1 // the game shows one decimal
	finestStep = 1e-6
	// largest bounds every number in a catch, so that sums stay finite.
	largest = 1e12
)

// Step returns the kilograms to which a log's weights seem to be rounded: the
// game's 0.1, unless most have more decimals, or many are all whole.
func Step(weights []float64) float64 {
	distinct := slices.Compact(slices.Sorted(slices.Values(weights)))
	multiples := func(step float64) (count int) {
		for _, kg := range distinct {
			if math.Abs(kg/step-math.Round(kg/step)) < 1e-4 {
				count++
			}
		}
		return count
	}
	const beyondChance = 8
	if len(distinct) >= beyondChance && multiples(1) == len(distinct) {
		return 1
	}
	for decimals := 1; math.Pow10(-decimals) > finestStep; decimals++ {
		if step := math.Pow10(-decimals); 2*multiples(step) >= len(distinct) {
			return step
		}
	}
	return finestStep
}

func (c Catch) check() error {
	coins := 0.0
	if c.Coins != nil {
		coins = *c.Coins
	}
	for _, x := range [...]float64{c.Kg, coins, c.RodMaxKg, c.Colour} {
		if !(math.Abs(x) <= largest) {
			return message.Errorf("%v is out of range: the limit is %g", x, largest)
		}
	}
	switch {
	case c.RodMaxKg < 0 || c.Colour < 0:
		return message.Errorf("neither the rod's limit (%v) nor the colour multiplier (%v) can be negative", c.RodMaxKg, c.Colour)
	case c.Size != "" && c.Size != fish.Normal && c.Size != fish.Huge && c.Size != fish.Tiny:
		return message.Errorf("unknown size %q: use normal, huge or tiny", c.Size)
	}
	return nil
}
