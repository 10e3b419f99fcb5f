package fishplan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/lists"
)

// A Player is what someone owns and has done, and how they play.
type Player struct {
	Kit    plan.Kit
	Money  float64
	Level  int
	Relics map[string]int  // in hand, by id
	Caught map[string]bool // by the species' id
	// Areas holds the ids of those open to the player, or nil if they have not said.
	Areas []string
	// Play includes the finished indexes.
	Play fish.Play
}

// IsNew reports whether nothing shows that the player has fished yet.
func (p Player) IsNew() bool {
	gear := slices.Concat(p.Kit.Rods, p.Kit.Lines, p.Kit.Bobbers)
	return p.Money == 0 && p.Level <= 1 && len(p.Caught) == 0 && p.Play.Indexes == 0 && len(p.Kit.Enchants) <= 1 &&
		!slices.ContainsFunc(gear, func(g fish.Gear) bool { return !g.Starter })
}

// Spots lists the known spots that are open to the player.
func (p Player) Spots(g *fish.Game) []fish.Spot { return builds.OpenSpots(g, p.Areas) }

// Missing lists the species that an area's index still needs.
func (p Player) Missing(g *fish.Game, area fish.Area) []fish.Species {
	return lists.Filter(g.Index(area), func(s fish.Species) bool { return !p.Caught[s.ID] })
}

// MayBeShutOut reports whether an area has a gate, and nothing shows that the player has passed it.
func (p Player) MayBeShutOut(g *fish.Game, area fish.Area) bool {
	return area.Gated() && !slices.Contains(p.Areas, area.ID) && len(p.Missing(g, area)) == len(g.Index(area))
}

// Finished lists the areas of which the player has caught every species needed.
func (p Player) Finished(g *fish.Game) []fish.Area {
	return lists.Filter(Indexed(g), func(a fish.Area) bool { return len(p.Missing(g, a)) == 0 })
}

// Indexed lists the areas whose index has a reward.
func Indexed(g *fish.Game) []fish.Area {
	return lists.Filter(g.Areas(), func(a fish.Area) bool { return len(g.Index(a)) > 0 })
}

// Best returns the owned build that brings most of a goal at one of the spots.
// If none brings any, the rate is 0 and the setup means nothing.
func (p Player) Best(ctx context.Context, g *fish.Game, goal fish.Goal, spots []fish.Spot) (s fish.Setup, perHour float64, err error) {
	space, best := p.space(spots), builds.Scored{PerHour: -1}
	if err := space.Each(ctx, g, goal, plan.MaxBuilds, func(b builds.Scored) {
		if b.PerHour > best.PerHour {
			best = b
		}
	}); err != nil {
		return s, 0, err
	}
	return space.Setup(best), best.PerHour, nil
}

// nearlyBest is Best for a search that is made for each of many species. Among
// very many builds, it takes turns at choosing the rod with its enchant, and the
// line with the bobber, until neither helps.
func (p Player) nearlyBest(ctx context.Context, g *fish.Game, goal fish.Goal, spots []fish.Spot) (s fish.Setup, perHour float64, err error) {
	const mostBuilds = 5000
	k, enchanted := p.Kit, 0
	for _, rod := range k.Rods {
		enchanted += len(lists.Filter(k.Enchants, func(e fish.Enchant) bool { return k.Fits(rod, e) }))
	}
	if enchanted*len(k.Lines)*len(k.Bobbers) <= mostBuilds {
		return p.Best(ctx, g, goal, spots)
	}
	// Luck puts heavy species within reach, so the luckiest start finds any that can be caught.
	byLuck := func(a, b fish.Gear) int { return cmp.Compare(a.Luck, b.Luck) }
	s.Build.Line, s.Build.Bobber = slices.MaxFunc(k.Lines, byLuck), slices.MaxFunc(k.Bobbers, byLuck)
	for turn := 0; ; turn++ {
		if p.Kit = k; turn%2 == 0 {
			p.Kit.Lines, p.Kit.Bobbers = []fish.Gear{s.Build.Line}, []fish.Gear{s.Build.Bobber}
		} else {
			p.Kit.Rods, p.Kit.Enchants = []fish.Gear{s.Build.Rod}, []fish.Enchant{s.Build.Enchant}
		}
		next, rate, err := p.Best(ctx, g, goal, spots)
		if err != nil || !exceeds(rate, perHour) {
			return s, perHour, err
		}
		s, perHour = next, rate
	}
}

// Nearest returns the setup to blame when no owned build catches a species: the
// strongest rod, at one of the spots where it lives if there is one.
func (p Player) Nearest(ctx context.Context, g *fish.Game, species fish.Species, spots []fish.Spot) (fish.Setup, error) {
	if homes := builds.Homes(species, spots); len(homes) > 0 {
		spots = homes
	}
	p.Kit.Rods = []fish.Gear{p.StrongestRod()}
	setup, _, err := p.Best(ctx, g, fish.Money{}, spots)
	return setup, err
}

func (p Player) space(spots []fish.Spot) *builds.Space {
	k := p.Kit
	return &builds.Space{Rods: k.Rods, Lines: k.Lines, Bobbers: k.Bobbers, Enchants: k.Enchants, Fits: k.Fits, Spots: spots, Play: p.Play}
}

// with returns the player once they own some more gear, by id. Other ids are passed over.
func (p Player) with(g *fish.Game, ids ...string) Player {
	owned := func(gear fish.Gear) bool { return p.Kit.Has(gear.ID) || slices.Contains(ids, gear.ID) }
	p.Kit.Rods, p.Kit.Lines, p.Kit.Bobbers = lists.Filter(g.Rods(), owned), lists.Filter(g.Lines(), owned), lists.Filter(g.Bobbers(), owned)
	return p
}

// exceeds reports whether a is above b by more than rounding.
func exceeds(a, b float64) bool { return a > b*(1+1e-9) }

// StrongestRod returns the owned rod with the highest weight limit.
func (p Player) StrongestRod() fish.Gear {
	return slices.MaxFunc(p.Kit.Rods, func(a, b fish.Gear) int { return cmp.Compare(a.MaxKg, b.MaxKg) })
}
