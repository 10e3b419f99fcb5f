package mod_test

import (
	"fmt"
	"log"

	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/mod"
)

func Example() {
	const csv = "item_name,loot_table,tier,loot_weight,sell_value\nGlass Eel,lake,1,0.6,40\n"
	m, err := mod.Read(mod.File{Name: "fish.csv", Data: []byte(csv)})
	if err != nil {
		log.Fatal(err)
	}
	game, err := m.AddTo(webfishing.Default())
	if err != nil {
		log.Fatal(err)
	}
	catch, err := game.Catch(webfishing.Setup{Water: webfishing.Lake, Bait: "cricket"})
	if err != nil {
		log.Fatal(err)
	}
	eel := m.Fish[0]
	fmt.Printf("%s: %.2f%% of bites\n", eel.Species.Name, 100*catch.Chance(webfishing.Want{Species: eel.Species.ID}))
	fmt.Println(eel.Warnings(game)[0])
	// Output:
	// Glass Eel: 2.97% of bites
	// The game ignores its sell_value of 40 unless generate_worth is false: at average size it sells for $33.
}
