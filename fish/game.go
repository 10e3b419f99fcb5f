package fish

import (
	"slices"
	"sync"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// A Game is a checked, unchanging set of [Data]. Its methods return copies.
type Game struct {
	data  Data
	rules []*Rules
	// Places in Datamine.Rarities: of each rarity's FallsTo, or -1, and of each
	// of DatamineSpecies.
	tierBelow, tierOf []int
}

var defaultGame = sync.OnceValue(func() *Game {
	data, err := builtInData()
	if err != nil {
		panic("fish: the embedded tables are broken: " + err.Error())
	}
	return newGame(data)
})

// Default returns the game as the embedded tables describe it.
func Default() *Game { return defaultGame() }

// New returns the game that data describes, or says what is wrong with it.
func New(data Data) (*Game, error) {
	data = data.clone()
	if err := data.check(); err != nil {
		return nil, err
	}
	return newGame(data), nil
}

func newGame(data Data) *Game {
	g := &Game{data: data}
	g.rules = g.data.rules()
	for _, tier := range data.Datamine.Rarities {
		g.tierBelow = append(g.tierBelow, data.Datamine.rarityIndex(tier.FallsTo))
	}
	for _, s := range data.DatamineSpecies {
		g.tierOf = append(g.tierOf, data.Datamine.rarityIndex(s.Rarity))
	}
	return g
}

// Data returns a copy of the game's tables and constants, to edit and pass to [New].
func (g *Game) Data() Data { return g.data.clone() }

// World returns the constants of the game's own logic.
func (g *Game) World() World { return g.data.World }

// AllRules returns the three rule sets: documented, appraiser, datamine.
func (g *Game) AllRules() []*Rules { return slices.Clone(g.rules) }

// Rules finds a rule set: [Documented], [Appraiser] or [Datamine].
func (g *Game) Rules(name string) (*Rules, error) {
	return names.Find("rule set", name, g.rules, func(r *Rules) []string { return []string{r.id} })
}

// Datamine returns the rule set that species odds and hourly earnings follow.
func (g *Game) Datamine() *Rules { return g.rules[len(g.rules)-1] }

// Spots lists the places to fish.
func (g *Game) Spots() []Spot { return cloneAll(g.data.Spots) }

// KnownSpots lists the spots where it is known what bites and what it pays.
func (g *Game) KnownSpots() []Spot {
	return slices.DeleteFunc(g.Spots(), func(s Spot) bool { return !s.Known() })
}

// Rods lists the rods.
func (g *Game) Rods() []Gear { return cloneAll(g.data.Rods) }

// Lines lists the lines.
func (g *Game) Lines() []Gear { return cloneAll(g.data.Lines) }

// Bobbers lists the bobbers.
func (g *Game) Bobbers() []Gear { return cloneAll(g.data.Bobbers) }

// Enchants lists the enchants, [None] among them.
func (g *Game) Enchants() []Enchant { return slices.Clone(g.data.Enchants) }

// Mutations lists the colours, [None] among them.
func (g *Game) Mutations() []Mutation { return slices.Clone(g.data.Mutations) }

// Pools lists the temporary pools.
func (g *Game) Pools() []Pool { return cloneAll(g.data.Pools) }

// Spot finds a spot by id or name.
func (g *Game) Spot(name string) (Spot, error) {
	spot, err := find("spot", name, g.data.Spots)
	return spot.clone(), err
}

// Rod finds a rod by id or name.
func (g *Game) Rod(name string) (Gear, error) { return findGear("rod", name, g.data.Rods) }

// Line finds a line by id or name.
func (g *Game) Line(name string) (Gear, error) { return findGear("line", name, g.data.Lines) }

// Bobber finds a bobber by id or name.
func (g *Game) Bobber(name string) (Gear, error) { return findGear("bobber", name, g.data.Bobbers) }

// Enchant finds an enchant by id or name.
func (g *Game) Enchant(name string) (Enchant, error) { return find("enchant", name, g.data.Enchants) }

// Mutation finds a colour by id or name.
func (g *Game) Mutation(name string) (Mutation, error) {
	return find("mutation", name, g.data.Mutations)
}

// Pool finds a pool by id or name.
func (g *Game) Pool(name string) (Pool, error) {
	pool, err := find("pool", name, g.data.Pools)
	return pool.clone(), err
}

func findGear(kind message.Text, name string, rows []Gear) (Gear, error) {
	gear, err := find(kind, name, rows)
	return gear.clone(), err
}

// A named is a row of a table. Its spellings are its id, then its name.
type named interface{ spellings() []string }

func find[T named](kind message.Text, name string, rows []T) (T, error) {
	return names.Find(kind, name, rows, T.spellings)
}
