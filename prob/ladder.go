package prob

// A Ladder holds one pass chance per rung. Every rung is rolled, and the
// highest that passes wins. The first rung is where a climb ends when no other
// passes, so its own chance is not used.
type Ladder []float64

// Odds returns the chance of ending on each rung.
func (l Ladder) Odds() []float64 {
	odds := make([]float64, len(l))
	noneHigher := 1.0
	for rung := len(l) - 1; rung > 0; rung-- {
		odds[rung] = l[rung] * noneHigher
		noneHigher *= 1 - l[rung]
	}
	if len(l) > 0 {
		odds[0] = noneHigher
	}
	return odds
}
