package fit

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
)

const confidence = 0.95

// summarise turns a posterior into the four intervals.
func (m *model) summarise(draws []draw) Result {
	r := Result{MinKg: undetermined(), MaxKg: undetermined(), PriceFloor: m.givenOutright(m.floor), PriceCeil: m.givenOutright(m.ceil)}
	if len(draws) == 0 {
		for _, o := range m.seen {
			if o.kind == rolled {
				r.MaxKg.Low = max(r.MaxKg.Low, o.kg.Low)
			}
		}
		return r
	}
	lows, highs := marginalOf(draws, func(d draw) float64 { return d.kg.Low }), marginalOf(draws, func(d draw) float64 { return d.kg.High })
	openBelow := lows.quantile(1-confidence) < lows.most()-farGap*m.spread
	openAbove := highs.quantile(confidence) > highs.least()+farGap*m.spread
	r.MinKg, r.MaxKg = lows.interval(), highs.interval()
	if openBelow {
		r.MinKg = Interval{math.NaN(), 0, max(0, lows.most())}
	}
	if openAbove {
		r.MaxKg = Interval{math.NaN(), max(0, highs.least()), math.Inf(1)}
	}
	if m.lines == nil {
		return r
	}
	floors := marginalOf(draws, func(d draw) float64 { return d.line.coins(d.kg.Low) })
	ceils := marginalOf(draws, func(d draw) float64 { return d.line.coins(d.kg.High) })
	if !openBelow {
		r.PriceFloor = floors.interval()
		// No weight is below 0, so no price is below the line's there.
		atZero := marginalOf(draws, func(d draw) float64 { return d.line.atZero })
		r.PriceFloor.Low = min(max(r.PriceFloor.Low, atZero.least()), r.PriceFloor.Estimate)
		r.PriceFloor = m.toWholeCoins(r.PriceFloor.upTo(m.floor.High))
		r.MinKg = m.widenToWholePrice(r.MinKg, r.PriceFloor, draws)
	} else if !r.PriceFloor.Determined() {
		r.PriceFloor.High = max(0, floors.most())
	}
	if !openAbove {
		r.PriceCeil = m.toWholeCoins(ceils.interval().upTo(m.ceil.High))
		r.MaxKg = m.widenToWholePrice(r.MaxKg, r.PriceCeil, draws)
	} else if !r.PriceCeil.Determined() {
		r.PriceCeil.Low = max(0, ceils.least())
	}
	return r
}

func (i Interval) upTo(most float64) Interval {
	return Interval{min(i.Estimate, most), min(i.Low, most), min(i.High, most)}
}

// givenOutright is the interval of a price that Tiny or Huge catches give outright.
func (m *model) givenOutright(coins fish.Range) Interval {
	if !bounded(coins) {
		return undetermined()
	}
	return m.toWholeCoins(Interval{max(0, middle(coins)), max(0, coins.Low), coins.High})
}

// toWholeCoins allows for the game's prices being whole. That can put the truth
// on the very edge of what a catch allows, which is the part that a 95% interval
// would trim: always where prices round up, and otherwise when a multiplier
// makes half a coin.
func (m *model) toWholeCoins(i Interval) Interval {
	const leastMargin = 0.02 // A long log can narrow the interval to just beside the whole price.
	margin := max((i.High-i.Low)/20, leastMargin)
	if m.set.RoundsUp {
		margin *= 4
	}
	first, last := math.Ceil(max(0, i.Low-margin)), math.Floor(i.High+margin)
	if margin > 1 || first > last {
		return i
	}
	if m.set.RoundsUp {
		i.Estimate = min(max(math.Round(i.Estimate), first), last)
	}
	return Interval{i.Estimate, min(i.Low, first), max(i.High, last)}
}

// widenToWholePrice stretches a limit's interval over the weights at which its price is
// whole, if that price is known to the coin: they too may lie on the very edge.
func (m *model) widenToWholePrice(kg, price Interval, draws []draw) Interval {
	whole := price.Estimate
	if !m.set.RoundsUp || whole != math.Round(whole) || price.High-price.Low > 1.5 {
		return kg
	}
	at := marginalOf(draws, func(d draw) float64 { return (whole - d.line.atZero) / d.line.slope }).interval()
	if at.High-at.Low > kg.High-kg.Low {
		return kg // The weights say more than the line does.
	}
	return Interval{at.Estimate, min(kg.Low, at.Low), max(kg.High, at.High)}
}

// A marginal is the posterior of one quantity, in rising order.
type marginal []mass

type mass struct {
	value, weight float64
	possible      bool // its lower limit is not below 0
}

func marginalOf(draws []draw, value func(draw) float64) marginal {
	masses := make(marginal, len(draws))
	for i, d := range draws {
		masses[i] = mass{value(d), d.weight, d.kg.Low >= 0}
	}
	slices.SortFunc(masses, func(a, b mass) int { return cmp.Compare(a.value, b.value) })
	return masses
}

func (m marginal) least() float64 { return m[0].value }

func (m marginal) most() float64 { return m[len(m)-1].value }

func (m marginal) total() (sum float64) {
	for _, x := range m {
		sum += x.weight
	}
	return sum
}

func (m marginal) quantile(p float64) float64 {
	left := p * m.total()
	for _, x := range m {
		if left -= x.weight; left <= 0 {
			return x.value
		}
	}
	return m.most()
}

// interval returns the median within the shortest range that holds 95%.
//
// The range is found as if a limit could be negative, and then cut at 0. Ruling
// that out first would shift the range up, and miss species whose limit is near 0.
func (m marginal) interval() Interval {
	shortest := fish.Range{Low: m.least(), High: m.most()}
	first, held := 0, 0.0
	for last, x := range m {
		for held += x.weight; held-m[first].weight >= confidence; first++ {
			held -= m[first].weight
		}
		// Each draw stands for the values up to its neighbours.
		r := fish.Range{Low: m[max(first-1, 0)].value, High: m[min(last+1, len(m)-1)].value}
		if held >= confidence && width(r) < width(shortest) {
			shortest = r
		}
	}
	if possible := slices.DeleteFunc(slices.Clone(m), func(x mass) bool { return !x.possible }); possible.total() > 1-confidence {
		m = possible
	}
	low, high := max(0, shortest.Low), max(0, shortest.High)
	return Interval{min(max(m.quantile(0.5), low), high), low, high}
}
