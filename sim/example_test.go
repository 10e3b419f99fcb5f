package sim_test

import (
	"context"
	"fmt"

	"github.com/creel-calc/creel/sim"
)

// How many throws of a die does it take to see a six?
func Example() {
	var throws sim.Mean
	err := sim.Job[*sim.Mean]{
		Seed:    1,
		Chunks:  100,
		NewPart: func() *sim.Mean { return new(sim.Mean) },
		Play: func(part *sim.Mean, _ int, dice *sim.Dice) {
			*part = sim.Mean{}
			for range 1000 {
				n := 1.0
				for dice.Below(6) != 5 {
					n++
				}
				part.Add(n)
			}
		},
		Merge: func(part *sim.Mean, _ int) error {
			throws.Merge(*part)
			return nil
		},
	}.Run(context.Background())
	if err != nil {
		fmt.Println(err)
		return
	}
	low, high, _ := throws.Estimate().Interval()
	fmt.Printf("%.2f to %.2f throws\n", low, high)
	// Output: 5.96 to 6.03 throws
}
