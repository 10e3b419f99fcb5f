package buying

import (
	"cmp"
	"math"
	"slices"
)

// A search holds a shop's offers, and the incomes of the sets seen so far.
type search struct {
	offers     []Offer
	money      float64
	all        Set
	top        Set   // what the top setup needs
	withNeeds  []Set // by offer: it and all that it needs
	dependents []Set // by offer: it and all that need it
	earn       func(Set) float64
	incomes    map[Set]float64
}

func newSearch(offers []Offer, money float64, earn func(Set) float64) *search {
	m := &search{
		offers: offers, money: money, earn: earn, incomes: map[Set]float64{},
		withNeeds: make([]Set, len(offers)), dependents: make([]Set, len(offers)),
	}
	for i, offer := range offers {
		m.all, m.withNeeds[i] = m.all.Adding(i), only(i)
		for _, need := range offer.Needs {
			m.withNeeds[i] = m.withNeeds[i].with(m.withNeeds[need])
		}
		for need := range m.withNeeds[i].All() {
			m.dependents[need] = m.dependents[need].Adding(i)
		}
	}
	return m
}

// income remembers each answer, since incomes are most of a search's work.
func (m *search) income(bought Set) float64 {
	income, known := m.incomes[bought]
	if !known {
		income = m.earn(bought)
		m.incomes[bought] = income
	}
	return income
}

func (m *search) cost(set Set) float64 {
	total := 0.0
	for offer := range set.All() {
		total += m.offers[offer].Cost
	}
	return total
}

// saveUp returns the hours until an offer can be paid for. Everything is bought
// as soon as possible, so only the starting money is ever left over.
func (m *search) saveUp(spent, income float64, offer int) float64 {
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

// isNextLevel reports whether an offer needs no lower level of itself first.
func (m *search) isNextLevel(offer int, bought Set) bool {
	for need := range m.withNeeds[offer].without(bought).All() {
		if need != offer && m.offers[need].ID == m.offers[offer].ID {
			return false
		}
	}
	return true
}

// trim drops from a set, dearest first, each offer that adds nothing to its score.
func (m *search) trim(set Set, score func(Set) float64) Set {
	best := score(set)
	dearestFirst := slices.SortedStableFunc(set.All(), func(a, b int) int {
		return cmp.Or(cmp.Compare(m.cost(m.withNeeds[b]), m.cost(m.withNeeds[a])), b-a)
	})
	for _, offer := range dearestFirst {
		// What a kept offer needs is kept, and needs no score.
		if less := set.without(only(offer)); less == set.without(m.dependents[offer]) && !exceeds(best, score(less)) {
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
