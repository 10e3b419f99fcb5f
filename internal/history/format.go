package history

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/sheet"
	"github.com/creel-calc/creel/webfishing"
)

// Version is that of the rows which this package writes. Players keep their
// histories, so every later version must still read them.
const Version = 1

// MaxBytes is the largest history that is read: some ten thousand hours of play.
const MaxBytes = sheet.MaxBytes

// The columns, in the order written. The version is last, so a row that has one is whole.
const (
	timeColumn = iota
	slotColumn
	eventColumn
	secondsColumn
	catchesColumn
	newSlotsColumn
	earnedColumn
	waterColumn
	baitColumn
	lureColumn
	sodaColumn
	fishCaughtColumn
	filledColumn
	moneyColumn
	worthColumn
	rankColumn
	playerColumn
	versionColumn
)

const headingLine = "time,save_slot,event,seconds,catches,new_slots,earned,water,bait,lure,soda,fish_caught,journal_slots,money,worth,rank,player,version"

var headings = strings.Split(headingLine, ",")

// cells returns the row as it is written, in the order of headings.
func (r Row) cells() []string {
	known := func(is bool, n int) string {
		if !is {
			return ""
		}
		return strconv.Itoa(n)
	}
	played := r.Event == Played
	return []string{
		r.Time.Format(time.RFC3339), known(r.Slot > 0, r.Slot), string(r.Event),
		known(played, int(r.Elapsed.Seconds())), known(played, r.Catches), known(played, r.NewSlots), known(played, r.Earned),
		string(r.Setup.Water), r.Setup.Bait, r.Setup.Lure, r.Setup.Soda,
		strconv.Itoa(r.FishCaught), strconv.Itoa(r.Filled), strconv.Itoa(r.Money), strconv.Itoa(r.Worth), strconv.Itoa(r.Rank),
		r.Player, strconv.Itoa(Version),
	}
}

// A History is the rows of a file, oldest first.
type History struct {
	Rows []Row
	// Notes tell the user what was passed over.
	Notes []message.Message
}

// Read reads a history, as Creel wrote it or as a spreadsheet saved it again.
// name is used only in messages.
func Read(ctx context.Context, name string, data []byte) (History, error) {
	var h History
	if unstarted(data) {
		return h, nil
	}
	table, err := sheet.Read(ctx, sheet.File{Name: name, Data: data, KeepGarbled: true}, columns())
	if err != nil {
		return h, err
	}
	var cut []sheet.Row
	for _, cells := range table.Rows {
		if cells.Blank(versionColumn) {
			cut = append(cut, cells)
			continue
		}
		row, err := readRow(cells)
		if err != nil {
			return h, err
		}
		h.Rows = append(h.Rows, row)
	}
	if len(cut) > 0 {
		h.Notes = append(h.Notes, message.New(message.Plural(len(cut),
			"%d row has no version, as when it is cut short, and is left out: %s.",
			"%d rows have no version, as when they are cut short, and are left out. The first is %s."), len(cut), cut[0].Place()))
	}
	h.Rows = inOrderOnce(h.Rows)
	return h, nil
}

// unstarted reports whether a file is empty, or was cut short in its headings.
func unstarted(data []byte) bool { return bytes.HasPrefix([]byte(headingLine), data) }

func columns() []sheet.Column {
	all := make([]sheet.Column, len(headings))
	for i, heading := range headings {
		all[i] = sheet.Column{Names: []string{heading}, Required: true}
	}
	for _, i := range []int{
		slotColumn, secondsColumn, catchesColumn, newSlotsColumn, earnedColumn,
		fishCaughtColumn, filledColumn, moneyColumn, worthColumn, rankColumn, versionColumn,
	} {
		all[i].Units, all[i].Whole = map[string]float64{}, true
	}
	return all
}

