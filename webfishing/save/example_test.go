package save_test

import (
	"fmt"
	"log"
	"os"

	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

func Example() {
	const path = "../../examples/midgame.sav" // save.Find gives the player's own
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	game := webfishing.Default()
	s, err := save.Read(game, path, data)
	if err != nil {
		log.Fatal(err)
	}
	journal := s.Progress(game.AllSpecies())
	fmt.Printf("rank %d, $%d, %d of %d slots\n", s.Player.Rank, s.Player.Money, journal.Filled, journal.Slots)

	shared, err := save.FromCode(game, s.Code())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(shared.Player.Baits, shared.Selected.Lure)
	// Output:
	// rank 21, $2340, 137 of 468 slots
	// [worms cricket leech minnow] fly_hook
}
