package catchlog

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

// countColumn lets a log be kept as a tally, with one row for many catches.
func countColumn(names []string, looseNames ...string) sheet.Column {
	return sheet.Column{
		Names: names, LooseNames: looseNames, Whole: true, OwnToRow: true,
		Units: map[string]float64{"x": 1, "×": 1, "匹": 1, "回": 1, "個": 1, "count": 1, "caught": 1, "qty": 1},
		Holds: func(cell string) bool {
			_, isCount := sheet.Count(cell)
			_, isTick := tick(cell)
			return isCount || isTick
		},
	}
}

// A share is some of a row's catches: all of them, or those in one kind's column.
type share struct {
	kind  int // which of the columns after the count, or noKind
	count int
}

const noKind = -1

// A counter says how many catches each row of one sheet stands for. A tally has
// a column of counts, or one for each kind of catch, such as a quality, or both.
type counter struct {
	column int
	kinds  []int // those that the sheet has
	// numbered says that the column numbers the rows, and ticked that it says yes or no.
	numbered, ticked bool
	shares           []share
}

func newCounter(rows []sheet.Row, column, columns int) *counter {
	c := &counter{column: column}
	for kind := range columns - column - 1 {
		if rows[0].Has(column + 1 + kind) {
			c.kinds = append(c.kinds, kind)
		}
	}
	if !rows[0].Has(column) {
		return c
	}
	var numbers sheet.Numbers
	named := map[string]bool{}
	for _, row := range rows {
		cell := row.Text(column)
		numbers.Add(cell)
		_, isTick := tick(cell)
		c.ticked = c.ticked || isTick && cell != "0" && cell != "1"
		if len(named) < mostSpellings {
			named[row.Text(nameColumn)] = true
		}
	}
	// A tally that names each fish once may well go 1, 2, 3.
	heading, _ := rows[0].Heading(column)
	c.numbered = numbers.Runs() && (len(named) < len(rows) || headedAs(heading, []string{"number", "num", "n"}))
	return c
}

// counts reports whether the sheet says how many catches a row is.
func (c *counter) counts(row sheet.Row) bool {
	return len(c.kinds) > 0 || row.Has(c.column) && !c.numbered
}

// split returns a row's catches. The slice is reused.
func (c *counter) split(row sheet.Row) ([]share, error) {
	stated := row.Has(c.column) && !c.numbered && (c.ticked || !row.Blank(c.column))
	total, sum := 1, 0
	var err error
	if stated {
		if total, err = countIn(row, c.column); err != nil {
			return nil, err
		}
	}
	if c.shares = c.shares[:0]; len(c.kinds) == 0 {
		c.shares = append(c.shares, share{noKind, total})
		return c.shares, nil
	}
	for _, kind := range c.kinds {
		count, err := countIn(row, c.column+1+kind)
		if err != nil {
			return nil, err
		}
		c.shares, sum = append(c.shares, share{kind, count}), sum+count
	}
	if stated && !c.ticked && total != sum {
		return nil, row.Errorf(c.column, "the count is %s, but the row's other counts add up to %s: correct one, or add the column that is missing",
			report.Int(total), report.Int(sum))
	}
	return c.shares, nil
}

// countIn reads a count, of which a blank is 0 and a tick 1.
func countIn(row sheet.Row, column int) (int, error) {
	if yes, isTick := tick(row.Text(column)); yes {
		return 1, nil
	} else if isTick || row.Blank(column) {
		return 0, nil
	}
	n, ok := sheet.Count(row.Text(column))
	var err error
	if !ok {
		n, err = row.Number(column)
	}
	if err == nil && (n < 0 || n > sheet.MaxRows || n != math.Round(n)) {
		err = row.Errorf(column, "a count must be a whole number from 0 to %s: correct it", report.Int(sheet.MaxRows))
	}
	return int(n), err
}

// checkUnread refuses a sheet whose count of catches may be in a column other than the one taken for it.
func (c *counter) checkUnread(file string, row sheet.Row) error {
	heading, loose := row.Heading(c.column)
	unread := slices.DeleteFunc(slices.Clone(row.Unread()), func(u sheet.Unread) bool { return u.Ignored })
	for _, u := range unread {
		suspect := u.MayCount() && !u.Runs() && !countsNothing(u)
		switch {
		case suspect && !c.counts(row):
			return doubtfulCount(file, u.Name(), u.Heading, u.Letter)
		case suspect && len(c.kinds) > 0:
			return message.Errorf("%s: %s holds whole numbers, but is not one of the kinds of catch beside it: correct its heading, or give {--ignore-columns %q}",
				file, u.Name(), cmp.Or(u.Heading, u.Letter))
		case suspect && loose && headedAs(u.Heading, looseCountNames):
			return message.Errorf(`%s: either %q or %s may count the catches: head the right one "count"`, file, heading, u.Name())
		case loose && c.counts(row) && headedAs(heading, []string{"total", "amount", "合計"}) && headedAs(u.Heading, weightNames, []string{"size", "size_cm"}):
			// A row with a weight or a size is likely one catch, and its total a price.
			return doubtfulCount(file, message.New("%q", heading), heading, "")
		}
	}
	return nil
}

func doubtfulCount(file string, name message.Message, heading, letter string) error {
	return message.Errorf(`%s: %s holds whole numbers, which may count the catches: head it "count" if they do, or else give {--ignore-columns %q}`,
		file, name, cmp.Or(heading, letter))
}
