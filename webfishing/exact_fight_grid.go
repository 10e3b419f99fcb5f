package webfishing

import (
	"math"
	"slices"
)

// A fightGrid is the few hundred fights that stand in for all of them. A fight
// changes in steps, with its number of spots and its health basis, and only
// slowly otherwise. So the grid has a knot for each of the low bases, where a
// step matters, and interpolates in the basis between the high ones.
type fightGrid struct {
	rules *ReelRules
	// knots ascend by spots, then by health. Pinned difficulties follow them.
	knots   []knot
	regular int
	// pinned holds the knots added for difficulties that are too common to
	// interpolate.
	pinned map[float64]int

	fightOdds fightOdds
}

// A place is a fight on the grid: a knot, and the weight of the one after it.
type place struct {
	knot int32
	next float32
}

// newFightGrid spaces its knots by healthStep times their health basis.
func newFightGrid(rules *Rules, healthStep float64) *fightGrid {
	r := &rules.Reel
	g := &fightGrid{rules: r, pinned: map[float64]int{}, fightOdds: fightOdds{stars: rules.Stars.count()}}
	for spots := r.mostSpots(r.MinDifficulty); spots <= r.mostSpots(r.MaxDifficulty); spots++ {
		low, high := max(r.MinDifficulty, float64(spots-1)*r.DifficultyPerSpot-roundingSlack), r.MaxDifficulty
		if spots < r.MaxSpots {
			high = min(high, float64(spots)*r.DifficultyPerSpot+roundingSlack)
		}
		at := func(health float64) float64 { return min(max(math.Sqrt(health/r.HealthScale), low), high) }
		for health, top := r.healthBasis(low), r.healthBasis(high); ; health = min(top, health+max(1, math.Floor(health*healthStep))) {
			g.knots = append(g.knots, knot{spots, health, (at(health-1) + at(health)) / 2})
			if health == top {
				break
			}
		}
	}
	g.regular = len(g.knots)
	return g
}

// place finds a difficulty, searching upward from a knot that is not past it.
func (g *fightGrid) place(difficulty float64, from int) place {
	spots, health := g.rules.mostSpots(difficulty), g.rules.healthBasis(difficulty)
	for from+1 < g.regular && (g.knots[from].spots < spots || g.knots[from+1].spots == spots && g.knots[from+1].health <= health) {
		from++
	}
	p := place{knot: int32(from)}
	if below := g.knots[from].health; health > below {
		p.next = float32((health - below) / (g.knots[from+1].health - below))
	}
	return p
}

// pin gives a difficulty a knot of its own.
func (g *fightGrid) pin(difficulty float64) place {
	return place{knot: int32(remember(g.pinned, difficulty, func() int {
		g.knots = append(g.knots, g.rules.knotAt(difficulty))
		return len(g.knots) - 1
	}))}
}

// places returns where the fight for each slice of a species lies on the grid.
func (c *Calculator) places(z *slicedSpecies, q Quality) []place {
	if z.places[q] != nil {
		return z.places[q]
	}
	// A third of all rolls are past the sizes at which the fight stops changing.
	// An error at those two fights would not even out.
	rules := c.grid.rules
	places, from := make([]place, len(z.slices)), 0
	for i := range z.slices {
		ratio := z.slices[i].size / z.species.AverageSize
		difficulty := c.game.difficulty(z.species.Difficulty, ratio, q)
		shared := len(places) == 1 || ratio < rules.MinRatio || ratio >= rules.MaxRatio
		if shared && (difficulty < c.pinBelow || z.tableShare >= c.pinShare) {
			places[i] = c.grid.pin(difficulty)
			continue
		}
		places[i] = c.grid.place(difficulty, from)
		from = int(places[i].knot)
	}
	z.places[q] = places
	return places
}

// A fightTable holds one rod's fights at the knots of a grid. Each is worked
// out when it is first needed.
type fightTable struct {
	grid      *fightGrid
	reelStats reelStats
	fights    []knotFight
}

type knotFight struct {
	endings
	known bool
}

func (c *Calculator) fightTable(r *Rig) *fightTable {
	return remember(c.fights, r.reelStats(), func() *fightTable { return &fightTable{grid: c.grid, reelStats: r.reelStats()} })
}

func (t *fightTable) at(i int32) *knotFight {
	if int(i) >= len(t.fights) || !t.fights[i].known {
		t.workOut(i)
	}
	return &t.fights[i]
}

func (t *fightTable) workOut(i int32) {
	// Hands faster than about 20 hits a second leave more totals than this.
	const mostTotals = 300
	g := t.grid
	t.fights = slices.Grow(t.fights, len(g.knots)-len(t.fights))[:len(g.knots)]
	t.fights[i] = knotFight{g.fightOdds.outcome(t.reelStats.fightWith(g.rules, g.knots[i]), mostTotals), true}
}

func (t *fightTable) landing(p place) float64 {
	landing := t.at(p.knot).landing
	if p.next > 0 {
		landing += float64(p.next) * (t.at(p.knot+1).landing - landing)
	}
	return landing
}
