package fish_test

import (
	"fmt"

	"github.com/creel-calc/creel/fish"
)

// The three rule sets put different prices on the same catch.
func Example() {
	game := fish.Default()
	golden, _ := game.Mutation("golden")
	for _, rules := range game.AllRules() {
		gar, _ := rules.Species("Alligator Gar")
		kg, _ := gar.Kg()
		coins, _ := gar.Coins()
		price, _ := rules.Appraise(kg, coins, fish.Catch{Kg: 200, Size: fish.Huge, Colour: golden.Multiplier})
		fmt.Println(rules.ID(), price.Coins)
	}
	// Output:
	// documented 701
	// appraiser 671
	// datamine 761
}

func ExampleGame_Hour() {
	game := fish.Default()
	build, _ := game.Build("Fortunate Rod", "Lucky Line", "Lucky Bobber", "Money Maker")
	spot, _ := game.Spot("Open Sea")
	hour, _ := game.Hour(fish.Setup{Build: build, Spot: spot})
	fmt.Printf("%.0f coins an hour\n", hour.Money)
	// Output: 136925 coins an hour
}

func ExampleRules_Weights() {
	rules, _ := fish.Default().Rules(fish.Documented)
	weights, _ := rules.Weights(fish.Range{Low: 10, High: 80}, fish.Normal, 90, 70)
	fmt.Printf("%.1f to %.1f kg\n", weights.At(0), weights.At(1))
	// Output: 41.8 to 70.0 kg
}

func ExampleRules_SolveMax() {
	rules, _ := fish.Default().Rules(fish.Documented)
	top, _ := rules.SolveMax(fish.Shown{Kg: 1.00, Step: 0.01}, 0.1, -90)
	fmt.Printf("%.3f kg, between %.3f and %.3f\n", top.Value, top.Range.Low, top.Range.High)
	// Output: 1.110 kg, between 1.104 and 1.116
}
