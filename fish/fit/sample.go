package fit

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
)

// A sample is one species' catches as one rule set reads them, less those that
// it cannot explain.
type sample struct {
	rules   *fish.Rules
	set     fish.RuleSet
	step    float64
	catches []Catch
	seen    []*observation // by weight
	flags   []Flag

	lines *lines // nil if the prices settle no line
	// What Tiny and Huge catches prove outright.
	minKg, floor, ceil fish.Range
}

// An observation is a catch with its rounding and its multipliers undone.
type observation struct {
	catch int
	kind  kind
	curve fish.Curve
	// kg and limit are scaled down for a Huge that was rolled on a stretched range.
	kg         fish.Range
	limit      float64
	atLimit    bool
	coins      fish.Range // anything, if it has no price
	multiplier float64
}

// A kind says what an observation's weight depends on.
type kind int

const (
	rolled   kind = iota // the curve, between the two limits
	tiny                 // the lower limit alone, or nothing
	evenHuge             // the upper limit alone
	anyHuge              // the rules do not say
)

// observe reads each catch by itself. [sample.screen] holds them against each other.
func observe(rules *fish.Rules, catches []Catch, step float64) (*sample, error) {
	if !(step >= finestStep && step <= largest) {
		return nil, fmt.Errorf("weights cannot be rounded to %v kg: the finest step is %g", step, finestStep)
	}
	s := &sample{rules: rules, set: rules.Constants(), step: step, catches: catches, minKg: anything(), floor: anything(), ceil: anything()}
	all := make([]observation, len(catches))
	for i, c := range catches {
		curve, err := rules.Curve(c.BigCatch)
		if err = cmp.Or(err, c.check()); err != nil {
			return nil, fmt.Errorf("catch %d: %w", i+1, err)
		}
		o := &all[i]
		*o = observation{catch: i, curve: curve, multiplier: cmp.Or(c.Colour, 1)}
		if problem := s.readWeight(o, c); problem != "" {
			s.flags = append(s.flags, Flag{i, problem})
		} else if problem := s.readPrice(o, c); problem != "" {
			s.flags = append(s.flags, Flag{i, problem})
		} else {
			s.seen = append(s.seen, o)
		}
	}
	slices.SortFunc(s.seen, func(a, b *observation) int {
		if a.kg != b.kg {
			return byRange(a.kg, b.kg)
		}
		return cmp.Or(byRange(a.coins, b.coins), cmp.Compare(catches[a.catch].BigCatch, catches[b.catch].BigCatch),
			cmp.Compare(a.limit, b.limit), cmp.Compare(a.kind, b.kind))
	})
	return s, nil
}

// readWeight fills in what a catch's weight says, or returns why it cannot be true.
func (s *sample) readWeight(o *observation, c Catch) (problem string) {
	o.kg = fish.Range{Low: c.Kg - s.step/2, High: c.Kg + s.step/2}
	o.limit = cmp.Or(c.RodMaxKg, math.Inf(1))
	switch {
	case c.Kg < 0:
		return "a weight cannot be negative"
	case c.Size == fish.Tiny && s.set.TinyWeight == 0:
		if o.kg.Low > 0 {
			return "a Tiny weighs 0 kg under these rules"
		}
		o.kind, o.kg = tiny, fish.Range{}
	case c.Size == fish.Tiny:
		o.kind = tiny
	case c.Size == fish.Huge && s.set.HugeStretch > 0:
		if o.kg.Low > o.limit { // No source says that the rod limits a Huge.
			o.limit = math.Inf(1)
		}
		o.kg, o.limit = scaled(o.kg, 1/s.set.HugeStretch), o.limit/s.set.HugeStretch
	case c.Size == fish.Huge && s.set.HugeHigh > 0:
		o.kind = evenHuge
	case c.Size == fish.Huge:
		o.kind = anyHuge
	case o.kg.Low > o.limit:
		return fmt.Sprintf("it is over the rod's limit of %g kg", c.RodMaxKg)
	}
	if o.kind != rolled {
		o.limit = math.Inf(1)
	}
	o.atLimit = o.kg.High >= o.limit
	return ""
}

// readPrice finds the prices before multipliers that would have been paid as
// the catch's, or returns why there are none.
func (s *sample) readPrice(o *observation, c Catch) (problem string) {
	if c.Size == fish.Huge {
		o.multiplier *= s.set.HugePrice
	}
	if o.coins = anything(); c.Coins == nil || o.multiplier == 0 {
		return ""
	}
	paid, m := *c.Coins, o.multiplier
	if belowFloor := s.set.ExtendsPrice && (o.kind == tiny || o.atLimit); paid < 0 && !belowFloor {
		return "a price cannot be negative"
	}
	if !s.set.RoundsUp || paid != math.Round(paid) {
		o.coins = scaled(fish.Range{Low: paid - 0.5, High: paid + 0.5}, 1/m)
		return ""
	}
	// A whole price was multiplied, then rounded up. In the game's 32-bit floats
	// a multiplier such as 1.1 can lift a whole product by a coin.
	const slack = 1e-7
	least, most := math.Floor((paid-1)/m+slack)+1, math.Floor(paid/m+slack)
	if float64(float32(m)) != m {
		least = math.Ceil((paid-1)/m - slack)
	}
	if least > most {
		return fmt.Sprintf("no whole price times %.4g rounds up to it", m)
	}
	o.coins = fish.Range{Low: least - 1, High: most}
	return ""
}

// onLine reports whether an observation's price follows from its own weight.
func (s *sample) onLine(o *observation) bool {
	return bounded(o.coins) && (o.kind == rolled || s.set.ExtendsPrice)
}

func (s *sample) where(wanted func(*observation) bool) []*observation {
	return slices.DeleteFunc(slices.Clone(s.seen), func(o *observation) bool { return !wanted(o) })
}

// reject flags and drops observations, and reports whether there were any.
func (s *sample) reject(reason string, wrong func(*observation) bool) bool {
	before := len(s.seen)
	s.seen = slices.DeleteFunc(s.seen, func(o *observation) bool {
		if !wrong(o) {
			return false
		}
		s.flags = append(s.flags, Flag{o.catch, reason})
		return true
	})
	return len(s.seen) < before
}
