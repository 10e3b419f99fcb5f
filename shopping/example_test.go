package shopping_test

import (
	"context"
	"fmt"

	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func Example() {
	game := webfishing.Default()
	player := game.MaxedPlayer()
	player.RodLuck, player.Tacklebox = 4, 45
	advice, err := plan.Upgrades(context.Background(), game, plan.Shopper{Player: player})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, p := range advice.Purchases {
		fmt.Printf("%s costs $%.0f and pays back in %.0f hours\n", p.Name, p.Total, p.PaybackHours)
	}
	// Output:
	// Rod Luck 5 costs $10000 and pays back in 20 hours
	// Tacklebox for 50 costs $30000 and pays back in 86 hours
}
