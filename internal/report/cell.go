package report

import (
	"math"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
)

// A Cell is a value with the text that shows it. People read Text; sorting,
// CSV and workbooks use Value. Every constructor shows NaN as "unknown" and an
// infinity as "never", with no value.
type Cell struct {
	Text    string
	Value   float64
	Unit    string // of Value, whatever unit Text chose
	Numeric bool
	Missing bool // exported as an empty cell
	// Have and Need, unless Need is 0, are progress that a page draws as a bar.
	Have, Need int

	words message.Message // what Text says, unless that is the same in every language
}

// Fraction is the Unit of a chance or a share.
const Fraction = "fraction"

// String lets a cell stand in a sentence.
func (c Cell) String() string { return c.Text }

// Message lets a cell stand in a message, where a number stands out.
func (c Cell) Message() message.Message {
	words := c.words
	if words.IsZero() {
		words = message.Name(c.Text)
	}
	if c.Numeric {
		return words.As(message.FigureKind)
	}
	return words
}

// Translate puts the cell's words into a language.
func (c *Cell) Translate(language message.Catalog) {
	if !c.words.IsZero() {
		c.words.Translate(language)
		c.Text = c.words.String()
	}
}

// Shown returns the cell with other text and the same value.
func (c Cell) Shown(format message.Text, args ...any) Cell {
	c.words = message.New(format, args...)
	c.Text = c.words.String()
	return c
}

// Toward returns the cell as an item of a checklist, which is done once have reaches need.
func (c Cell) Toward(have, need int) Cell {
	c.Have, c.Need = have, need
	return c
}

// Signed puts a plus before a positive value, to mark it as a change.
func (c Cell) Signed() Cell {
	if c.Value > 0 {
		return c.Shown("+%s", c)
	}
	return c
}

// Text is a cell that is the same in every language, such as a name.
func Text(text string) Cell { return Cell{Text: text} }

// Words is a cell that is translated.
func Words(format message.Text, args ...any) Cell { return Cell{}.Shown(format, args...) }

// Missing is a cell with no value, and the word that says why.
func Missing(why message.Text, args ...any) Cell { return Cell{Missing: true}.Shown(why, args...) }

// Int shows a whole number: 13,054.
func Int(n int) Cell { return Number(float64(n), 0) }

// Number shows x with a fixed count of decimals: 1,234.50.
func Number(x float64, decimals int) Cell {
	return numeric(x, "", func() string { return numeral.Grouped(x, decimals) })
}

// Short shows x to four significant digits, or to the unit if it is larger,
// without zeros that add nothing: 0.454, 41.12, 19,067.
func Short(x float64) Cell {
	return numeric(x, "", func() string { return significant(x) })
}

// Quantity shows x with its unit and at most this many decimals: 69.99 cm.
func Quantity(x float64, decimals int, unit string) Cell {
	return numeric(x, unit, func() string { return numeral.Trimmed(x, decimals) + " " + unit })
}

// Times shows a multiplier: ×1.8.
func Times(x float64) Cell {
	return numeric(x, "", func() string { return "×" + significant(x) })
}

// Money shows dollars, with cents only on a small amount that has them: $31.23, $19,067.
func Money(dollars float64) Cell {
	return numeric(dollars, "$", func() string {
		decimals := 0
		if math.Abs(dollars) < 1000 && dollars != math.Round(dollars) {
			decimals = 2
		}
		if digits, negative := strings.CutPrefix(numeral.Grouped(dollars, decimals), "-"); negative {
			return "-$" + digits
		}
		return "$" + numeral.Grouped(dollars, decimals)
	})
}

// Percent shows a fraction as a percentage: 8.415%. It never rounds up to 100%.
func Percent(p float64) Cell {
	return numeric(p, Fraction, func() string {
		text := significant(100 * p)
		if strings.HasPrefix(text, "100") && p < 1-1e-12 {
			return ">99.99%"
		}
		return text + "%"
	})
}

// Chance is Percent, with the odds beside a rare one: 0.007660% (1 in 13,054).
func Chance(p float64) Cell {
	c := Percent(p)
	if p > 1e-15 && p < 0.01 {
		return c.Shown("%s (1 in %s)", c, numeral.Grouped(1/p, 0))
	}
	return c
}

// Seconds shows a duration in the unit that suits it: 27.9 s, 8.3 min, 1.3 h.
func Seconds(seconds float64) Cell {
	return duration(seconds, "seconds", seconds)
}

// Hours is Seconds for a duration in hours.
func Hours(hours float64) Cell { return duration(hours, "hours", 3600*hours) }

// Count gives a number with its noun: Count(n, "%s slot", "%s slots").
func Count(n int, one, many message.Text) message.Message {
	return message.New(message.Plural(n, one, many), Int(n).Text)
}

func numeric(x float64, unit string, text func() string) Cell {
	switch {
	case math.IsNaN(x):
		return Missing("unknown")
	case math.IsInf(x, 0):
		return Missing("never")
	}
	return Cell{Text: text(), Value: x, Unit: unit, Numeric: true}
}

func duration(value float64, unit string, seconds float64) Cell {
	switch c := numeric(value, unit, func() string { return "" }); {
	case c.Missing:
		return c
	case seconds < 10:
		return c.Shown("%s s", numeral.Trimmed(seconds, 2))
	case seconds < 120:
		return c.Shown("%s s", numeral.Trimmed(seconds, 1))
	case seconds < 3600:
		return c.Shown("%s min", numeral.Trimmed(seconds/60, 1))
	case seconds < 100*3600:
		return c.Shown("%s h", numeral.Trimmed(seconds/3600, 1))
	default:
		return c.Shown("%s h", numeral.Grouped(seconds/3600, 0))
	}
}

func significant(x float64) string {
	size := math.Abs(x)
	if size == 0 {
		return "0"
	}
	if size < 1e-9 {
		return strconv.FormatFloat(x, 'g', 2, 64)
	}
	decimals := max(0, 3-int(math.Floor(math.Log10(size))))
	text := numeral.Grouped(x, decimals)
	// A zero is worth keeping only if digits were rounded away after it.
	if scale := math.Pow10(decimals); math.Abs(size*scale-math.Round(size*scale)) < 1e-7 {
		return numeral.Trimmed(x, decimals)
	}
	return text
}
