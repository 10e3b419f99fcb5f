package sheet

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/creel-calc/creel/internal/heavy"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
	"github.com/creel-calc/creel/internal/workbook"
)

const (
	// headingRows is how many filled rows of a sheet are searched for the headings.
	headingRows = 50
	// HeavyRows is how many rows make a table [heavy] work.
	HeavyRows = 20_000
	// mostKeptBytes bounds a workbook that names one long text in many cells.
	mostKeptBytes = MaxUnpackedBytes
)

var errTooManyRows = message.Errorf("the file is over the limit of 1,000,000 rows: split it")

// A builder gathers a Table from the rows of a file, sheet after sheet.
type builder struct {
	file      File
	columns   []Column
	ignored   []string
	delimiter rune
	table     Table

	sheet   string
	layout  *layout // nil until this sheet's headings are found
	layouts []*layout
	above   int      // filled rows of this sheet before its headings
	wanted  []string // the cells of the row in hand

	filled, keptBytes int
	garbled           bool
	used, passed      []string // sheets with and without the headings
	nearest           Row      // the best try at headings, for the error
	garbledHeading    Row      // the first try that was not valid text
}

// add takes the next row, which starts on a line of the file.
func (b *builder) add(ctx context.Context, line int, in workbook.Row) error {
	if err := ctx.Err(); err != nil || empty(in.Cells) {
		return err
	}
	if b.filled == 0 || in.Sheet != b.sheet {
		b.sheet, b.layout, b.above = in.Sheet, nil, 0
		b.passed = append(b.passed, in.Sheet)
	}
	switch b.filled++; {
	case b.filled > MaxRows+headingRows || len(b.table.Rows) == MaxRows:
		return errTooManyRows
	case len(in.Cells) > MaxColumns && !empty(in.Cells[MaxColumns:]):
		return message.Errorf("row %d is over the limit of %d columns: remove those that are not needed", in.Number, MaxColumns)
	case b.keptBytes > mostKeptBytes:
		return message.Errorf("the cells hold over %d MB of text: check that this is the right file", mostKeptBytes>>20)
	case b.filled >= HeavyRows || b.keptBytes > 100*HeavyRows:
		if err := heavy.Wait(ctx); err != nil {
			return err
		}
	}
	in.Cells = in.Cells[:min(len(in.Cells), MaxColumns)]
	row := Row{Line: line, number: int32(in.Number), layout: b.layout}
	if b.layout == nil {
		return b.tryHeadings(row, in.Cells)
	}
	return b.addRow(row, in)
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
		if b.garbledHeading.layout == nil && slices.ContainsFunc(cells, garbled) {
			b.garbledHeading = row
		}
		return nil
	}
	b.layout, b.layouts = row.layout, append(b.layouts, row.layout)
	b.layout.start(cells, b.ignored)
	b.used, b.passed = append(b.used, b.sheet), b.passed[:len(b.passed)-1]
	if b.above > 1 {
		b.note("The headings are on %s; what is above them was taken for a title.", row.Place())
	}
	return b.layout.check(row)
}

func (b *builder) addRow(row Row, in workbook.Row) error {
	l, cells := b.layout, in.Cells
	if l.delimiter == ',' && len(cells) > l.width && !empty(cells[l.width:]) {
		return message.Errorf("%s, column %s: the row has more cells than there are headings: put quotes round a value that holds a comma, or add a heading",
			row.Place(), letters(l.width))
	}
	for i, cell := range cells {
		cells[i] = tidy(cell)
	}
	b.wanted = b.wanted[:0]
	for column := range l.fields {
		text := ""
		if at := l.fields[column].position; at >= 0 && at < len(cells) {
			text = cells[at]
		}
		b.wanted = append(b.wanted, text)
	}
	if l.repeats(b.wanted, in.Merged) {
		return nil
	}
	row.index = int32(len(l.cells.ends) / l.kept)
	for column, text := range b.wanted {
		if f := &l.fields[column]; f.position >= 0 {
			l.keep(f, text, slices.Contains(in.Merged, f.position))
			b.keptBytes += len(text)
			if !f.loose() && garbled(text) {
				if err := b.checkGarbled(row, column); err != nil {
					return err
				}
			}
		}
	}
	l.observe(cells)
	b.table.Rows = append(roomy(b.table.Rows), row)
	return nil
}

func (b *builder) checkGarbled(row Row, column int) error {
	if !b.file.KeepGarbled {
		return b.badEncoding(row.Address(column))
	}
	if !b.garbled {
		b.garbled = true
		b.note(`Some characters are not UTF-8 and were replaced, first at %s: save the file as "CSV UTF-8" to keep them.`, row.Address(column))
	}
	return nil
}

func (b *builder) badEncoding(place message.Message) error {
	switch {
	case b.delimiter == 0:
		return message.Errorf("%s: the text was garbled by a wrong encoding before it was saved: type it again", place)
	case b.file.Encoding != "":
		return message.Errorf(`%s: the text is not valid in the encoding %s: save the file as "CSV UTF-8" or xlsx, or give another {--encoding}`, place, b.file.Encoding)
	}
	return message.Errorf(`%s: the text is not in the UTF-8 encoding: save the file as "CSV UTF-8" or xlsx, or name its encoding, `+
		`as in {--encoding shift_jis} for Japanese or {--encoding windows-1252} for Western Europe`, place)
}

func (b *builder) finish() error {
	switch {
	case b.filled == 0:
		return message.Errorf("the file is empty")
	case len(b.used) == 0 && b.garbledHeading.layout != nil && !b.file.KeepGarbled && b.garbledHeading.Line <= b.nearest.Line+1:
		return b.badEncoding(b.garbledHeading.Place())
	case len(b.used) == 0:
		return message.Errorf("no column is headed %s (looked at %s and the rows near it): put the headings in one row above the data",
			message.Or(quoted(b.nearest.layout.missing())), b.nearest.Place())
	case len(b.used) > 1:
		b.note("Read the rows of %d sheets as one table: %s.", len(b.used), message.List(quoted(b.used)))
	}
	if len(b.passed) > 0 {
		b.note("Sheets without the headings were not read: %s.", message.List(quoted(b.passed)))
	}
	for _, l := range b.layouts {
		b.table.Unread = append(b.table.Unread, l.finish()...)
	}
	return nil
}

func (b *builder) note(format message.Text, args ...any) {
	b.table.Notes = append(b.table.Notes, message.New(format, args...))
}

func tidy(cell string) string { return numeral.Narrow(strings.TrimSpace(cell)) }

// garbled reports whether text has bytes that are not UTF-8, or the mark that a decoder leaves for such.
func garbled(text string) bool { return strings.ContainsRune(text, utf8.RuneError) }

// roomy doubles a full list's room, where append would copy a long log many times over.
func roomy[T any](list []T) []T {
	if len(list) < cap(list) {
		return list
	}
	return slices.Grow(list, len(list))
}

func empty(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

func quoted(texts []string) []message.Message {
	return lists.Map(texts, func(text string) message.Message { return message.New("%q", text) })
}
