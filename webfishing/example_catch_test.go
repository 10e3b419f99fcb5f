package webfishing_test

import (
	"fmt"
	"log"

	"github.com/creel-calc/creel/webfishing"
)

func Example() {
	game := webfishing.Default()
	setup := webfishing.Setup{Water: webfishing.Ocean, Bait: "Nautiluses", Lure: "Sparkling Lure"}
	rate, err := game.Rate(setup, game.MaxedPlayer())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f catches an hour, for about $%.0f,000\n", rate.Catches, rate.NetMoney/1000)
	// Output: 93 catches an hour, for about $33,000
}

func ExampleGame_Catch() {
	catch, err := webfishing.Default().Catch(webfishing.Setup{Bait: "nautilus"})
	if err != nil {
		log.Fatal(err)
	}
	alpha := webfishing.QualitySet(0).With(webfishing.Alpha)
	chance := catch.Chance(webfishing.Want{Species: "fish_lake_golden_bass", Qualities: alpha})
	fmt.Printf("An Alpha Golden Bass is 1 bite in %.0f.\n", 1/chance)
	// Output: An Alpha Golden Bass is 1 bite in 13054.
}

func ExampleGame_Appraise() {
	game := webfishing.Default()
	bass, err := game.Species("golden bass")
	if err != nil {
		log.Fatal(err)
	}
	item, err := game.Appraise(bass, 140, webfishing.Alpha)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: $%d, %d XP\n", item.Name, item.Price, item.XP)
	// Output: Alpha Gigantic Golden Bass: $19067, 9334 XP
}

func ExampleFight_Outcome() {
	game := webfishing.Default()
	rig, err := game.Rig(webfishing.Setup{Bait: "worms"}, game.NewPlayer())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.1f%%\n", 100*rig.Fight(8).Outcome().Landing)
	// Output: 82.9%
}
