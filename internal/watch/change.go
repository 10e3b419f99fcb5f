package watch

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// A Snapshot is a save that was read whole.
type Snapshot struct {
	history.State
	Path string // of the file read, which may be the backup
	// Data is that file's content, and Lure that of Lure's side file, or nil.
	Data, Lure []byte
}

// A Change is a save that differs from the one before. Its Event says how.
type Change struct {
	Snapshot
	New []NewSlot // the best first

	game     *webfishing.Game
	rankedUp bool
}

// A NewSlot is a slot of the journal that has just been filled.
type NewSlot struct {
	Species webfishing.Species
	Quality webfishing.Quality
	Grade   webfishing.Grade // the quality's id and name
}

func newSlots(g *webfishing.Game, before, after webfishing.Journal) (slots []NewSlot) {
	for _, species := range g.AllSpecies() {
		for q := range webfishing.Quality(webfishing.QualityCount) {
			if after[species.ID].Has(q) && !before[species.ID].Has(q) {
				slots = append(slots, NewSlot{species, q, g.Grades()[q]})
			}
		}
	}
	slices.SortStableFunc(slots, func(a, b NewSlot) int {
		return cmp.Or(cmp.Compare(b.Quality, a.Quality), cmp.Compare(a.Species.LootWeight, b.Species.LootWeight))
	})
	return slots
}

// Slots returns how many slots the journal has, filled or not.
func (c *Change) Slots() int { return c.Save.Progress(c.game.AllSpecies()).Slots }

// Continues reports whether the same player has played on. Only then is a change of advice worth an alert.
func (c *Change) Continues() bool {
	return c.Event == history.Played || c.Event == history.ClockChanged
}

// Name returns what the game's menu calls the save, or else its file's name.
func (c *Change) Name() string { return cmp.Or(save.MenuName(c.Path), filepath.Base(c.Path)) }

// Progress says where the player stands.
func (c *Change) Progress() message.Message {
	return message.New("You have %d of %d slots, rank %d and %s.", c.Filled, c.Slots(), c.Rank, report.Money(float64(c.Money)))
}

// News says what is new.
func (c *Change) News() message.Message {
	var news []message.Message
	if len(c.New) > 0 {
		best, more := c.New[0], len(c.New)-1
		if news = append(news, message.New("New: %s %s.", best.Grade.Name, best.Species.Name)); more > 0 {
			news[0] = message.New(message.Plural(more, "New: %s %s, %d more slot.", "New: %s %s, %d more slots."), best.Grade.Name, best.Species.Name, more)
		}
	}
	if c.rankedUp {
		news = append(news, message.New("You have reached rank %d.", c.Rank))
	}
	return message.Sentences(append(news, c.eventNews())...)
}

func (c *Change) eventNews() message.Message {
	switch {
	case c.Event == history.Started:
		return message.New("Following %s.", c.Name())
	case c.Event == history.SlotChanged:
		return message.New("The game has changed to %s.", c.Name())
	case c.Event == history.Replaced:
		return message.New("Another save has taken this one's place, which is not counted as play.")
	case c.Event == history.ClockChanged:
		return message.New("The clock has changed, so the time since the last save is not counted as play.")
	case len(c.New) > 0:
		return message.Message{}
	case c.Catches == 0:
		return message.New("Saved, with no new catch.")
	}
	return message.New(message.Plural(c.Catches, "%d catch, and no new slot.", "%d catches, and no new slot."), c.Catches)
}
