package builds

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
)

// An Income is what one cast brings and takes.
type Income struct {
	Sales []Sale
	Hours float64
}

// A Sale is an amount that a cast may bring, with its chance.
type Sale struct{ Coins, Chance float64 }

// IncomeOf has each species' exact mean price, spread over sizes and colours.
// Prices within a factor of 1.25 are pooled.
func IncomeOf(g *fish.Game, s fish.Setup) (Income, error) {
	hour, err := g.Hour(s)
	if err != nil {
		return Income{}, err
	}
	odds, colours := g.MutationOdds(s.Build.Enchant, s.Play.Pool), g.Mutations()
	rules, stats := g.Datamine(), s.Build.Stats()
	curve, _ := rules.Curve(stats.BigCatch) // Hour has checked the stats
	huge := rules.Constants().HugePrice
	var pools []Sale // with coins times chance
	for _, haul := range hour.Hauls {
		if haul.Money <= 0 {
			continue
		}
		kg, _ := haul.Species.Kg()       // known of all that bite
		coins, _ := haul.Species.Coins() // and sell
		usual := coins.At(min(max(kg.Fraction(stats.MaxKg), 0), 1) * curve.Mean())
		var sales []Sale
		mean := 0.0
		for i, size := range []fish.Size{fish.Normal, fish.Huge, fish.Tiny} {
			for _, colour := range colours {
				sold := Sale{[]float64{usual, huge * coins.High, coins.Low}[i] * colour.Multiplier, odds.Chance(size, colour.ID)}
				sales, mean = append(sales, sold), mean+sold.Coins*sold.Chance
			}
		}
		for _, sold := range sales {
			price, chance := sold.Coins/mean*haul.Money/haul.Bites, sold.Chance*haul.Chance
			pool := int(math.Log1p(price) / math.Log(1.25))
			pools = append(pools, make([]Sale, max(0, pool+1-len(pools)))...)
			pools[pool] = Sale{pools[pool].Coins + price*chance, pools[pool].Chance + chance}
		}
	}
	pools = slices.DeleteFunc(pools, func(pool Sale) bool { return pool.Coins == 0 })
	for i := range pools {
		pools[i].Coins /= pools[i].Chance
	}
	return Income{pools, 1 / hour.Cycle.PerHour()}, nil
}
