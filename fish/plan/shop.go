package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/creel-calc/creel/fish"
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
// and s.Budget in hand. An owned enchant counts on any rod, and no other does,
// since enchants are rolled.
func Shop(ctx context.Context, g *fish.Game, s Search) (Store, error) {
	owned, _ := Own(g)
	if s.Owned != nil {
		owned = *s.Owned
	}
	if len(s.Spots) == 0 {
		s.Spots = g.KnownSpots()
	}
	kit := Everything(g).keep(func(gear fish.Gear) bool {
		return gear.Starter || owned.Has(gear.ID) || gear.Era == fish.Launch || !s.LaunchOnly
	}, func(e fish.Enchant) bool { return e.ID == fish.None || owned.Has(e.ID) })

	var store Store
	sources := store.offer(kit, owned)
	income, err := rankBuilds(ctx, g, s, kit, fish.Money{})
	goal := income
	if s.Goal != nil && s.Goal != (fish.Money{}) && err == nil {
		goal, err = rankBuilds(ctx, g, s, kit, s.Goal)
	}
	if err != nil {
		return Store{}, err
	}
	if s.Budget != nil {
		store.sold.Money = *s.Budget
	}
	store.sold.Income = func(bought buying.Set) shopping.Yield[fish.Setup] { return income.best(sources.held(bought)) }
	store.sold.Goal = func(bought buying.Set) shopping.Yield[fish.Setup] { return goal.best(sources.held(bought)) }
	store.judgeRewards(sources, goal)
	return store, nil
}

// A partSources says how each rod, line and bobber of a kit is had: by the index of
// its offer, or as one of the constants below.
type partSources [3][]int

const (
	inHand = -1 - iota
	mustEarn
)

// An ownedParts says which rods, lines and bobbers of a kit a player has.
type ownedParts [3][]bool

func (k Kit) slots() [3][]fish.Gear { return [3][]fish.Gear{k.Rods, k.Lines, k.Bobbers} }

// offer puts on offer the gear that is sold and not owned.
func (s *Store) offer(kit, owned Kit) partSources {
	var st partSources
	for slot, all := range kit.slots() {
		for _, gear := range all {
			how := mustEarn
			switch cost := costOf(gear, owned); {
			case gear.Starter || owned.Has(gear.ID):
				how = inHand
			case cost.earned == 0:
				how = len(s.sold.Offers)
				s.sold.Offers = append(s.sold.Offers, buying.Offer{ID: gear.ID, Name: gear.Name, Cost: cost.coins, Slot: [...]string{"rod", "line", "bobber"}[slot]})
			}
			st[slot] = append(st[slot], how)
		}
	}
	return st
}

func (st partSources) held(bought buying.Set) ownedParts {
	var h ownedParts
	for slot, all := range st {
		h[slot] = make([]bool, len(all))
		for i, how := range all {
			h[slot][i] = how == inHand || how >= 0 && bought.Has(how)
		}
	}
	return h
}

func (s *Store) judgeRewards(st partSources, goal *rankedBuilds) {
	h := st.held(buying.Set{})
	now := goal.best(h).PerHour
	for slot, all := range goal.kit.slots() {
		for i, gear := range all {
			if st[slot][i] == mustEarn {
				h[slot][i] = true
				with := goal.best(h)
				h[slot][i] = false
				s.Rewards = append(s.Rewards, Reward{gear, with.Setup, with.PerHour - now})
			}
		}
	}
	slices.SortStableFunc(s.Rewards, func(a, b Reward) int { return cmp.Compare(b.Gain, a.Gain) })
}

// rankedBuilds holds every rod, line and bobber of a kit together, each three with
// their best enchant and spot, the best first.
type rankedBuilds struct {
	kit     Kit
	search  Search
	entries []scoredBuild
}

func rankBuilds(ctx context.Context, g *fish.Game, s Search, kit Kit, goal fish.Goal) (*rankedBuilds, error) {
	const mostBuilds = 200_000
	switch {
	case len(s.Spots) == 0:
		return nil, errors.New("no spot has a known weather")
	case kit.Builds() > mostBuilds:
		return nil, fmt.Errorf("there are %d builds, and purchases can be planned among at most %d", kit.Builds(), mostBuilds)
	}
	scorer, err := g.Scorer(goal, s.Spots, s.Play)
	if err != nil {
		return nil, err
	}
	l := &rankedBuilds{kit, s, make([]scoredBuild, len(kit.Rods)*len(kit.Lines)*len(kit.Bobbers))}
	var build fish.Build
	var e scoredBuild
	for e.rod, build.Rod = range kit.Rods {
		for e.enchant, build.Enchant = range kit.Enchants {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for e.line, build.Line = range kit.Lines {
				for e.bobber, build.Bobber = range kit.Bobbers {
					e.spot, e.perHour = highest(scorer.Score(&build))
					if held := &l.entries[(e.rod*len(kit.Lines)+e.line)*len(kit.Bobbers)+e.bobber]; e.enchant == 0 || e.perHour > held.perHour {
						*held = e
					}
				}
			}
		}
	}
	slices.SortFunc(l.entries, scoredBuild.compare)
	return l, nil
}

// best returns the first build that the parts can make. Starter gear makes one.
func (l *rankedBuilds) best(h ownedParts) shopping.Yield[fish.Setup] {
	for i := range l.entries {
		if e := &l.entries[i]; h[0][e.rod] && h[1][e.line] && h[2][e.bobber] {
			build := fish.Build{Rod: l.kit.Rods[e.rod], Line: l.kit.Lines[e.line], Bobber: l.kit.Bobbers[e.bobber], Enchant: l.kit.Enchants[e.enchant]}
			return shopping.Yield[fish.Setup]{Setup: fish.Setup{Build: build, Spot: l.search.Spots[e.spot], Play: l.search.Play}, PerHour: e.perHour}
		}
	}
	return shopping.Yield[fish.Setup]{}
}
