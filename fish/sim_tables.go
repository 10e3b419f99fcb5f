package fish

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/internal/discrete"
)

// A simSpecies holds what the dice need of a species.
type simSpecies struct {
	kg, coins         Range
	reelSeconds       float64
	tier              int
	sellable, mutates bool
}

func (o *Outing) prepareSpecies() {
	data := &o.game.data
	o.species = make([]simSpecies, len(data.DatamineSpecies))
	for i := range o.species {
		if s := &data.DatamineSpecies[i]; s.Live && !s.OnceOnly {
			tier := data.Datamine.rarityIndex(s.Rarity)
			kg, _ := s.Kg()       // New has checked that a live species has weights,
			coins, _ := s.Coins() // and prices if it can be sold.
			o.species[i] = simSpecies{kg, coins, data.World.ReelSeconds(s.Difficulty), tier, s.Sellable, !data.Datamine.Rarities[tier].NeverMutates}
		}
	}
}

func (o *Outing) prepareMutations() {
	favours := o.setup.Play.Pool.Favours
	for _, m := range o.game.data.Mutations {
		if m.ID == None {
			o.none = m
			continue
		}
		if o.colours = append(o.colours, m); slices.Contains(favours, m.ID) {
			o.favouriteColours = append(o.favouriteColours, m)
		}
	}
	for _, size := range []Size{Huge, Tiny} {
		if slices.Contains(favours, string(size)) {
			o.favouriteSizes = append(o.favouriteSizes, size)
		}
	}
}

// A simTable holds the outing's odds at one time of day, in one weather.
type simTable struct {
	stats    Stats
	curve    Curve
	meanWait float64 // seconds
	rarities discrete.Wheel
	tierXP   [][2]float64 // ordinary and perfect

	// The species that can bite, by rolled rarity, for each way of drawing.
	// byArea has the usual draw, and on a shore also that from the Open Sea.
	anywhere []tierWheel
	byArea   [2][]tierWheel

	anyAreaChance, doubleChance, cashShare, mutationRate float64
	perfectChance, forcedChance                          float64
	forced                                               Mutation
}

// A tierWheel draws among the species of one rarity.
type tierWheel struct {
	species []int
	wheel   discrete.Wheel
}

func (o *Outing) prepareTable(c Condition) *simTable {
	g, play, build := o.game, o.setup.Play, o.setup.Build.In(c)
	set, stats, enchant := &g.data.Datamine, build.Stats(), build.Enchant
	luck := set.luckMultiplier(g.Luck(stats.Luck, play, c.Weather))
	t := &simTable{
		stats: stats, curve: set.curve(stats.BigCatch), meanWait: set.wait(play.Attraction(stats.Attraction)),
		rarities:      discrete.NewWheel(set.rarityOdds(luck)),
		anyAreaChance: enchant.Value(IgnoreAreas) / 100, doubleChance: enchant.Value(DoubleCatch) / 100,
		perfectChance: play.PerfectPct / 100,
		cashShare:     enchant.Value(CashBonus) / 100, mutationRate: cmp.Or(play.Pool.MutationMultiplier, 1),
	}
	if enchant.Effect == MutationRate {
		t.mutationRate *= enchant.EffectValue
	}
	for _, m := range o.colours {
		if m.ID == "cursed" && enchant.Effect == CursedChance || m.ID == "shiny" && enchant.Effect == ShinyChance {
			t.forced, t.forcedChance = m, enchant.EffectValue/100
		}
	}
	for _, tier := range set.Rarities {
		ordinary, perfect := g.Datamine().TierXP(tier, enchant.Value(XPBonus))
		t.tierXP = append(t.tierXP, [2]float64{ordinary, perfect})
	}

	eligible := o.eligible(c, g.data.World.reach(stats.MaxKg, luck))
	livingIn := func(areas ...string) []int {
		return slices.DeleteFunc(slices.Clone(eligible), func(i int) bool {
			return !slices.ContainsFunc(g.data.DatamineSpecies[i].Areas, func(area string) bool { return slices.Contains(areas, area) })
		})
	}
	spot := o.setup.Spot
	if t.anyAreaChance > 0 {
		t.anywhere = o.tierWheels(eligible, c)
	}
	if spot.Water == saltWater && spot.Area != OpenSea && len(livingIn(spot.Area)) > 0 && len(livingIn(OpenSea)) > 0 {
		t.byArea[0], t.byArea[1] = o.tierWheels(livingIn(spot.Area, AnyArea), c), o.tierWheels(livingIn(OpenSea, AnyArea), c)
	} else {
		t.byArea[0] = o.tierWheels(livingIn(spot.Area, OpenSea, AnyArea), c)
	}
	return t
}

// eligible lists the species that could bite in the spot's water, in any area.
func (o *Outing) eligible(c Condition, reach float64) (species []int) {
	for i := range o.game.data.DatamineSpecies {
		s := &o.game.data.DatamineSpecies[i]
		if s.Live && !s.OnceOnly && slices.Contains(s.Water, o.setup.Spot.Water) && (c.Time.Dark() || !s.NightOnly) && *s.MinKg <= reach {
			species = append(species, i)
		}
	}
	return species
}

// tierWheels sorts species by rarity. A rarity with none steps down the ladder.
func (o *Outing) tierWheels(species []int, c Condition) []tierWheel {
	set := &o.game.data.Datamine
	byTier := make([]tierWheel, len(set.Rarities))
	for rolled := range byTier {
		var weights []float64
		for tier := rolled; tier >= 0 && weights == nil; tier = set.rarityIndex(set.Rarities[tier].FallsTo) {
			for _, i := range species {
				if weight := o.weightInTier(i, c); o.species[i].tier == tier && weight > 0 {
					byTier[rolled].species, weights = append(byTier[rolled].species, i), append(weights, weight)
				}
			}
		}
		if weights == nil {
			byTier[rolled].species, weights = []int{NoSpecies}, []float64{1}
		}
		byTier[rolled].wheel = discrete.NewWheel(weights)
	}
	return byTier
}

func (o *Outing) weightInTier(species int, c Condition) float64 {
	s, weight := &o.game.data.DatamineSpecies[species], 1.0
	if s.RelicWeight != nil {
		return *s.RelicWeight
	}
	for _, preferred := range [...]bool{s.PrefersTime == c.Time, s.PrefersWeather == c.Weather} {
		if preferred {
			weight *= o.game.data.World.Preference
		}
	}
	return weight
}
