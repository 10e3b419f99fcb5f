package fit

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
)

// A line gives a price for each weight. Its slope is above 0.
type line struct{ atZero, slope float64 }

func (l line) coins(kg float64) float64 { return l.atZero + l.slope*kg }

func (l line) kg(coins fish.Range) fish.Range {
	return fish.Range{Low: (coins.Low - l.atZero) / l.slope, High: (coins.High - l.atZero) / l.slope}
}

type point struct{ kg, coins float64 }

// lines are all the price lines that cross every catch's rectangle of weights
// and prices: those that pass over each lower right corner, and under each
// upper left one.
type lines struct {
	over, under []point // only the corners that can touch a line
	slopes      fish.Range
	// tinySlope is a slope too small to matter: a coin over all the weights.
	tinySlope float64
	// anySlope says that the catches set no limit to the slope.
	anySlope bool
}

// corners returns the lower right and the upper left of an observation's
// rectangle, slightly apart so that binary error cannot close it. One at the rod's
// limit keeps its full width, or the true line would touch its very corner.
func (o *observation) corners() (over, under point) {
	margin := 1e-9 + 1e-13*math.Abs(o.coins.High)
	return point{o.kg.High, o.coins.Low - margin}, point{o.kg.Low, o.coins.High + margin}
}

// extent returns the weights and the prices that observations span.
func extent(priced []*observation) (kg, coins fish.Range) {
	kg, coins = priced[0].kg, priced[0].coins
	for _, o := range priced {
		kg, coins = hull(kg, o.kg), hull(coins, o.coins)
	}
	return kg, coins
}

// spreadOut reports whether there are two different catches to draw a line through.
func spreadOut(priced []*observation) bool {
	return slices.ContainsFunc(priced, func(o *observation) bool {
		return !holds(o.kg, middle(priced[0].kg)) || width(overlap(o.coins, priced[0].coins)) <= 0
	})
}

// linesThrough returns nil if no line crosses every observation, or if they are all alike.
func linesThrough(priced []*observation, step float64) *lines {
	if !spreadOut(priced) {
		return nil
	}
	kg, coins := extent(priced)
	steepest := 100 * width(coins) / step
	l := &lines{slopes: fish.Range{High: steepest}, tinySlope: 1 / width(kg)}
	overs, unders := make([]point, len(priced)), make([]point, len(priced))
	for i, o := range priced {
		overs[i], unders[i] = o.corners()
	}
	l.over, l.under = convexHull(slices.Compact(overs), 1), convexHull(slices.Compact(unders), -1)
	for _, p := range l.over {
		for _, q := range l.under {
			switch slope := (q.coins - p.coins) / (q.kg - p.kg); {
			case q.kg > p.kg:
				l.slopes.High = min(l.slopes.High, slope)
			case q.kg < p.kg:
				l.slopes.Low = max(l.slopes.Low, slope)
			case q.coins < p.coins:
				return nil
			}
		}
	}
	if width(l.slopes) <= 0 {
		return nil
	}
	l.anySlope = l.slopes.High == steepest
	return l
}

// convexHull returns the upper convex hull of points, or the lower if side is -1.
func convexHull(points []point, side float64) []point {
	slices.SortFunc(points, func(a, b point) int {
		if a.kg != b.kg {
			return cmp.Compare(a.kg, b.kg)
		}
		return cmp.Compare(side*a.coins, side*b.coins)
	})
	var kept []point
	for _, p := range points {
		for len(kept) >= 2 {
			a, b := kept[len(kept)-2], kept[len(kept)-1]
			if side*((b.kg-a.kg)*(p.coins-a.coins)-(b.coins-a.coins)*(p.kg-a.kg)) < 0 {
				break
			}
			kept = kept[:len(kept)-1]
		}
		kept = append(kept, p)
	}
	return kept
}

// pick maps the unit square onto the lines, evenly in the logarithm of the
// slope. room is how far the line could have moved up and down.
func (l *lines) pick(slopeShare, heightShare float64) (picked line, room float64) {
	least, most := l.slopes.Low+l.tinySlope, l.slopes.High+l.tinySlope
	slope := least*math.Exp(slopeShare*math.Log(most/least)) - l.tinySlope
	atZero := anything()
	for _, p := range l.over {
		atZero.Low = max(atZero.Low, p.coins-slope*p.kg)
	}
	for _, p := range l.under {
		atZero.High = min(atZero.High, p.coins-slope*p.kg)
	}
	return line{atZero.At(heightShare), slope}, width(atZero)
}

func (l *lines) central() line {
	central, _ := l.pick(0.5, 0.5)
	return central
}

// crosses reports whether one of the lines crosses an observation.
func (l *lines) crosses(o *observation) bool {
	over, under := o.corners()
	slopes := l.slopes
	narrow := func(p, q point) { // to the slopes that pass over p and under q
		if run, rise := q.kg-p.kg, q.coins-p.coins; run >= 0 {
			slopes.High = min(slopes.High, rise/run)
		} else {
			slopes.Low = max(slopes.Low, rise/run)
		}
	}
	for _, p := range l.over {
		narrow(p, under)
	}
	for _, q := range l.under {
		narrow(over, q)
	}
	return width(slopes) > 0
}

// majorityLines returns the lines through as many observations as agree, taking
// first those nearest to a line of medians. It returns nil unless most do.
func majorityLines(ctx context.Context, priced []*observation, step float64) *lines {
	rough := medianLine(priced)
	miss := func(o *observation) float64 {
		return math.Abs(middle(o.coins)-rough.coins(middle(o.kg))) / (width(o.coins) + math.Abs(rough.slope)*width(o.kg))
	}
	misses := make([]float64, len(priced))
	for i, o := range priced {
		misses[i] = miss(o)
	}
	slices.Sort(misses)
	var best *lines
	for least, most := max(3, len(priced)/2+1), len(priced)-1; least <= most && ctx.Err() == nil; {
		count := (least + most) / 2
		nearest := slices.DeleteFunc(slices.Clone(priced), func(o *observation) bool { return miss(o) > misses[count-1] })
		if l := linesThrough(nearest, step); l != nil || !spreadOut(nearest) {
			best, least = cmp.Or(l, best), count+1
		} else {
			most = count - 1
		}
	}
	return best
}

// medianLine is Siegel's repeated median, over a spread of the different
// weights. Fewer than half the catches cannot move it far.
func medianLine(priced []*observation) line {
	const enough = 60
	distinct := slices.CompactFunc(slices.Clone(priced), func(a, b *observation) bool { return a.kg == b.kg && a.coins == b.coins })
	var points []point
	for i := 0; i < len(distinct); i += 1 + len(distinct)/enough {
		points = append(points, point{middle(distinct[i].kg), middle(distinct[i].coins)})
	}
	var slopes, levels []float64
	for _, p := range points {
		var own []float64
		for _, q := range points {
			if q.kg != p.kg {
				own = append(own, (q.coins-p.coins)/(q.kg-p.kg))
			}
		}
		slopes = append(slopes, median(own))
	}
	slope := median(slopes)
	for _, o := range priced {
		levels = append(levels, middle(o.coins)-slope*middle(o.kg))
	}
	return line{median(levels), slope}
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
