package sim

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// student95 returns the t value that leaves 2.5% in each tail.
func student95(degrees int64) float64 {
	nu := float64(degrees)
	x := mathext.InvRegIncBeta(nu/2, 0.5, 0.05)
	return math.Sqrt(nu * (1 - x) / x)
}
