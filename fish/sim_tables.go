package fish

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/internal/discrete"
)

// A quarry is a species laid out for the dice.
type quarry struct {
	kg, coins         Range
	reelSeconds       float64
	tier              int
	sellable, mutates bool
}

func (o *Outing) layQuarry() {
	data := &o.game.data
	o.quarry = make([]quarry, len(data.DatamineSpecies))
	for i := range o.quarry {
		if s := &data.DatamineSpecies[i]; s.Live && !s.OnceOnly {
			tier := data.Datamine.rarityIndex(s.Rarity)
			kg, _ := s.Kg()       // New has checked that a live species has weights,
			coins, _ := s.Coins() // and prices if it can be sold.
			o.quarry[i] = quarry{kg, coins, data.World.ReelSeconds(s.Difficulty), tier, s.Sellable, !data.Datamine.Rarities[tier].NeverMutates}
		}
	}
}

func (o *Outing) layMutations() {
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

// A ground is the outing's spot and build at one time of day, in one weather.
type ground struct {
	stats    Stats
	curve    Curve
	meanWait float64 // seconds
	rarities discrete.Wheel
	tierXP   [][2]float64 // ordinary and perfect

	// The species that can bite, by rolled rarity, for each way of drawing.
	// byArea has the usual draw, and on a shore also that from the Open Sea.
	anywhere []school
	byArea   [2][]school

	anyAreaChance, doubleChance, cashShare, mutationRate float64
	perfectChance, forcedChance                          float64
	forced                                               Mutation
}

// A school is the species of one rarity that a draw chooses among.
type school struct {
	species []int
	wheel   discrete.Wheel
}

func (o *Outing) layGround(c Condition) *ground {
	g, play, build := o.game, o.setup.Play, o.setup.Build.In(c)
	set, stats, enchant := &g.data.Datamine, build.Stats(), build.Enchant
	luck := set.luckMultiplier(g.Luck(stats.Luck, play, c.Weather))
	gr := &ground{
		stats: stats, curve: set.curve(stats.BigCatch), meanWait: set.wait(play.Attraction(stats.Attraction)),
		rarities:      discrete.NewWheel(set.rarityOdds(luck)),
		anyAreaChance: enchant.Value(IgnoreAreas) / 100, doubleChance: enchant.Value(DoubleCatch) / 100,
		perfectChance: play.PerfectPct / 100,
		cashShare:     enchant.Value(CashBonus) / 100, mutationRate: cmp.Or(play.Pool.MutationMultiplier, 1),
	}
	if enchant.Effect == MutationRate {
		gr.mutationRate *= enchant.EffectValue
	}
	for _, m := range o.colours {
		if m.ID == "cursed" && enchant.Effect == CursedChance || m.ID == "shiny" && enchant.Effect == ShinyChance {
			gr.forced, gr.forcedChance = m, enchant.EffectValue/100
		}
	}
	for _, tier := range set.Rarities {
		ordinary, perfect := g.Datamine().TierXP(tier, enchant.Value(XPBonus))
		gr.tierXP = append(gr.tierXP, [2]float64{ordinary, perfect})
	}

	eligible := o.eligible(c, g.data.World.reach(stats.MaxKg, luck))
	livingIn := func(areas ...string) []int {
		return slices.DeleteFunc(slices.Clone(eligible), func(i int) bool {
			return !slices.ContainsFunc(g.data.DatamineSpecies[i].Areas, func(area string) bool { return slices.Contains(areas, area) })
		})
	}
	spot := o.setup.Spot
	if gr.anyAreaChance > 0 {
		gr.anywhere = o.schools(eligible, c)
	}
	if spot.Water == saltWater && spot.Area != OpenSea && len(livingIn(spot.Area)) > 0 && len(livingIn(OpenSea)) > 0 {
		gr.byArea[0], gr.byArea[1] = o.schools(livingIn(spot.Area, AnyArea), c), o.schools(livingIn(OpenSea, AnyArea), c)
	} else {
		gr.byArea[0] = o.schools(livingIn(spot.Area, OpenSea, AnyArea), c)
	}
	return gr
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

// schools sorts species by rarity. A rarity with none steps down the ladder.
func (o *Outing) schools(species []int, c Condition) []school {
	set := &o.game.data.Datamine
	schools := make([]school, len(set.Rarities))
	for rolled := range schools {
		var weights []float64
		for tier := rolled; tier >= 0 && weights == nil; tier = set.rarityIndex(set.Rarities[tier].FallsTo) {
			for _, i := range species {
				if weight := o.weightInTier(i, c); o.quarry[i].tier == tier && weight > 0 {
					schools[rolled].species, weights = append(schools[rolled].species, i), append(weights, weight)
				}
			}
		}
		if weights == nil {
			schools[rolled].species, weights = []int{NoSpecies}, []float64{1}
		}
		schools[rolled].wheel = discrete.NewWheel(weights)
	}
	return schools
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
