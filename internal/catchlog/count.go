package catchlog

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

// countColumn lets a log be kept as a tally, with one row for many catches.
func countColumn() sheet.Column {
	return sheet.Column{Names: []string{"count", "quantity", "qty", "times caught", "number caught"}, Whole: true, Units: map[string]float64{"x": 1}}
}

// A counter says how many catches a row stands for.
type counter struct {
	column   int // -1 if the reader has no [countColumn]
	numbered bool
	counted  Tally
}

func newCounter(columns []sheet.Column, rows []sheet.Row) *counter {
	c := &counter{column: slices.IndexFunc(columns, func(c sheet.Column) bool { return c.Names[0] == countColumn().Names[0] })}
	c.numbered = c.column >= 0 && numbersRows(rows, c.column)
	return c
}

// numbersRows reports whether a column is a running count: most cells are one more than the last.
func numbersRows(rows []sheet.Row, column int) bool {
	steps, last := 0, math.NaN()
	for _, row := range rows {
		if row.Blank(column) {
			continue
		}
		n, _ := row.Number(column) // A cell that is no number is only a break in the run.
		if n == last+1 {
			steps++
		}
		last = n
	}
	return steps >= 2 && 2*steps > len(rows)
}

func (c *counter) times(row sheet.Row) (int, error) {
	if c.column < 0 || c.numbered || row.Blank(c.column) {
		return 1, nil
	}
	n, err := row.Number(c.column)
	if err == nil && (n < 0 || n > sheet.MaxRows || n != math.Round(n)) {
		err = row.Errorf(c.column, "a count must be a whole number from 0 to %s: correct it", report.Int(sheet.MaxRows))
	}
	if err != nil {
		return 0, err
	}
	if n != 1 {
		c.counted.Add(row)
	}
	return int(n), nil
}

func (c *counter) notes() []string {
	if c.numbered {
		return []string{"The counts go up by one from row to row, so they are taken to number the rows, with one catch each."}
	}
	return c.counted.Note("Taken for as many catches as the count says")
}
