package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/names"
)

// A Species is anything that can end up in the inventory: a fish, a piece of
// junk, the Treasure Chest, the Coin Bag or a metal detector's find.
type Species struct {
	ID    string `csv:"id" toml:"id"` // as in saves, misspellings included
	Name  string `csv:"name" toml:"name"`
	Table Table  `csv:"table" toml:"table"`
	Tier  int    `csv:"tier" toml:"tier"` // as stored; the journal shows one more
	// LootWeight is the species' share of its table, and sets a generated price.
	LootWeight float64 `csv:"loot_weight" toml:"loot_weight"`
	// AverageSize is the game's name for the scale of sizes. The mean size
	// rolled is about a quarter larger.
	AverageSize float64   `csv:"average_size_cm" toml:"average_size_cm"`
	Difficulty  float64   `csv:"difficulty" toml:"difficulty"`
	XP          float64   `csv:"xp" toml:"xp"`
	PriceKind   PriceKind `csv:"price_kind" toml:"price_kind"`
	// BaseValue is the price before size and quality. [New] fills it in when
	// PriceKind is [GeneratedPrice].
	BaseValue float64 `csv:"base_value" toml:"base_value"`
	Rare      bool    `csv:"rare" toml:"rare"` // the Golden Hook looks for it
	Sellable  bool    `csv:"sellable" toml:"sellable"`
	// Unobtainable marks a mod's fish that the inventory refuses: landing it
	// gives a Normal Salmon of 60 cm instead.
	Unobtainable bool       `csv:"-" toml:"unobtainable"`
	Confidence   Confidence `csv:"confidence" toml:"confidence"`
}

// The two items that a rod gives without drawing from a table.
const (
	TreasureChest = "treasure_chest"
	CoinBag       = "luck_moneybag"
)

// A Table is a loot table: the species that one draw chooses among.
type Table string

// The built-in tables. A mod may name others, which no rod reaches.
const (
	LakeTable  Table = "lake"
	OceanTable Table = "ocean"
	RainTable  Table = "rain"
	JunkTable  Table = "water_trash"
	AlienTable Table = "alien"
	VoidTable  Table = "void"
	MetalTable Table = "metal"
	NoTable    Table = "none"
)

// Fishable reports whether a rod can draw from the table.
func (t Table) Fishable() bool {
	return slices.Contains([]Table{LakeTable, OceanTable, RainTable, JunkTable, AlienTable, VoidTable}, t)
}

// InJournal reports whether the species has an entry in the journal.
func (s Species) InJournal() bool { return s.Table.Fishable() }

// AllSpecies returns every species, in draw order.
func (g *Game) AllSpecies() []Species { return slices.Clone(g.data.Species) }

// Species finds a species by its id or name, in any case, singular or plural.
// The error suggests a near miss.
func (g *Game) Species(name string) (Species, error) {
	if s, ok := g.SpeciesByID(name); ok {
		return s, nil
	}
	return names.Find("species", name, g.data.Species, func(s Species) []string { return []string{s.ID, s.Name} })
}

// SpeciesByID finds a species by its exact id, as a save holds it.
func (g *Game) SpeciesByID(id string) (Species, bool) {
	i, ok := g.speciesIndex[id]
	if !ok {
		return Species{}, false
	}
	return g.data.Species[i], true
}
