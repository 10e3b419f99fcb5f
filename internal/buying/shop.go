package buying

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/shopping"
)

// An Offer is something that can be bought once. The levels of one upgrade are
// offers with the same ID, each of which needs the one before.
type Offer struct {
	ID    string
	Name  string // with its level, if it has one
	Level int    // 0 for something without levels
	Cost  float64
	Needs []int // the offers to buy first, by index; each comes earlier in the shop
	// Slot, if set, groups offers that are used one at a time, such as rods.
	Slot string
}

func (o Offer) advertised() shopping.Offer {
	return shopping.Offer{ID: o.ID, Name: o.Name, Level: o.Level, Cost: o.Cost}
}

// A Shop is what a player can still buy, and what that would earn them.
type Shop[S any] struct {
	Offers []Offer // at most 128
	Money  float64 // in hand at the start
	// Income gives the most money an hour once a set has been bought. Buying
	// more must never lower it.
	Income func(bought Set) shopping.Yield[S]
	// Goal is like Income, for a player who wants something other than money.
	// It decides the gains and the top setup. Nil means Income.
	Goal func(bought Set) shopping.Yield[S]
	// Aside marks offers that are no part of the top setup whatever they earn.
	// The order buys them only if that saves time. Nil marks none.
	Aside func(offer int) bool
}

// Advise ranks the offers and plans the quickest way to the top setup: the best
// that the shop can give, less every offer that adds nothing to it.
func (s Shop[S]) Advise(ctx context.Context) (shopping.Advice[S], error) {
	m, err := s.open()
	if err != nil {
		return shopping.Advice[S]{}, err
	}
	cheapest, payback := m.follow(m.cheapest), m.follow(m.bestPayback)
	best, optimal, err := m.improve(ctx, slices.Concat(cheapest, payback), mostNearbySets)
	if err != nil {
		return shopping.Advice[S]{}, err
	}
	advice := shopping.Advice[S]{
		Now: s.goal(Set{}), Purchases: s.rank(m), Hours: best.hours, Optimal: optimal,
		CheapestFirstHours: quickest(cheapest).hours, BestPaybackFirstHours: quickest(payback).hours,
	}
	var bought Set
	for _, offer := range best.offers {
		if !math.IsInf(best.hours, 1) {
			advice.Order = append(advice.Order, shopping.Step[S]{
				Earn: s.Income(bought), Hours: m.saveUp(m.cost(bought), m.income(bought), offer),
				Buy: s.Offers[offer].advertised(), Stepping: !m.top.Has(offer),
			})
		}
		bought = bought.Adding(offer)
	}
	advice.Top = s.goal(bought)
	return advice, nil
}

func (s Shop[S]) check() error {
	switch {
	case s.Income == nil:
		return message.Errorf("the shop has no income function")
	case len(s.Offers) > MostOffers:
		return message.Errorf("%d things are on offer, and a plan can take at most %d", len(s.Offers), MostOffers)
	case !isAmount(s.Money):
		return message.Errorf("the money in hand must be 0 or more, not %v", s.Money)
	}
	for i, offer := range s.Offers {
		if !isAmount(offer.Cost) {
			return message.Errorf("the cost of %s must be 0 or more, not %v", offer.ID, offer.Cost)
		}
		if slices.ContainsFunc(offer.Needs, func(need int) bool { return need < 0 || need >= i }) {
			return message.Errorf("%s needs an offer that does not come before it", offer.ID)
		}
	}
	return nil
}

func isAmount(x float64) bool { return x >= 0 && !math.IsInf(x, 1) }

func (s Shop[S]) search() *search {
	return newSearch(s.Offers, s.Money, func(bought Set) float64 { return s.Income(bought).PerHour })
}

func (s Shop[S]) goal(bought Set) shopping.Yield[S] {
	if s.Goal == nil {
		return s.Income(bought)
	}
	return s.Goal(bought)
}

// open checks the shop and prepares it for a search.
func (s Shop[S]) open() (*search, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	m := s.search()
	var wanted Set
	for offer := range s.Offers {
		if s.Aside == nil || !s.Aside(offer) {
			wanted = wanted.with(m.withNeeds[offer])
		}
	}
	m.top = m.trim(wanted, func(bought Set) float64 { return s.goal(bought).PerHour })
	return m, nil
}

// Rank gives [shopping.Advice.Purchases] alone, which takes only one income an offer.
func (s Shop[S]) Rank() ([]shopping.Purchase[S], error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	return s.rank(s.search()), nil
}

// rank judges each offer but those that lie behind a lower level of themselves.
func (s Shop[S]) rank(m *search) []shopping.Purchase[S] {
	now := s.goal(Set{}).PerHour
	goalPerCoin := 1.0
	if income := m.income(Set{}); income > 0 && now > 0 {
		goalPerCoin = now / income
	}
	var purchases []shopping.Purchase[S]
	for i, offer := range s.Offers {
		if !m.isNextLevel(i, Set{}) {
			continue
		}
		p := shopping.Purchase[S]{Offer: offer.advertised(), Total: m.cost(m.withNeeds[i]), PaybackHours: math.Inf(1)}
		for need := range m.withNeeds[i].without(only(i)).All() {
			p.First = append(p.First, s.Offers[need].advertised())
		}
		after := s.goal(m.withNeeds[i])
		p.Setup = after.Setup
		if exceeds(after.PerHour, now) {
			p.Gain = after.PerHour - now
			p.PaybackHours = p.Total * goalPerCoin / p.Gain
		}
		purchases = append(purchases, p)
	}
	slices.SortStableFunc(purchases, func(a, b shopping.Purchase[S]) int {
		return cmp.Or(cmp.Compare(a.PaybackHours, b.PaybackHours), cmp.Compare(a.Total, b.Total))
	})
	return purchases
}
