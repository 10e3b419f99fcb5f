package fish

import "slices"

// saltWater is the water whose shores the Open Sea's species stray to.
const saltWater = "salt"

// A habitat says how a species comes to be at a spot. It is a set of bits.
type habitat uint8

const (
	local      habitat = 1 << iota // it lists the spot's area
	sea                            // it lives in the Open Sea
	everywhere                     // it lives wherever the water suits
	elsewhere                      // only an enchant that ignores areas brings it
)

// A candidate is a species that can bite, if the rod reaches it.
type candidate struct {
	species, tier int // places in DatamineSpecies and Datamine.Rarities
	habitat       habitat
	weight        float64 // within its tier
	minKg         float64
}

// A shoal is the candidates at one spot in one condition.
type shoal struct {
	candidates []candidate
	salt       bool
}

// residents returns the species that live in a spot's water, at any hour.
func (g *Game) residents(spot Spot) []candidate {
	var found []candidate
	for i := range g.data.DatamineSpecies {
		s := &g.data.DatamineSpecies[i]
		if !s.Live || s.OnceOnly || !slices.Contains(s.Water, spot.Water) {
			continue
		}
		c := candidate{species: i, tier: g.data.Datamine.rarityIndex(s.Rarity), minKg: *s.MinKg}
		for _, area := range s.Areas {
			switch area {
			case AnyArea:
				c.habitat |= everywhere
			case OpenSea:
				c.habitat |= sea
			case spot.Area:
				c.habitat |= local
			default:
				c.habitat |= elsewhere
			}
		}
		found = append(found, c)
	}
	return found
}

// shoal weighs a spot's residents by their preferences, and drops those asleep.
func (g *Game) shoal(spot Spot, residents []candidate, in Condition) shoal {
	awake := make([]candidate, 0, len(residents))
	for _, c := range residents {
		s := &g.data.DatamineSpecies[c.species]
		if s.NightOnly && !in.Time.Dark() {
			continue
		}
		c.weight = 1
		if s.PrefersTime == in.Time {
			c.weight *= g.data.World.Preference
		}
		if s.PrefersWeather == in.Weather {
			c.weight *= g.data.World.Preference
		}
		if s.RelicWeight != nil {
			c.weight = *s.RelicWeight
		}
		awake = append(awake, c)
	}
	return shoal{awake, spot.Water == saltWater}
}

// Reach returns the most that a species' lowest weight may be for it to bite,
// with a weight limit and a luck multiplier.
func (w World) Reach(limitKg, luckMultiplier float64) float64 {
	return limitKg * (1 + w.ReachPerLuck*max(0, luckMultiplier-1))
}

// A draw is one way of choosing among a shoal, with the chance that it is used.
type draw struct {
	chance float64
	from   habitat
}

func (d draw) takes(c *candidate, reach float64) bool {
	return c.habitat&d.from != 0 && c.minKg <= reach
}

// draws returns the ways in which a bite is drawn. Some may have no chance.
func (g *Game) draws(s shoal, reach, anyArea float64) [3]draw {
	var present habitat
	for i := range s.candidates {
		if c := &s.candidates[i]; c.minKg <= reach {
			present |= c.habitat
		}
	}
	anywhere, usual := draw{anyArea, local | sea | everywhere | elsewhere}, 1-anyArea
	if strays := g.data.World.SeaChance; s.salt && present&local != 0 && present&sea != 0 {
		return [3]draw{anywhere, {usual * (1 - strays), local | everywhere}, {usual * strays, sea | everywhere}}
	}
	return [3]draw{anywhere, {usual, local | sea | everywhere}}
}

// tierWeights is the total weight of a draw's candidates in each tier.
type tierWeights [maxRarities]float64

// landing returns the tier that bites when one is rolled: the first down the
// ladder with any candidate, or -1 if there is none.
func (g *Game) landing(rolled int, weights *tierWeights) int {
	for rolled >= 0 && weights[rolled] == 0 {
		rolled = g.tierBelow[rolled]
	}
	return rolled
}

// speciesOdds returns the chance a bite of each of DatamineSpecies.
func (g *Game) speciesOdds(s shoal, luck Luck, limitKg, anyArea float64) []float64 {
	multiplier := g.data.Datamine.luckMultiplier(luck)
	rolls, reach := g.data.Datamine.rarityOdds(multiplier), g.data.World.Reach(limitKg, multiplier)
	odds := make([]float64, len(g.data.DatamineSpecies))
	for _, d := range g.draws(s, reach, anyArea) {
		var weights, landed tierWeights
		taken := slices.DeleteFunc(slices.Clone(s.candidates), func(c candidate) bool { return !d.takes(&c, reach) })
		for _, c := range taken {
			weights[c.tier] += c.weight
		}
		for rolled, chance := range rolls {
			if tier := g.landing(rolled, &weights); tier >= 0 {
				landed[tier] += chance
			}
		}
		for _, c := range taken {
			odds[c.species] += d.chance * landed[c.tier] * c.weight / weights[c.tier]
		}
	}
	return odds
}
