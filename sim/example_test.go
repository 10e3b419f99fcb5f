package sim_test

import (
	"context"
	"fmt"

	"github.com/creel-calc/creel/sim"
)

// A pond takes 30 s a cast, and one cast in four lands a $10 fish: $300 an hour.
type pond struct{ dice *sim.Dice }

func (p *pond) Start(dice *sim.Dice) { p.dice = dice }
func (p *pond) Owed() float64        { return 0 }

func (p *pond) Play(*struct{}) sim.Outcome {
	if p.dice.Pass(0.25) {
		return sim.Outcome{Seconds: 30, Catches: 1, Money: 10}
	}
	return sim.Outcome{Seconds: 30}
}

func Example() {
	newPond := func() sim.Player[struct{}] { return new(pond) }
	summary, err := sim.Play(context.Background(), sim.Trip{Seed: 1, Hours: 1000}, 1, newPond, nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	low, high, _ := summary.MoneyPerHour().Interval()
	fmt.Printf("$%.0f to $%.0f an hour\n", low, high)
	fmt.Printf("One hour in ten makes $%.0f or less\n", summary.HourMoney.Quantile(0.1))
	// Output:
	// $297 to $302 an hour
	// One hour in ten makes $240 or less
}
