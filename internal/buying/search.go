package buying

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// mostNearbySets is the most sets that one pass of the search may visit.
const mostNearbySets = 12_000

// improve returns the best route that it can reach from the quickest given, and
// whether that is proven the best of all.
func (m *search) improve(ctx context.Context, starts []route, widest int) (best route, optimal bool, err error) {
	best = quickest(starts)
	c := setsAlong(best)
	for c.widen(m, widest) {
		found, err := m.quickestWithin(ctx, c, best.hours)
		if err != nil {
			return route{}, false, err
		}
		if found.beats(best) {
			best, c = found, setsAlong(found)
		} else if len(c.edge) == 0 {
			return best, true, nil
		}
	}
	return best, false, nil
}

// nearbySets holds the sets within some number of changes of a route.
type nearbySets struct {
	sets  []Set
	index map[Set]int // into sets
	edge  []Set       // the sets that the last widening added
}

func setsAlong(r route) *nearbySets {
	c := &nearbySets{index: map[Set]int{}}
	c.add(Set{})
	var bought Set
	for _, offer := range r.offers {
		bought = bought.Adding(offer)
		c.add(bought)
	}
	c.edge = c.sets
	return c
}

func (c *nearbySets) add(set Set) {
	if _, known := c.index[set]; !known {
		c.index[set] = len(c.sets)
		c.sets = append(c.sets, set)
	}
}

// widen adds every set that is one change away: an offer bought early, with all
// that it needs, or put off, with all that need it. It fails past widest sets.
func (c *nearbySets) widen(m *search, widest int) bool {
	before := len(c.sets)
	for _, set := range c.edge {
		for offer := range m.offers {
			if set.Has(offer) {
				c.add(set.without(m.dependents[offer]))
			} else {
				c.add(set.with(m.withNeeds[offer]))
			}
		}
		if len(c.sets) > widest {
			return false
		}
	}
	c.edge = c.sets[before:]
	return true
}

// A path is the quickest known way to a set.
type path struct {
	hours       float64
	from, offer int
}

// quickestWithin returns the quickest route through the nearby sets, ignoring those
// that must take longer than limit.
func (m *search) quickestWithin(ctx context.Context, c *nearbySets, limit float64) (route, error) {
	paths, smallestFirst := make([]path, len(c.sets)), make([]int, len(c.sets))
	for i := range c.sets {
		paths[i].hours, smallestFirst[i] = math.Inf(1), i
	}
	paths[0].hours = 0
	slices.SortFunc(smallestFirst, func(a, b int) int { return cmp.Compare(c.sets[a].size(), c.sets[b].size()) })

	best := route{hours: math.Inf(1), spent: math.Inf(1)}
	for _, at := range smallestFirst {
		if err := ctx.Err(); err != nil {
			return route{}, err
		}
		bought, hours := c.sets[at], paths[at].hours
		if math.IsInf(hours, 1) || exceeds(hours+m.leastHoursFrom(bought), limit) {
			continue
		}
		spent := m.cost(bought)
		if bought.covers(m.top) {
			if r := (route{trace(paths, at), hours, spent}); r.beats(best) {
				best = r
			}
			continue
		}
		income := m.income(bought)
		for offer := range m.all.without(bought).All() {
			// No nearby set lacks a prerequisite.
			next, inside := c.index[bought.Adding(offer)]
			if then := hours + m.saveUp(spent, income, offer); inside && then < paths[next].hours {
				paths[next] = path{then, at, offer}
			}
		}
	}
	return best, nil
}

// leastHoursFrom is a lower bound: what is left to earn, at the highest income.
func (m *search) leastHoursFrom(bought Set) float64 {
	return hoursToEarn(m.cost(m.top.without(bought))-max(0, m.money-m.cost(bought)), m.income(m.all))
}

func trace(paths []path, end int) []int {
	var offers []int
	for at := end; at != 0; at = paths[at].from {
		offers = append(offers, paths[at].offer)
	}
	slices.Reverse(offers)
	return offers
}
