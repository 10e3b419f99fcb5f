package buying

import (
	"cmp"
	"math"
	"slices"
)

// A rule of thumb scores buying extra next. The lowest score is bought.
type rule func(bought, extra Set) float64

func (m *search) cheapest(_, extra Set) float64 { return m.cost(extra) }

func (m *search) bestPayback(bought, extra Set) float64 {
	now, after := m.income(bought), m.income(bought.with(extra))
	if !exceeds(after, now) {
		return math.Inf(1)
	}
	return m.cost(extra) / (after - now)
}

// follow gives a rule two tries, to be fair to it: one that buys only
// what the top setup needs, and one that also takes stepping stones.
func (m *search) follow(score rule) []route {
	return []route{m.greedy(score, m.top), m.greedy(score, m.all)}
}

func (m *search) greedy(score rule, choices Set) route {
	var r route
	for bought := (Set{}); !bought.covers(m.top); {
		for offer := range m.pick(score, bought, choices).All() {
			r.offers = append(r.offers, offer)
			r.hours += m.saveUp(r.spent, m.income(bought), offer)
			r.spent += m.offers[offer].Cost
			bought = bought.Adding(offer)
		}
	}
	return r
}

// pick returns the offer that a rule takes next, with its missing prerequisites.
func (m *search) pick(score rule, bought, choices Set) Set {
	type choice struct {
		offer int
		extra Set
		score float64
	}
	var all []choice
	for offer := range choices.without(bought).All() {
		if extra := m.withNeeds[offer].without(bought); m.isNextLevel(offer, bought) {
			all = append(all, choice{offer, extra, score(bought, extra)})
		}
	}
	slices.SortStableFunc(all, func(a, b choice) int {
		return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(m.cost(a.extra), m.cost(b.extra)))
	})
	// Some offer of the top setup is always at its next level.
	return all[slices.IndexFunc(all, func(c choice) bool { return m.top.Has(c.offer) || m.repays(bought, c.extra) })].extra
}

// repays reports whether a stepping stone would earn back its cost before the
// top setup is paid for.
func (m *search) repays(bought, extra Set) bool {
	return m.bestPayback(bought, extra) < m.cost(m.top.without(bought))/m.income(bought.with(extra))
}
