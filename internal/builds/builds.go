// Package builds holds what every Fish! plan needs to know of builds: the score
// of each that some parts can make (builds.go), the spread of its income
// (income.go), its wait for a catch (wait.go), and why one never comes (obstacle.go).
package builds

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/shopping"
)

// A Space is the parts to build from, and where and how they are used.
type Space struct {
	Rods, Lines, Bobbers []fish.Gear
	Enchants             []fish.Enchant
	// Fits, if not nil, says which enchants can be on which rod.
	Fits  func(rod fish.Gear, e fish.Enchant) bool
	Spots []fish.Spot
	Play  fish.Play
}

// OpenSpots lists the known spots of some areas, by id, or all of them for nil.
func OpenSpots(g *fish.Game, areas []string) []fish.Spot {
	return slices.DeleteFunc(g.KnownSpots(), func(s fish.Spot) bool { return areas != nil && !slices.Contains(areas, s.Area) })
}

// Scored is a build at its best spot, each part given by its place in a [Space].
type Scored struct {
	PerHour                          float64
	Rod, Enchant, Line, Bobber, Spot int
}

// Compare puts the higher score first, and then the earlier parts.
func (a Scored) Compare(b Scored) int {
	return cmp.Or(cmp.Compare(b.PerHour, a.PerHour), a.Enchant-b.Enchant, a.Rod-b.Rod, a.Line-b.Line, a.Bobber-b.Bobber)
}

// Setup returns the build and the spot that were scored.
func (s *Space) Setup(b Scored) fish.Setup {
	build := fish.Build{Rod: s.Rods[b.Rod], Line: s.Lines[b.Line], Bobber: s.Bobbers[b.Bobber], Enchant: s.Enchants[b.Enchant]}
	return fish.Setup{Build: build, Spot: s.Spots[b.Spot], Play: s.Play}
}

// Each scores every build toward a goal, unless there are more than most.
func (s *Space) Each(ctx context.Context, g *fish.Game, goal fish.Goal, most int, visit func(Scored)) error {
	if len(s.Spots) == 0 {
		return message.Errorf("no spot has a known weather")
	}
	if count := len(s.Rods) * len(s.Lines) * len(s.Bobbers) * len(s.Enchants); count > most {
		return message.Errorf("there are %d builds, and the most that can be searched is %d: keep to the gear that you own", count, most)
	}
	scorer, err := g.Scorer(goal, s.Spots, s.Play)
	if err != nil {
		return err
	}
	var build fish.Build
	var b Scored
	// Rod and enchant change slowest, since they decide what the scorer can reuse.
	for b.Rod, build.Rod = range s.Rods {
		for b.Enchant, build.Enchant = range s.Enchants {
			if err := ctx.Err(); err != nil {
				return err
			}
			if s.Fits != nil && !s.Fits(build.Rod, build.Enchant) {
				continue
			}
			for b.Line, build.Line = range s.Lines {
				for b.Bobber, build.Bobber = range s.Bobbers {
					b.Spot, b.PerHour = highest(scorer.Score(&build))
					visit(b)
				}
			}
		}
	}
	return nil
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

// A Ranking holds every rod, line and bobber together, each three with their
// best enchant and spot, the best first.
type Ranking struct {
	space  Space
	builds []Scored
}

// Rank ranks the builds toward a goal.
func (s *Space) Rank(ctx context.Context, g *fish.Game, goal fish.Goal) (Ranking, error) {
	const mostBuilds = 200_000
	best := make([]Scored, min(len(s.Rods)*len(s.Lines)*len(s.Bobbers), mostBuilds))
	err := s.Each(ctx, g, goal, mostBuilds, func(b Scored) {
		if held := &best[(b.Rod*len(s.Lines)+b.Line)*len(s.Bobbers)+b.Bobber]; *held == (Scored{}) || b.PerHour > held.PerHour {
			*held = b
		}
	})
	slices.SortFunc(best, Scored.Compare)
	return Ranking{*s, best}, err
}

// What stands for the offer of gear that is not on sale.
const (
	Owned = -1 - iota
	OutOfReach
)

// After returns the function that gives the best build once a set of offers is
// bought. offerOf gives a part's place among the offers, [Owned] or [OutOfReach].
func (r Ranking) After(offerOf func(fish.Gear) int) func(bought buying.Set) shopping.Yield[fish.Setup] {
	var offers [3][]int
	for slot, all := range [][]fish.Gear{r.space.Rods, r.space.Lines, r.space.Bobbers} {
		for _, gear := range all {
			offers[slot] = append(offers[slot], offerOf(gear))
		}
	}
	return func(bought buying.Set) shopping.Yield[fish.Setup] {
		has := func(offer int) bool { return offer == Owned || offer >= 0 && bought.Has(offer) }
		for i := range r.builds {
			if b := &r.builds[i]; has(offers[0][b.Rod]) && has(offers[1][b.Line]) && has(offers[2][b.Bobber]) {
				return shopping.Yield[fish.Setup]{Setup: r.space.Setup(*b), PerHour: b.PerHour}
			}
		}
		return shopping.Yield[fish.Setup]{}
	}
}
