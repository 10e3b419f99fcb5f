package plan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/shopping"
)

// A Store is the gear that a player lacks, and what it would bring them.
type Store struct {
	// Rewards is the gear that must be earned, the greatest gain first.
	Rewards []Reward

	sold buying.Shop[fish.Setup]
}

// Advise ranks the gear that coins buy, and plans the order to buy it in. Its
// hours take income as a steady flow: see [Timeline].
func (s Store) Advise(ctx context.Context) (shopping.Advice[fish.Setup], error) {
	return s.sold.Advise(ctx)
}

// LeastHours returns a time that no order of purchases can beat, to measure
// [Store.Advise] against. It is tighter the more sets of purchases it may visit.
func (s Store) LeastHours(ctx context.Context, mostSets int) (float64, error) {
	return s.sold.LeastHours(ctx, mostSets)
}

// A Reward is gear that is not sold, judged against today's best build.
type Reward struct {
	Gear  fish.Gear
	Setup fish.Setup // the best once it is owned
	Gain  float64    // an hour, toward the goal
}

// Shop returns the store of a player who has s.Owned, or else the starter gear,
// and s.Budget in hand. Only owned enchants count, since they are rolled: see
// [Kit].Enchanted for the rods that they count on.
func Shop(ctx context.Context, g *fish.Game, s Search) (Store, error) {
	owned, _ := Own(g)
	if s.Owned != nil {
		owned = *s.Owned
	}
	all := Everything(g)
	all.Enchanted = owned.Enchanted
	space := s.space(g, all.keep(func(gear fish.Gear) bool {
		return gear.Starter || owned.Has(gear.ID) || s.canGet(g, gear, owned) && (gear.Era == fish.Launch || !s.LaunchOnly)
	}, func(e fish.Enchant) bool { return e.ID == fish.None || owned.Has(e.ID) }))
	income, err := space.Rank(ctx, g, fish.Money{})
	goal := income
	if s.Goal != nil && s.Goal != (fish.Money{}) && err == nil {
		goal, err = space.Rank(ctx, g, s.Goal)
	}
	if err != nil {
		return Store{}, err
	}

	var store Store
	if s.Budget != nil {
		store.sold.Money = *s.Budget
	}
	offers := map[string]int{}
	for slot, all := range [][]fish.Gear{space.Rods, space.Lines, space.Bobbers} {
		for _, gear := range all {
			switch cost := costOf(gear, owned); {
			case gear.Starter || owned.Has(gear.ID):
				offers[gear.ID] = builds.Owned
			case cost.earned > 0:
				offers[gear.ID], store.Rewards = builds.OutOfReach, append(store.Rewards, Reward{Gear: gear})
			default:
				offers[gear.ID] = len(store.sold.Offers)
				store.sold.Offers = append(store.sold.Offers, buying.Offer{ID: gear.ID, Name: gear.Name, Cost: cost.coins, Slot: [...]string{"rod", "line", "bobber"}[slot]})
			}
		}
	}
	offerOf := func(gear fish.Gear) int { return offers[gear.ID] }
	store.sold.Income, store.sold.Goal = income.After(offerOf), goal.After(offerOf)

	now := store.sold.Goal(buying.Set{}).PerHour
	for i, reward := range store.Rewards {
		offers[reward.Gear.ID] = builds.Owned
		with := goal.After(offerOf)(buying.Set{})
		offers[reward.Gear.ID], store.Rewards[i] = builds.OutOfReach, Reward{reward.Gear, with.Setup, with.PerHour - now}
	}
	slices.SortStableFunc(store.Rewards, func(a, b Reward) int { return cmp.Compare(b.Gain, a.Gain) })
	return store, nil
}
