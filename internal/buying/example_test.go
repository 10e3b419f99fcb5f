package buying_test

import (
	"context"
	"fmt"

	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/shopping"
)

// The boat is the aim. The net is no use on it, yet is worth buying on the way.
func Example() {
	const net, licence, boat = 0, 1, 2
	shop := buying.Shop[string]{
		Offers: []buying.Offer{
			net:     {ID: "net", Cost: 100},
			licence: {ID: "licence", Cost: 200},
			boat:    {ID: "boat", Cost: 1000, Needs: []int{licence}},
		},
		Money: 50,
		Income: func(bought buying.Set) shopping.Yield[string] {
			switch {
			case bought.Has(boat):
				return shopping.Yield[string]{Setup: "at sea", PerHour: 500}
			case bought.Has(net):
				return shopping.Yield[string]{Setup: "with the net", PerHour: 40}
			}
			return shopping.Yield[string]{Setup: "by hand", PerHour: 10}
		},
	}
	advice, err := shop.Advise(context.Background())
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, step := range advice.Order {
		fmt.Printf("fish %s for %v hours, then buy the %s\n", step.Earn.Setup, step.Hours, step.Buy.ID)
	}
	// Output:
	// fish by hand for 5 hours, then buy the net
	// fish with the net for 5 hours, then buy the licence
	// fish with the net for 25 hours, then buy the boat
}
