package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/shopping"
	"github.com/creel-calc/creel/webfishing"
)

// A Shopper is a player who wants to know what to buy.
type Shopper struct {
	Player     webfishing.Player
	Goal       Goal // empty for Money
	Conditions Conditions
	// NoBuddies leaves the fishing buddies out. Otherwise their fish count as
	// income, each collected at once. They are no part of the top setup, and
	// the order buys them only where they save time.
	NoBuddies bool
}

// Upgrades ranks everything on sale by payback, and plans the order that
// reaches the top setup soonest. Today's setup and each purchase's gain are
// exact; the order rests on a [webfishing.Game.RoughCalculator].
func Upgrades(ctx context.Context, game *webfishing.Game, s Shopper) (shopping.Advice[webfishing.Setup], error) {
	var none shopping.Advice[webfishing.Setup]
	st, err := newStore(game, s)
	if err != nil {
		return none, err
	}
	advice, err := st.shop(st.rough).Advise(ctx)
	if err != nil {
		return none, err
	}
	exact := st.shop(game.Calculator())
	advice.Now = exact.Goal(buying.Set{})
	if len(advice.Order) == 0 && advice.Hours == 0 {
		advice.Top = advice.Now
	}
	advice.Purchases, err = exact.Rank()
	return advice, cmp.Or(err, st.err())
}

// LeastHours returns a time that no order of purchases can beat, to measure
// [Upgrades] against. It is tighter the more sets of purchases it may visit.
func LeastHours(ctx context.Context, game *webfishing.Game, s Shopper, mostSets int) (float64, error) {
	st, err := newStore(game, s)
	if err != nil {
		return 0, err
	}
	hours, err := st.shop(st.rough).LeastHours(ctx, mostSets)
	return hours, cmp.Or(err, st.err())
}

// A store joins a player's stock to what it would earn them.
type store struct {
	*stock
	shopper Shopper
	rough   *webfishing.Calculator
	earners []*earner
	// buddyIncomes holds, by their two levels, what each buddy brings in an hour.
	buddyIncomes map[[2]int][]float64
	allBuddies   []webfishing.Buddy
}

func newStore(game *webfishing.Game, s Shopper) (*store, error) {
	s.Goal = cmp.Or(s.Goal, Money)
	switch err := game.CheckPlayer(s.Player); {
	case err != nil:
		return nil, err
	case s.Goal != Money && s.Goal != XP:
		return nil, fmt.Errorf("unknown goal %q: choose %q or %q", s.Goal, Money, XP)
	case len(Setups(game, s.Player, s.Conditions)) == 0:
		return nil, errors.New("there is no setup to start from: the player needs a bait and a water")
	}
	st := &store{stock: newStock(game, s.Player, !s.NoBuddies), shopper: s, rough: game.RoughCalculator(), buddyIncomes: map[[2]int][]float64{}}
	if !s.NoBuddies {
		st.allBuddies = game.Buddies()
	}
	return st, nil
}

func (st *store) shop(calc *webfishing.Calculator) buying.Shop[webfishing.Setup] {
	rod := st.earner(calc, Money)
	shop := buying.Shop[webfishing.Setup]{
		Offers: st.offers, Money: float64(max(0, st.player.Money)),
		Aside: func(offer int) bool { return slices.Contains(st.forBuddies, offer) },
		Income: func(bought buying.Set) shopping.Yield[webfishing.Setup] {
			p := st.upgraded(bought)
			best := rod.best(bought, &p)
			best.PerHour += st.buddyIncome(bought, &p)
			return best
		},
	}
	shop.Goal = shop.Income
	if st.shopper.Goal == XP {
		xp := st.earner(calc, XP)
		shop.Goal = func(bought buying.Set) shopping.Yield[webfishing.Setup] {
			return xp.best(bought, new(st.upgraded(bought)))
		}
	}
	return shop
}

// earner returns a new earner, whose scout is the first for its goal.
func (st *store) earner(calc *webfishing.Calculator, goal Goal) *earner {
	e := newEarner(st.stock, calc, goal, st.shopper.Conditions)
	if i := slices.IndexFunc(st.earners, func(other *earner) bool { return other.goal == goal }); i >= 0 {
		e.scout = st.earners[i]
	}
	st.earners = append(st.earners, e)
	return e
}

func (st *store) buddyIncome(bought buying.Set, p *webfishing.Player) (total float64) {
	levels := [2]int{p.BuddyLevel, p.BuddySpeed}
	if st.buddyIncomes[levels] == nil {
		for _, buddy := range st.allBuddies {
			yield, _ := st.game.BuddyYield(buddy, *p, 0) // the levels have been checked
			st.buddyIncomes[levels] = append(st.buddyIncomes[levels], yield.MoneyPerHour())
		}
	}
	for i, income := range st.buddyIncomes[levels] {
		if offer, onOffer := st.buddies[st.allBuddies[i].ID]; !onOffer || bought.Has(offer) {
			total += income
		}
	}
	return total
}

func (st *store) err() (err error) {
	for _, e := range st.earners {
		err = cmp.Or(err, e.err)
	}
	return err
}
