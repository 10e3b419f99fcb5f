package prob

import (
	"sort"

	"gonum.org/v1/gonum/stat"
)

// A Sample stands for a distribution by equally likely values. It must be
// ascending, and not empty.
type Sample []float64

// Mean returns the mean value.
func (s Sample) Mean() float64 { return stat.Mean(s, nil) }

// CDF returns the share of values that are at most x.
func (s Sample) CDF(x float64) float64 {
	return float64(sort.Search(len(s), func(i int) bool { return s[i] > x })) / float64(len(s))
}

// Quantile returns the least value whose CDF reaches a chance from 0 to 1.
func (s Sample) Quantile(chance float64) float64 {
	return stat.Quantile(chance, stat.Empirical, s, nil)
}
