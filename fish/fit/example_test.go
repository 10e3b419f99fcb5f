package fit_test

import (
	"fmt"
	"log"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/fit"
)

// The lightest of these catches is 14.5 kg, but so few leave room well below it.
func Example() {
	rules, err := fish.Default().Rules(fish.Documented)
	if err != nil {
		log.Fatal(err)
	}
	var catches []fit.Catch
	for _, kg := range []float64{14.5, 27.9, 36.2, 47, 55.1, 62.8, 69.3, 74.4, 78, 79.7, 797} {
		catches = append(catches, fit.Catch{Kg: kg})
	}
	result, err := fit.Species(rules, catches, 0.1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("lowest: %.0f kg (%.0f to %.0f)\n", result.MinKg.Estimate, result.MinKg.Low, result.MinKg.High)
	fmt.Printf("top: %.0f kg\n", result.MaxKg.Estimate)
	for _, flag := range result.Flags {
		fmt.Printf("%v kg: %s\n", catches[flag.Catch].Kg, flag.Reason)
	}
	// Output:
	// lowest: 10 kg (0 to 15)
	// top: 80 kg
	// 797 kg: it is far heavier than the rest: a slip, or a Huge with no size given
}
