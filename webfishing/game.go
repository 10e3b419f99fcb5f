package webfishing

import "sync"

// A Game is a checked, unchanging set of tables and rules. It is safe for
// concurrent use.
type Game struct {
	data         Data
	speciesIndex map[string]int
	upgrades     map[UpgradeID][]Upgrade
	// These take milliseconds, and a plan asks for them dozens of times.
	events       lazy[[]Event]
	rainOverhead lazy[moments]
}

// A lazy value is worked out once. Unlike [sync.OnceValue], it does not link that work
// into a program that never asks.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(work func() T) T {
	l.once.Do(func() { l.value = work() })
	return l.value
}

var defaultGame = sync.OnceValue(func() *Game {
	g, err := New(builtIn())
	if err != nil {
		panic("webfishing: built-in data: " + err.Error())
	}
	return g
})

// Default returns WEBFISHING v1.12, without mods.
func Default() *Game { return defaultGame() }

// New makes a game from a copy of the data, working out generated base values.
// The error names the first row or rule that cannot be used.
func New(data Data) (*Game, error) {
	g := &Game{data: data.clone(), speciesIndex: map[string]int{}, upgrades: map[UpgradeID][]Upgrade{}}
	for i := range g.data.Species {
		s := &g.data.Species[i]
		g.speciesIndex[s.ID] = i
		if s.PriceKind == GeneratedPrice {
			s.BaseValue = data.Rules.Price.GeneratedValue(s.Tier, s.LootWeight)
		}
	}
	for _, u := range g.data.Upgrades {
		g.upgrades[u.ID] = append(g.upgrades[u.ID], u)
	}
	if err := g.check(); err != nil {
		return nil, err
	}
	return g, nil
}

// Data returns a copy of the game's tables and rules, to read or to edit and
// pass to [New].
func (g *Game) Data() Data { return g.data.clone() }

// Rules returns the game's constants.
func (g *Game) Rules() Rules { return g.data.Rules }
