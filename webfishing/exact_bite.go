package webfishing

// A meanBite is what one bite brings on average, lost fights included.
type meanBite struct {
	landing, reelSeconds          float64
	sales, xp, lureCash, sodaCash float64
}

func (h *meanBite) add(weight float64, other *meanBite) {
	h.landing += weight * other.landing
	h.reelSeconds += weight * other.reelSeconds
	h.sales += weight * other.sales
	h.xp += weight * other.xp
	h.lureCash += weight * other.lureCash
	h.sodaCash += weight * other.sodaCash
}

// payTerms are all that a lure and a soda change in what an item brings.
type payTerms struct {
	lure, soda        Bonus
	xpMult, starShare float64
}

// meanBiteKey holds pointers because they hash quickly.
type meanBiteKey struct {
	fights *fightTable
	pay    *payTerms
}

// meanBite returns what a bite brings on a rig, with one item for each landing.
func (c *Calculator) meanBite(r *Rig) meanBite {
	paid := payTerms{r.Lure.Bonus, r.Soda.Bonus, r.Soda.XPMult, r.Lure.StarShare}
	key := meanBiteKey{c.fightTable(r), remember(c.pays, paid, func() *payTerms { return new(paid) })}
	var sum meanBite
	for _, s := range c.shares(make([]share, 0, mostBranches), r) {
		meanBites := remember(s.meanBites, key, func() *[QualityCount]*meanBite { return new([QualityCount]*meanBite) })
		for q, chance := range s.byQuality {
			if chance == 0 {
				continue
			}
			if meanBites[q] == nil {
				meanBites[q] = c.poolMeanBite(s.pool, Quality(q), key)
			}
			sum.add(chance, meanBites[q])
		}
	}
	return sum
}

func (c *Calculator) poolMeanBite(p *pool, q Quality, key meanBiteKey) *meanBite {
	total := func(m measure) (sum endings) {
		if m.isZero() {
			return sum
		}
		for _, s := range c.knotAmounts(p, measureOf{m, q}) {
			sum.add(s.amount, key.fights.at(s.knot).endings)
		}
		return sum
	}
	fights := total(measure{kind: countMeasure})
	cash := func(b Bonus) float64 {
		if b.Kind == FlatDollars {
			return b.mean(0) * fights.landing
		}
		return total(measure{kind: bonusMeasure, bonus: b}).landing
	}
	return &meanBite{
		landing: fights.landing, reelSeconds: fights.seconds,
		sales:    total(measure{kind: saleMeasure}).landing,
		xp:       total(measure{kind: xpMeasure, scale: key.pay.xpMult}).landing,
		sodaCash: cash(key.pay.soda),
		lureCash: cash(key.pay.lure) + total(measure{kind: starMeasure, scale: key.pay.starShare}).stars,
	}
}

// A knotAmount is how much of a measure rides on the fight at one knot. It does
// not depend on the rod, so another rod costs only a sum over the knots.
type knotAmount struct {
	knot   int32
	amount float64
}

func (c *Calculator) knotAmounts(p *pool, of measureOf) []knotAmount {
	return remember(p.knotAmounts, of, func() []knotAmount {
		// Placing can add knots, so it comes before they are counted.
		for _, m := range p.members {
			c.places(m.slicedSpecies, of.quality)
		}
		byKnot := make([]float64, len(c.grid.knots)+1)
		for _, m := range p.members {
			scatter(byKnot, m.places[of.quality], m.chances, c.amounts(m.slicedSpecies, of))
		}
		knotAmounts := make([]knotAmount, 0, len(byKnot)/2)
		for knot, amount := range byKnot {
			if amount > 0 {
				knotAmounts = append(knotAmounts, knotAmount{int32(knot), amount})
			}
		}
		return knotAmounts
	})
}

// scatter adds chance times amount, for each slice, to the knots about its place.
func scatter(byKnot []float64, places []place, chances, amounts []float64) {
	chances, amounts = chances[:len(places)], amounts[:len(places)]
	sum := 0.0
	for i, at := range places {
		sum += chances[i] * amounts[i]
		if i+1 < len(places) && places[i+1] == at {
			continue
		}
		next := sum * float64(at.next)
		byKnot[at.knot] += sum - next
		byKnot[at.knot+1] += next
		sum = 0
	}
}
