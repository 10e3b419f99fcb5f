package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// marks is a set of the two decimal marks.
type marks uint8

const (
	point marks = 1 << iota
	comma
)

var errNotNumber = errors.New("is not a number: correct it or clear the cell")

// Number reads a cell as a finite number in the column's own unit. It accepts
// currency signs, the column's units, thousands separators and either decimal
// mark. "1,234" is settled by the other numbers in the file, or is an error.
func (r Row) Number(column int) (float64, error) {
	text := r.Text(column)
	if text == "" {
		return 0, r.Errorf(column, "the cell is empty: enter a number")
	}
	value, err := r.layout.number(&r.layout.fields[column], text)
	if err != nil {
		return 0, r.Errorf(column, "%.40q %w", text, err)
	}
	return value, nil
}

func (l *layout) number(f *field, text string) (float64, error) {
	n, ok := split(text)
	if !ok {
		return 0, errNotNumber
	}
	factor := 1.0
	if unit := cmp.Or(n.unit, f.unit); n.unit != "" || (unit != "" && f.Units != nil) {
		if factor = f.Units[unit]; factor == 0 {
			return 0, fmt.Errorf("has an unknown unit: use %s", f.unitNames())
		}
	}
	mark := readings(n.digits)
	if mark == point|comma && strings.ContainsAny(n.digits, ".,") {
		if mark = l.settle(f, n.digits); mark == 0 {
			whole, fraction := n.digits[:len(n.digits)-4], n.digits[len(n.digits)-3:]
			return 0, fmt.Errorf("is ambiguous: write %s%s if it is in thousands, or %s0 if it has decimals", whole, fraction, n.digits)
		}
	}
	value, err := strconv.ParseFloat(n.sign+plain(n.digits, mark)+n.exponent, 64)
	if value *= factor; mark == 0 || err != nil || math.IsInf(value, 0) {
		return 0, errNotNumber
	}
	return value, nil
}

// settle picks the decimal mark for digits such as "1,234", or returns 0.
func (l *layout) settle(f *field, digits string) marks {
	own := comma
	if strings.Contains(digits, ".") {
		own = point
	}
	switch seen := cmp.Or(f.marks, l.marks); {
	case l.delimiter == 0 && own == point && seen&comma != 0:
		return 0 // a stored number and typed text look alike here
	case seen == point || seen == comma:
		return seen
	case f.Whole:
		return own ^ (point | comma)
	case seen == 0 && own == point && l.delimiter != ';':
		return point
	}
	return 0
}

// marksIn returns the decimal mark that a cell proves its writer uses, if any.
func marksIn(text string) marks {
	if !strings.ContainsAny(text, ".,") {
		return 0
	}
	if n, ok := split(text); ok {
		if mark := readings(n.digits); mark != point|comma {
			return mark
		}
	}
	return 0
}

// A numeral is a cell's text in parts.
type numeral struct{ sign, digits, exponent, unit string }

func split(text string) (n numeral, ok bool) {
	start := strings.IndexAny(text, "0123456789.,")
	if start < 0 {
		return n, false
	}
	end := start
	for i, r := range text[start:] {
		if r >= '0' && r <= '9' {
			end = start + i + 1
		} else if r != '.' && r != ',' && !isSpacer(r) {
			break
		}
	}
	n.digits = text[start:end]
	before, after := strings.TrimFunc(text[:start], isOrnament), strings.TrimFunc(text[end:], isOrnament)
	switch before {
	case "", "+", "'":
	case "-", "−", "–":
		n.sign = "-"
	case "(": // an accountant's minus
		if after, ok = strings.CutSuffix(after, ")"); !ok {
			return n, false
		}
		n.sign, after = "-", strings.TrimFunc(after, isOrnament)
	default:
		return n, false
	}
	if len(after) > 1 && (after[0] == 'e' || after[0] == 'E') {
		if rest := strings.TrimLeft(after[1:], "+-0123456789"); len(rest) < len(after)-1 {
			n.exponent, after = after[:len(after)-len(rest)], rest
		}
	}
	n.unit = strings.ToLower(strings.Trim(after, ". "))
	return n, n.digits != ""
}

func isOrnament(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Sc, r) }

// isSpacer reports whether r can only be a thousands separator.
func isSpacer(r rune) bool { return r == '\'' || r == '’' || unicode.IsSpace(r) }

// readings returns the decimal marks under which digits is well formed.
func readings(digits string) (possible marks) {
	if wellFormed(digits, ".") {
		possible |= point
	}
	if wellFormed(digits, ",") {
		possible |= comma
	}
	return possible
}

// wellFormed checks for groups of three before the mark (or of two, in the
// Indian way, before the last), and nothing but digits after it.
func wellFormed(digits, mark string) bool {
	whole, fraction, _ := strings.Cut(digits, mark)
	if strings.ContainsFunc(fraction, notDigit) {
		return false
	}
	run, groups := 0, 0
	for _, r := range whole {
		if !notDigit(r) {
			run++
			continue
		}
		if run == 0 || run > 3 || whole[0] == '0' || (groups > 0 && run < 2) {
			return false
		}
		run, groups = 0, groups+1
	}
	return groups == 0 || run == 3
}

func notDigit(r rune) bool { return r < '0' || r > '9' }

// plain rewrites well-formed digits for strconv.
func plain(digits string, mark marks) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !notDigit(r):
			return r
		case r == '.' && mark == point, r == ',' && mark == comma:
			return '.'
		}
		return -1
	}, digits)
}

func (c Column) unitNames() string {
	return strings.Join(append(slices.Sorted(maps.Keys(c.Units)), "a plain number"), ", ")
}
