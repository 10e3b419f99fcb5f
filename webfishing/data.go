package webfishing

import (
	"embed"
	"slices"

	"github.com/jszwec/csvutil"
)

// Data is everything that a [Game] is made from, as plain tables.
type Data struct {
	// Species are in draw order, which matters under a tier cap. A mod's fish
	// come after the built-in ones.
	Species []Species `toml:"species"`
	Baits   []Bait    `toml:"baits"`
	Lures   []Lure    `toml:"lures"`
	Sodas   []Soda    `toml:"sodas"`
	// Qualities has one row for each [Quality], in order.
	Qualities []Grade `toml:"qualities"`
	// SizeBands and SizePrefixes ascend from a ratio of 0.
	SizeBands    []SizeBand   `toml:"size_bands"`
	SizePrefixes []SizePrefix `toml:"size_prefixes"`
	// Upgrades has a row for each level of each upgrade, ascending from 0.
	Upgrades []Upgrade `toml:"upgrades"`
	// CampTiers ascend from tier 1.
	CampTiers []CampTier `toml:"camp_tiers"`
	Rules     Rules      `toml:"rules"`
	World     World      `toml:"world"`
}

// Confidence says what a row rests on: "confirmed" for the game's own scripts
// and data, "inferred" for what was reasoned from them.
type Confidence string

//go:embed data/*.csv
var tables embed.FS

func builtIn() Data {
	return Data{
		Species:      readTable[Species]("species"),
		Baits:        readTable[Bait]("baits"),
		Lures:        readTable[Lure]("lures"),
		Sodas:        readTable[Soda]("sodas"),
		Qualities:    readTable[Grade]("qualities"),
		SizeBands:    readTable[SizeBand]("size_bands"),
		SizePrefixes: readTable[SizePrefix]("size_prefixes"),
		Upgrades:     readTable[Upgrade]("upgrades"),
		CampTiers:    readTable[CampTier]("camp_tiers"),
		Rules:        builtInRules(),
		World:        builtInWorld(),
	}
}

// readTable panics on a broken table: they are embedded, so that is a bug.
func readTable[Row any](name string) []Row {
	var rows []Row
	text, err := tables.ReadFile("data/" + name + ".csv")
	if err == nil {
		err = csvutil.Unmarshal(text, &rows)
	}
	if err != nil {
		panic("webfishing: table " + name + ": " + err.Error())
	}
	return rows
}

func (d Data) clone() Data {
	d.Species = slices.Clone(d.Species)
	d.Baits = slices.Clone(d.Baits)
	d.Lures = slices.Clone(d.Lures)
	d.Sodas = slices.Clone(d.Sodas)
	d.Qualities = slices.Clone(d.Qualities)
	d.SizeBands = slices.Clone(d.SizeBands)
	d.SizePrefixes = slices.Clone(d.SizePrefixes)
	d.Upgrades = slices.Clone(d.Upgrades)
	d.CampTiers = slices.Clone(d.CampTiers)
	d.World = d.World.clone()
	return d
}
