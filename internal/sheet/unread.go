package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/numeral"
)

// An Unread is a column that holds something, and that the caller did not want.
type Unread struct {
	Heading string // empty if it has none
	Letter  string
	// Ignored says that the caller asked for it to be left unread.
	Ignored bool
	Numbers
}

// Name returns the column's heading in quotes or, with none, its letter.
func (u Unread) Name() message.Message {
	if u.Heading == "" {
		return message.New("column %s", u.Letter)
	}
	return message.New("%.40q", strings.ToValidUTF8(u.Heading, "\ufffd"))
}

// Garbled reports whether the heading is not valid text.
func (u Unread) Garbled() bool { return garbled(u.Heading) }

// IsAmong reports whether the column is one of those named, by heading or letter.
func (u Unread) IsAmong(named []string) bool {
	return slices.ContainsFunc(named, func(name string) bool {
		return strings.EqualFold(name, u.Letter) || u.Heading != "" && (name == u.Heading || names.Key(name) != "" && names.Key(name) == names.Key(u.Heading))
	})
}

// Numbers sums up how much a column's cells look like counts. The zero value has seen none.
type Numbers struct {
	filled, counts, ones, steps int
	last, sum, squares          float64
}

// Add takes in the column's next cell.
func (n *Numbers) Add(cell string) {
	if blank(cell) {
		return
	}
	n.filled++
	count, _, ok := wholeNumber(cell)
	if !ok {
		n.last = math.NaN()
		return
	}
	if n.counts++; count == 1 {
		n.ones++
	}
	if count == n.last+1 && n.filled > 1 {
		n.steps++
	}
	n.last, n.sum, n.squares = count, n.sum+count, n.squares+count*count
}

// MayCount reports whether most cells are whole numbers, of which some are not 1.
func (n Numbers) MayCount() bool { return 2*n.counts > n.filled && n.ones < n.counts }

// Runs reports whether most cells are one more than the last, as row numbers are.
func (n Numbers) Runs() bool { return n.steps >= 2 && 2*n.steps > n.filled }

// OneToLast reports whether the cells and their squares add up as the numbers from 1 on do,
// however the rows were sorted. A short tally often has their sum alone.
func (n Numbers) OneToLast() bool {
	rows := float64(n.filled)
	squares := rows * (rows + 1) * (2*rows + 1) / 6
	return n.sum == rows*(rows+1)/2 && math.Abs(n.squares-squares) <= 1e-9*squares // A long log's squares are rounded.
}

// Count reads a cell that is plainly a count: 12, 1,200, 3.0, x3 or 3匹, but not $12.
func Count(cell string) (float64, bool) {
	count, unit, ok := wholeNumber(cell)
	return count, ok && slices.Contains([]string{"", "x", "×", "fish", "times", "pcs", "匹", "回", "個"}, unit)
}

// wholeNumber reads a cell that may be a count: a whole number, perhaps with one word after it.
func wholeNumber(cell string) (count float64, word string, ok bool) {
	if cell == "" || cell[0] >= 'A' && cell[0] <= 'z' && cell[0]|0x20 != 'x' {
		return 0, "", false // Most cells of a long log are words.
	}
	if count, err := strconv.Atoi(cell); err == nil {
		return float64(count), "", count >= 0
	}
	n, ok := numeral.Split(strings.TrimLeft(cell, "xX× "))
	if !ok || n.Currency || strings.ContainsFunc(n.Unit, func(r rune) bool { return !unicode.IsLetter(r) && r != '×' }) || n.Unit != "" && IsDate(cell) {
		return 0, "", false
	}
	count, ok = n.Value(n.Readings() &^ n.Doubtful())
	return count, n.Unit, ok && count >= 0 && count == math.Trunc(count)
}
