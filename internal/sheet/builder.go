package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// headingRows is how many filled rows of a sheet are searched for the headings.
const headingRows = 50

var errTooManyRows = errors.New("the file is over the limit of 1,000,000 rows: split it")

// A builder gathers a Table from the rows of a file, sheet after sheet.
type builder struct {
	file      string
	columns   []Column
	delimiter rune
	table     Table

	sheet  string
	layout *layout // nil until this sheet's headings are found
	above  int     // filled rows of this sheet before its headings

	filled       int
	garbled      bool
	used, passed []string // sheets with and without the headings
	nearest      Row      // the best try at headings, for the error
}

func (b *builder) add(sheet string, line, number int, cells []string) error {
	if empty(cells) {
		return nil
	}
	if b.filled == 0 || sheet != b.sheet {
		b.sheet, b.layout, b.above = sheet, nil, 0
		b.passed = append(b.passed, sheet)
	}
	if b.filled++; b.filled > MaxRows+headingRows || len(b.table.Rows) == MaxRows {
		return errTooManyRows
	}
	if len(cells) > MaxColumns && !empty(cells[MaxColumns:]) {
		return fmt.Errorf("row %d is over the limit of %d columns: remove those that are not needed", number, MaxColumns)
	}
	row := Row{Line: line, number: number, layout: b.layout}
	if b.layout == nil {
		return b.tryHeadings(row, cells)
	}
	return b.addRow(row, cells)
}

func (b *builder) tryHeadings(row Row, cells []string) error {
	if b.above++; b.above > headingRows {
		return nil
	}
	row.layout = b.match(cells)
	if row.layout.found() == 0 || len(row.layout.missing()) > 0 {
		if b.nearest.layout == nil || row.layout.found() > b.nearest.layout.found() {
			b.nearest = row
		}
		return nil
	}
	b.layout = row.layout
	b.used, b.passed = append(b.used, b.sheet), b.passed[:len(b.passed)-1]
	if b.above > 1 {
		b.note("The headings are on %s; what is above them was taken for a title.", row.Place())
	}
	return b.layout.check(row)
}

func (b *builder) addRow(row Row, cells []string) error {
	l := b.layout
	if l.delimiter == ',' && len(cells) > l.width && !empty(cells[l.width:]) {
		return fmt.Errorf("%s, column %s: the row has more cells than there are headings: put quotes round a value that holds a comma, or add a heading",
			row.Place(), letters(l.width))
	}
	row.cells = make([]string, len(l.fields))
	for column := range l.fields {
		if f := &l.fields[column]; f.position >= 0 && f.position < len(cells) {
			row.cells[column] = narrowed(strings.TrimSpace(cells[f.position]))
			if !b.garbled && strings.ContainsRune(row.cells[column], utf8.RuneError) {
				b.garbled = true
				b.note(`Some characters are not UTF-8 and were replaced, first at %s: save the file as "CSV UTF-8" to keep them.`, row.Address(column))
			}
			if f.Units != nil {
				f.marks |= marksIn(row.cells[column])
				l.marks |= f.marks
			}
		}
	}
	if rows := b.table.Rows; len(rows) == cap(rows) {
		b.table.Rows = slices.Grow(rows, len(rows)) // append would copy a long log many times over
	}
	if !l.repeats(row) {
		b.table.Rows = append(b.table.Rows, row)
	}
	return nil
}

func (b *builder) finish() error {
	switch {
	case b.filled == 0:
		return errors.New("the file is empty")
	case len(b.used) == 0:
		return fmt.Errorf("no column is headed %s (looked at %s and the rows near it): put the headings in one row above the data",
			strings.Join(b.nearest.layout.missing(), " or "), b.nearest.Place())
	case len(b.used) > 1:
		b.note("Read the rows of %d sheets as one table: %s.", len(b.used), quoted(b.used))
	}
	if len(b.passed) > 0 {
		b.note("Sheets without the headings were not read: %s.", quoted(b.passed))
	}
	return nil
}

func (b *builder) note(format string, args ...any) {
	b.table.Notes = append(b.table.Notes, fmt.Sprintf(format, args...))
}

// narrowed turns the full-width digits and letters of East Asian keyboards into plain ones.
func narrowed(text string) string {
	if strings.IndexByte(text, 0xef) < 0 { // In UTF-8 they all start with this byte.
		return text
	}
	return width.Fold.String(text)
}

func empty(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

func quoted(texts []string) string { return `"` + strings.Join(texts, `", "`) + `"` }
