package history

import (
	"slices"
	"time"
)

// A Sitting is play in one slot, with no break of half an hour.
type Sitting struct {
	Start, End time.Time
	Slot       int
	// Played leaves out the stretches between two saves in which nothing changed.
	Played                    time.Duration
	Catches, NewSlots, Earned int
}

// played returns how long a row's play lasted. After a long gap it is the time
// that the game takes to its first save.
func (r Row) played() time.Duration {
	if r.Elapsed >= sittingGap {
		return saveEvery
	}
	return r.Elapsed
}

// Sittings returns the sittings in which something was caught, oldest first.
func (h History) Sittings() []Sitting {
	var all []Sitting
	latest := map[int]int{} // by slot, an index into all
	for _, row := range h.Rows {
		if row.Event != Played {
			continue
		}
		start := row.Time.Add(-row.played())
		i, found := latest[row.Slot]
		if !found || row.Elapsed >= sittingGap || start.Sub(all[i].End) >= sittingGap {
			i, all = len(all), append(all, Sitting{Start: start, Slot: row.Slot})
			latest[row.Slot] = i
		}
		all[i].End = row.Time
		all[i].add(Sitting{Played: row.played(), Catches: row.Catches, NewSlots: row.NewSlots, Earned: row.Earned})
	}
	return slices.DeleteFunc(all, func(s Sitting) bool { return s.Catches == 0 && s.NewSlots == 0 })
}

func (s *Sitting) add(more Sitting) {
	s.Played, s.Catches, s.NewSlots, s.Earned = s.Played+more.Played, s.Catches+more.Catches, s.NewSlots+more.NewSlots, s.Earned+more.Earned
}

// Total returns the sum of some sittings' play.
func Total(sittings []Sitting) (sum Sitting) {
	for _, s := range sittings {
		sum.add(s)
	}
	return sum
}

// A Trail is the journal's growth in the slot last played.
type Trail struct {
	From   Row // the first row
	Points []TrailPoint
	// Unseen is the hours among the points' that were played while nothing was
	// recorded. They are estimated from the catches made in them.
	Unseen float64
}

// A TrailPoint is the slots filled after some hours of play.
type TrailPoint struct {
	Hours  float64
	Filled int
}

// Trail returns the growth of the journal. It has no points in an empty history.
func (h History) Trail() (t Trail) {
	var rows []Row
	for _, row := range slices.Backward(h.Rows) {
		// What an older save has undone is left out.
		last := len(rows) - 1
		if last < 0 || row.Slot == rows[last].Slot && row.FishCaught <= rows[last].FishCaught && row.Filled <= rows[last].Filled {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return t
	}
	slices.Reverse(rows)
	total, hours := Total(History{Rows: rows}.Sittings()), 0.0
	t.From, t.Points = rows[0], []TrailPoint{{0, rows[0].Filled}}
	for i, row := range rows[1:] {
		if unseen := row.FishCaught - rows[i].FishCaught - row.Catches; unseen > 0 && total.Catches > 0 {
			estimate := float64(unseen) * total.Played.Hours() / float64(total.Catches)
			hours, t.Unseen = hours+estimate, t.Unseen+estimate
		}
		hours += row.played().Hours()
		t.Points = append(t.Points, TrailPoint{hours, row.Filled})
	}
	return t
}
