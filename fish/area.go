package fish

import "slices"

// An Area is an island or the Open Sea, with what it takes to fish there.
type Area struct {
	ID        string `csv:"id" toml:"id"`
	Name      string `csv:"name" toml:"name"`
	NeedsBoat bool   `csv:"needs_boat" toml:"needs_boat"`
	// A gate opens for GateCoins together with one catch of the species GateCatch.
	GateCoins float64 `csv:"gate_coins,omitempty" toml:"gate_coins"`
	GateCatch string  `csv:"gate_catch" toml:"gate_catch"`
	// IndexTitle is the title for finishing the area's index, or empty if that
	// has no reward.
	IndexTitle string `csv:"index_title" toml:"index_title"`
	// Confidence is that of the way in. It is "unknown" if nobody knows one.
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

func (a Area) spellings() []string { return []string{a.ID, a.Name} }

// Gated reports whether the area takes more than a boat.
func (a Area) Gated() bool { return a.GateCoins > 0 || a.GateCatch != "" }

// A Boat is a way between the areas. Any one reaches them all.
type Boat struct {
	ID         string     `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Price      float64    `csv:"price" toml:"price"`
	TopSpeed   float64    `csv:"top_speed" toml:"top_speed"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

func (b Boat) spellings() []string { return []string{b.ID, b.Name} }

// Boats lists the boats on sale.
func (g *Game) Boats() []Boat { return slices.Clone(g.data.Boats) }

// Areas lists the areas. One that only a [Spot] names takes a boat, and has no index.
func (g *Game) Areas() []Area {
	areas := slices.Clone(g.data.Areas)
	for _, spot := range g.data.Spots {
		if !has(areas, spot.Area) {
			areas = append(areas, Area{ID: spot.Area, Name: spot.Name, NeedsBoat: true, Confidence: spot.Confidence})
		}
	}
	return areas
}

// Area finds an area by id or name.
func (g *Game) Area(name string) (Area, error) { return find("area", name, g.Areas()) }

// Index lists the species that an area's index needs: each that lists the area,
// except the secret ones. It does not matter where they are caught.
func (g *Game) Index(area Area) []Species {
	var needed []Species
	for i, s := range g.data.DatamineSpecies {
		if area.IndexTitle != "" && s.Live && slices.Contains(s.Areas, area.ID) && !g.data.Datamine.Rarities[g.tierOf[i]].Secret {
			needed = append(needed, s.clone())
		}
	}
	return needed
}

// ShopIsOpen reports whether a player who has these areas, by id, can get to
// where some gear is sold. A shop whose place is unknown is taken to need a boat.
func (g *Game) ShopIsOpen(gear Gear, areas []string) bool {
	if gear.Area != "" {
		return slices.Contains(areas, gear.Area)
	}
	return slices.ContainsFunc(g.Areas(), func(a Area) bool { return a.NeedsBoat && slices.Contains(areas, a.ID) })
}

// UntilCaught returns the game of a player who has not yet caught a species that
// bites only once, such as the Mysterious Red Gem. For any other id it returns g.
func (g *Game) UntilCaught(species string) *Game {
	i := slices.IndexFunc(g.data.DatamineSpecies, func(s Species) bool { return s.ID == species && s.OnceOnly })
	if i < 0 {
		return g
	}
	data := g.Data()
	data.DatamineSpecies[i].OnceOnly = false
	return newGame(data)
}
