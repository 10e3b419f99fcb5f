package webfishing

import "math"

// A Calculator answers questions about many setups and players of one game,
// and remembers the work that they share: the odds of each table under each
// pick, and the fights of each rod. It is not safe for concurrent use, and its
// memory grows with the number of different rods that it is asked about.
type Calculator struct {
	game *Game
	resolution
	grid *fightGrid
	// forSlowHits, if there is one, takes over for players who hit more slowly than
	// the auto-click option. One hit is then so much of a fight that the chance to
	// land jumps from size to size, and their fights are cheap enough to follow that.
	forSlowHits *Calculator

	sizes     map[slicedKey]*slicedSpecies
	sizePicks map[source]*sizePick
	pools     map[source]*pool
	qualities map[qualityKey][QualityCount]float64
	fights    map[reelStats]*fightTable
	pays      map[payTerms]*payTerms
	waits     map[waitKey]float64
	bags      map[Quality]float64
	scratch   []float64
}

// Calculator returns a calculator whose species odds are within 1e-6 of the
// full sum over every size, its mean values within 1e-4 of themselves, and its
// XP, landing chances and hourly figures within 1e-3.
func (g *Game) Calculator() *Calculator {
	// The easy fights are all that a weak rod lands, and cost little.
	c := g.calculator(resolution{sliceWidth: 0.0125, healthStep: 0.016, pinBelow: 24, pinShare: 0.1})
	c.forSlowHits = g.calculator(resolution{sliceWidth: 0.004, healthStep: 0.016})
	return c
}

// RoughCalculator returns a calculator for searches over many rods. It works
// out a tenth as many fights, and its landing chances and hourly figures are
// within about 1% of [Game.Calculator]'s.
func (g *Game) RoughCalculator() *Calculator {
	return g.calculator(resolution{sliceWidth: 0.04, healthStep: 0.1, pinShare: math.Inf(1)})
}

// A resolution is how closely a calculator follows the fight's changes with size.
type resolution struct {
	// sliceWidth is the widest slice of size, in average sizes, that shares a fight.
	sliceWidth float64
	// healthStep is the gap between knots, as a part of their health basis.
	healthStep float64
	// A fight that many sizes share gets a knot of its own if it is easier than
	// pinBelow, or if its species has at least pinShare of its table.
	pinBelow, pinShare float64
}

func (g *Game) calculator(f resolution) *Calculator {
	return &Calculator{
		game: g, resolution: f, grid: newFightGrid(&g.data.Rules, f.healthStep),
		sizes: map[slicedKey]*slicedSpecies{}, sizePicks: map[source]*sizePick{}, pools: map[source]*pool{},
		qualities: map[qualityKey][QualityCount]float64{},
		fights:    map[reelStats]*fightTable{}, pays: map[payTerms]*payTerms{}, waits: map[waitKey]float64{}, bags: map[Quality]float64{},
	}
}

// forHitRate returns the calculator that works out a rig's fights.
func (c *Calculator) forHitRate(r *Rig) *Calculator {
	const slow = 9 // hits a second
	if c.forSlowHits != nil && r.HitsPerSecond < slow {
		return c.forSlowHits
	}
	return c
}

// Game returns the game that the calculator is for.
func (c *Calculator) Game() *Game { return c.game }

// remember returns the value under key, working it out the first time.
func remember[K comparable, V any](known map[K]V, key K, work func() V) V {
	value, ok := known[key]
	if !ok {
		value = work()
		known[key] = value
	}
	return value
}
