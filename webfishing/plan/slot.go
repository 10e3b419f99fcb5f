package plan

import (
	"cmp"

	"github.com/creel-calc/creel/webfishing"
)

// A Slot is a place in the journal: a species in one quality or, for a
// [Part] that takes any quality, in whichever comes.
type Slot struct {
	Species   string // an id
	Qualities webfishing.QualitySet
}

// filled reports whether a journal has the slot. A higher quality does not fill
// a lower one.
func (s Slot) filled(j webfishing.Journal) bool { return j[s.Species]&s.Qualities != 0 }

// Want returns the items that fill the slot.
func (s Slot) Want() webfishing.Want {
	return webfishing.Want{Species: s.Species, Qualities: s.Qualities}
}

// A Part chooses some of the journal. Its zero value is all of it.
type Part struct {
	Table      webfishing.Table      // empty for all
	Qualities  webfishing.QualitySet // empty for all
	AnyQuality bool                  // each species is one slot, which any of Qualities fills
}

// Slots returns the part's slots, filled or not, in draw order.
func (p Part) Slots(game *webfishing.Game) []Slot {
	var slots []Slot
	qualities := cmp.Or(p.Qualities, webfishing.AllQualities)
	for _, species := range game.AllSpecies() {
		if !species.InJournal() || species.Table != cmp.Or(p.Table, species.Table) {
			continue
		}
		if p.AnyQuality {
			slots = append(slots, Slot{species.ID, qualities})
			continue
		}
		for q := range webfishing.Quality(webfishing.QualityCount) {
			if qualities.Has(q) {
				slots = append(slots, Slot{species.ID, webfishing.QualitySet(0).With(q)})
			}
		}
	}
	return slots
}
