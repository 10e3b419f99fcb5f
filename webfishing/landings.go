package webfishing

// Landings is what a player brings in on a setup: the odds of a [Catch] with
// lost fights taken out and the Shower Lure's own rain put in. Its chances are
// for one bite, so times Rate.Bites they are by the hour. They do not count the
// Double Hook's copy. Like its calculator, it is not safe for concurrent use.
type Landings struct {
	Rate   Rate
	Shower Shower

	calc   *Calculator
	fights *fightTable // nil for a buddy, which never loses one
	shares []share
}

// Landings returns what a player lands on a setup.
func (c *Calculator) Landings(s Setup, p Player) (*Landings, error) {
	var y Yield
	if err := c.fill(&y, s, p); err != nil {
		return nil, err
	}
	rate, shower := y.rate()
	shares := y.calc.shares(nil, &y.rig)
	if shower.Bites > 0 {
		weigh(shares, 1-rate.RainShare)
		shares = append(shares, weigh(y.calc.shares(nil, y.rig.inRain()), rate.RainShare)...)
	}
	return &Landings{rate, shower, y.calc, y.calc.fightTable(&y.rig), shares}, nil
}

func weigh(shares []share, weight float64) []share {
	for i := range shares {
		for q := range shares[i].byQuality {
			shares[i].byQuality[q] *= weight
		}
	}
	return shares
}

// Hooked returns the chance that a bite is an item of the kind wanted.
func (l *Landings) Hooked(w Want) float64 { return l.calc.chance(l.shares, w, nil) }

// Chance returns the chance that a bite is an item of the kind wanted, and is landed.
func (l *Landings) Chance(w Want) float64 { return l.calc.chance(l.shares, w, l.fights) }

type landedKey struct {
	fights  *fightTable
	quality Quality
}

// Species returns the chance a bite of landing each species that can be
// landed, in draw order.
func (l *Landings) Species() []SpeciesOdds { return l.calc.speciesOdds(l.shares, l.landedIn) }

// AddCatches adds what so many bites land to a table that has a row for each of
// [Game.AllSpecies]. It is [Landings.Species] for a caller who sums thousands.
func (l *Landings) AddCatches(to [][QualityCount]float64, bites float64) {
	addChances(to, bites, l.shares, l.landedIn)
}

func (l *Landings) landedIn(p *pool, q Quality) []float64 {
	return remember(p.landed, landedKey{l.fights, q}, func() []float64 {
		landed := make([]float64, len(p.members))
		for i := range landed {
			landed[i] = l.calc.memberChance(&p.members[i], q, "", l.fights)
		}
		return landed
	})
}
