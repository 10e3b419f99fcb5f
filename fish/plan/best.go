package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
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

// A scoredBuild gives its parts by their places in a Kit.
type scoredBuild struct {
	perHour float64
	gearCost
	rod, enchant, line, bobber, spot int
}

func (e scoredBuild) compare(f scoredBuild) int {
	return cmp.Or(cmp.Compare(f.perHour, e.perHour), e.earned-f.earned, cmp.Compare(e.coins, f.coins),
		e.enchant-f.enchant, e.rod-f.rod, e.line-f.line, e.bobber-f.bobber)
}

// Best scores every build that the search allows, at every spot, and returns the best.
func Best(ctx context.Context, g *fish.Game, s Search) (Ranking, error) {
	if len(s.Spots) == 0 {
		s.Spots = g.KnownSpots()
	}
	kit, owned, budget := s.allowed(g)
	switch {
	case s.Top < 0:
		return Ranking{}, fmt.Errorf("cannot return the top %d builds", s.Top)
	case !(budget >= 0):
		return Ranking{}, fmt.Errorf("the budget must be 0 or more, not %v", budget)
	case len(s.Spots) == 0:
		return Ranking{}, errors.New("no spot has a known weather")
	case kit.Builds() > MaxBuilds:
		return Ranking{}, fmt.Errorf("there are %d builds, and the most that can be searched is %d: keep to the gear that you own", kit.Builds(), MaxBuilds)
	}
	scorer, err := g.Scorer(s.Goal, s.Spots, s.Play)
	if err != nil {
		return Ranking{}, err
	}

	rods, lines, bobbers := costsOf(kit.Rods, owned), costsOf(kit.Lines, owned), costsOf(kit.Bobbers, owned)
	ranking, top := Ranking{Spots: len(s.Spots)}, topBuilds{size: cmp.Or(s.Top, 10)}
	var build fish.Build
	var e scoredBuild
	// Rod and enchant change slowest, since they decide what the scorer can reuse.
	for e.rod, build.Rod = range kit.Rods {
		for e.enchant, build.Enchant = range kit.Enchants {
			if err := ctx.Err(); err != nil {
				return Ranking{}, err
			}
			for e.line, build.Line = range kit.Lines {
				for e.bobber, build.Bobber = range kit.Bobbers {
					if e.gearCost = rods[e.rod].plus(lines[e.line]).plus(bobbers[e.bobber]); e.coins <= budget {
						e.spot, e.perHour = highest(scorer.Score(&build))
						top.offer(e)
						ranking.Builds++
					}
				}
			}
		}
	}

	for _, e := range top.trim() {
		build := fish.Build{Rod: kit.Rods[e.rod], Line: kit.Lines[e.line], Bobber: kit.Bobbers[e.bobber], Enchant: kit.Enchants[e.enchant]}
		earned := filter([]fish.Gear{build.Rod, build.Line, build.Bobber}, func(g fish.Gear) bool { return costOf(g, owned).earned > 0 })
		ranking.Picks = append(ranking.Picks, Pick{fish.Setup{Build: build, Spot: s.Spots[e.spot], Play: s.Play}, e.perHour, e.coins, earned})
	}
	return ranking, nil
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
	return Everything(g).keep(func(gear fish.Gear) bool {
		cost := costOf(gear, owned)
		return (gear.Era == fish.Launch || !s.LaunchOnly) && (unlimited || cost.earned == 0 && cost.coins <= budget)
	}, func(e fish.Enchant) bool {
		return unlimited || e.ID == fish.None || owned.Has(e.ID)
	}), owned, budget
}

func costsOf(gear []fish.Gear, owned Kit) []gearCost {
	all := make([]gearCost, len(gear))
	for i, g := range gear {
		all[i] = costOf(g, owned)
	}
	return all
}

// highest returns the first of the highest scores, to twelve digits: builds that
// are truly equal must tie, in whatever order their terms were added.
func highest(scores []float64) (place int, score float64) {
	const noise = 1<<12 - 1
	for i, exact := range scores {
		if rounded := math.Float64frombits((math.Float64bits(exact) + noise/2) &^ noise); rounded > score {
			place, score = i, rounded
		}
	}
	return place, score
}

// topBuilds keeps the best entries offered to it.
type topBuilds struct {
	size    int
	entries []scoredBuild
	least   float64 // that can still get in
}

func (l *topBuilds) offer(e scoredBuild) {
	if e.perHour <= 0 || e.perHour < l.least {
		return
	}
	if l.entries = append(l.entries, e); len(l.entries)/2 > l.size {
		l.least = l.trim()[l.size-1].perHour
	}
}

// trim sorts the entries and drops those that are out.
func (l *topBuilds) trim() []scoredBuild {
	slices.SortFunc(l.entries, scoredBuild.compare)
	l.entries = l.entries[:min(l.size, len(l.entries))]
	return l.entries
}
