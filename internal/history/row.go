// Package history keeps a record of play, one row for each change of a
// followed save, and works out sittings and the player's pace from it.
//
// A row holds both the save's totals and what changed since the save before.
// It therefore stands alone: losing, deleting or sorting rows spoils no other.
// docs/follow.md describes the file.
package history

import (
	"cmp"
	"slices"
	"time"

	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// An Event says how a save came after the one before.
type Event string

// The events. Only Played counts as play.
const (
	Started      Event = "start"    // following began
	Played       Event = "play"     // the game saved the same slot, further on
	SlotChanged  Event = "slot"     // another slot was loaded
	Replaced     Event = "replaced" // an older save was put back, or another was copied in
	ClockChanged Event = "clock"    // the clock was set, or the computer slept
)

const (
	// saveEvery is how often the game saves by itself.
	saveEvery = 300 * time.Second
	// sittingGap is the shortest time without play that ends a sitting.
	sittingGap = 30 * time.Minute
)

// A Row is one change of a save. It holds nothing private.
type Row struct {
	Time  time.Time // when the game wrote the save, to the second
	Slot  int       // as the game's menu counts, or 0 for a file of another name
	Event Event

	// What was played since the save before. Only a Played row has these.
	Elapsed  time.Duration
	Catches  int
	NewSlots int
	Earned   int
	// Setup was fished with throughout. It is empty if gear changed, or the saves do not show it.
	Setup webfishing.Setup

	FishCaught int // the game's own counter
	Filled     int // journal slots
	Money      int
	Worth      int // money, what the inventory would sell for, and what the gear cost
	Rank       int
	Player     string // the player code
}

// A State is a save, and the row that records it.
type State struct {
	Row
	Save *save.Save
}

// NewState returns the state of a save that follows no other.
func NewState(g *webfishing.Game, s *save.Save, slot int, written time.Time) State {
	return State{Save: s, Row: Row{
		Time: written.UTC().Truncate(time.Second), Slot: slot, Event: Started,
		FishCaught: s.FishCaught, Filled: s.Progress(g.AllSpecies()).Filled, Rank: s.Player.Rank,
		Money: s.Player.Money, Worth: s.Player.Money + s.InventoryValue() + gearCost(g, s.Player), Player: s.Code(),
	}}
}

// SameProgress reports whether two rows record a player in the same state.
func (r Row) SameProgress(other Row) bool {
	return r.Slot == other.Slot && r.FishCaught == other.FishCaught && r.Worth == other.Worth && r.Player == other.Player
}

// After returns the state as the one that came next after another of its slot.
func (s State) After(g *webfishing.Game, before State) State {
	elapsed, catches := s.Time.Sub(before.Time), s.FishCaught-before.FishCaught
	switch {
	case s.Behind(before) || catches > mostCatches(elapsed):
		return s.As(Replaced)
	case elapsed < 0:
		return s.As(ClockChanged)
	}
	s.Event, s.Elapsed, s.Catches = Played, elapsed, catches
	s.NewSlots, s.Earned = s.Filled-before.Filled, s.Worth-before.Worth
	s.Setup = setupBetween(g, before.Save, s.Save)
	return s
}

// Resuming returns the row of a first save. It is play if it carries straight on
// from the last row recorded, as it does when Creel is restarted in a sitting.
func (s State) Resuming(g *webfishing.Game, last Row) Row {
	if was, err := save.FromCode(g, last.Player); err == nil && s.Time.Sub(last.Time) < sittingGap {
		if next := s.After(g, State{last, was}); next.Event == Played {
			return next.Row
		}
	}
	return s.Row
}

// As returns the state with an event that is not play.
func (s State) As(event Event) State {
	s.Event, s.Elapsed, s.Catches, s.NewSlots, s.Earned, s.Setup = event, 0, 0, 0, 0, webfishing.Setup{}
	return s
}

// Behind reports whether the state lacks progress that another has. Play never takes any away.
func (s State) Behind(other State) bool {
	for id, qualities := range other.Save.Player.Journal {
		if qualities&^s.Save.Player.Journal[id] != 0 {
			return true
		}
	}
	return s.FishCaught < other.FishCaught || s.Rank < other.Rank || s.Rank == other.Rank && s.Save.Player.XP < other.Save.Player.XP
}

// mostCatches is far above what play can bring between two saves. More means
// that the save was played elsewhere, and copied in.
func mostCatches(elapsed time.Duration) int {
	const always, quickest = 100, 8 * time.Second
	if elapsed < 0 || elapsed >= sittingGap {
		return always
	}
	return always + int(elapsed/quickest)
}

// setupBetween returns what was fished with from one save to the next, if they show it.
func setupBetween(g *webfishing.Game, before, after *save.Save) webfishing.Setup {
	was, is := before.Player, after.Player
	// The selection is empty while a bait has run out.
	bait := cmp.Or(after.Selected.Bait, before.Selected.Bait)
	same := bait == cmp.Or(before.Selected.Bait, bait) && before.Selected.Lure == after.Selected.Lure &&
		len(was.Buddies) == len(is.Buddies) &&
		!slices.ContainsFunc(webfishing.UpgradeIDs(), func(id webfishing.UpgradeID) bool { return g.Level(was, id) != g.Level(is, id) })
	if !same || bait == "" || before.Entries == nil {
		return webfishing.Setup{}
	}
	return webfishing.Setup{Water: waterBetween(g, before, after), Bait: bait, Lure: after.Selected.Lure, Soda: sodaBetween(g, before, after)}
}

// waterBetween returns the water that gave most of the new catches. A rod outfishes a buddy.
func waterBetween(g *webfishing.Game, before, after *save.Save) webfishing.Water {
	caught := map[webfishing.Table]int{}
	for id, entry := range after.Entries {
		species, _ := g.SpeciesByID(id)
		caught[species.Table] += entry.Count - before.Entries[id].Count
	}
	if caught[webfishing.OceanTable] > caught[webfishing.LakeTable] {
		return webfishing.Ocean
	}
	return webfishing.Lake
}

// sodaBetween returns the soda whose stack changed. A save does not say what
// has been drunk, but a soda lasts about as long as the time between saves.
func sodaBetween(g *webfishing.Game, before, after *save.Save) string {
	for _, soda := range g.Sodas() {
		if before.Sodas[soda.ID] != after.Sodas[soda.ID] {
			return soda.ID
		}
	}
	return ""
}

// gearCost returns what a player has paid for lasting gear, so that buying it is not taken for a loss.
func gearCost(g *webfishing.Game, p webfishing.Player) int {
	leftToPay := func(p webfishing.Player) (cost int) {
		for _, offer := range offers.For(g, p).Offers {
			cost += int(offer.Cost)
		}
		return cost
	}
	return leftToPay(g.NewPlayer()) - leftToPay(p)
}
