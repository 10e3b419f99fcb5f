package sheet

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
)

// date matches what a spreadsheet makes of a number that it takes for a date or a
// time: 2026-01-06, 06.01.2026, 6/1, 6-Jan, Jan-06, 1月6日 or 6:10.
var date = regexp.MustCompile(`(?i)^(\d{1,4}([-/:]\d{1,2}|\.\d{1,2}\.\d{2})|\d{1,4}[年月]\d|` +
	`(\d{1,2}[-. ]+)?(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\w*([-. ]+\d+)?$)`)

// IsDate reports whether a cell holds a date or a time.
func IsDate(text string) bool { return date.MatchString(text) }

// Number reads a cell as a finite number in the column's own unit. It accepts
// currency signs, the column's units, thousands separators and either decimal
// mark. "1,234" is settled by the other numbers in the file, or is an error.
func (r Row) Number(column int) (float64, error) {
	text := r.Text(column)
	if text == "" {
		return 0, r.Errorf(column, "the cell is empty: enter a number")
	}
	if r.layout.merged[r.cell(column)] {
		return 0, r.Errorf(column, "the cell is merged with the one above: unmerge them, and give each row its own number")
	}
	value, err := r.layout.number(&r.layout.fields[column], text)
	if err != nil && IsDate(text) {
		return 0, r.Errorf(column, "%.40q is a date or a time, as a spreadsheet may make of a number such as 6.1: format the column as numbers, and type it again", text)
	}
	return value, r.Blame(column, err)
}

func (l *layout) number(f *field, text string) (float64, error) {
	n, ok := numeral.Split(text)
	factor := 1.0
	if unit := cmp.Or(n.Unit, f.unit); ok && (n.Unit != "" || unit != "" && f.Units != nil) {
		if factor = f.Units[unit]; factor == 0 {
			return 0, message.Errorf("%.40q has an unknown unit: use %s", text, f.unitNames())
		}
	}
	mark := n.Readings()
	if own := n.Doubtful(); ok && own != 0 {
		if mark = l.settle(f, own); mark == 0 {
			return 0, message.Errorf("%.40q is ambiguous: write %s if it is in thousands, or %s0 if it has decimals", text, n.Plain(own^numeral.Either), n.Digits)
		}
	}
	value, finite := n.Value(mark)
	if value *= factor; !ok || !finite || math.IsInf(value, 0) {
		return 0, message.Errorf("%.40q is not a number: correct it or clear the cell", text)
	}
	return value, nil
}

// settle picks the decimal mark for digits such as "1,234", whose own mark is given, or returns 0.
func (l *layout) settle(f *field, own numeral.Marks) numeral.Marks {
	switch seen := cmp.Or(f.marks, l.marks); {
	case l.delimiter == 0 && own == numeral.Point && seen&numeral.Comma != 0:
		return 0 // a stored number and typed text look alike here
	case seen == numeral.Point || seen == numeral.Comma:
		return seen
	case f.Whole:
		return own ^ numeral.Either
	case seen == 0 && own == numeral.Point && l.delimiter != ';':
		return numeral.Point
	}
	return 0
}

// marksIn returns the decimal mark that a cell proves its writer uses, if any.
func marksIn(text string) numeral.Marks {
	if !strings.ContainsAny(text, ".,") {
		return 0
	}
	if n, ok := numeral.Split(text); ok && n.Readings() != numeral.Either {
		return n.Readings()
	}
	return 0
}

// unitNames offers the column's units, but for their Japanese spellings.
func (c Column) unitNames() message.Message {
	var units []message.Message
	for _, unit := range slices.Sorted(maps.Keys(c.Units)) {
		if unit[0] < 0x80 {
			units = append(units, message.Name(unit))
		}
	}
	return message.Or(append(units, message.New("a plain number")))
}
