package plan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
)

// MaxBuilds is the most builds that [Best] searches. The game has 68,800.
const MaxBuilds = 5_000_000

// A Search says what to look for, and among what. The zero Search finds the ten
// richest builds of all.
type Search struct {
	Goal fish.Goal // nil for money
	Play fish.Play
	Top  int // how many builds to return; 0 for ten

	// Spots are the places to try; none means all that are known.
	Spots []fish.Spot
	// Areas, if not nil, holds the ids of the areas open to the player. Gear
	// that is sold elsewhere is left out unless it is owned, and so are other spots
	// unless Spots names them.
	Areas []string
	// LaunchOnly leaves out the gear that came after launch.
	LaunchOnly bool
	// With Owned or Budget set, a build is made of what is owned and of gear that
	// is sold, up to Budget for the whole build. Enchants and gear that must be
	// earned then count only if they are owned.
	Owned  *Kit
	Budget *float64
}

// A Pick is a build at its best spot.
type Pick struct {
	Setup   fish.Setup
	PerHour float64
	// Coins is the price of the parts that are not owned. Those in Earned cannot
	// be had for coins alone, so a build with any costs more than that.
	Coins  float64
	Earned []fish.Gear
}

// A Ranking is the result of a search.
type Ranking struct {
	// Picks are the best builds, best first. Of equals, the easiest to get leads.
	// A build that brings nothing toward the goal is left out.
	Picks []Pick
	// Builds and Spots count what was scored.
	Builds, Spots int
}

// A gearCost is what it takes to get some gear.
type gearCost struct {
	earned int
	coins  float64
}

func costOf(gear fish.Gear, owned Kit) gearCost {
	var o gearCost
	if gear.Starter || owned.Has(gear.ID) {
		return o
	}
	if gear.Price != nil {
		o.coins = *gear.Price
	}
	if !gear.Sold {
		o.earned = 1
	}
	return o
}

func (o gearCost) plus(p gearCost) gearCost { return gearCost{o.earned + p.earned, o.coins + p.coins} }

// A pricedBuild is a scored build, with what it takes to get.
type pricedBuild struct {
	builds.Scored
	gearCost
}

func (a pricedBuild) compare(b pricedBuild) int {
	return cmp.Or(cmp.Compare(b.PerHour, a.PerHour), a.earned-b.earned, cmp.Compare(a.coins, b.coins), a.Compare(b.Scored))
}

// Best scores every build that the search allows, at every spot, and returns the best.
func Best(ctx context.Context, g *fish.Game, s Search) (Ranking, error) {
	kit, owned, budget := s.allowed(g)
	switch {
	case s.Top < 0:
		return Ranking{}, message.Errorf("cannot return the top %d builds", s.Top)
	case !(budget >= 0):
		return Ranking{}, message.Errorf("the budget must be 0 or more, not %v", budget)
	}
	space := s.space(g, kit)
	rods, lines, bobbers := costsOf(kit.Rods, owned), costsOf(kit.Lines, owned), costsOf(kit.Bobbers, owned)
	ranking, top := Ranking{Spots: len(space.Spots)}, topBuilds{size: cmp.Or(s.Top, 10)}
	if err := space.Each(ctx, g, s.Goal, MaxBuilds, func(b builds.Scored) {
		if cost := rods[b.Rod].plus(lines[b.Line]).plus(bobbers[b.Bobber]); cost.coins <= budget {
			top.offer(pricedBuild{b, cost})
			ranking.Builds++
		}
	}); err != nil {
		return Ranking{}, err
	}
	for _, b := range top.trim() {
		setup := space.Setup(b.Scored)
		earned := lists.Filter([]fish.Gear{setup.Build.Rod, setup.Build.Line, setup.Build.Bobber}, func(g fish.Gear) bool { return costOf(g, owned).earned > 0 })
		ranking.Picks = append(ranking.Picks, Pick{setup, b.PerHour, b.coins, earned})
	}
	return ranking, nil
}

// space returns the builds of a kit at the search's spots.
func (s Search) space(g *fish.Game, kit Kit) *builds.Space {
	if len(s.Spots) == 0 {
		s.Spots = builds.OpenSpots(g, s.Areas)
	}
	return &builds.Space{Rods: kit.Rods, Lines: kit.Lines, Bobbers: kit.Bobbers, Enchants: kit.Enchants, Fits: kit.Fits, Spots: s.Spots, Play: s.Play}
}

// allowed returns the parts to build from, those that are owned, and the most to spend.
func (s Search) allowed(g *fish.Game) (parts, owned Kit, budget float64) {
	unlimited := s.Owned == nil && s.Budget == nil
	if s.Owned != nil {
		owned = *s.Owned
	}
	if s.Budget != nil {
		budget = *s.Budget
	} else if unlimited {
		budget = math.Inf(1)
	}
	all := Everything(g)
	all.Enchanted = owned.Enchanted
	return all.keep(func(gear fish.Gear) bool {
		cost := costOf(gear, owned)
		return s.canGet(g, gear, owned) && (gear.Era == fish.Launch || !s.LaunchOnly) && (unlimited || cost.earned == 0 && cost.coins <= budget)
	}, func(e fish.Enchant) bool {
		return unlimited || e.ID == fish.None || owned.Has(e.ID)
	}), owned, budget
}

// canGet reports whether gear is not kept from the player by a closed area.
func (s Search) canGet(g *fish.Game, gear fish.Gear, owned Kit) bool {
	return s.Areas == nil || !gear.Sold || owned.Has(gear.ID) || g.ShopIsOpen(gear, s.Areas)
}

func costsOf(gear []fish.Gear, owned Kit) []gearCost {
	return lists.Map(gear, func(g fish.Gear) gearCost { return costOf(g, owned) })
}

// topBuilds keeps the best entries offered to it.
type topBuilds struct {
	size    int
	entries []pricedBuild
	least   float64 // that can still get in
}

func (l *topBuilds) offer(e pricedBuild) {
	if e.PerHour <= 0 || e.PerHour < l.least {
		return
	}
	if l.entries = append(l.entries, e); len(l.entries)/2 > l.size {
		l.least = l.trim()[l.size-1].PerHour
	}
}

// trim sorts the entries and drops those that are out.
func (l *topBuilds) trim() []pricedBuild {
	slices.SortFunc(l.entries, pricedBuild.compare)
	l.entries = l.entries[:min(l.size, len(l.entries))]
	return l.entries
}
