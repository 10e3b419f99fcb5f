package webfishing

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/names"
)

// sizeStep is the grid, in cm, that the game rounds sizes to.
const sizeStep = 0.01

// A SizeBand multiplies the price of items whose size, over their species'
// average, is at least From and below the next band's.
type SizeBand struct {
	From       float64    `csv:"from" toml:"from"`
	Multiplier float64    `csv:"multiplier" toml:"multiplier"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// A SizePrefix is the word before the name of items whose size, over their
// species' average, is at least From and below the next prefix's. The two
// ranges without a word have the id [NoPrefix].
type SizePrefix struct {
	From       float64    `csv:"from" toml:"from"`
	ID         string     `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// NoPrefix is the id of a [SizePrefix] that adds no word.
const NoPrefix = "none"

// StoredSize returns a rolled or typed size as the game stores it: a whole
// number of hundredths, at least one, times 0.01. That product is not always
// the float nearest the decimal, and the difference can decide a price band.
// A size from a save is already in this form.
func StoredSize(cm float64) float64 {
	return max(1, math.Abs(math.Floor(cm/sizeStep+0.5))) * sizeStep
}

// LeastSize returns the smallest stored size of a species that reaches a ratio
// to its average, such as the start of a band.
func (s Species) LeastSize(ratio float64) float64 { return leastSteps(s.AverageSize, ratio) * sizeStep }

func leastSteps(average, ratio float64) float64 {
	// The game's own division decides a size that is on the edge on paper.
	steps := max(1, math.Floor(ratio*average/sizeStep)-1)
	for steps < 1<<52 && steps*sizeStep/average < ratio {
		steps++
	}
	return steps
}

// ChanceOfSizeAtLeast returns the chance that one draw of a species rolls a stored
// size or more, before any lure picks among the draws.
func (g *Game) ChanceOfSizeAtLeast(s Species, size float64) float64 {
	return g.data.Rules.Size.roll(s.AverageSize).over(math.Round(size/sizeStep) - 1)
}

// SizeBands returns the price bands, ascending.
func (g *Game) SizeBands() []SizeBand { return slices.Clone(g.data.SizeBands) }

// SizePrefixes returns the size prefixes, ascending.
func (g *Game) SizePrefixes() []SizePrefix { return slices.Clone(g.data.SizePrefixes) }

// SizePrefix finds a size prefix by its id or name.
func (g *Game) SizePrefix(name string) (SizePrefix, error) {
	var distinct []SizePrefix
	for _, p := range g.data.SizePrefixes {
		if !slices.ContainsFunc(distinct, func(seen SizePrefix) bool { return seen.ID == p.ID }) {
			distinct = append(distinct, p)
		}
	}
	return names.Find("size prefix", name, distinct, func(p SizePrefix) []string { return []string{p.ID, p.Name} })
}

// SizePrefixOf returns the size prefix of an item of a stored size.
func (g *Game) SizePrefixOf(s Species, size float64) SizePrefix {
	return g.data.SizePrefixes[g.prefixAt(size/s.AverageSize)]
}

func (g *Game) prefixAt(ratio float64) int {
	i := 0
	for i+1 < len(g.data.SizePrefixes) && ratio >= g.data.SizePrefixes[i+1].From {
		i++
	}
	return i
}

func (g *Game) bandAt(ratio float64) int {
	i := 0
	for i+1 < len(g.data.SizeBands) && ratio >= g.data.SizeBands[i+1].From {
		i++
	}
	return i
}
