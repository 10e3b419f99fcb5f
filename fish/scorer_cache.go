package fish

import (
	"math"
	"slices"
)

// A meanCache remembers about as many means as one rod needs, and then starts
// afresh in the same memory, which is faster than remembering everything.
const (
	roomForAllEnchants = 12_000
	roomForOneEnchant  = 3000
	mostRolls          = 4096
)

// A meanCache gives the mean catch in each of some phases, and remembers it for
// the next build that has the same luck and catchStats.
type meanCache struct {
	game   *Game
	goal   Goal
	play   Play
	phases []phase
	minKgs minWeights

	rolls   map[float64][]float64 // by luck multiplier
	byTier  map[tierKey][]meanCatch
	overall map[luckKey][]meanCatch

	// store holds the values of byTier and overall.
	store []meanCatch

	catches     []meanCatch // one a species
	catchesWith catchStats
	scratch     []float64
}

type (
	tierKey struct {
		catchStats
		passed   int
		moonrain bool
	}
	// A luckKey is the bits of catchStats and of luck, which hash faster than floats.
	luckKey [4]uint64
)

// A meanCatch is a goal's amounts and the reel time, averaged over species.
type meanCatch struct {
	terms
	reel float64
}

func newMeanCache(g *Game, goal Goal, play Play, phases []phase, room int) *meanCache {
	species := len(g.data.DatamineSpecies)
	t := &meanCache{
		game: g, goal: goal, play: play, phases: phases, store: make([]meanCatch, 0, room),
		rolls: map[float64][]float64{}, byTier: map[tierKey][]meanCatch{}, overall: map[luckKey][]meanCatch{},
		catchesWith: catchStats{limitKg: -1}, catches: make([]meanCatch, species), scratch: make([]float64, species*len(g.tierBelow)),
	}
	for i := range phases {
		t.minKgs = append(t.minKgs, phases[i].minKgs...)
	}
	t.minKgs = t.minKgs.sorted()
	return t
}

// means returns the mean catch of each phase.
func (t *meanCache) means(with catchStats, luck float64) []meanCatch {
	key := luckKey{math.Float64bits(with.limitKg), math.Float64bits(with.xpBonusPct), math.Float64bits(with.anyArea), math.Float64bits(luck)}
	if means, ok := t.overall[key]; ok {
		return means
	}
	g := t.game
	if most := len(t.phases) * (1 + len(g.tierBelow)); len(t.store)+most > cap(t.store) {
		t.store = slices.Grow(t.store[:0], 2*most)
		clear(t.overall)
		clear(t.byTier)
	}
	if len(t.rolls) >= mostRolls {
		clear(t.rolls)
	}
	means := t.take(len(t.phases))
	// Moonrain is the one weather that changes luck.
	for _, weather := range []Weather{Clear, Moonrain} {
		multiplier := g.data.Datamine.luckMultiplier(g.Luck(luck, t.play, weather))
		rolls, ok := t.rolls[multiplier]
		if !ok {
			rolls = g.data.Datamine.rarityOdds(multiplier)
			t.rolls[multiplier] = rolls
		}
		moonrain := weather == Moonrain
		tiers := t.tierMeans(with, g.data.World.reach(with.limitKg, multiplier), moonrain)
		for p := range t.phases {
			if t.phases[p].moonrain == moonrain {
				means[p], tiers = blend(rolls, tiers), tiers[len(rolls):]
			}
		}
	}
	t.overall[key] = means
	return means
}

// take returns n zeroed places in the store, for which means has made room.
func (t *meanCache) take(n int) []meanCatch {
	t.store = t.store[:len(t.store)+n]
	taken := t.store[len(t.store)-n:]
	clear(taken)
	return taken
}

// blend returns the mean of the first catches, with these weights. The sums are
// separate variables so that they stay in registers.
func blend(weights []float64, catches []meanCatch) meanCatch {
	var base, rise, huge, plainBase, plainRise, reel float64
	for i, w := range weights {
		c := &catches[i]
		base, rise, huge = base+w*c.base, rise+w*c.rise, huge+w*c.huge
		plainBase, plainRise, reel = plainBase+w*c.plainBase, plainRise+w*c.plainRise, reel+w*c.reel
	}
	return meanCatch{terms{base, rise, huge, plainBase, plainRise}, reel}
}

// tierMeans returns the mean catch when each tier is rolled, for one phase after
// another: those with moonrain, or those without.
func (t *meanCache) tierMeans(with catchStats, reach float64, moonrain bool) []meanCatch {
	key := tierKey{with, t.minKgs.passed(reach), moonrain}
	if means, ok := t.byTier[key]; ok {
		return means
	}
	g, catches, start := t.game, t.speciesMeans(with), len(t.store)
	for i := range t.phases {
		if t.phases[i].moonrain != moonrain {
			continue
		}
		means := t.take(len(g.tierBelow))
		for _, tierChance := range t.phases[i].chancesAt(g, reach, with.anyArea, t.scratch) {
			mean, c, w := &means[tierChance.rolled], &catches[tierChance.species], tierChance.chance
			mean.base, mean.rise, mean.huge = mean.base+w*c.base, mean.rise+w*c.rise, mean.huge+w*c.huge
			mean.plainBase, mean.plainRise, mean.reel = mean.plainBase+w*c.plainBase, mean.plainRise+w*c.plainRise, mean.reel+w*c.reel
		}
	}
	t.byTier[key] = t.store[start:]
	return t.store[start:]
}

// speciesMeans returns the mean catch of each species.
func (t *meanCache) speciesMeans(with catchStats) []meanCatch {
	if g := t.game; with != t.catchesWith {
		for i := range t.catches {
			if s := &g.data.DatamineSpecies[i]; s.Live {
				tier := &g.data.Datamine.Rarities[g.tierOf[i]]
				t.catches[i] = meanCatch{t.goal.amounts(g, s, tier, with, &t.play), g.data.World.ReelSeconds(s.Difficulty)}
			}
		}
		t.catchesWith = with
	}
	return t.catches
}
