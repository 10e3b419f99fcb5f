package plan

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/shopping"
)

// Timeline returns the mean hours until each purchase of an order, for a player
// who starts with some money. They are longer than the order's own hours, which
// take income as a steady flow: much of it really comes in rare large catches,
// which overshoot a price with coins earned on the poorer gear.
func Timeline(g *fish.Game, money float64, order []shopping.Step[fish.Setup]) ([]float64, error) {
	incomes := make([]builds.Income, len(order))
	timeline := make([]float64, len(order))
	for last, step := range order {
		var err error
		if incomes[last], err = builds.IncomeOf(g, step.Earn.Setup); err != nil {
			return nil, err
		}
		hours := func(float64) float64 { return 0 }
		for i := last; i >= 0; i-- {
			hours = hoursToSave(incomes[i], order[i].Buy.Cost, hours)
		}
		timeline[last] = hours(money)
	}
	return timeline, nil
}

// hoursToSave returns the mean hours still to go with any wallet, given those
// after the next purchase. It solves the renewal equation on a grid of wallets,
// from the price down.
func hoursToSave(income builds.Income, price float64, after func(wallet float64) float64) func(wallet float64) float64 {
	const cells = 200
	var grid [cells + 1]float64
	width := price / cells
	hours := func(wallet float64) float64 {
		if wallet >= price {
			return after(wallet - price)
		}
		cell := min(int(wallet/width), cells-1)
		return grid[cell] + (wallet/width-float64(cell))*(grid[cell+1]-grid[cell])
	}
	grid[cells] = after(0)
	for cell := cells - 1; cell >= 0 && price > 0; cell-- {
		total, leaving := income.Hours, 0.0
		for _, s := range income.Sales {
			// A sale smaller than a cell crosses it some of the time.
			chance := s.Chance * min(1, s.Coins/width)
			total, leaving = total+chance*hours(float64(cell)*width+max(s.Coins, width)), leaving+chance
		}
		grid[cell] = total / leaving
	}
	return hours
}
