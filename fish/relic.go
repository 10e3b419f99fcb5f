package fish

import "slices"

// A Relic pays for one roll of a rod's enchant. The result always replaces the
// old enchant, and stays on that rod.
type Relic struct {
	// ID is also that of the catch that brings the relic.
	ID   string `csv:"id" toml:"id"`
	Name string `csv:"name" toml:"name"`
	// The rarity of the enchant is drawn in proportion to these.
	Common    float64 `csv:"common" toml:"common"`
	Uncommon  float64 `csv:"uncommon" toml:"uncommon"`
	Rare      float64 `csv:"rare" toml:"rare"`
	Epic      float64 `csv:"epic" toml:"epic"`
	Legendary float64 `csv:"legendary" toml:"legendary"`
	// The shop sells each player ShopPerDay of them a day, at ShopPrice each.
	ShopPrice  float64    `csv:"shop_price" toml:"shop_price"`
	ShopPerDay int        `csv:"shop_per_day" toml:"shop_per_day"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

func (r Relic) spellings() []string { return []string{r.ID, r.Name} }

// Relics lists the relics that can be had.
func (g *Game) Relics() []Relic { return slices.Clone(g.data.Relics) }

// Relic finds a relic by id or name.
func (g *Game) Relic(name string) (Relic, error) { return find("relic", name, g.data.Relics) }

// EnchantOdds returns the chance of each of [Game.Enchants] on one roll. Those of
// a rarity are equally likely, and neither luck nor earlier rolls play a part.
func (g *Game) EnchantOdds(r Relic) []float64 {
	weights := map[string]float64{"common": r.Common, "uncommon": r.Uncommon, "rare": r.Rare, "epic": r.Epic, "legendary": r.Legendary}
	counts := map[string]float64{}
	for _, e := range g.data.Enchants {
		counts[e.Rarity]++
	}
	odds := make([]float64, len(g.data.Enchants))
	for i, e := range g.data.Enchants {
		odds[i] = weights[e.Rarity] / counts[e.Rarity]
	}
	if total := sum(odds); total > 0 {
		for i := range odds {
			odds[i] /= total
		}
	}
	return odds
}
