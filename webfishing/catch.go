package webfishing

import "cmp"

// A Catch is what bites on one setup, before the fight. Get one from
// [Game.Catch] or [Calculator.Catch]. It shares its calculator's memory, so it
// is not safe for concurrent use.
//
// A catch is dry unless its setup has rain: the Shower Lure's own clouds
// depend on the pace of play, and count in [Rate] and [Landings].
type Catch struct {
	calc   *Calculator
	rig    Rig
	shares []share
}

// A Want describes the items that a player is after. Its zero value is any item.
type Want struct {
	Species   string     // an exact id, or empty for any
	Qualities QualitySet // empty for any
	Prefix    string     // the id of a [SizePrefix], or empty for any
}

// SpeciesOdds are the chances a bite of one species.
type SpeciesOdds struct {
	Species   Species
	Chance    float64
	ByQuality [QualityCount]float64 // these sum to Chance
}

// Catch returns what bites on a setup.
func (g *Game) Catch(s Setup) (*Catch, error) { return g.Calculator().Catch(s) }

// Catch returns what bites on a setup.
func (c *Calculator) Catch(s Setup) (*Catch, error) {
	rig, err := c.game.lookUp(s)
	if err != nil {
		return nil, err
	}
	return &Catch{c, rig, c.shares(nil, &rig)}, nil
}

// Species returns the odds of each species that can bite, the Treasure Chest
// included, in draw order. With [Catch.Nothing] they sum to 1.
func (c *Catch) Species() []SpeciesOdds {
	return c.calc.speciesOdds(c.shares, func(p *pool, _ Quality) []float64 { return p.chances })
}

// Chance returns the chance that a bite is an item of the kind wanted.
func (c *Catch) Chance(w Want) float64 { return c.calc.chance(c.shares, w, nil) }

// Nothing returns the chance that a bite draws nothing, because its table has
// little or nothing within the tier cap. Only a mod or an override makes it
// more than 0. What the game then does is unknown: such a bite is taken to
// spend its bait and to end like a fight lost at once.
func (c *Catch) Nothing() float64 {
	sum := 0.0
	for _, s := range c.shares {
		for _, chance := range s.byQuality {
			sum += chance * s.empty
		}
	}
	return sum
}

// MeanValue returns the mean sale of a bite, with every fight won. It counts
// the Double Hook's copy, and a chest as $0.
func (c *Catch) MeanValue() float64 { return c.ValueOf("") }

// ValueOf returns the part of [Catch.MeanValue] that comes from a species id.
func (c *Catch) ValueOf(species string) float64 {
	return c.rig.items() * c.mean(species, measure{kind: saleMeasure})
}

// MeanXP returns the mean XP of a bite, with every fight won. It counts the
// Double Hook's copy and the soda's multiplier.
func (c *Catch) MeanXP() float64 {
	return c.rig.items() * c.mean("", measure{kind: xpMeasure, scale: c.rig.Soda.XPMult})
}

// MeanCash returns the mean [Bonus] of the lure and the soda for a bite, with
// every fight won.
func (c *Catch) MeanCash() float64 {
	return c.mean("", measure{kind: bonusMeasure, bonus: c.rig.Lure.Bonus}) + c.mean("", measure{kind: bonusMeasure, bonus: c.rig.Soda.Bonus})
}

// items returns the mean number of items that a landing gives.
func (r *Rig) items() float64 { return 1 + r.Lure.DoubleChance }

func (c *Catch) mean(species string, of measure) float64 {
	sum := 0.0
	for i := range c.shares {
		s := &c.shares[i]
		for j := range s.members {
			if m := &s.members[j]; species == "" || m.species.ID == species {
				sum += c.calc.mean(s, m, of)
			}
		}
	}
	return sum
}

// speciesOdds adds up the shares by species. chancesIn gives the chance of
// each member within a pool.
func (c *Calculator) speciesOdds(shares []share, chancesIn func(*pool, Quality) []float64) []SpeciesOdds {
	byIndex := make([][QualityCount]float64, len(c.game.data.Species))
	addChances(byIndex, 1, shares, chancesIn)
	members := 0
	for _, s := range shares {
		members += len(s.members)
	}
	odds := make([]SpeciesOdds, 0, members)
	for i, byQuality := range byIndex {
		sum := 0.0
		for _, chance := range byQuality {
			sum += chance
		}
		if sum > 0 {
			odds = append(odds, SpeciesOdds{c.game.data.Species[i], sum, byQuality})
		}
	}
	return odds
}

// chance returns the chance of a wanted item: hooked or, given fights, landed.
func (c *Calculator) chance(shares []share, w Want, fights *fightTable) float64 {
	qualities, sum := cmp.Or(w.Qualities, AllQualities), 0.0
	for _, s := range shares {
		for i := range s.members {
			m := &s.members[i]
			if w.Species != "" && m.species.ID != w.Species {
				continue
			}
			for q, chance := range s.byQuality {
				if chance > 0 && qualities.Has(Quality(q)) {
					sum += chance * c.memberChance(m, Quality(q), w.Prefix, fights)
				}
			}
		}
	}
	return sum
}

func (c *Calculator) memberChance(m *member, q Quality, prefix string, fights *fightTable) float64 {
	var places []place
	if fights != nil {
		places = c.places(m.slicedSpecies, q)
	}
	sum := 0.0
	for i, chance := range m.chances {
		if prefix != "" && c.game.data.SizePrefixes[m.slices[i].prefix].ID != prefix {
			continue
		}
		if fights != nil {
			chance *= fights.landing(places[i])
		}
		sum += chance
	}
	return sum
}

// addChances adds so many times the chance of each species, by index, in each quality.
func addChances(to [][QualityCount]float64, times float64, shares []share, chancesIn func(*pool, Quality) []float64) {
	for _, s := range shares {
		for q, chance := range s.byQuality {
			if chance == 0 {
				continue
			}
			for i, within := range chancesIn(s.pool, Quality(q)) {
				to[s.members[i].index][q] += times * chance * within
			}
		}
	}
}
