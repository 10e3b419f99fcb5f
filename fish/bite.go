package fish

import (
	"math/bits"
	"slices"
)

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

func (s Species) habitat(spot Spot) habitat {
	var h habitat
	for _, area := range s.Areas {
		switch area {
		case AnyArea:
			h |= everywhere
		case OpenSea:
			h |= sea
		case spot.Area:
			h |= local
		default:
			h |= elsewhere
		}
	}
	return h
}

// LivesAt reports whether the species is found at a spot without an enchant that
// ignores areas. If its water is not known, its area alone decides.
func (s Species) LivesAt(spot Spot) bool {
	if len(s.Water) == 0 {
		return slices.Contains(s.Areas, spot.Area) || slices.Contains(s.Areas, AnyArea)
	}
	return slices.Contains(s.Water, spot.Water) && s.habitat(spot)&^elsewhere != 0
}

// A candidate is a species that can bite, if the rod reaches it.
type candidate struct {
	species, tier int // places in DatamineSpecies and Datamine.Rarities
	habitat       habitat
	weight        float64 // within its tier
	minKg         float64
}

// A candidateSet is the candidates at one spot in one condition.
type candidateSet struct {
	candidates []candidate
	salt       bool
}

// speciesInWater returns the species that live in a spot's water, at any hour.
func (g *Game) speciesInWater(spot Spot) []candidate {
	var found []candidate
	for i := range g.data.DatamineSpecies {
		s := &g.data.DatamineSpecies[i]
		if !s.Live || s.OnceOnly || !slices.Contains(s.Water, spot.Water) {
			continue
		}
		found = append(found, candidate{species: i, tier: g.tierOf[i], habitat: s.habitat(spot), minKg: *s.MinKg})
	}
	return found
}

// candidatesIn weighs the species of a spot's water by their preferences, and
// drops those that bite only at another time.
func (g *Game) candidatesIn(spot Spot, inWater []candidate, in Condition) candidateSet {
	biting := make([]candidate, 0, len(inWater))
	for _, c := range inWater {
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
		biting = append(biting, c)
	}
	return candidateSet{biting, spot.Water == saltWater}
}

// reach returns the most that a species' lowest weight may be for it to bite,
// with a weight limit and a luck multiplier.
func (w World) reach(limitKg, luckMultiplier float64) float64 {
	return limitKg * (1 + w.ReachPerLuck*max(0, luckMultiplier-1))
}

// A draw is one way of choosing among candidates, with the chance that it is used.
type draw struct {
	chance float64
	from   habitat
}

// draws returns the ways in which a bite is drawn. Some may have no chance.
func (g *Game) draws(s candidateSet, reach, anyArea float64) [3]draw {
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

// eachChance calls visit with the chance of each species when a tier is rolled.
// A pair may come more than once, and its chances then add up. If a draw has no
// candidate in a tier, the first tier down the ladder that has one bites instead.
func (g *Game) eachChance(s candidateSet, reach, anyArea float64, visit func(rolled, species int, chance float64)) {
	for _, d := range g.draws(s, reach, anyArea) {
		if d.chance == 0 {
			continue
		}
		takes := func(c *candidate) bool { return c.habitat&d.from != 0 && c.minKg <= reach }
		var weights [maxRarities]float64
		for i := range s.candidates {
			if c := &s.candidates[i]; takes(c) {
				weights[c.tier] += c.weight
			}
		}
		var landOn [maxRarities]uint32 // for each tier, the set of rolls that end there
		for rolled := range g.tierBelow {
			tier := rolled
			for tier >= 0 && weights[tier] == 0 {
				tier = g.tierBelow[tier]
			}
			if tier >= 0 {
				landOn[tier] |= 1 << rolled
			}
		}
		for i := range s.candidates {
			if c := &s.candidates[i]; takes(c) {
				for rolls := landOn[c.tier]; rolls != 0; rolls &= rolls - 1 {
					visit(bits.TrailingZeros32(rolls), c.species, d.chance*c.weight/weights[c.tier])
				}
			}
		}
	}
}

// speciesOdds returns the chance a bite of each of DatamineSpecies.
func (g *Game) speciesOdds(s candidateSet, luck Luck, limitKg, anyArea float64) []float64 {
	multiplier := g.data.Datamine.luckMultiplier(luck)
	rolls, odds := g.data.Datamine.rarityOdds(multiplier), make([]float64, len(g.data.DatamineSpecies))
	g.eachChance(s, g.data.World.reach(limitKg, multiplier), anyArea, func(rolled, species int, chance float64) {
		odds[species] += rolls[rolled] * chance
	})
	return odds
}
