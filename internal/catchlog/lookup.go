package catchlog

import (
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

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
		return value, row.Blame(l.column, f.err)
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
