package plan

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/shopping"
)

// Timeline returns the mean hours until each purchase of an order, for a player
// who starts with some money. They are longer than the order's own hours, which
// take income as a steady flow: much of it really comes in rare large catches,
// which overshoot a price with coins earned on the poorer gear.
func Timeline(g *fish.Game, money float64, order []shopping.Step[fish.Setup]) ([]float64, error) {
	incomes := make([]castIncome, len(order))
	timeline := make([]float64, len(order))
	for last, step := range order {
		var err error
		if incomes[last], err = castIncomeOf(g, step.Earn.Setup); err != nil {
			return nil, err
		}
		hours := func(float64) float64 { return 0 }
		for i := last; i >= 0; i-- {
			hours = incomes[i].hoursToSave(order[i].Buy.Cost, hours)
		}
		timeline[last] = hours(money)
	}
	return timeline, nil
}

// castIncome is what one cast brings and takes.
type castIncome struct {
	sales []sale
	hours float64
}

type sale struct{ coins, chance float64 }

// castIncomeOf has each species' exact mean price, spread over sizes and colours.
// Prices within a factor of 1.25 are pooled.
func castIncomeOf(g *fish.Game, s fish.Setup) (castIncome, error) {
	hour, err := g.Hour(s)
	if err != nil {
		return castIncome{}, err
	}
	odds, colours := g.MutationOdds(s.Build.Enchant, s.Play.Pool), g.Mutations()
	rules, stats := g.Datamine(), s.Build.Stats()
	curve, _ := rules.Curve(stats.BigCatch) // Hour has checked the stats
	huge := rules.Constants().HugePrice
	var pools []sale // with coins times chance
	for _, haul := range hour.Hauls {
		if haul.Money <= 0 {
			continue
		}
		kg, _ := haul.Species.Kg()       // known of all that bite
		coins, _ := haul.Species.Coins() // and sell
		usual := coins.At(min(max(kg.Fraction(stats.MaxKg), 0), 1) * curve.Mean())
		var sales []sale
		mean := 0.0
		for i, size := range []fish.Size{fish.Normal, fish.Huge, fish.Tiny} {
			for _, colour := range colours {
				sold := sale{[]float64{usual, huge * coins.High, coins.Low}[i] * colour.Multiplier, odds.Chance(size, colour.ID)}
				sales, mean = append(sales, sold), mean+sold.coins*sold.chance
			}
		}
		for _, sold := range sales {
			price, chance := sold.coins/mean*haul.Money/haul.Bites, sold.chance*haul.Chance
			pool := int(math.Log1p(price) / math.Log(1.25))
			pools = append(pools, make([]sale, max(0, pool+1-len(pools)))...)
			pools[pool] = sale{pools[pool].coins + price*chance, pools[pool].chance + chance}
		}
	}
	pools = slices.DeleteFunc(pools, func(pool sale) bool { return pool.coins == 0 })
	for i := range pools {
		pools[i].coins /= pools[i].chance
	}
	return castIncome{pools, 1 / hour.Cycle.PerHour()}, nil
}

// hoursToSave returns the mean hours still to go with any wallet, given those
// after the next purchase. It solves the renewal equation on a grid of wallets,
// from the price down.
func (t castIncome) hoursToSave(price float64, after func(wallet float64) float64) func(wallet float64) float64 {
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
		total, leaving := t.hours, 0.0
		for _, s := range t.sales {
			// A sale smaller than a cell crosses it some of the time.
			chance := s.chance * min(1, s.coins/width)
			total, leaving = total+chance*hours(float64(cell)*width+max(s.coins, width)), leaving+chance
		}
		grid[cell] = total / leaving
	}
	return hours
}
