package webfishing

// A Calculator answers questions about many setups and players of one game,
// and remembers the work that they share: the odds of each table under each
// pick, and the fights of each rod. It is not safe for concurrent use, and its
// memory grows with the number of different rods that it is asked about.
type Calculator struct {
	game *Game
	// sliceWidth is the widest slice of size, in average sizes, that shares a fight.
	sliceWidth float64
	grid       *fightGrid

	sizes     map[sizedKey]*sized
	contests  map[source]*sizeContest
	pools     map[source]*pool
	qualities map[qualityKey][QualityCount]float64
	fights    map[reeler]*fightTable
	pays      map[pay]*pay
	waits     map[waitKey]float64
	bags      map[Quality]float64
	scratch   []float64
}

// Calculator returns a calculator whose species odds are within 1e-6 of the
// full sum over every size, its mean values within 1e-4 of themselves, and its
// XP, landing chances and hourly figures within 1e-3.
func (g *Game) Calculator() *Calculator { return g.calculator(0.0125, 0.016, true) }

// RoughCalculator returns a calculator for searches over many rods. It works
// out a tenth as many fights, and its landing chances and hourly figures are
// within about 1% of [Game.Calculator]'s.
func (g *Game) RoughCalculator() *Calculator { return g.calculator(0.04, 0.1, false) }

func (g *Game) calculator(sliceWidth, healthStep float64, pinCommon bool) *Calculator {
	return &Calculator{
		game: g, sliceWidth: sliceWidth, grid: newFightGrid(&g.data.Rules, healthStep, pinCommon),
		sizes: map[sizedKey]*sized{}, contests: map[source]*sizeContest{}, pools: map[source]*pool{},
		qualities: map[qualityKey][QualityCount]float64{},
		fights:    map[reeler]*fightTable{}, pays: map[pay]*pay{}, waits: map[waitKey]float64{}, bags: map[Quality]float64{},
	}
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
