package sheet

import (
	"fmt"
	"strings"

	"github.com/creel-calc/creel/internal/names"
)

// longestHeading spares folding the text of cells that cannot be headings.
const longestHeading = 80

// A layout says where one sheet keeps each wanted column.
type layout struct {
	file, sheet string
	delimiter   rune // 0 in a workbook
	width       int
	fields      []field
	marks       marks // of all its numbers
}

// A field is a wanted column as one sheet has it.
type field struct {
	Column
	position int // -1 if absent
	heading  string
	unit     string // named by the heading
	rank     int    // which of Names the heading is
	twin     int    // the position of an equally good heading, or 0
	marks    marks
}

// match reads a row as if it were the headings.
func (b *builder) match(cells []string) *layout {
	l := &layout{file: b.file, sheet: b.sheet, delimiter: b.delimiter, width: len(cells)}
	for _, column := range b.columns {
		l.fields = append(l.fields, field{Column: column, position: -1})
	}
	for position, cell := range cells[:min(len(cells), MaxColumns)] {
		heading := strings.TrimSpace(cell)
		if heading == "" || len(heading) > longestHeading {
			continue
		}
		bare, bracketed := heading, ""
		if open := strings.IndexAny(heading, "(["); open > 0 {
			bare, bracketed = heading[:open], names.Key(heading[open:])
		}
		whole, bare := names.Key(heading), names.Key(bare)
		for i := range l.fields {
			f := &l.fields[i]
			switch rank, unit := f.recognise(whole, bare, bracketed); {
			case rank < 0:
			case f.position < 0 || rank < f.rank:
				f.position, f.heading, f.unit, f.rank, f.twin = position, heading, unit, rank, 0
			case rank == f.rank:
				f.twin = position
			}
		}
	}
	return l
}

// recognise returns which of the column's names a heading is, or -1, and the
// unit that it adds. The heading comes as keys: whole, then split at a bracket.
func (c Column) recognise(whole, bare, bracketed string) (rank int, unit string) {
	for rank, name := range c.Names {
		key := names.Key(name)
		if rest, ok := strings.CutPrefix(whole, key); ok {
			if unit := strings.TrimPrefix(rest, "in"); rest == "" || c.Units[unit] != 0 {
				return rank, unit
			}
		}
		if bare == key {
			return rank, bracketed
		}
	}
	return -1, ""
}

func (l *layout) found() int {
	count := 0
	for _, f := range l.fields {
		if f.position >= 0 {
			count++
		}
	}
	return count
}

// missing returns the required columns that the layout lacks, quoted.
func (l *layout) missing() []string {
	var missing []string
	for _, f := range l.fields {
		if f.Required && f.position < 0 {
			missing = append(missing, fmt.Sprintf("%q", f.Names[0]))
		}
	}
	return missing
}

// check refuses headings that would leave a guess.
func (l *layout) check(row Row) error {
	for column, f := range l.fields {
		switch {
		case f.twin > 0:
			return fmt.Errorf("%s: column %s has the same meaning: rename or remove one", row.Address(column), letters(f.twin))
		case f.Units != nil && f.unit != "" && f.Units[f.unit] == 0:
			return fmt.Errorf("%s: unknown unit %q: use %s", row.Address(column), f.unit, f.unitNames())
		}
	}
	return nil
}

// repeats reports whether a row is the headings again, as in joined files.
func (l *layout) repeats(row Row) bool {
	for column, f := range l.fields {
		if row.cells[column] != f.heading {
			return false
		}
	}
	return true
}
