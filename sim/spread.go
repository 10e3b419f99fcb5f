package sim

import (
	"maps"
	"math"
	"slices"
	"sort"
)

// A Spread holds a distribution in bounded memory, for percentiles and a
// histogram. Values are kept to 11 significant bits: within 0.05%, and exactly
// for whole numbers up to 2,048.
type Spread struct {
	counts map[float64]int64
	n      int64
}

// add records one finite value.
func (s *Spread) add(value float64) {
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
// each at least 1 wide, over the usual values. So that jackpots do not flatten
// the picture, what lies beyond them gets one wider bin at either end.
func (s *Spread) Histogram(bins int) []Bin {
	if s.n == 0 || bins < 1 {
		return nil
	}
	low, high := s.Quantile(0.1), s.Quantile(0.9)
	low, high = max(s.Quantile(0.005), low-(high-low)), min(s.Quantile(0.995), high+(high-low))
	width := roundWidth((high - low) / float64(bins))
	step := func(value float64) float64 { return math.Floor(value / width) }

	edges := []float64{step(s.Quantile(0)) * width}
	for i := range int(step(high)-step(low)) + 2 {
		edges = append(edges, (step(low)+float64(i))*width)
	}
	edges = slices.Compact(append(edges, (step(s.Quantile(1))+1)*width))

	counts := make([]int64, max(1, len(edges)-1))
	for value, n := range s.counts {
		above := sort.Search(len(counts), func(i int) bool { return edges[i] > value })
		counts[max(0, above-1)] += n
	}
	histogram := make([]Bin, len(counts))
	for i, n := range counts {
		histogram[i] = Bin{Low: edges[i], High: edges[min(i+1, len(edges)-1)], Share: float64(n) / float64(s.n)}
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
