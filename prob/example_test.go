package prob_test

import (
	"fmt"

	"github.com/creel-calc/creel/prob"
)

// The mean number of tries is enough less often than people expect.
func ExampleTries() {
	tries := prob.Tries(0.01)
	fmt.Printf("%.0f tries: %.0f%%\n", tries.Mean(), 100*tries.CDF(tries.Mean()))
	fmt.Printf("%.0f tries: 90%%\n", tries.Quantile(0.9))
	// Output:
	// 100 tries: 63%
	// 230 tries: 90%
}
