package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/prob"
)

// A Quality is an item's grade, numbered as in saves. The number is also how
// many stars show during the fight.
type Quality int

// The qualities.
const (
	Normal Quality = iota
	Shining
	Glistening
	Opulent
	Radiant
	Alpha
)

// QualityCount is the number of qualities.
const QualityCount = 6

// Valid reports whether q is one of the six qualities.
func (q Quality) Valid() bool { return Normal <= q && q <= Alpha }

// A Grade says what a [Quality] is called and what it does.
type Grade struct {
	ID          string     `csv:"id" toml:"id"`
	Name        string     `csv:"name" toml:"name"`
	Worth       float64    `csv:"worth" toml:"worth"` // multiplies price and XP
	FightScale  float64    `csv:"fight_scale" toml:"fight_scale"`
	FightOffset float64    `csv:"fight_offset" toml:"fight_offset"`
	Confidence  Confidence `csv:"confidence" toml:"confidence"`
}

// Grades returns the grade of each quality, Normal first.
func (g *Game) Grades() []Grade { return slices.Clone(g.data.Qualities) }

// Grade returns the grade of a quality, or the zero Grade if q is not valid.
func (g *Game) Grade(q Quality) Grade { return *g.grade(q) }

func (g *Game) grade(q Quality) *Grade {
	if !q.Valid() {
		return &Grade{}
	}
	return &g.data.Qualities[q]
}

// Quality finds a quality by its id or name.
func (g *Game) Quality(name string) (Quality, error) {
	all := []Quality{Normal, Shining, Glistening, Opulent, Radiant, Alpha}
	return names.Find("quality", name, all, func(q Quality) []string { return []string{g.grade(q).ID, g.grade(q).Name} })
}

// rungs returns the bait's quality ladder, indexed by [Quality].
func (b Bait) rungs() prob.Ladder {
	return prob.Ladder{1, b.RungShining, b.RungGlistening, b.RungOpulent, b.RungRadiant, b.RungAlpha}
}

// Ladder returns the ladder that a bait's quality is rolled on, in a ripple or
// out of one. Its Odds are the chance of each quality.
func (g *Game) Ladder(bait Bait, ripple bool) prob.Ladder {
	ladder := bait.rungs()
	if ripple {
		for q := Shining; q <= Alpha; q++ {
			ladder[q] = min(1, ladder[q]*g.data.Rules.Catch.RippleBoost)
		}
	}
	return ladder
}

// A QualitySet is a set of qualities. Its zero value is empty.
type QualitySet uint8

// AllQualities holds all six.
const AllQualities QualitySet = 1<<QualityCount - 1

// Has reports whether q is in the set.
func (s QualitySet) Has(q Quality) bool { return q.Valid() && s&(1<<q) != 0 }

// With returns the set with q added, if it is valid.
func (s QualitySet) With(q Quality) QualitySet {
	if !q.Valid() {
		return s
	}
	return s | 1<<q
}
