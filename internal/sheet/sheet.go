// Package sheet reads a table from a CSV, TSV or xlsx file as people keep one:
// under a title, with empty rows and extra columns, in any locale's numbers.
//
// The caller describes the columns that it wants. Every cell knows its address,
// so that whatever cannot be read is reported where the user can find it.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/workbook"
)

// The limits past which a file is refused.
const (
	MaxBytes         = 64 << 20
	MaxUnpackedBytes = 128 << 20
	MaxRows          = 1_000_000
	MaxColumns       = 1_000
)

// A Column describes one column that the caller wants.
type Column struct {
	// Names are the headings that it may have, best first. Case, spacing and
	// punctuation do not matter.
	Names    []string
	Required bool
	// Units gives the factor of each unit, in lower case, that may follow a
	// number or the heading. Every column of numbers has it, if only empty.
	Units map[string]float64
	// Whole says that its numbers have no fraction, which settles "1,234".
	Whole bool
}

// A Table is the rows under the headings, from every sheet that has them.
type Table struct {
	Rows []Row
	// Notes tell the user what was passed over.
	Notes []string
}

// Read reads the table in a file. name is used only in messages: the content
// tells the format. An error may wrap workbook.ErrNotLoaded.
func Read(name string, data []byte, columns []Column) (Table, error) {
	b := &builder{file: name, columns: columns}
	if err := b.read(data); err != nil {
		return Table{}, fmt.Errorf("%s: %w", name, err)
	}
	return b.table, nil
}

func (b *builder) read(data []byte) error {
	var err error
	switch {
	case len(data) > MaxBytes:
		return fmt.Errorf("the file is over the limit of %d MB: split it, or remove unused columns", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return errors.New("this is an old .xls or a password-protected workbook: save it as plain .xlsx or CSV")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		err = workbook.Read(data, MaxUnpackedBytes, func(sheet string, row int, cells []string) error {
			return b.add(sheet, row, row, cells)
		})
	default:
		err = b.readText(data)
	}
	if err != nil {
		return err
	}
	return b.finish()
}

// A Row is one row that is not empty.
type Row struct {
	// Line is its line in a text file, or its row in a workbook, from 1.
	Line   int
	number int // as a spreadsheet numbers it: a cell may span lines
	cells  []string
	layout *layout
}

// Has reports whether the file has a column, given as an index into the
// columns passed to [Read].
func (r Row) Has(column int) bool { return r.layout.fields[column].position >= 0 }

// Text returns a cell without surrounding space, or "" if the file lacks the
// column. The apostrophe with which exports disarm a formula is taken off.
func (r Row) Text(column int) string {
	text := r.cells[column]
	if len(text) > 1 && text[0] == '\'' && strings.ContainsRune("=+-@", rune(text[1])) {
		return text[1:]
	}
	return text
}

// Blank reports whether a cell is empty or holds a mark for "no value".
func (r Row) Blank(column int) bool {
	text := r.cells[column]
	switch text {
	case "", "-", "--", "–", "—", "?":
		return true
	}
	return len(text) <= 4 && (strings.EqualFold(text, "n/a") || text == "NA" || text == "#N/A" || strings.EqualFold(text, "null"))
}

// Place says where the row is: `line 5`, or `row 5 of sheet "Monday"`.
func (r Row) Place() string {
	if r.layout.sheet == "" {
		return "line " + strconv.Itoa(r.Line)
	}
	return fmt.Sprintf("row %d of sheet %q", r.Line, r.layout.sheet)
}

// Address says where a cell is: `line 5, column "Weight" (cell B5)`.
func (r Row) Address(column int) string {
	if !r.Has(column) {
		return r.Place()
	}
	f := r.layout.fields[column]
	return fmt.Sprintf("%s, column %q (cell %s%d)", r.Place(), f.heading, letters(f.position), r.number)
}

// Errorf returns an error that starts with the file and the cell's address.
func (r Row) Errorf(column int, format string, args ...any) error {
	return fmt.Errorf("%s: %s: %w", r.layout.file, r.Address(column), fmt.Errorf(format, args...))
}

// letters names a column from its position: A for 0, AA for 26.
func letters(position int) string {
	last := string(rune('A' + position%26))
	if position < 26 {
		return last
	}
	return letters(position/26-1) + last
}
