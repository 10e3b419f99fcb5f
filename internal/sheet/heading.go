package sheet

import (
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/numeral"
)

// longestHeading spares folding the text of cells that cannot be headings.
const longestHeading = 80

// A layout says where one sheet keeps each wanted column, and holds their cells.
type layout struct {
	file, sheet string
	delimiter   rune // 0 in a workbook
	width       int
	fields      []field
	marks       numeral.Marks // of all its numbers

	kept    int // cells a row
	cells   cellList
	merged  map[int]bool // those cells that may not be merged, and are
	read    []bool       // by position
	others  []Unread     // by position; only those not read are filled in
	unread  []Unread     // once the sheet is finished
	ignored []string
}

// A field is a wanted column as one sheet has it.
type field struct {
	Column
	position int // -1 if absent
	slot     int // among a row's kept cells
	heading  string
	unit     string // named by the heading
	rank     int    // which of Names, and then of LooseNames, the heading is
	twin     int    // the position of an equally good heading, or 0
	marks    numeral.Marks
	// filled and held count the cells under a loose name, and those that Holds accepts.
	filled, held int
}

func (f *field) loose() bool { return f.rank >= len(f.Names) }

// match reads a row as if it were the headings.
func (b *builder) match(cells []string) *layout {
	l := &layout{file: b.file.Name, sheet: b.sheet, delimiter: b.delimiter, width: len(cells)}
	for _, column := range b.columns {
		l.fields = append(l.fields, field{Column: column, position: -1})
	}
	for position, cell := range cells[:min(len(cells), MaxColumns)] {
		heading := tidy(cell)
		if heading == "" || len(heading) > longestHeading || (Unread{Heading: heading, Letter: letters(position)}).IsAmong(b.ignored) {
			continue
		}
		bare, bracketed := heading, ""
		if open := strings.IndexAny(heading, "([【"); open > 0 {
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
	for rank, name := range slices.Concat(c.Names, c.LooseNames) {
		key := names.Key(name)
		if rest, ok := strings.CutPrefix(whole, key); ok && key != "" {
			if unit := strings.TrimPrefix(rest, "in"); rest == "" || c.Units[unit] != 0 {
				return rank, unit
			}
		}
		// "Total (kg)" is some other total.
		if bare == key && (rank < len(c.Names) || c.Units[bracketed] != 0) {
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

// missing returns the required columns that the layout lacks.
func (l *layout) missing() []string {
	var missing []string
	for _, f := range l.fields {
		if f.Required && f.position < 0 {
			missing = append(missing, f.Names[0])
		}
	}
	return missing
}

// check refuses headings that would leave a guess.
func (l *layout) check(row Row) error {
	for column, f := range l.fields {
		switch {
		case f.twin > 0 && !f.loose():
			return message.Errorf("%s: column %s has the same meaning: rename or remove one", row.Address(column), letters(f.twin))
		case f.Units != nil && f.unit != "" && f.Units[f.unit] == 0:
			return message.Errorf("%s: unknown unit %q: use %s", row.Address(column), f.unit, f.unitNames())
		}
	}
	return nil
}

// start readies the layout for the rows under its headings.
func (l *layout) start(headings, ignored []string) {
	l.read, l.merged, l.ignored = make([]bool, len(headings)), map[int]bool{}, ignored
	for i := range l.fields {
		if f := &l.fields[i]; f.position >= 0 {
			f.slot, l.read[f.position] = l.kept, !f.loose()
			l.kept++
		}
	}
	for position, heading := range headings {
		other := Unread{Heading: tidy(heading), Letter: letters(position)}
		other.Ignored = other.IsAmong(ignored)
		l.others = append(l.others, other)
	}
}

// repeats reports whether a row is the headings again, as in joined files, or
// the lower half of headings that are merged over two rows.
func (l *layout) repeats(wanted []string, merged []int) bool {
	for column := range l.fields {
		if f := &l.fields[column]; wanted[column] != f.heading && (wanted[column] != "" || len(merged) == 0) {
			return false
		}
	}
	return true
}

func (l *layout) keep(f *field, text string, merged bool) {
	if merged && f.OwnToRow {
		l.merged[len(l.cells.ends)] = true
	}
	l.cells.add(text)
	if f.Units != nil {
		f.marks |= marksIn(text)
		l.marks |= f.marks
	}
	const enough = 1000 // to tell what a column holds
	if f.loose() && !blank(text) && f.filled < enough {
		if f.filled++; f.Holds(text) {
			f.held++
		}
	}
}

// observe sums up a row's cells that may go unread.
func (l *layout) observe(cells []string) {
	for position, cell := range cells {
		if position == len(l.others) {
			other := Unread{Letter: letters(position)}
			other.Ignored = other.IsAmong(l.ignored)
			l.others, l.read = append(l.others, other), append(l.read, false)
		}
		if !l.read[position] {
			l.others[position].Add(cell)
		}
	}
}

// finish lets go of the loosely named columns that hold something else, and returns all those not read.
func (l *layout) finish() []Unread {
	for i := range l.fields {
		switch f := &l.fields[i]; {
		case f.position < 0 || !f.loose():
		case f.held > 0 && 2*f.held >= f.filled:
			l.read[f.position] = true
		default:
			f.position = -1
		}
	}
	for position, other := range l.others {
		if !l.read[position] && other.filled > 0 {
			l.unread = append(l.unread, other)
		}
	}
	return l.unread
}
