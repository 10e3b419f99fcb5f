package fish

import (
	"cmp"
	"slices"
)

// Stats are what gear adds to. Strength and Expertise only ease the minigame.
type Stats struct {
	Luck       float64 `csv:"luck" toml:"luck" json:"luck"`
	Strength   float64 `csv:"strength" toml:"strength" json:"strength"`
	Expertise  float64 `csv:"expertise" toml:"expertise" json:"expertise"`
	Attraction float64 `csv:"attraction" toml:"attraction" json:"attraction"`
	BigCatch   float64 `csv:"big_catch" toml:"big_catch" json:"big_catch"`
	MaxKg      float64 `csv:"max_kg" toml:"max_kg" json:"max_kg"`
}

// Plus returns the sum of two sets of stats.
func (s Stats) Plus(t Stats) Stats {
	return Stats{
		s.Luck + t.Luck, s.Strength + t.Strength, s.Expertise + t.Expertise,
		s.Attraction + t.Attraction, s.BigCatch + t.BigCatch, s.MaxKg + t.MaxKg,
	}
}

// Gear is a rod, a line or a bobber.
type Gear struct {
	ID   string `csv:"id" toml:"id"`
	Name string `csv:"name" toml:"name"`
	Era  Era    `csv:"era" toml:"era"`
	// Starter gear is everyone's. Sold gear can be had for its Price alone. The
	// rest must be earned, as Obtained explains, and is never free.
	Starter  bool     `csv:"starter" toml:"starter"`
	Sold     bool     `csv:"sold" toml:"sold"`
	Price    *float64 `csv:"price" toml:"price"`
	Obtained string   `csv:"obtained" toml:"obtained"`
	// Area is the id of the area whose shop sells it, if that is known.
	Area string `csv:"area" toml:"area"`
	// A gift comes free AtLevel, or AfterSales of so many fish. 0 means that it does not.
	AtLevel    int `csv:"at_level,omitempty" toml:"at_level"`
	AfterSales int `csv:"after_sales,omitempty" toml:"after_sales"`
	Stats
	Confidence Confidence `csv:"confidence" toml:"confidence"`
	Note       string     `csv:"note" toml:"note"`
}

func (g Gear) spellings() []string { return []string{g.ID, g.Name} }

func (g Gear) clone() Gear {
	detach(&g.Price)
	return g
}

// An Effect is what an enchant does besides adding stats.
type Effect string

// The effects, each with the meaning of [Enchant].EffectValue.
const (
	NoEffect     Effect = None
	XPBonus      Effect = "xp_bonus_pct"     // percent more XP
	CashBonus    Effect = "cash_bonus_pct"   // percent of the unmutated price, paid on the catch
	DoubleCatch  Effect = "double_catch_pct" // percent chance of a second, identical fish
	MutationRate Effect = "mutation_mult"    // multiplies the mutation chances
	CursedChance Effect = "cursed_pct"       // percent chance that the colour becomes Cursed
	ShinyChance  Effect = "shiny_pct"        // percent chance that the colour becomes Shiny
	IgnoreAreas  Effect = "any_area_pct"     // percent chance that a bite ignores areas
)

// An Enchant goes on the rod. Enchants are rolled, not bought.
type Enchant struct {
	ID     string `csv:"id" toml:"id"`
	Name   string `csv:"name" toml:"name"`
	Rarity string `csv:"rarity" toml:"rarity"`
	Stats
	// Active is when the enchant counts: "always", "day", "night", "fog" or "rain".
	Active      string     `csv:"active" toml:"active"`
	Effect      Effect     `csv:"effect" toml:"effect"`
	EffectValue float64    `csv:"effect_value,omitempty" toml:"effect_value"`
	Confidence  Confidence `csv:"confidence" toml:"confidence"`
}

func (e Enchant) spellings() []string { return []string{e.ID, e.Name} }

// ActiveIn reports whether the enchant counts at a time and in a weather.
func (e Enchant) ActiveIn(c Condition) bool {
	switch e.Active {
	case "day":
		return !c.Time.Dark()
	case "night":
		return c.Time.Dark()
	case "fog":
		return c.Weather == Foggy
	case "rain":
		return c.Weather == Rainy || c.Weather == Stormy || c.Weather == Moonrain
	}
	return true
}

// Value returns the enchant's EffectValue if it has the effect, and otherwise 0.
func (e Enchant) Value(effect Effect) float64 {
	if e.Effect != effect {
		return 0
	}
	return e.EffectValue
}

// A Build is what a player fishes with.
type Build struct {
	Rod, Line, Bobber Gear
	Enchant           Enchant
}

// Build finds each part by id or name. An empty name gives the starter gear, or no enchant.
func (g *Game) Build(rod, line, bobber, enchant string) (Build, error) {
	var b Build
	var errs [4]error
	b.Rod, errs[0] = g.Rod(cmp.Or(rod, starter(g.data.Rods)))
	b.Line, errs[1] = g.Line(cmp.Or(line, starter(g.data.Lines)))
	b.Bobber, errs[2] = g.Bobber(cmp.Or(bobber, starter(g.data.Bobbers)))
	b.Enchant, errs[3] = g.Enchant(cmp.Or(enchant, None))
	return b, cmp.Or(errs[:]...)
}

// starter returns the id of the first starter among gear, or "".
func starter(gear []Gear) string {
	if i := slices.IndexFunc(gear, func(g Gear) bool { return g.Starter }); i >= 0 {
		return gear[i].ID
	}
	return ""
}

// Stats returns the build's totals while its enchant is active.
func (b Build) Stats() Stats {
	return b.Rod.Plus(b.Line.Stats).Plus(b.Bobber.Stats).Plus(b.Enchant.Stats)
}

// In returns the build as it works in a condition: without its enchant, if
// that is not active.
func (b Build) In(c Condition) Build {
	if !b.Enchant.ActiveIn(c) {
		b.Enchant = Enchant{}
	}
	return b
}
