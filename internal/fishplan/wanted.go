package fishplan

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/prob"
)

// A Wanted is what it takes to roll one enchant.
type Wanted struct {
	Chances []float64 // on one roll, by relic
	// InHand and FromShop are its chances from the relics held, and from all that
	// the shop sells in a day, which costs ShopCost.
	InHand, FromShop, ShopCost float64
	// With the relics that a setup catches, and no others: its chance a relic and a
	// catch, and the catches an hour.
	PerRelic, PerCatch, CatchesPerHour float64
}

// Want works out the odds of one enchant for a player who fishes with a setup.
func Want(g *fish.Game, p Player, s fish.Setup, enchant fish.Enchant) (Wanted, error) {
	hour, err := g.Hour(s)
	if err != nil {
		return Wanted{}, err
	}
	w, at := Wanted{CatchesPerHour: hour.Cycle.PerHour()}, slices.Index(g.Enchants(), enchant)
	missInHand, missInShop, relicsPerCatch := 1.0, 1.0, 0.0
	for _, relic := range g.Relics() {
		chance, caught := g.EnchantOdds(relic)[at], bitesOf(hour, relic.ID)/w.CatchesPerHour
		w.Chances, w.ShopCost = append(w.Chances, chance), w.ShopCost+float64(relic.ShopPerDay)*relic.ShopPrice
		missInHand *= math.Pow(1-chance, float64(p.Relics[relic.ID]))
		missInShop *= math.Pow(1-chance, float64(relic.ShopPerDay))
		relicsPerCatch, w.PerCatch = relicsPerCatch+caught, w.PerCatch+caught*chance
	}
	if w.InHand, w.FromShop = 1-missInHand, 1-missInShop; relicsPerCatch > 0 {
		w.PerRelic = w.PerCatch / relicsPerCatch
	}
	return w, nil
}

// Catches returns the distribution of the catches until the enchant.
func (w Wanted) Catches() prob.Tries { return prob.Tries(w.PerCatch) }

// bitesOf returns how often a species bites in an hour.
func bitesOf(hour fish.Hour, species string) float64 {
	for _, haul := range hour.Hauls {
		if haul.Species.ID == species {
			return haul.Bites
		}
	}
	return 0
}
