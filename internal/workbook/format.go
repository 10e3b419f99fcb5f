//go:build !noworkbook

package workbook

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// A format is what a cell's number format adds to the meaning of its number.
type format struct {
	date, percent bool
	unit          string
}

// formatsOf returns the formats that add something, by the number of their style.
func formatsOf(book *excelize.File) map[string]*format {
	formats := map[string]*format{}
	if book.Styles == nil || book.Styles.CellXfs == nil {
		return formats
	}
	custom := map[int]format{}
	if book.Styles.NumFmts != nil {
		for _, f := range book.Styles.NumFmts.NumFmt {
			custom[f.NumFmtID] = parseFormat(f.FormatCode)
		}
	}
	for style, xf := range book.Styles.CellXfs.Xf {
		if xf.NumFmtID == nil {
			continue
		}
		f, ok := custom[*xf.NumFmtID]
		if !ok {
			f = builtInFormat(*xf.NumFmtID)
		}
		if f != (format{}) {
			formats[strconv.Itoa(style)] = &f
		}
	}
	return formats
}

// builtInFormat follows ECMA-376, part 1, 18.8.30, with its East Asian and Thai dates.
func builtInFormat(id int) format {
	within := func(low, high int) bool { return low <= id && id <= high }
	return format{date: within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) || within(71, 81), percent: within(9, 10)}
}

func parseFormat(code string) (f format) {
	const longestCode = 255 // Excel's own limit
	if len(code) > 4*longestCode {
		return f
	}
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(code)
	if len(sections) == 0 {
		return f
	}
	for _, token := range sections[0].Items {
		switch token.TType {
		case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
			f.date = true
		case nfp.TokenTypePercent:
			f.percent = true
		case nfp.TokenTypeLiteral:
			f.unit += token.TValue
		default:
			if strings.ContainsAny(token.TValue, "0#") {
				f.unit = "" // Only what follows the number is a unit.
			}
		}
	}
	f.unit = strings.TrimFunc(f.unit, func(r rune) bool { return !unicode.IsLetter(r) })
	return f
}

// show writes a stored number with what its format means.
func (f *format) show(stored string) string {
	x, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil:
		return stored
	case f.date:
		when, _ := excelize.ExcelDateToTime(max(x, 0), false) // Only a negative date is an error.
		if x < 1 {
			return when.Format("15:04")
		}
		return when.Format("2006-01-02")
	case f.percent:
		return strconv.FormatFloat(100*x, 'g', 15, 64) + "%"
	}
	return stored + " " + f.unit
}
