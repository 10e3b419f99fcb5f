package fit

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
)

// gear is what shaped a rolled weight, apart from the species.
type gear struct {
	curve fish.Curve
	limit float64
}

// screenGaps drops a few weights that lie beyond a gap which the rest of the
// catches could not have left by chance. It looks at each gear's catches, where
// a gap shows most sharply, and at all together, since each may have only a few.
func (s *sample) screenGaps() bool {
	all := s.where(func(o *observation) bool { return o.kind == rolled && !o.atLimit })
	byGear := map[gear][]*observation{}
	for _, o := range all {
		byGear[gear{o.curve, o.limit}] = append(byGear[gear{o.curve, o.limit}], o)
	}
	groups := slices.Collect(maps.Values(byGear))
	if len(groups) > 1 {
		groups = append(groups, all)
	}
	light, heavy := map[*observation]bool{}, map[*observation]bool{}
	for _, group := range groups {
		below, above := splitAtGap(s.ctx, group)
		outliers, marks := below, light
		if len(above) < len(below) {
			outliers, marks = above, heavy
		}
		if 3*len(outliers) <= len(group) {
			for _, o := range outliers {
				marks[o] = true
			}
		}
	}
	s.reject("it is far lighter than the rest: a slip, or a Tiny with no size given", func(o *observation) bool { return light[o] })
	s.reject("it is far heavier than the rest: a slip, or a Huge with no size given", func(o *observation) bool { return heavy[o] })
	return len(light)+len(heavy) > 0
}

// splitAtGap cuts catches at their least likely gap, if chance cannot explain it.
func splitAtGap(ctx context.Context, group []*observation) (below, above []*observation) {
	const byChance = 1e-5
	first, last := group[0].kg, group[len(group)-1].kg
	span, reach := hull(first, last), fish.Range{Low: 1}
	var inner []fish.Curve // the curves of the catches that could have fallen in a gap
	for _, o := range group {
		reach = hull(reach, fish.Range{Low: o.curve.At(0), High: o.curve.At(1)})
		// Catches may pile up at the ends, and a weak rod leaves the top empty.
		if o.kg.Low > first.High && o.kg.High < last.Low && o.limit > last.Low {
			inner = append(inner, o.curve)
		}
	}
	// Of n catches, none falls in a gap of this share less than byChance of the time.
	n := float64(len(inner))
	cut, widest := 0, 1-math.Pow(byChance/(n+1), 1/n)
	covered := first.High
	for i, o := range group[1:] {
		covered = max(covered, group[i].kg.High) // A Huge's range may lie within another's.
		from, to := span.Fraction(covered), span.Fraction(o.kg.Low)
		if to-from <= widest || ctx.Err() != nil {
			continue
		}
		share := 0.0
		for _, curve := range inner {
			// The catches may show only a stretch of the curve, which looks even.
			share += min(to-from, curve.CDF(reach.At(to))-curve.CDF(reach.At(from))) / n
		}
		if share > widest {
			cut, widest = i+1, share
		}
	}
	return group[:cut], group[cut:]
}
