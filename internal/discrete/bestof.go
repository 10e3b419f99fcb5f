package discrete

// BestOf returns the factor by which keeping the best of n independent draws
// multiplies the chance of one outcome. below is the chance that a draw ranks
// strictly under that outcome, and atMost that it ranks no higher. Ties may be
// broken by any rule that looks only at the order of the draws.
//
// The factor is (atMostⁿ − belowⁿ) / (atMost − below), summed term by term so
// that it stays accurate when the two are close.
func BestOf(n int, below, atMost float64) float64 {
	factor, power := 0.0, 1.0
	for range n {
		factor = factor*atMost + power
		power *= below
	}
	return factor
}
