package catchlog

import (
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

// mostShown is how many unreadable rows are spelled out.
const mostShown = 10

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
	table, err := sheet.Read(src.Name, src.Data, columns)
	if err != nil {
		return Log[Entry]{}, err
	}
	log := Log[Entry]{make([]Entry, 0, len(table.Rows)), table.Notes}
	var faults []string
	var remarks, totals, copies Tally
	bad := 0
	for _, row := range table.Rows {
		if isRemark(row, len(columns)) {
			remarks.Add(row)
			continue
		}
		if isTotal(row.Text(nameColumn)) {
			totals.Add(row)
			continue
		}
		switch entry, err := parse(row); {
		case errors.Is(err, errCopy):
			copies.Add(row)
		case err == nil:
			log.Entries = append(log.Entries, entry)
		default:
			if bad++; bad <= mostShown {
				faults = append(faults, err.Error())
			}
		}
	}
	if bad > mostShown {
		faults = append(faults, fmt.Sprintf("%s: %s cannot be read either", src.Name, report.Count(bad-mostShown, "more row", "more rows")))
	}
	switch {
	case bad > 0 && len(log.Entries) == 0:
		return log, errors.New(strings.Join(faults, "\n"))
	case bad > 0 && !src.SkipBadRows:
		return log, fmt.Errorf("%s\nCorrect the file, or leave such rows out with --skip-bad-rows", strings.Join(faults, "\n"))
	case len(log.Entries) == 0:
		return log, fmt.Errorf("%s: there are no catches under the headings: add one row a catch", src.Name)
	}
	for _, fault := range faults {
		log.Notes = append(log.Notes, "Left out: "+fault+".")
	}
	log.Notes = append(log.Notes, remarks.Note("Passed over, with nothing in the columns that are read")...)
	log.Notes = append(log.Notes, totals.Note("Passed over, as a total and no catch")...)
	log.Notes = append(log.Notes, copies.Note("Not counted, as the copy from a double catch is no roll of its own")...)
	return log, nil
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

// A lookup reads the names in a column, looking each spelling up once.
type lookup[T any] struct {
	column int
	find   func(string) (T, error)
	seen   map[string]found[T]
}

type found[T any] struct {
	value T
	err   error
}

// mostSpellings bounds the searches for near misses in a column of something else.
const mostSpellings = 5000

func newLookup[T any](column int, find func(string) (T, error)) *lookup[T] {
	return &lookup[T]{column, find, map[string]found[T]{}}
}

// in returns what a row names, or the zero value if its cell is blank.
func (l *lookup[T]) in(row sheet.Row) (value T, err error) {
	if row.Blank(l.column) {
		return value, nil
	}
	text := row.Text(l.column)
	f, ok := l.seen[text]
	if !ok && len(l.seen) == mostSpellings {
		return value, row.Errorf(l.column, "the column has over %s different names: check its heading", report.Int(mostSpellings))
	}
	if !ok {
		f.value, f.err = l.find(text)
		l.seen[text] = f
	}
	if f.err != nil {
		return value, row.Errorf(l.column, "%w", f.err)
	}
	return f.value, nil
}

// required is in for a cell that must name something.
func (l *lookup[T]) required(row sheet.Row) (value T, err error) {
	if row.Blank(l.column) {
		return value, row.Errorf(l.column, "the catch has no name: enter one")
	}
	return l.in(row)
}

func findOutcome(text string) (Outcome, error) {
	spellings := map[Outcome][]string{
		Landed: {"landed", "caught", "won", "kept", "sold"}, Lost: {"lost", "escaped", "got away", "missed"}, Copy: {"copy", "double"},
	}
	return names.Find("outcome", text, []Outcome{Landed, Lost, Copy}, func(o Outcome) []string { return spellings[o] })
}
