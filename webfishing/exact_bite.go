package webfishing

// A haul is what one bite brings on average, lost fights included.
type haul struct {
	landing, reelSeconds          float64
	sales, xp, lureCash, sodaCash float64
}

func (h *haul) add(weight float64, other *haul) {
	h.landing += weight * other.landing
	h.reelSeconds += weight * other.reelSeconds
	h.sales += weight * other.sales
	h.xp += weight * other.xp
	h.lureCash += weight * other.lureCash
	h.sodaCash += weight * other.sodaCash
}

// A pay is all that a lure and a soda change in what an item brings.
type pay struct {
	lure, soda        Bonus
	xpMult, starShare float64
}

// haulKey holds pointers because they hash quickly.
type haulKey struct {
	fights *fightTable
	pay    *pay
}

// haul returns the haul of a rig, with one item for each landing.
func (c *Calculator) haul(r *Rig) haul {
	paid := pay{r.Lure.Bonus, r.Soda.Bonus, r.Soda.XPMult, r.Lure.StarShare}
	key := haulKey{c.fightTable(r), remember(c.pays, paid, func() *pay { return new(paid) })}
	var sum haul
	for _, s := range c.shares(make([]share, 0, mostBranches), r) {
		hauls := remember(s.hauls, key, func() *[QualityCount]*haul { return new([QualityCount]*haul) })
		for q, chance := range s.byQuality {
			if chance == 0 {
				continue
			}
			if hauls[q] == nil {
				hauls[q] = c.poolHaul(s.pool, Quality(q), key)
			}
			sum.add(chance, hauls[q])
		}
	}
	return sum
}

func (c *Calculator) poolHaul(p *pool, q Quality, key haulKey) *haul {
	total := func(m measure) (sum endings) {
		if m.isZero() {
			return sum
		}
		for _, s := range c.stakes(p, measureOf{m, q}) {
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
	return &haul{
		landing: fights.landing, reelSeconds: fights.seconds,
		sales:    total(measure{kind: saleMeasure}).landing,
		xp:       total(measure{kind: xpMeasure, scale: key.pay.xpMult}).landing,
		sodaCash: cash(key.pay.soda),
		lureCash: cash(key.pay.lure) + total(measure{kind: starMeasure, scale: key.pay.starShare}).stars,
	}
}

// A stake is how much of a measure rides on the fight at one knot. Stakes do
// not depend on the rod, so another rod costs only a sum over the knots.
type stake struct {
	knot   int32
	amount float64
}

func (c *Calculator) stakes(p *pool, of measureOf) []stake {
	return remember(p.stakes, of, func() []stake {
		// Placing can add knots, so it comes before they are counted.
		for _, m := range p.members {
			c.places(m.sized, of.quality)
		}
		byKnot := make([]float64, len(c.grid.knots)+1)
		for _, m := range p.members {
			scatter(byKnot, m.places[of.quality], m.chances, c.amounts(m.sized, of))
		}
		stakes := make([]stake, 0, len(byKnot)/2)
		for knot, amount := range byKnot {
			if amount > 0 {
				stakes = append(stakes, stake{int32(knot), amount})
			}
		}
		return stakes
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
