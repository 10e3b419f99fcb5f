package plan_test

import (
	"context"
	"fmt"
	"log"

	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func ExampleHunter_Hunts() {
	game := webfishing.Default()
	hunter := plan.NewHunter(game.Calculator(), game.MaxedPlayer(), plan.Habits{})
	alpha := webfishing.QualitySet(0).With(webfishing.Alpha)
	hunts, err := hunter.Hunts(webfishing.Want{Species: "fish_lake_golden_bass", Qualities: alpha})
	if err != nil {
		log.Fatal(err)
	}
	best := hunts[0]
	fmt.Printf("%s, %s: 50%% by %.0f h, 90%% by %.0f h\n", best.Setup.Bait, best.Setup.Lure, best.Hours.Quantile(0.5), best.Hours.Quantile(0.9))
	// Output: gildedworm, gold_hook: 50% by 14 h, 90% by 45 h
}

func ExampleHunter_Journal() {
	game := webfishing.Default()
	hunter := plan.NewHunter(game.Calculator(), game.NewPlayer(), plan.Habits{})
	journal, err := hunter.Journal(context.Background(), plan.Part{Table: webfishing.LakeTable, AnyQuality: true}, 1)
	if err != nil {
		log.Fatal(err)
	}
	for _, stage := range journal.Stages {
		fmt.Println(stage.Setup.Water, "with", stage.Setup.Bait, "for", len(stage.Until), "species")
	}
	fmt.Println(len(journal.Locked), "more need", journal.Locked[0].Unlock.Steps[0].Name)
	// Output:
	// lake with worms for 24 species
	// 8 more need Crickets
}
