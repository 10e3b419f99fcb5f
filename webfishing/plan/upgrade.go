package plan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/shopping"
	"github.com/creel-calc/creel/webfishing"
)

// A Shopper is a player who wants to know what to buy.
type Shopper struct {
	Player     webfishing.Player
	Goal       Goal // empty for Money
	Conditions Conditions
	// NoBuddies leaves the fishing buddies out. Otherwise their fish count as
	// income, less the time that collecting takes. They are no part of the top
	// setup, and the order buys them only where they save time.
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

// A store joins what a player can buy to what it would earn them.
type store struct {
	*offers.List
	shopper Shopper
	rough   *webfishing.Calculator
	hours   *hour.Model
	// first holds the first search for each goal, which gives later ones their ceilings.
	first    map[Goal]*offers.Search
	searches []*offers.Search
	// buddies holds, by their two levels, the hour of each of the game's buddies.
	buddies map[[2]int][]buddyHour
}

type buddyHour struct {
	needs             []int // its offer, unless it is owned
	money, collecting float64
}

func newStore(game *webfishing.Game, s Shopper) (*store, error) {
	s.Goal = cmp.Or(s.Goal, Money)
	if err := cmp.Or(game.CheckPlayer(s.Player), s.Goal.check()); err != nil {
		return nil, err
	}
	if len(Setups(game, s.Player, s.Conditions)) == 0 {
		return nil, errNoSetup
	}
	st := &store{List: offers.For(game, s.Player), shopper: s, rough: game.RoughCalculator(), first: map[Goal]*offers.Search{}, buddies: map[[2]int][]buddyHour{}}
	st.hours = hour.New(st.rough, hour.Habits{NoBuddies: s.NoBuddies})
	if s.NoBuddies { // their offers come last, so the others keep their places
		st.Offers = slices.DeleteFunc(st.Offers, func(o offers.Offer) bool { return o.Kind == offers.Buddy })
	}
	return st, nil
}

func (st *store) shop(calc *webfishing.Calculator) buying.Shop[webfishing.Setup] {
	rod := st.search(calc, Money)
	shop := buying.Shop[webfishing.Setup]{
		Money: float64(max(0, st.shopper.Player.Money)),
		Aside: func(offer int) bool { return st.Offers[offer].Kind == offers.Buddy },
		Income: func(bought buying.Set) shopping.Yield[webfishing.Setup] {
			p := st.upgraded(bought)
			best := rod(bought, &p)
			best.PerHour += st.buddiesGain(bought, &p, best.PerHour)
			return best
		},
	}
	for _, o := range st.Offers {
		shop.Offers = append(shop.Offers, o.Offer)
	}
	shop.Goal = shop.Income
	if st.shopper.Goal == XP {
		xp := st.search(calc, XP)
		shop.Goal = func(bought buying.Set) shopping.Yield[webfishing.Setup] {
			return xp(bought, new(st.upgraded(bought)))
		}
	}
	return shop
}

// upgraded returns the player at the levels that a set buys.
func (st *store) upgraded(bought buying.Set) webfishing.Player {
	p := st.shopper.Player
	for offer := range bought.All() {
		if level := st.Offers[offer].Upgrade; level != nil {
			p = p.With(*level)
		}
	}
	return p
}

// search returns what finds the best setup for a goal once a set is bought, for
// the player at its levels.
func (st *store) search(calc *webfishing.Calculator, goal Goal) func(buying.Set, *webfishing.Player) shopping.Yield[webfishing.Setup] {
	setups := Setups(calc.Game(), calc.Game().MaxedPlayer(), st.shopper.Conditions)
	needs := make([][]int, len(setups))
	for i, setup := range setups {
		needs[i] = st.Needs(setup)
	}
	search := offers.NewSearch(calc, setups, goal.Of)
	st.first[goal] = cmp.Or(st.first[goal], search)
	search.Ceilings, st.searches = st.first[goal], append(st.searches, search)
	return func(bought buying.Set, p *webfishing.Player) (best shopping.Yield[webfishing.Setup]) {
		best.Setup, best.PerHour = search.BestOf(p, func(setup int) bool { return hasAll(bought, needs[setup]) })
		return best
	}
}

// buddiesGain returns what the buddies add to a rod's income. One whose fish are
// not worth the time is left alone.
func (st *store) buddiesGain(bought buying.Set, p *webfishing.Player, rodIncome float64) (gain float64) {
	levels := [2]int{p.BuddyLevel, p.BuddySpeed}
	if st.buddies[levels] == nil {
		for _, buddy := range st.rough.Game().Buddies() {
			owner := *p
			owner.Buddies = []string{buddy.ID}
			h, _ := st.hours.Buddies(owner) // the levels have been checked
			st.buddies[levels] = append(st.buddies[levels], buddyHour{st.Find(buddy.ID, 0), h.Money, h.Collecting})
		}
	}
	for _, buddy := range st.buddies[levels] {
		if hasAll(bought, buddy.needs) {
			gain += max(0, buddy.money-buddy.collecting*rodIncome)
		}
	}
	return gain
}

func hasAll(bought buying.Set, needs []int) bool {
	return !slices.ContainsFunc(needs, func(offer int) bool { return !bought.Has(offer) })
}

func (st *store) err() (err error) {
	for _, search := range st.searches {
		err = cmp.Or(err, search.Err)
	}
	return err
}
