package catchlog

import (
	"cmp"
	"encoding/csv"
	"io"
	"strconv"

	"github.com/creel-calc/creel/internal/report"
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

// A Writer streams a log as CSV. Call Flush after the last row.
type Writer[Row any] struct {
	out    *csv.Writer
	record func(Row) []string
}

// NewWebfishingWriter starts a WEBFISHING log.
func NewWebfishingWriter(w io.Writer) *Writer[WebfishingRow] {
	headings := []string{"species", "quality", "size_cm", "price", "outcome", "water", "bait", "lure", "rain", "ripple"}
	return newWriter(w, headings, func(r WebfishingRow) []string {
		return []string{
			report.CSVText(r.Species), r.Quality, strconv.FormatFloat(r.SizeCm, 'f', 2, 64), strconv.Itoa(r.Price),
			string(cmp.Or(r.Outcome, Landed)), r.Water, report.CSVText(r.Bait), report.CSVText(r.Lure),
			strconv.FormatBool(r.Rain), strconv.FormatBool(r.Ripple),
		}
	})
}

// NewFishWriter starts a Fish! log. It rounds weights to the 0.1 kg that the
// game shows.
func NewFishWriter(w io.Writer) *Writer[FishRow] {
	headings := []string{"fish", "weight_kg", "price", "big_catch", "rod_max_kg", "size", "mutation", "outcome", "rod", "line", "bobber", "enchant", "spot"}
	return newWriter(w, headings, func(r FishRow) []string {
		price, limit := "", ""
		if !r.Unpriced {
			price = strconv.Itoa(r.Price)
		}
		if r.RodMaxKg > 0 {
			limit = strconv.FormatFloat(r.RodMaxKg, 'f', -1, 64)
		}
		return []string{
			report.CSVText(r.Fish), strconv.FormatFloat(r.WeightKg, 'f', 1, 64), price, strconv.FormatFloat(r.BigCatch, 'f', -1, 64),
			limit, r.Size, report.CSVText(r.Mutation), string(cmp.Or(r.Outcome, Landed)),
			report.CSVText(r.Rod), report.CSVText(r.Line), report.CSVText(r.Bobber), report.CSVText(r.Enchant), report.CSVText(r.Spot),
		}
	})
}

func newWriter[Row any](w io.Writer, headings []string, record func(Row) []string) *Writer[Row] {
	out := csv.NewWriter(w)
	_ = out.Write(headings) // Buffered: a failure surfaces in Write or Flush.
	return &Writer[Row]{out, record}
}

// Write adds a row.
func (w *Writer[Row]) Write(row Row) error { return w.out.Write(w.record(row)) }

// Flush writes out what is buffered.
func (w *Writer[Row]) Flush() error {
	w.out.Flush()
	return w.out.Error()
}
