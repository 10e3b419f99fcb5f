// Package near compares numbers in tests. NaN is near nothing, whereas it
// slips through a test of the form |got - want| > tolerance.
package near

import (
	"math"
	"testing"
)

// Within reports whether got is at most tolerance away from want.
func Within(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }

// Check fails the test unless got is at most tolerance away from want.
func Check(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !Within(got, want, tolerance) {
		t.Errorf("%s = %.12g, want %.12g within %.3g", what, got, want, tolerance)
	}
}

// CheckShare is Check with the tolerance as a share of want: 0.05 is 5%.
func CheckShare(t testing.TB, what string, got, want, share float64) {
	t.Helper()
	if !Within(got/want, 1, share) {
		t.Errorf("%s = %.12g, want %.12g within %g%%", what, got, want, 100*share)
	}
}
