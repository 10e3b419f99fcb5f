package shopping

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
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

// A Yield is a way to play, of type S, and what it gives in an hour.
type Yield[S any] struct {
	Setup   S
	PerHour float64
}

// A Shop is what a player can still buy, and what that would earn them.
type Shop[S any] struct {
	Offers []Offer // at most 128
	Money  float64 // in hand at the start
	// Income gives the most money an hour once a set has been bought. Buying
	// more must never lower it.
	Income func(bought Set) Yield[S]
	// Goal is like Income, for a player who wants something other than money.
	// It decides the gains and the top setup. Nil means Income.
	Goal func(bought Set) Yield[S]
	// Aside marks offers that are no part of the top setup whatever they earn.
	// The order buys them only if that saves time. Nil marks none.
	Aside func(offer int) bool
}

// Advice says what to buy.
type Advice[S any] struct {
	Now, Top  Yield[S]      // toward the goal: today, and at the end of Order
	Purchases []Purchase[S] // what is on offer today, quickest payback first
	Order     []Step[S]     // empty if the top setup is owned, or out of reach
	// Hours is how long Order takes. It is infinite when the player can neither
	// afford the top setup nor earn anything.
	Hours   float64
	Optimal bool // every other order was ruled out
	// The hours that two rules of thumb take to the same top setup.
	CheapestFirstHours, BestPaybackFirstHours float64
}

// A Purchase is an offer judged on its own, against today's best setup.
type Purchase[S any] struct {
	Offer
	First []Offer // prerequisites not yet owned
	Total float64 // the cost with those prerequisites
	Setup S       // the best toward the goal afterwards
	Gain  float64 // an hour, toward the goal
	// PaybackHours is how long the gain takes to repay Total; infinite without
	// a gain. For a goal other than money, Total counts as what today's best
	// setup gives in the hours that it takes to earn.
	PaybackHours float64
}

// A Step is a spell of earning, then one purchase.
type Step[S any] struct {
	Earn     Yield[S] // the best income while saving up
	Hours    float64  // of saving up; 0 if the money is in hand
	Buy      Offer
	Stepping bool // the top setup doesn't need it, but it saves time
}

// Advise ranks the offers and plans the quickest way to the top setup: the best
// that the shop can give, less every offer that adds nothing to it.
func (s Shop[S]) Advise(ctx context.Context) (Advice[S], error) {
	m, err := s.open()
	if err != nil {
		return Advice[S]{}, err
	}
	cheapest, payback := m.follow(m.cheapest), m.follow(m.bestPayback)
	best, optimal, err := m.improve(ctx, slices.Concat(cheapest, payback), widestCorridor)
	if err != nil {
		return Advice[S]{}, err
	}
	advice := Advice[S]{
		Now: s.goal(Set{}), Purchases: s.rank(m), Hours: best.hours, Optimal: optimal,
		CheapestFirstHours: quickest(cheapest).hours, BestPaybackFirstHours: quickest(payback).hours,
	}
	var bought Set
	for _, offer := range best.offers {
		if !math.IsInf(best.hours, 1) {
			advice.Order = append(advice.Order, Step[S]{
				Earn: s.Income(bought), Hours: m.saveUp(m.cost(bought), m.income(bought), offer),
				Buy: s.Offers[offer], Stepping: !m.top.Has(offer),
			})
		}
		bought = bought.with(only(offer))
	}
	advice.Top = s.goal(bought)
	return advice, nil
}

func (s Shop[S]) check() error {
	switch {
	case s.Income == nil:
		return errors.New("the shop has no income function")
	case len(s.Offers) > mostOffers:
		return fmt.Errorf("%d things are on offer, and a plan can take at most %d", len(s.Offers), mostOffers)
	case !isAmount(s.Money):
		return fmt.Errorf("the money in hand must be 0 or more, not %v", s.Money)
	}
	for i, offer := range s.Offers {
		if !isAmount(offer.Cost) {
			return fmt.Errorf("the cost of %s must be 0 or more, not %v", offer.ID, offer.Cost)
		}
		if slices.ContainsFunc(offer.Needs, func(need int) bool { return need < 0 || need >= i }) {
			return fmt.Errorf("%s needs an offer that does not come before it", offer.ID)
		}
	}
	return nil
}

func isAmount(x float64) bool { return x >= 0 && !math.IsInf(x, 1) }

func (s Shop[S]) market() *market {
	return newMarket(s.Offers, s.Money, func(bought Set) float64 { return s.Income(bought).PerHour })
}

func (s Shop[S]) goal(bought Set) Yield[S] {
	if s.Goal == nil {
		return s.Income(bought)
	}
	return s.Goal(bought)
}

// open checks the shop and prepares it for a search.
func (s Shop[S]) open() (*market, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	m := s.market()
	var wanted Set
	for offer := range s.Offers {
		if s.Aside == nil || !s.Aside(offer) {
			wanted = wanted.with(m.bundle[offer])
		}
	}
	m.top = m.trim(wanted, func(bought Set) float64 { return s.goal(bought).PerHour })
	return m, nil
}

// Rank gives [Advice.Purchases] alone, which takes only one income an offer.
func (s Shop[S]) Rank() ([]Purchase[S], error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	return s.rank(s.market()), nil
}

// rank judges each offer but those that lie behind a lower level of themselves.
func (s Shop[S]) rank(m *market) []Purchase[S] {
	now := s.goal(Set{}).PerHour
	goalPerCoin := 1.0
	if income := m.income(Set{}); income > 0 && now > 0 {
		goalPerCoin = now / income
	}
	var purchases []Purchase[S]
	for i, offer := range s.Offers {
		if !m.onShelf(i, Set{}) {
			continue
		}
		p := Purchase[S]{Offer: offer, Total: m.cost(m.bundle[i]), PaybackHours: math.Inf(1)}
		for need := range m.bundle[i].without(only(i)).All() {
			p.First = append(p.First, s.Offers[need])
		}
		after := s.goal(m.bundle[i])
		p.Setup = after.Setup
		if exceeds(after.PerHour, now) {
			p.Gain = after.PerHour - now
			p.PaybackHours = p.Total * goalPerCoin / p.Gain
		}
		purchases = append(purchases, p)
	}
	slices.SortStableFunc(purchases, func(a, b Purchase[S]) int {
		return cmp.Or(cmp.Compare(a.PaybackHours, b.PaybackHours), cmp.Compare(a.Total, b.Total))
	})
	return purchases
}
