package fit

import (
	"maps"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
)

// A model weighs candidate limits and price lines against a sample.
//
// The likelihood is 0 for any range narrower than the tightest that holds every
// catch, and beyond that may fade over a gram or over tonnes. So a candidate is
// placed by the logarithms of its two gaps from the tightest range.
type model struct {
	*sample
	cells []cell
	// Where Tiny and Huge catches leave room for three of the four values.
	minKgIn, floorIn, ceilIn fish.Range
	// low and high are the fractions of the range at which the catches constrain it most.
	low, high float64
	spread    float64    // of the weights seen
	logGaps   fish.Range // those searched
}

// A draw is one candidate with its share of the posterior.
type draw struct {
	kg     fish.Range
	line   line
	weight float64
}

const (
	// A gap of farGap spreads means that the catches do not bound the limit.
	farGap    = 100
	widestGap = 100 * farGap
	edgeCoins = 0.3
)

// model returns a model with no spread if the catches constrain neither end.
func (s *sample) model() *model {
	if s.stopped() {
		return &model{sample: s}
	}
	m := &model{sample: s, cells: s.cells(), minKgIn: s.minKg, floorIn: s.floor, ceilIn: s.ceil}
	// Round figures often sit on the very edge of what a catch allows, where an interval would
	// trim them: a tenth of 0.5 kg is shown as 0.1, and a whole price as itself.
	m.minKgIn.Low, m.minKgIn.High = s.minKg.Low-2*s.step, s.minKg.High+2*s.step
	if s.set.RoundsUp {
		m.floorIn.High, m.ceilIn.High = s.floor.High+edgeCoins, s.ceil.High+edgeCoins
	}
	var central line
	if s.lines != nil {
		central = s.lines.central()
	}
	under, over := map[float64]float64{}, map[float64]float64{}
	m.bounds(central, func(fraction, kg float64) {
		if old, ok := under[fraction]; !ok || kg < old {
			under[fraction] = kg
		}
	}, func(fraction, kg float64) {
		if old, ok := over[fraction]; !ok || kg > old {
			over[fraction] = kg
		}
	})
	if len(under) == 0 || len(over) == 0 {
		return m
	}
	// The pair of bounds that forces the widest range defines the tightest one.
	widest := math.Inf(-1)
	highs := slices.Sorted(maps.Keys(over))
	for _, low := range slices.Sorted(maps.Keys(under)) {
		for _, high := range highs {
			if forced := (over[high] - under[low]) / (high - low); high > low && forced > widest {
				m.low, m.high, widest = low, high, forced
			}
		}
	}
	m.spread = max(math.Abs(over[1]-under[0]), s.step)
	finest := min(s.step/max(1, central.slope*s.step), m.spread/math.Pow(float64(len(s.seen)), 2))
	m.logGaps = fish.Range{Low: math.Log(finest / 100), High: math.Log(widestGap * m.spread)}
	return m
}

// bounds reports each weight that some fraction of the range must lie under, or over.
func (m *model) bounds(l line, under, over func(fraction, kg float64)) {
	for i := range m.cells {
		c := &m.cells[i]
		kg := c.span(l)
		if c.kind == uniformHuge {
			kg = fish.Range{Low: kg.Low / m.set.HugeHigh, High: kg.High / m.set.HugeLow}
		}
		over(c.ceiling, kg.Low)
		over(1, kg.Low)
		if !math.IsInf(kg.High, 1) {
			under(c.floor, kg.High)
			under(0, kg.High)
		}
	}
	if bounded(m.minKgIn) {
		under(0, m.minKgIn.High)
		over(1, m.minKgIn.Low)
	}
	if m.lines != nil && bounded(m.floorIn) {
		under(0, l.kg(m.floorIn).High)
	}
	if m.lines != nil && bounded(m.ceilIn) {
		over(1, l.kg(m.ceilIn).Low)
	}
}

// at returns the candidate at a point of the unit cube, with the logarithm of
// its posterior density there.
func (m *model) at(x cube) (d draw, logDensity float64) {
	if m.stopped() {
		return d, math.Inf(-1)
	}
	room := 1.0
	if m.lines != nil {
		d.line, room = m.lines.pick(x[2], x[3])
	}
	tightest := fish.Range{Low: math.Inf(1), High: math.Inf(-1)}
	m.bounds(d.line, func(fraction, kg float64) {
		if fraction == m.low && kg < tightest.Low {
			tightest.Low = kg
		}
	}, func(fraction, kg float64) {
		if fraction == m.high && kg > tightest.High {
			tightest.High = kg
		}
	})
	below, above := math.Exp(m.logGaps.At(x[0])), math.Exp(m.logGaps.At(x[1]))
	span := (width(tightest) + below + above) / (m.high - m.low)
	d.kg.Low = tightest.Low - below - m.low*span
	d.kg.High = d.kg.Low + span
	if !(span > 0 && room > 0) {
		return d, math.Inf(-1)
	}
	volume := room * below * above * width(m.logGaps) * width(m.logGaps) / (m.high - m.low)
	// Pitman's prior is 1/span. Below one step the catches cannot tell spans apart.
	return d, math.Log(volume/max(span, m.step)) + m.logLikelihood(d)
}

func (m *model) logLikelihood(d draw) float64 {
	if !holds(m.minKgIn, d.kg.Low) || m.lines != nil && !(holds(m.floorIn, d.line.coins(d.kg.Low)) && holds(m.ceilIn, d.line.coins(d.kg.High))) {
		return math.Inf(-1)
	}
	// Logarithms and curves are nearly all of a fit's time, so single catches
	// share one logarithm, and neighbouring cells the edge between them.
	const nearUnderflow = 1e-200
	sum, singles := 0.0, 1.0
	var last edge
	for i := range m.cells {
		c := &m.cells[i]
		switch chance := m.chance(c, c.span(d.line), d.kg, &last); {
		case !(chance > 0):
			return math.Inf(-1)
		case c.count == 1 && singles*chance > nearUnderflow:
			singles *= chance
		default:
			sum += c.count * math.Log(chance)
		}
	}
	return sum + math.Log(singles)
}

// An edge is the top of a cell, with the chance of a weight under it.
type edge struct {
	source    *source
	kg, under float64
}

// chance returns the chance of a weight within span, given the species' limits,
// and moves last to its top. A catch at the rod's limit has a span with no top.
func (m *model) chance(c *cell, span, limits fish.Range, last *edge) float64 {
	if c.kind == uniformHuge {
		even := fish.Range{Low: m.set.HugeLow * limits.High, High: m.set.HugeHigh * limits.High}
		return max(0, width(overlap(span, even))) / width(even)
	}
	limits = fish.Range{Low: min(limits.Low, c.squeezedTo), High: min(limits.High, c.squeezedTo)}
	weights := fish.Weights{Curve: c.curve, Kg: limits, Cap: math.Inf(1)}
	under := last.under
	if last.source == nil || last.kg != span.Low || *last.source != c.source {
		under = weights.CDF(span.Low)
	}
	*last = edge{&c.source, span.High, weights.CDF(span.High)}
	return last.under - under
}

// posterior returns weighted candidates, or none if nothing explains the
// catches, and the logarithm of their total before it was scaled to 1.
func (m *model) posterior() (draws []draw, logEvidence float64) {
	if m.spread == 0 || m.stopped() {
		return nil, math.Inf(-1)
	}
	dimensions := 2
	if m.lines != nil {
		dimensions = 4
	}
	return integrate(dimensions, m.at)
}
