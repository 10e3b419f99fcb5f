package webfishing

import (
	"fmt"
	"math"
	"strings"
)

// A PriceKind says where a species' base value comes from.
type PriceKind string

// The kinds of price.
const (
	GeneratedPrice PriceKind = "generated" // from tier and loot weight
	FixedPrice     PriceKind = "fixed"
)

// GeneratedValue returns the base value that the game's formula gives a tier
// and a loot weight.
func (r PriceRules) GeneratedValue(tier int, weight float64) float64 {
	base, exponent := r.Base+float64(r.PerTier*float64(tier)), r.Exponent-weight
	value := math.Pow(base, exponent)
	// Prices round up, so 6.25^1.5 must be exactly 15.625, which Pow misses.
	if whole, part := math.Modf(exponent); part == 0.5 {
		value = math.Pow(base, whole) * math.Sqrt(base)
	}
	if weight < r.UncommonBelow {
		value *= r.UncommonBonus
	}
	if weight < r.ScarceBelow {
		value *= r.ScarceBonus
	}
	if weight < r.RarestBelow {
		value *= r.RarestBonus
	}
	return value
}

// Price returns the worth that the game shows for an item of a stored size,
// which shops pay if the species is sellable. [Game.Appraise] also checks its
// arguments and gives the steps.
func (g *Game) Price(s Species, size float64, q Quality) int {
	return g.priceInBand(s.BaseValue, g.bandAt(size/s.AverageSize), q)
}

// priceInBand multiplies in the game's order: any other is a dollar out for
// some items.
func (g *Game) priceInBand(base float64, band int, q Quality) int {
	return int(math.Ceil(base * g.data.SizeBands[band].Multiplier * g.grade(q).Worth))
}

// What the inventory holds in place of an unobtainable fish.
const (
	standInSpecies = "fish_lake_salmon"
	standInSize    = 60
)

// Sale returns what a shop pays for a landed item of a stored size: its price,
// unless the species is not sellable or is unobtainable.
func (g *Game) Sale(s Species, size float64, q Quality) int {
	if s.Unobtainable {
		s, _ = g.SpeciesByID(standInSpecies)
		size, q = standInSize, Normal
	}
	if !s.Sellable {
		return 0
	}
	return g.Price(s, size, q)
}

// XP returns the XP for landing an item of a stored size. mult is the soda's
// XPMult, or 1.
func (g *Game) XP(s Species, size float64, q Quality, mult float64) int {
	return int(math.Ceil(g.unroundedXP(s.XP, size/s.AverageSize, q, mult)))
}

func (g *Game) unroundedXP(base, ratio float64, q Quality, mult float64) float64 {
	return base * g.data.Rules.XP.factor(ratio) * mult * g.grade(q).Worth
}

func (r XPRules) factor(ratio float64) float64 {
	if ratio < r.TinyBelow {
		return r.TinyBonus + ratio
	}
	return max(r.MinFactor, ratio)
}

// An Appraisal is one item's price and XP, with the steps to them.
type Appraisal struct {
	Name       string  // in full: "Alpha Gigantic Golden Bass"
	Size       float64 // as stored
	Ratio      float64 // Size over the species' average
	Prefix     SizePrefix
	Band       SizeBand
	Grade      Grade
	Price      int
	XPFactor   float64 // what the size does to XP
	XP         int     // with no soda
	Difficulty float64 // of the fight
}

// Appraise prices an item whose size is given as the game shows it.
func (g *Game) Appraise(s Species, cm float64, q Quality) (Appraisal, error) {
	var c validator
	c.species(s)
	c.about("").between("size", cm, sizeStep/2, largestSize*100)
	if c.err != nil {
		return Appraisal{}, c.err
	}
	if !q.Valid() {
		return Appraisal{}, fmt.Errorf("quality %d is not between 0 (Normal) and 5 (Alpha)", q)
	}
	size := StoredSize(cm)
	ratio := size / s.AverageSize
	a := Appraisal{
		Size: size, Ratio: ratio,
		Prefix: g.SizePrefixOf(s, size), Band: g.data.SizeBands[g.bandAt(ratio)], Grade: g.Grade(q),
		Price:    g.Price(s, size, q),
		XPFactor: g.data.Rules.XP.factor(ratio), XP: g.XP(s, size, q, 1),
		Difficulty: g.Difficulty(s, size, q),
	}
	a.Name = strings.TrimSpace(a.Prefix.Name + " " + s.Name)
	if q != Normal {
		a.Name = a.Grade.Name + " " + a.Name
	}
	return a, nil
}
