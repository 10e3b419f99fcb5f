package catchlog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

// MaxBytes is the largest log. The other limits are those of package sheet.
const MaxBytes = sheet.MaxBytes

// nameColumn is where every kind of log lists the species.
const nameColumn = 0

// A Source is a log's file.
type Source struct {
	Name string
	Data []byte
	// SkipBadRows leaves out rows that cannot be read, with a note. Otherwise they are an error.
	SkipBadRows bool
}

// A Log is the catches in a file.
type Log[Entry any] struct {
	Entries []Entry
	// Notes account for every row that is not an entry.
	Notes []string
}

// errCopy marks the second item of a double catch.
var errCopy = errors.New("a copy")

func read[Entry any](src Source, columns []sheet.Column, parse func(sheet.Row) (Entry, error)) (Log[Entry], error) {
	table, err := sheet.Read(context.Background(), sheet.File{Name: src.Name, Data: src.Data}, columns)
	if err != nil {
		return Log[Entry]{}, err
	}
	var remarks, totals, copies Tally
	rows := slices.DeleteFunc(table.Rows, func(row sheet.Row) bool {
		switch {
		case isRemark(row, len(columns)):
			remarks.Add(row)
		case isTotal(row.Text(nameColumn)):
			totals.Add(row)
		default:
			return false
		}
		return true
	})
	entries, counts := make([]Entry, 0, len(rows)), newCounter(columns, rows)
	var bad faults
	for _, row := range rows {
		entry, err := parse(row)
		times, timesErr := counts.times(row)
		switch err = cmp.Or(err, timesErr); {
		case errors.Is(err, errCopy):
			copies.Add(row)
		case err != nil:
			bad.add(row, err)
		case len(entries)+times > sheet.MaxRows:
			return Log[Entry]{}, row.Errorf(counts.column, "the counts add up to over the limit of %s catches: split the log", report.Int(sheet.MaxRows))
		default:
			for range times {
				entries = append(entries, entry)
			}
		}
	}
	switch {
	case bad.count > 0 && len(entries) == 0:
		return Log[Entry]{}, bad.err()
	case bad.count > 0 && !src.SkipBadRows:
		return Log[Entry]{}, fmt.Errorf("%w; --skip-bad-rows leaves such rows out", bad.err())
	case len(entries) == 0:
		return Log[Entry]{}, fmt.Errorf("%s: there are no catches under the headings: add one row a catch", src.Name)
	}
	var notes []string
	for _, note := range table.Notes {
		notes = append(notes, note.String())
	}
	return Log[Entry]{entries, slices.Concat(notes, bad.notes(), counts.notes(),
		remarks.Note("Passed over, with nothing in the columns that are read"),
		totals.Note("Passed over, as a total and no catch"),
		copies.Note("Not counted, as the copy from a double catch is no roll of its own"))}, nil
}

func isRemark(row sheet.Row, columns int) bool {
	for column := range columns {
		if !row.Blank(column) {
			return false
		}
	}
	return true
}

func isTotal(name string) bool {
	name = strings.TrimSuffix(name, ":")
	return slices.ContainsFunc([]string{"total", "totals", "grand total", "subtotal", "sum", "average", "mean"},
		func(word string) bool { return strings.EqualFold(name, word) })
}

// A Tally counts the rows that something is true of, to tell the user once.
type Tally struct {
	rows  int
	first sheet.Row
}

// Add counts a row.
func (t *Tally) Add(row sheet.Row) {
	if t.rows++; t.rows == 1 {
		t.first = row
	}
}

// Note returns a sentence that starts with what, or none if no row was counted.
func (t *Tally) Note(what string) []string {
	switch t.rows {
	case 0:
		return nil
	case 1:
		return []string{fmt.Sprintf("%s: %s.", what, t.first.Place())}
	}
	return []string{fmt.Sprintf("%s: %s rows, from %s on.", what, report.Int(t.rows), t.first.Place())}
}

func findOutcome(text string) (Outcome, error) {
	spellings := map[Outcome][]string{
		Landed: {"landed", "caught", "won", "kept", "sold"}, Lost: {"lost", "escaped", "got away", "missed"}, Copy: {"copy", "double"},
	}
	return names.Find("outcome", text, []Outcome{Landed, Lost, Copy}, func(o Outcome) []string { return spellings[o] })
}
