package web

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/internal/report"
)

func sectionName(r *report.Report, s *report.Section) string {
	return cmp.Or(s.Title.String(), r.Title.String())
}

// isFolded never folds a chart, which is taken in at a glance, or links that stand alone.
func isFolded(s *report.Section) bool {
	return s.Detail && s.Chart == nil && len(s.Paragraphs)+len(s.Figures)+len(s.Rows)+len(s.Code) > 0
}

// sectionOrder returns the indexes of a report's sections, with the folded ones last.
func sectionOrder(r *report.Report) []int {
	var open, folded []int
	for i, s := range r.Sections {
		if isFolded(s) {
			folded = append(folded, i)
		} else {
			open = append(open, i)
		}
	}
	return slices.Concat(open, folded)
}

// fitsHalf reports whether a section is tall and narrow, so that a dashboard can put two side by side.
func fitsHalf(s *report.Section) bool {
	const mostColumns = 4
	if s.Chart != nil {
		_, isGrid := s.Chart.(report.Grid)
		return !isGrid && len(s.Columns) <= mostColumns
	}
	return len(s.Rows) > 0 && len(s.Columns) <= mostColumns || figuresClass(s.Figures) == "worded"
}

// figuresClass makes tiles of numbers, and a list of what is mostly words.
func figuresClass(all []report.Figure) string {
	worded := 0
	for _, f := range all {
		if !f.Value.Numeric && len(f.Value.Text) > 20 {
			worded++
		}
	}
	if 2*worded >= len(all) && len(all) > 2 {
		return "worded"
	}
	return "figures"
}
