package buying

import (
	"cmp"
	"math"
	"slices"
)

// A market is a shop prepared for one search.
type market struct {
	offers  []Offer
	money   float64
	all     Set
	top     Set   // what the top setup needs
	bundle  []Set // by offer: it and all that it needs
	rests   []Set // by offer: it and all that need it
	earn    func(Set) float64
	incomes map[Set]float64
}

func newMarket(offers []Offer, money float64, earn func(Set) float64) *market {
	m := &market{
		offers: offers, money: money, earn: earn, incomes: map[Set]float64{},
		bundle: make([]Set, len(offers)), rests: make([]Set, len(offers)),
	}
	for i, offer := range offers {
		m.all, m.bundle[i] = m.all.with(only(i)), only(i)
		for _, need := range offer.Needs {
			m.bundle[i] = m.bundle[i].with(m.bundle[need])
		}
		for need := range m.bundle[i].All() {
			m.rests[need] = m.rests[need].with(only(i))
		}
	}
	return m
}

// income remembers each answer, since incomes are most of a search's work.
func (m *market) income(bought Set) float64 {
	income, known := m.incomes[bought]
	if !known {
		income = m.earn(bought)
		m.incomes[bought] = income
	}
	return income
}

func (m *market) cost(set Set) float64 {
	total := 0.0
	for offer := range set.All() {
		total += m.offers[offer].Cost
	}
	return total
}

// saveUp returns the hours until an offer can be paid for. Everything is bought
// as soon as possible, so only the starting money is ever left over.
func (m *market) saveUp(spent, income float64, offer int) float64 {
	return hoursToEarn(m.offers[offer].Cost-max(0, m.money-spent), income)
}

func hoursToEarn(short, income float64) float64 {
	switch {
	case short <= 0:
		return 0
	case income > 0:
		return short / income
	}
	return math.Inf(1)
}

// onShelf reports whether an offer lies behind no lower level of itself.
func (m *market) onShelf(offer int, bought Set) bool {
	for need := range m.bundle[offer].without(bought).All() {
		if need != offer && m.offers[need].ID == m.offers[offer].ID {
			return false
		}
	}
	return true
}

// trim drops from a set, dearest first, each offer that adds nothing to its score.
func (m *market) trim(set Set, score func(Set) float64) Set {
	best := score(set)
	dearestFirst := slices.SortedStableFunc(set.All(), func(a, b int) int {
		return cmp.Or(cmp.Compare(m.cost(m.bundle[b]), m.cost(m.bundle[a])), b-a)
	})
	for _, offer := range dearestFirst {
		// What a kept offer needs is kept, and needs no score.
		if less := set.without(only(offer)); less == set.without(m.rests[offer]) && !exceeds(best, score(less)) {
			set = less
		}
	}
	return set
}

// exceeds reports whether a is above b by more than rounding.
func exceeds(a, b float64) bool { return a > b+1e-9*math.Abs(b) }

// A route is an order of purchases that ends with the top setup.
type route struct {
	offers       []int
	hours, spent float64
}

// beats prefers the quicker route, and of two as quick, the cheaper.
func (r route) beats(other route) bool {
	return exceeds(other.hours, r.hours) || r.hours <= other.hours && r.spent < other.spent
}

func quickest(routes []route) route {
	return slices.MinFunc(routes, func(a, b route) int {
		return cmp.Or(cmp.Compare(a.hours, b.hours), cmp.Compare(a.spent, b.spent))
	})
}