// inOrderOnce sorts rows by time, and keeps one of those that two copies of Creel wrote for the same save.
func inOrderOnce(rows []Row) []Row {
	slices.SortStableFunc(rows, func(a, b Row) int {
		return cmp.Or(a.Time.Compare(b.Time), a.Slot-b.Slot, a.FishCaught-b.FishCaught, a.Worth-b.Worth,
			strings.Compare(a.Player, b.Player), b.Catches-a.Catches, cmp.Compare(b.Elapsed, a.Elapsed))
	})
	return slices.CompactFunc(rows, func(a, b Row) bool { return a.Time.Equal(b.Time) && a.SameProgress(b) })
}

// A rowReader reads one row's cells. Its first error sticks.
type rowReader struct {
	sheet.Row
	err error
}

func readRow(cells sheet.Row) (Row, error) {
	const largest = 1 << 53
	r := rowReader{Row: cells}
	if version := r.whole(versionColumn, 1, largest); version > Version {
		return Row{}, r.Errorf(versionColumn, "the row is in version %d of the format, from a newer Creel: update this one", version)
	}
	if r.Blank(playerColumn) {
		return Row{}, r.Errorf(playerColumn, "the player code is missing: put it back, or delete the row")
	}
	row := Row{
		Time: r.time(), Event: Event(r.id(eventColumn)), Player: r.Text(playerColumn),
		FishCaught: r.whole(fishCaughtColumn, 0, largest), Filled: r.whole(filledColumn, 0, largest), Rank: r.whole(rankColumn, 0, largest),
		Money: r.whole(moneyColumn, -largest, largest), Worth: r.whole(worthColumn, -largest, largest),
	}
	if !r.Blank(slotColumn) {
		row.Slot = r.whole(slotColumn, 1, 4)
	}
	switch row.Event {
	case Played:
		row.Elapsed = time.Duration(r.whole(secondsColumn, 0, math.MaxInt64/float64(time.Second))) * time.Second
		row.Catches, row.NewSlots = r.whole(catchesColumn, 0, 1e6), r.whole(newSlotsColumn, 0, 1e6)
		row.Earned = r.whole(earnedColumn, -largest, largest)
		row.Setup = webfishing.Setup{Water: webfishing.Water(r.id(waterColumn)), Bait: r.id(baitColumn), Lure: r.id(lureColumn), Soda: r.id(sodaColumn)}
	case Started, SlotChanged, Replaced, ClockChanged:
	default:
		return row, r.Errorf(eventColumn, "%.40q is not an event: use start, play, slot, replaced or clock", r.Text(eventColumn))
	}
	return row, r.err
}

func (r *rowReader) id(column int) string {
	if r.Blank(column) {
		return ""
	}
	return strings.ToLower(r.Text(column))
}

func (r *rowReader) whole(column int, low, high float64) int {
	x, err := r.Number(column)
	if err == nil && (x != math.Trunc(x) || x < low || x > high) {
		x, err = 0, r.Errorf(column, "%.40q is not a whole number that this column can hold: correct it, or delete the row", r.Text(column))
	}
	r.err = cmp.Or(r.err, err)
	return int(x)
}

// time reads a time that starts with its year. With the day or the month
// first, 01/02 could be either. One with no zone is in UTC, as it was written.
func (r *rowReader) time() time.Time {
	text := strings.NewReplacer("/", "-", "T", " ").Replace(strings.ToUpper(r.Text(timeColumn)))
	for _, layout := range []string{"2006-1-2 15:04:05Z07:00", "2006-1-2 15:04:05Z0700", "2006-1-2 15:04:05", "2006-1-2 15:04"} {
		if t, err := time.Parse(layout, text); err == nil {
			return t.UTC()
		}
	}
	r.err = cmp.Or(r.err, r.Errorf(timeColumn,
		"%.40q is not a time that starts with its year: in your spreadsheet, format the column as yyyy-mm-dd hh:mm:ss, and save it as CSV", r.Text(timeColumn)))
	return time.Time{}
}
