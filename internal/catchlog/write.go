package catchlog

import (
	"cmp"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/workbook"
)

// A WebfishingRow is one line of a WEBFISHING log. Texts are ids or names.
type WebfishingRow struct {
	Species, Quality  string
	SizeCm            float64
	Price             int
	Outcome           Outcome
	Water, Bait, Lure string
	Rain, Ripple      bool
}

// A FishRow is one line of a Fish! log. Texts are ids or names.
type FishRow struct {
	Fish                             string
	WeightKg                         float64
	Price                            int
	Unpriced                         bool // a relic, or a species of unknown price
	BigCatch, RodMaxKg               float64
	Size, Mutation                   string
	Outcome                          Outcome
	Rod, Line, Bobber, Enchant, Spot string
}

// A Target is where a log goes.
type Target struct {
	io.Writer
	// Ending is that of the file's name: ".xlsx" and ".tsv" are written as such, and any other as CSV.
	Ending string
	// Names are the texts that the rows may hold. If any is not ASCII, a text file
	// starts with a byte-order mark, without which Excel would garble it.
	Names []string
}

// A Writer streams a log. Call Flush once, after the last row.
type Writer[Row any] struct {
	// cells gives a row's texts as strings, and its numbers as figures.
	cells func(Row) []any
	write func([]any) error
	flush func() error
	err   error // the first failure
}

// A figure is a number with the decimals that it is written to, or -1 for all that it has.
type figure struct {
	value    float64
	decimals int
}

func (n figure) String() string { return strconv.FormatFloat(n.value, 'f', n.decimals, 64) }

// NewWebfishingWriter starts a WEBFISHING log.
func NewWebfishingWriter(to Target) *Writer[WebfishingRow] {
	headings := []any{"species", "quality", "size_cm", "price", "outcome", "water", "bait", "lure", "rain", "ripple"}
	return newWriter(to, headings, func(r WebfishingRow) []any {
		return []any{
			r.Species, r.Quality, figure{r.SizeCm, 2}, figure{float64(r.Price), 0}, string(cmp.Or(r.Outcome, Landed)),
			r.Water, r.Bait, r.Lure, strconv.FormatBool(r.Rain), strconv.FormatBool(r.Ripple),
		}
	})
}

// NewFishWriter starts a Fish! log. It rounds weights to the 0.1 kg that the
// game shows.
func NewFishWriter(to Target) *Writer[FishRow] {
	headings := []any{"fish", "weight_kg", "price", "big_catch", "rod_max_kg", "size", "mutation", "outcome", "rod", "line", "bobber", "enchant", "spot"}
	return newWriter(to, headings, func(r FishRow) []any {
		var price, limit any
		if !r.Unpriced {
			price = figure{float64(r.Price), 0}
		}
		if r.RodMaxKg > 0 {
			limit = figure{r.RodMaxKg, -1}
		}
		return []any{
			r.Fish, figure{r.WeightKg, 1}, price, figure{r.BigCatch, -1}, limit, r.Size, r.Mutation, string(cmp.Or(r.Outcome, Landed)),
			r.Rod, r.Line, r.Bobber, r.Enchant, r.Spot,
		}
	})
}

func newWriter[Row any](to Target, headings []any, cells func(Row) []any) *Writer[Row] {
	w := &Writer[Row]{cells: cells}
	if to.Ending == ".xlsx" {
		w.startWorkbook(to)
	} else {
		w.startText(to)
	}
	if w.err == nil {
		w.err = w.write(headings)
	}
	return w
}

func (w *Writer[Row]) startText(to Target) {
	if strings.ContainsFunc(report.Clean(strings.Join(to.Names, "")), func(r rune) bool { return r > unicode.MaxASCII }) {
		_, w.err = io.WriteString(to, report.ByteOrderMark)
	}
	out := csv.NewWriter(to)
	if to.Ending == ".tsv" {
		out.Comma = '\t'
	}
	var record []string
	w.write = func(cells []any) error {
		record = record[:0]
		for _, cell := range cells {
			text := ""
			switch cell := cell.(type) {
			case string:
				text = report.CSVText(cell)
			case figure:
				text = cell.String()
			}
			record = append(record, text)
		}
		return out.Write(record)
	}
	w.flush = func() error {
		out.Flush()
		return out.Error()
	}
}

func (w *Writer[Row]) startWorkbook(to Target) {
	book, err := workbook.NewStream(to)
	w.write = func(cells []any) error {
		for i, cell := range cells {
			switch cell := cell.(type) {
			case string:
				cells[i] = report.Clean(cell)
			case figure:
				cells[i], _ = strconv.ParseFloat(cell.String(), 64) // rounded as in a text log
			}
		}
		return book.Write(cells)
	}
	w.flush, w.err = book.Close, err
}

// Write adds a row.
func (w *Writer[Row]) Write(row Row) error {
	if w.err == nil {
		w.err = w.write(w.cells(row))
	}
	return w.err
}

// Flush writes out what is buffered.
func (w *Writer[Row]) Flush() error { return cmp.Or(w.err, w.flush()) }
