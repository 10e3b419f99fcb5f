package fit

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
)

// A sample is one species' catches as one rule set reads them, less those that
// it cannot explain.
type sample struct {
	ctx     context.Context
	rules   *fish.Rules
	set     fish.RuleSet
	step    float64
	catches []Catch
	seen    []*observation // by weight
	flags   []Flag
	// sentences holds the reasons and the advice, by their English.
	sentences map[string]message.Message
	reasons   map[problem]string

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
	rolled      kind = iota // the curve, between the two limits
	tiny                    // the lower limit alone, or nothing
	uniformHuge             // the upper limit alone
	unknownHuge             // the rules do not say
)

// observe reads each catch by itself. [sample.screen] holds them against each other.
func observe(ctx context.Context, rules *fish.Rules, catches []Catch, step float64) (*sample, error) {
	if !(step >= finestStep && step <= largest) {
		return nil, message.Errorf("weights cannot be rounded to %v kg: the finest step is %g", step, finestStep)
	}
	s := &sample{rules: rules, set: rules.Constants(), step: step, catches: catches, minKg: anything(), floor: anything(), ceil: anything()}
	s.ctx, s.sentences, s.reasons = ctx, map[string]message.Message{}, map[problem]string{}
	all := make([]observation, len(catches))
	for i, c := range catches {
		if s.stopped() {
			return nil, ctx.Err()
		}
		curve, err := rules.Curve(c.BigCatch)
		if err = cmp.Or(err, c.check()); err != nil {
			return nil, message.Errorf("catch %d: %w", i+1, err)
		}
		o := &all[i]
		*o = observation{catch: i, curve: curve, multiplier: cmp.Or(c.Colour, 1)}
		if p := cmp.Or(s.readWeight(o, c), s.readPrice(o, c)); p.format != "" {
			s.flag(o, p, false)
		} else {
			s.seen = append(s.seen, o)
		}
	}
	slices.SortFunc(s.seen, func(a, b *observation) int {
		if s.stopped() {
			return 0
		}
		if a.kg != b.kg {
			return byRange(a.kg, b.kg)
		}
		return cmp.Or(byRange(a.coins, b.coins), cmp.Compare(catches[a.catch].BigCatch, catches[b.catch].BigCatch),
			cmp.Compare(a.limit, b.limit), cmp.Compare(a.kind, b.kind))
	})
	return s, ctx.Err()
}

// stopped reports whether the fit is no longer wanted. Each long step asks, and cuts itself short.
func (s *sample) stopped() bool { return s.ctx.Err() != nil }

// A problem is why a catch cannot be true. The zero problem is none.
type problem struct {
	format message.Text
	figure any // the format's one number, if it has one
}

// say returns a message's English, by which the result can find it again.
func (s *sample) say(m message.Message) string {
	text := m.String()
	s.sentences[text] = m
	return text
}

// flag words each problem once, since a million catches may have it.
func (s *sample) flag(o *observation, p problem, weightUsed bool) {
	if s.reasons[p] == "" {
		s.reasons[p] = s.say(message.New(p.format, p.figure))
	}
	s.flags = append(s.flags, Flag{o.catch, s.reasons[p], weightUsed})
}

// sortedFlags returns each flagged catch's last flag: one whose price was set aside may since have been dropped.
func (s *sample) sortedFlags() []Flag {
	slices.Reverse(s.flags)
	slices.SortStableFunc(s.flags, func(a, b Flag) int { return a.Catch - b.Catch })
	return slices.CompactFunc(s.flags, func(a, b Flag) bool { return a.Catch == b.Catch })
}

// readWeight fills in what a catch's weight says, or returns why it cannot be true.
func (s *sample) readWeight(o *observation, c Catch) problem {
	o.kg = fish.Range{Low: c.Kg - s.step/2, High: c.Kg + s.step/2}
	o.limit = cmp.Or(c.RodMaxKg, math.Inf(1))
	switch {
	case c.Kg < 0:
		return problem{format: "a weight cannot be negative"}
	case c.Size == fish.Tiny && s.set.TinyWeight == 0:
		if o.kg.Low > 0 {
			return problem{format: "a Tiny weighs 0 kg under these rules"}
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
		o.kind = uniformHuge
	case c.Size == fish.Huge:
		o.kind = unknownHuge
	case o.kg.Low > o.limit:
		return problem{"it is over the rod's limit of %g kg", c.RodMaxKg}
	}
	if o.kind != rolled {
		o.limit = math.Inf(1)
	}
	o.atLimit = o.kg.High >= o.limit
	return problem{}
}

// readPrice finds the prices before multipliers that would have been paid as
// the catch's, or returns why there are none.
func (s *sample) readPrice(o *observation, c Catch) problem {
	if c.Size == fish.Huge {
		o.multiplier *= s.set.HugePrice
	}
	if o.coins = anything(); c.Coins == nil || o.multiplier == 0 {
		return problem{}
	}
	paid, m := *c.Coins, o.multiplier
	if belowFloor := s.set.ExtendsPrice && (o.kind == tiny || o.atLimit); paid < 0 && !belowFloor {
		return problem{format: "a price cannot be negative"}
	}
	if !s.set.RoundsUp || paid != math.Round(paid) {
		o.coins = scaled(fish.Range{Low: paid - 0.5, High: paid + 0.5}, 1/m)
		return problem{}
	}
	// A whole price was multiplied, then rounded up. In the game's 32-bit floats
	// a multiplier such as 1.1 can lift a whole product by a coin.
	const slack = 1e-7
	least, most := math.Floor((paid-1)/m+slack)+1, math.Floor(paid/m+slack)
	if float64(float32(m)) != m {
		least = math.Ceil((paid-1)/m - slack)
	}
	if least > most {
		return problem{"no whole price times %.4g rounds up to it", m}
	}
	o.coins = fish.Range{Low: least - 1, High: most}
	return problem{}
}

// onLine reports whether an observation's price follows from its own weight.
func (s *sample) onLine(o *observation) bool {
	return bounded(o.coins) && (o.kind == rolled || s.set.ExtendsPrice)
}

func (s *sample) where(wanted func(*observation) bool) []*observation {
	return slices.DeleteFunc(slices.Clone(s.seen), func(o *observation) bool { return !wanted(o) })
}

// reject flags and drops observations, and reports whether there were any.
func (s *sample) reject(reason message.Text, wrong func(*observation) bool) bool {
	before := len(s.seen)
	s.seen = slices.DeleteFunc(s.seen, func(o *observation) bool {
		if !wrong(o) {
			return false
		}
		s.flag(o, problem{format: reason}, false)
		return true
	})
	return len(s.seen) < before
}
