package fit

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
)

// screen drops the catches that contradict the rest. One typing slip would
// otherwise become the species' limit.
func (s *sample) screen() {
	s.screenZeros()
	s.screenPrices()
	const passes = 4 // A far outlier hides a nearer one.
	for pass := 0; pass < passes && !s.stopped() && s.screenGaps(); pass++ {
		s.screenPrices()
	}
	s.screenSized()
	s.redrawLines()
}

// redrawLines finds the price lines again, without the catches that have since been dropped.
func (s *sample) redrawLines() {
	if s.lines != nil && len(s.flags) > 0 && !s.stopped() {
		priced := s.where(s.onLine)
		if lines := linesThrough(priced, s.step); lines != nil || !spreadOut(priced) {
			s.lines = lines
		}
	}
}

// screenZeros drops weights of 0, unless the species or the curve makes them likely.
func (s *sample) screenZeros() {
	const likely = 0.02
	drawn := s.where(func(o *observation) bool { return o.kind == rolled })
	if slices.ContainsFunc(drawn, func(o *observation) bool { return o.kg.Low > 0 && o.kg.Low < shownStep }) {
		return
	}
	s.reject("only a Tiny weighs 0 kg: give its size", func(o *observation) bool {
		return o.kind == rolled && s.catches[o.catch].Kg == 0 && o.curve.CDF(o.kg.High/drawn[len(drawn)-1].kg.High) < likely
	})
}

// screenPrices finds the price lines that most catches lie on, and drops the others.
func (s *sample) screenPrices() {
	priced := s.where(s.onLine)
	if s.lines = linesThrough(priced, s.step); s.lines != nil || !spreadOut(priced) || s.stopped() {
		return
	}
	if s.lines = majorityLines(s.ctx, priced, s.step); s.lines == nil {
		for _, o := range priced {
			o.coins = anything()
			s.flag(o, problem{format: "this species' prices do not rise in a line with weight, so only the weight was used"}, true)
		}
		return
	}
	s.reject("its price does not match its weight: check both, its size and its mutation", func(o *observation) bool {
		return s.onLine(o) && !s.lines.crosses(o)
	})
}

// screenSized settles what Tiny and Huge catches prove about the ends of the
// two ranges, and drops those that disagree.
func (s *sample) screenSized() {
	// An end of a range lies at or beyond every ordinary catch.
	minKg, maxKg, floor, ceil := anything(), anything(), anything(), anything()
	for _, o := range s.seen {
		if o.kind == rolled {
			maxKg.Low, ceil.Low, floor.High = max(maxKg.Low, o.kg.Low), max(ceil.Low, o.coins.Low), min(floor.High, o.coins.High)
			if !o.atLimit {
				minKg.High = min(minKg.High, o.kg.High)
			}
		}
	}
	s.keepMajority("a Huge of this species cannot weigh that", maxKg, func(o *observation) (fish.Range, bool) {
		return fish.Range{Low: o.kg.Low / s.set.HugeHigh, High: o.kg.High / s.set.HugeLow}, o.kind == uniformHuge
	})
	s.minKg = s.keepMajority("a Tiny of this species cannot weigh that", minKg, func(o *observation) (fish.Range, bool) {
		return scaled(o.kg, 1/s.set.TinyWeight), o.kind == tiny && s.set.TinyWeight > 0
	})
	s.floor = s.keepMajority("a Tiny sells at the species' lowest price under these rules", floor, func(o *observation) (fish.Range, bool) {
		return o.coins, o.kind == tiny && bounded(o.coins) && !s.set.ExtendsPrice
	})
	s.ceil = s.keepMajority("a Huge sells at a multiple of the species' top price under these rules", ceil, func(o *observation) (fish.Range, bool) {
		pastTheTop := o.kind == uniformHuge || o.kind == unknownHuge && bounded(maxKg) && o.kg.Low > 2*maxKg.Low
		return o.coins, pastTheTop && bounded(o.coins) && !s.set.ExtendsPrice
	})
}

// keepMajority takes the range that each observation implies for one value. It returns
// the part of possible that the most of them share, and drops the observations that miss it.
func (s *sample) keepMajority(reason message.Text, possible fish.Range, implies func(*observation) (fish.Range, bool)) fish.Range {
	type end struct {
		at     float64
		change int
	}
	var ends []end
	for _, o := range s.seen {
		if r, ok := implies(o); ok && width(overlap(r, possible)) > 0 {
			r = overlap(r, possible)
			ends = append(ends, end{r.Low, 1}, end{r.High, -1})
		}
	}
	slices.SortFunc(ends, func(a, b end) int { return cmp.Or(cmp.Compare(a.at, b.at), a.change-b.change) })
	agreed, open, most := anything(), 0, 0
	for i, e := range ends {
		if open += e.change; open > most {
			agreed, most = fish.Range{Low: e.at, High: ends[i+1].at}, open
		}
	}
	s.reject(reason, func(o *observation) bool {
		r, ok := implies(o)
		return ok && (most == 0 || !holds(r, middle(agreed)))
	})
	return agreed
}

// rejectSized is the last resort when no limits explain all the catches at once.
func (s *sample) rejectSized() bool {
	s.minKg, s.floor, s.ceil = anything(), anything(), anything()
	defer s.redrawLines()
	return s.reject("this species' Tiny and Huge catches contradict its ordinary ones", func(o *observation) bool { return o.kind != rolled })
}
