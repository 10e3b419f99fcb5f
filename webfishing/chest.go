package webfishing

import (
	"fmt"
	"math"
	"sort"

	"gonum.org/v1/gonum/mathext"
)

const mostCosmetics = 1000

// ChestRules say what a Treasure Chest holds besides the [CosmeticGroup] rows.
type ChestRules struct {
	SpareMoney int `toml:"spare_money"` // what a chest gives once every cosmetic is owned
	AlsoSold   int `toml:"also_sold"`   // how many of the cosmetics the General Store sells
}

// A CosmeticGroup counts the cosmetics of one kind that chests can hold.
type CosmeticGroup struct {
	ID         string     `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Count      int        `csv:"count" toml:"count"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// ChestCosmetics returns the number of cosmetics that chests can hold.
func (w World) ChestCosmetics() int {
	total := 0
	for _, group := range w.Cosmetics {
		total += group.Count
	}
	return total
}

// A ChestHunt is the number of bites until chests have given every wanted
// cosmetic. A chest gives one that is not yet owned, so the hunt is a walk
// through a shuffled list, and ends at the last wanted one.
type ChestHunt struct {
	unowned, wanted int
	chance, double  float64
	// ends[m] is the chance that the hunt ends with the m-th chest landed, not
	// counting the Double Hook's copies.
	ends []float64
}

// ChestHunt returns the hunt, with a rig, for some of the unowned cosmetics.
// It counts chests that are lost in the fight.
func (g *Game) ChestHunt(rig *Rig, unowned, wanted int) (ChestHunt, error) {
	if all := g.data.World.ChestCosmetics(); unowned < 1 || unowned > all {
		return ChestHunt{}, fmt.Errorf("chests hold %d cosmetics, so the number unowned must be from 1 to %d, not %d", all, all, unowned)
	}
	if wanted < 1 || wanted > unowned {
		return ChestHunt{}, fmt.Errorf("with %d cosmetics unowned, the number wanted must be from 1 to %d, not %d", unowned, unowned, wanted)
	}
	h := ChestHunt{unowned: unowned, wanted: wanted, double: rig.Lure.DoubleChance, ends: make([]float64, unowned+1)}
	if rig.Water != Meteor {
		chest, _ := g.SpeciesByID(TreasureChest)
		h.chance = rig.Lure.ChestChance * min(1, rig.Fight(g.Difficulty(chest, chest.AverageSize, Normal)).Outcome().Landing)
	}
	doneBy := make([]float64, 2*unowned+1)
	for chests := range doneBy {
		doneBy[chests] = h.WithinChests(chests)
	}
	copies, done := []float64{1}, 0.0 // the distribution of the number of copies so far
	for m := 1; m <= unowned; m++ {
		copies = withCoin(copies, h.double)
		before := done
		done = 0
		for extra, chance := range copies {
			done += chance * doneBy[m+extra]
		}
		h.ends[m] = max(0, done-before)
	}
	return h, nil
}

// withCoin returns the distribution of a count of heads after one more coin.
func withCoin(heads []float64, chance float64) []float64 {
	heads = append(heads, 0)
	for n := len(heads) - 1; n > 0; n-- {
		heads[n] = heads[n]*(1-chance) + heads[n-1]*chance
	}
	heads[0] *= 1 - chance
	return heads
}

// Chance returns the chance that a bite is a chest and is landed.
func (h ChestHunt) Chance() float64 { return h.chance }

// MeanChests returns the mean number of chests to open.
func (h ChestHunt) MeanChests() float64 {
	return float64(h.wanted*(h.unowned+1)) / float64(h.wanted+1)
}

// WithinChests returns the chance that so many chests are enough.
func (h ChestHunt) WithinChests(chests int) float64 {
	chance := 1.0
	for i := range h.wanted {
		chance *= float64(max(0, min(chests, h.unowned)-i)) / float64(h.unowned-i)
	}
	return chance
}

// Mean returns the mean number of bites, which is +Inf where no chest comes.
func (h ChestHunt) Mean() float64 {
	mean := 0.0
	for m, chance := range h.ends {
		mean += float64(m) * chance
	}
	return mean / h.chance
}

// CDF returns the chance that so many bites are enough.
func (h ChestHunt) CDF(bites float64) float64 {
	bites = math.Floor(bites)
	total := 0.0
	for m := 1; m < len(h.ends) && float64(m) <= bites; m++ {
		if h.ends[m] > 0 {
			total += h.ends[m] * mathext.RegIncBeta(float64(m), bites-float64(m)+1, h.chance)
		}
	}
	return min(1, total)
}

// Quantile returns the fewest bites that give at least the chance asked for,
// which lies strictly between 0 and 1.
func (h ChestHunt) Quantile(chance float64) float64 {
	const most = 1e15
	enough := h.Mean() / (1 - chance) // Markov's inequality
	if enough > most {
		return math.Inf(1)
	}
	return float64(sort.Search(int(enough)+1, func(bites int) bool { return h.CDF(float64(bites)) >= chance }))
}
