package sim

import (
	"maps"
	"math"
	"slices"
)

// A Spread holds a distribution in bounded memory, for percentiles and a
// histogram. Values are kept to 11 significant bits: within 0.05%, and exactly
// for whole numbers up to 2,048. The zero value is empty.
type Spread struct {
	counts map[float64]int64
	n      int64
}

// Add records one finite value.
func (s *Spread) Add(value float64) {
	const dropped = 53 - 11
	if s.counts == nil {
		s.counts = make(map[float64]int64)
	}
	rounded := (math.Float64bits(value) + 1<<(dropped-1)) >> dropped << dropped
	s.counts[math.Float64frombits(rounded)]++
	s.n++
}

// Count returns the number of values recorded.
func (s *Spread) Count() int64 { return s.n }

// Quantile returns the least value that a share q of the values do not
// exceed, or 0 when there are none.
func (s *Spread) Quantile(q float64) float64 {
	var value float64
	var seen int64
	for _, value = range slices.Sorted(maps.Keys(s.counts)) {
		if seen += s.counts[value]; float64(seen) >= q*float64(s.n) {
			break
		}
	}
	return value
}

// A Bin is one bar of a histogram: the share of values in [Low, High).
type Bin struct {
	Low, High, Share float64
}

// Histogram returns about the given number of equal bins with round edges,
// each at least 1 wide. They span the middle 99% of the values, so that one
// jackpot does not flatten the picture; the end bins also hold what lies
// beyond them.
func (s *Spread) Histogram(bins int) []Bin {
	if s.n == 0 || bins < 1 {
		return nil
	}
	low, high := s.Quantile(0.005), s.Quantile(0.995)
	width := roundWidth((high - low) / float64(bins))
	first := math.Floor(low / width)
	counts := make([]int64, int(math.Floor(high/width)-first)+1)
	for value, n := range s.counts {
		counts[int(min(max(math.Floor(value/width)-first, 0), float64(len(counts)-1)))] += n
	}
	histogram := make([]Bin, len(counts))
	for i, n := range counts {
		edge := (first + float64(i)) * width
		histogram[i] = Bin{Low: edge, High: edge + width, Share: float64(n) / float64(s.n)}
	}
	return histogram
}

// roundWidth returns the least of 1, 2, 5, 10, 20, 50... that is at least width.
func roundWidth(width float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, digit := range [...]float64{1, 2, 5} {
			if !(digit*power < width) {
				return digit * power
			}
		}
	}
}
