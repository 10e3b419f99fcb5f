package sheet

import (
	"iter"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// A Row is one row that is not empty. Its cells are in its layout, so that a
// long log takes little more memory than its text.
type Row struct {
	// Line is its line in a text file, or its row in a workbook, from 1.
	Line   int
	number int32 // as a spreadsheet numbers it: a cell may span lines
	index  int32 // among its layout's rows
	layout *layout
}

// A cellList holds the text of many cells, end to end.
type cellList struct {
	text strings.Builder
	ends []uint32
}

func (c *cellList) add(cell string) {
	c.text.Grow(len(cell)) // Grow doubles, where append would copy a long log many times over.
	c.text.WriteString(cell)
	c.ends = append(roomy(c.ends), uint32(c.text.Len()))
}

func (c *cellList) at(i int) string {
	start := uint32(0)
	if i > 0 {
		start = c.ends[i-1]
	}
	return c.text.String()[start:c.ends[i]]
}

// Has reports whether the file has a column, given as an index into the
// columns passed to [Read].
func (r Row) Has(column int) bool { return r.layout.fields[column].position >= 0 }

// Unread returns the columns of the row's sheet that are not read.
func (r Row) Unread() []Unread { return r.layout.unread }

// BySheet cuts a table's rows where one sheet ends and the next begins.
func BySheet(rows []Row) iter.Seq[[]Row] {
	return func(yield func([]Row) bool) {
		for start, end := 0, 1; end <= len(rows); end++ {
			if end == len(rows) || rows[end].layout != rows[start].layout {
				if !yield(rows[start:end]) {
					return
				}
				start = end
			}
		}
	}
}

// Heading returns a column's heading, and whether that is one of its loose names.
func (r Row) Heading(column int) (heading string, loose bool) {
	f := &r.layout.fields[column]
	return f.heading, r.Has(column) && f.loose()
}

// cell returns where its layout keeps one of the row's cells.
func (r Row) cell(column int) int {
	return int(r.index)*r.layout.kept + r.layout.fields[column].slot
}

// Text returns a cell without surrounding space, or "" if the file lacks the
// column. The apostrophe with which exports disarm a formula is taken off.
func (r Row) Text(column int) string {
	if !r.Has(column) {
		return ""
	}
	text := r.layout.cells.at(r.cell(column))
	if len(text) > 1 && text[0] == '\'' && strings.ContainsRune("=+-@", rune(text[1])) {
		return text[1:]
	}
	return text
}

// Blank reports whether a cell is empty or holds a mark for "no value".
func (r Row) Blank(column int) bool { return blank(r.Text(column)) }

func blank(text string) bool {
	switch text {
	case "", "-", "--", "–", "—", "ー", "?":
		return true
	}
	return len(text) <= 4 && (strings.EqualFold(text, "n/a") || text == "NA" || text == "#N/A" || strings.EqualFold(text, "null"))
}

// Place says where the row is: `line 5`, or `row 5 of sheet "Monday"`.
func (r Row) Place() message.Message {
	if r.layout.sheet == "" {
		return message.New("line %d", r.Line)
	}
	return message.New("row %d of sheet %q", r.Line, r.layout.sheet)
}

// Address says where a cell is: `line 5, column "Weight" (cell B5)`.
func (r Row) Address(column int) message.Message {
	if !r.Has(column) {
		return r.Place()
	}
	f := &r.layout.fields[column]
	return message.New("%s, column %q (cell %s%d)", r.Place(), f.heading, letters(f.position), r.number)
}

// Errorf returns an error that starts with the file and the cell's address.
func (r Row) Errorf(column int, format message.Text, args ...any) error {
	return r.Blame(column, message.Errorf(format, args...))
}

// Blame puts the file and the cell's address before err, unless that is nil.
func (r Row) Blame(column int, err error) error {
	if err == nil {
		return nil
	}
	return message.Errorf("%s: %s: %w", r.layout.file, r.Address(column), err)
}

// letters names a column from its position: A for 0, AA for 26.
func letters(position int) string {
	last := string(rune('A' + position%26))
	if position < 26 {
		return last
	}
	return letters(position/26-1) + last
}
