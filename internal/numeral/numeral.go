// Package numeral reads numbers as people write them: with a currency sign or a
// unit, thousands separators, and either decimal mark. It writes them in one way.
package numeral

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Marks is a set of the two decimal marks.
type Marks uint8

// The decimal marks.
const (
	Point Marks = 1 << iota
	Comma
	Either = Point | Comma
)

// A Numeral is a number's text in parts.
type Numeral struct {
	Digits   string // with any separators and decimal mark
	Unit     string // what follows the number, in lower case
	Currency bool   // whether it has a sign such as $

	sign, exponent string
}

// Narrow turns the full-width digits and letters of East Asian keyboards into plain ones.
func Narrow(text string) string {
	if strings.IndexByte(text, 0xef) < 0 { // In UTF-8 they all start with this byte.
		return text
	}
	return width.Fold.String(text)
}

// Split takes a number's text apart, or reports that it is no number.
func Split(text string) (n Numeral, ok bool) {
	start := strings.IndexAny(text, "0123456789.,")
	if start < 0 {
		return n, false
	}
	end := start
	for i, r := range text[start:] {
		if !notDigit(r) {
			end = start + i + 1
		} else if r != '.' && r != ',' && !isSpacer(r) {
			break
		}
	}
	n.Digits = text[start:end]
	n.Currency = strings.ContainsFunc(text[:start], isCurrency) || strings.ContainsFunc(text[end:], isCurrency)
	before, after := strings.TrimFunc(text[:start], isOrnament), strings.TrimFunc(text[end:], isOrnament)
	switch before {
	case "", "+", "'":
	case "-", "−", "–", "ー":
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
	n.Unit = strings.ToLower(strings.Trim(after, ". "))
	return n, n.Digits != ""
}

// Readings returns the decimal marks under which the digits are well formed.
func (n Numeral) Readings() (possible Marks) {
	if wellFormed(n.Digits, ".") {
		possible |= Point
	}
	if wellFormed(n.Digits, ",") {
		possible |= Comma
	}
	switch { // Nobody marks thousands in 1.200E+03.
	case n.exponent != "" && strings.Contains(n.Digits, "."):
		return possible & Point
	case n.exponent != "" && strings.Contains(n.Digits, ","):
		return possible & Comma
	}
	return possible
}

// Doubtful returns the mark in digits such as "1,234", where it may stand
// before thousands or before decimals. For any other digits it returns 0.
func (n Numeral) Doubtful() Marks {
	switch {
	case !strings.ContainsAny(n.Digits, ".,") || n.Readings() != Either:
		return 0
	case strings.Contains(n.Digits, "."):
		return Point
	}
	return Comma
}

// Plain rewrites the number as a program would, given its decimal mark.
func (n Numeral) Plain(mark Marks) string {
	return n.sign + strings.Map(func(r rune) rune {
		switch {
		case !notDigit(r):
			return r
		case r == '.' && mark == Point, r == ',' && mark == Comma:
			return '.'
		}
		return -1
	}, n.Digits) + n.exponent
}

// Value returns the number, given its decimal mark, and whether it is finite.
func (n Numeral) Value(mark Marks) (float64, bool) {
	x, err := strconv.ParseFloat(n.Plain(mark), 64)
	return x, mark != 0 && err == nil && !math.IsInf(x, 0)
}

func isCurrency(r rune) bool { return unicode.Is(unicode.Sc, r) }

func isOrnament(r rune) bool { return unicode.IsSpace(r) || isCurrency(r) }

// isSpacer reports whether r can only be a thousands separator.
func isSpacer(r rune) bool { return r == '\'' || r == '’' || r == '_' || unicode.IsSpace(r) }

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
