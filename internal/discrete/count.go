package discrete

import (
	"maps"
	"slices"
	"sort"
)

// Trials are N independent tries that each succeed with one Chance.
type Trials struct {
	N      int
	Chance float64
}

// A Count is the distribution of the number of successes in some [Trials]: the
// binomial, or a sum of binomials where the chances differ.
type Count struct {
	mean            float64
	first           int       // the fewest successes that are not negligible
	atMost, atLeast []float64 // from first on; each is summed from its own small end
}

// NewCount works out the distribution. With several chances, tails under 1e-25
// may come out as 0.
func NewCount(trials ...Trials) Count {
	var c Count
	tries := map[float64]int{}
	for _, t := range trials {
		if c.mean += float64(t.N) * t.Chance; t.N > 0 && t.Chance > 0 {
			tries[t.Chance] += t.N
		}
	}
	negligible := 1e-300
	if len(tries) > 1 {
		negligible = 1e-30
	}
	odds := []float64{1}
	for _, chance := range slices.Sorted(maps.Keys(tries)) {
		first, more := Trials{tries[chance], chance}.odds(negligible)
		sum := make([]float64, len(odds)+len(more)-1)
		for i, p := range odds {
			for j, q := range more {
				sum[i+j] += p * q
			}
		}
		for c.first += first; sum[0] < negligible; c.first++ {
			sum = sum[1:]
		}
		for sum[len(sum)-1] < negligible {
			sum = sum[:len(sum)-1]
		}
		odds = sum
	}
	c.atMost, c.atLeast = slices.Clone(odds), odds
	for i, j := 1, len(odds)-2; j >= 0; i, j = i+1, j-1 {
		c.atMost[i] += c.atMost[i-1]
		c.atLeast[j] += c.atLeast[j+1]
	}
	return c
}

// odds returns the binomial chances from first on, working out from the likeliest count.
func (t Trials) odds(negligible float64) (first int, odds []float64) {
	if t.Chance >= 1 {
		return t.N, []float64{1}
	}
	ratio := func(k int) float64 { // of the chance of k+1 to that of k
		return float64(t.N-k) / float64(k+1) * t.Chance / (1 - t.Chance)
	}
	mode := min(t.N, int(float64(t.N+1)*t.Chance))
	odds = []float64{1}
	for first = mode; first > 0 && odds[len(odds)-1] > negligible; first-- {
		odds = append(odds, odds[len(odds)-1]/ratio(first-1))
	}
	slices.Reverse(odds)
	for k := mode; k < t.N && odds[len(odds)-1] > negligible; k++ {
		odds = append(odds, odds[len(odds)-1]*ratio(k))
	}
	total := 0.0
	for _, p := range odds {
		total += p
	}
	for i := range odds {
		odds[i] /= total
	}
	return first, odds
}

// Mean returns the mean number of successes.
func (c Count) Mean() float64 { return c.mean }

// AtMost returns the chance of k successes or fewer.
func (c Count) AtMost(k int) float64 {
	switch i := k - c.first; {
	case i < 0:
		return 0
	case i < len(c.atMost)-1:
		return min(1, c.atMost[i])
	}
	return 1
}

// AtLeast returns the chance of k successes or more.
func (c Count) AtLeast(k int) float64 {
	switch i := k - c.first; {
	case i <= 0:
		return 1
	case i < len(c.atLeast):
		return min(1, c.atLeast[i])
	}
	return 0
}

// Surprise returns the chance of a count so low or so high that its tail is at
// most the one given. That is at most twice the tail, and for a rare success
// much less, since no count is then surprisingly low.
func (c Count) Surprise(tail float64) float64 {
	tail *= 1 + 1e-12 // Equal tails may differ by binary error.
	low := sort.Search(len(c.atMost), func(i int) bool { return c.atMost[i] > tail })
	high := sort.Search(len(c.atLeast), func(i int) bool { return c.atLeast[i] <= tail })
	return min(1, c.AtMost(c.first+low-1)+c.AtLeast(c.first+high))
}
