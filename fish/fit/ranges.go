package fit

import (
	"cmp"
	"math"

	"github.com/creel-calc/creel/fish"
)

func anything() fish.Range { return fish.Range{Low: math.Inf(-1), High: math.Inf(1)} }

func bounded(r fish.Range) bool { return !math.IsInf(r.Low, 0) }

func middle(r fish.Range) float64 { return r.At(0.5) }

func width(r fish.Range) float64 { return r.High - r.Low }

func holds(r fish.Range, x float64) bool { return r.Low <= x && x <= r.High }

func scaled(r fish.Range, by float64) fish.Range {
	return fish.Range{Low: r.Low * by, High: r.High * by}
}

func overlap(a, b fish.Range) fish.Range {
	return fish.Range{Low: max(a.Low, b.Low), High: min(a.High, b.High)}
}

func hull(a, b fish.Range) fish.Range {
	return fish.Range{Low: min(a.Low, b.Low), High: max(a.High, b.High)}
}

func byRange(a, b fish.Range) int {
	if a.Low != b.Low {
		return cmp.Compare(a.Low, b.Low)
	}
	return cmp.Compare(a.High, b.High)
}
