package fish

import (
	"bytes"
	"embed"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jszwec/csvutil"

	"github.com/creel-calc/creel/internal/lists"
)

// Data is every table and constant from which a [Game] is computed.
type Data struct {
	// Species is the community's list, from the Appraiser and the wiki.
	Species []Species `toml:"species"`
	// DatamineSpecies is the game's own list.
	DatamineSpecies []Species `toml:"datamine_species"`

	Spots     []Spot      `toml:"spots"`
	Rods      []Gear      `toml:"rods"`
	Lines     []Gear      `toml:"lines"`
	Bobbers   []Gear      `toml:"bobbers"`
	Enchants  []Enchant   `toml:"enchants"`
	Mutations []Mutation  `toml:"mutations"`
	Pools     []Pool      `toml:"pools"`
	Levels    []LevelStep `toml:"levels"`
	Areas     []Area      `toml:"areas"`
	Boats     []Boat      `toml:"boats"`
	Relics    []Relic     `toml:"relics"`

	Documented RuleSet `toml:"documented"`
	Appraiser  RuleSet `toml:"appraiser"`
	Datamine   RuleSet `toml:"datamine"`
	World      World   `toml:"world"`
}

//go:embed data/*.csv
var tables embed.FS

// builtInData reads the embedded tables.
func builtInData() (Data, error) {
	d := Data{Documented: documentedRules(), Appraiser: appraiserRules(), Datamine: datamineRules(), World: builtInWorld()}
	var rarities []struct {
		Rules string `csv:"rules"`
		Rarity
	}
	var prizes []struct {
		Rules string `csv:"rules"`
		Prize
	}
	err := errors.Join(
		readTable("species", &d.Species), readTable("datamine_species", &d.DatamineSpecies),
		readTable("spots", &d.Spots), readTable("rods", &d.Rods), readTable("lines", &d.Lines),
		readTable("bobbers", &d.Bobbers), readTable("enchants", &d.Enchants),
		readTable("mutations", &d.Mutations), readTable("pools", &d.Pools), readTable("levels", &d.Levels),
		readTable("areas", &d.Areas), readTable("boats", &d.Boats), readTable("relics", &d.Relics),
		readTable("rarities", &rarities), readTable("scrap", &prizes),
	)
	for _, r := range d.rules() {
		for _, row := range rarities {
			if row.Rules == r.id {
				r.set.Rarities = append(r.set.Rarities, row.Rarity)
			}
		}
		for _, row := range prizes {
			if row.Rules == r.id {
				r.set.Scrap = append(r.set.Scrap, row.Prize)
			}
		}
	}
	return d, err
}

// readTable decodes an embedded table into a pointer to a slice of rows.
func readTable(name string, rows any) error {
	text, err := tables.ReadFile("data/" + name + ".csv")
	if err != nil {
		return err
	}
	decoder, err := csvutil.NewDecoder(csv.NewReader(bytes.NewReader(text)))
	if err == nil {
		decoder.WithUnmarshalers(csvutil.UnmarshalFunc(splitList))
		err = decoder.Decode(rows)
	}
	if err != nil {
		return fmt.Errorf("table %s: %w", name, err)
	}
	return nil
}

func splitList(cell []byte, list *[]string) error {
	if len(cell) > 0 {
		*list = strings.Split(string(cell), ";")
	}
	return nil
}

// rules pairs each rule set with its list of species.
func (d *Data) rules() []*Rules {
	return []*Rules{
		{id: Documented, set: &d.Documented, species: d.Species, world: &d.World},
		{id: Appraiser, set: &d.Appraiser, species: d.Species, world: &d.World},
		{id: Datamine, set: &d.Datamine, species: d.DatamineSpecies, world: &d.World},
	}
}

// clone returns a copy that shares no memory with d.
func (d Data) clone() Data {
	d.Species, d.DatamineSpecies = cloneAll(d.Species), cloneAll(d.DatamineSpecies)
	d.Rods, d.Lines, d.Bobbers = cloneAll(d.Rods), cloneAll(d.Lines), cloneAll(d.Bobbers)
	d.Spots, d.Pools = cloneAll(d.Spots), cloneAll(d.Pools)
	d.Enchants, d.Mutations, d.Levels = slices.Clone(d.Enchants), slices.Clone(d.Mutations), slices.Clone(d.Levels)
	d.Areas, d.Boats, d.Relics = slices.Clone(d.Areas), slices.Clone(d.Boats), slices.Clone(d.Relics)
	d.Documented, d.Appraiser, d.Datamine = d.Documented.clone(), d.Appraiser.clone(), d.Datamine.clone()
	return d
}

func cloneAll[T interface{ clone() T }](rows []T) []T { return lists.Map(rows, T.clone) }

// detach points each known figure at its own copy.
func detach(figures ...**float64) {
	for _, figure := range figures {
		if *figure != nil {
			*figure = new(**figure)
		}
	}
}
