package webfishing_test

import (
	"context"
	"fmt"
	"log"

	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
)

func ExampleGame_Events() {
	for _, e := range webfishing.Default().Events() {
		fmt.Printf("%s: every %.0f s; %.0f%% within half an hour\n", e.Name, e.MeanGap, 100*e.Within(1800))
	}
	// Output:
	// Void portal: every 4590 s; 36% within half an hour
	// Rain cloud: every 1496 s; 90% within half an hour
	// Meteor: every 2677 s; 51% within half an hour
	// Ripple: every 20 s; 100% within half an hour
}

func ExampleGame_Outing() {
	game := webfishing.Default()
	outing, err := game.Outing(webfishing.Setup{Bait: "nautilus", Lure: "Sparkling Lure"}, game.MaxedPlayer(), nil)
	if err != nil {
		log.Fatal(err)
	}
	tally, err := outing.Play(context.Background(), sim.Trip{Seed: 1, Hours: 1000}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("9 hours in 10 make over $%.0f thousand\n", tally.HourMoney.Quantile(0.1)/1000)
	// Output: 9 hours in 10 make over $26 thousand
}
