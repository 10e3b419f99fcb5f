package fish

import (
	"math"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// A simPlayer plays an outing's casts. Each goes by the time and weather in which
// the fish bites, and is landed with a flawless reel.
type simPlayer struct {
	*Outing
	set   *RuleSet
	world *World
	dice  *sim.Dice

	clock      weatherClock
	table      *simTable
	tableUntil float64
	ahead      weightRolls
	_          cpu.Pad
}

func (a *simPlayer) Start(dice *sim.Dice) {
	a.dice, a.tableUntil, a.ahead = dice, 0, weightRolls{}
	a.clock.start(dice)
}

func (a *simPlayer) Owed() float64 { return 0 }

// waitForBite runs the clock to the next bite. An enchant counts only while its
// condition holds, so a wait that spans a change goes on at the new attraction.
func (a *simPlayer) waitForBite() {
	a.clock.now += a.set.CastSeconds
	for left := a.dice.Between(1-a.waitSpread, 1+a.waitSpread); ; { // in mean waits
		if a.clock.now >= a.tableUntil {
			var condition int
			condition, a.tableUntil = a.clock.catchUp(a.dice)
			if a.table = a.tables[condition]; a.table.curve != a.ahead.curve {
				a.ahead = weightRolls{curve: a.table.curve}
			}
		}
		if bite := a.clock.now + left*a.table.meanWait; bite < a.tableUntil {
			a.clock.now = bite
			return
		}
		left, a.clock.now = left-(a.tableUntil-a.clock.now)/a.table.meanWait, a.tableUntil
	}
}

func (a *simPlayer) Play(c *Cast) sim.Outcome {
	start := a.clock.now
	a.waitForBite()
	dice, t := a.dice, a.table

	tier, byTier := t.rarities.Spin(dice), t.byArea[0]
	if t.anywhere != nil && dice.Pass(t.anyAreaChance) {
		byTier = t.anywhere
	} else if t.byArea[1] != nil {
		byTier = t.byArea[cpu.Bit(dice.Pass(a.world.SeaChance))]
	}
	drawn := &byTier[tier]
	c.Species, c.BigCatch, c.MaxKg = drawn.species[drawn.wheel.Spin(dice)], t.stats.BigCatch, t.stats.MaxKg

	kind, catches, coins, reel := len(a.species), 0, 0.0, 0.0
	if c.Species == NoSpecies {
		*c = Cast{Species: NoSpecies}
	} else {
		q := &a.species[c.Species]
		kind, catches, coins, reel = c.Species, 1, a.land(q, c), q.reelSeconds
		if !a.borrowed {
			tier = q.tier
		}
	}
	xp := 0.0
	if catches > 0 || a.borrowed {
		xp = t.tierXP[tier][cpu.Bit(dice.Pass(t.perfectChance))]
	}
	if byRarity := a.set.Rarities[tier].ReelSeconds; a.borrowed && byRarity != nil {
		reel = *byRarity
	}
	a.clock.now += reel
	return sim.Outcome{Kind: kind, Catches: catches, Seconds: a.clock.now - start, Money: coins, XP: xp}
}

// land rolls a fish's mutations and weight, and returns what the cast earns.
func (a *simPlayer) land(q *simSpecies, c *Cast) float64 {
	set, t := a.set, a.table
	colour := &a.none
	c.Size, c.Doubled = Normal, false
	huge, tiny := false, false
	if q.mutates {
		huge, tiny, colour = a.mutate()
		c.Doubled = t.doubleChance > 0 && a.dice.Pass(t.doubleChance)
	}
	c.Colour = colour.ID

	priced, multiplier := 0.0, 1.0 // the weight that sets the price, and the size's multiplier
	switch {
	case tiny:
		c.Size, c.Kg = Tiny, set.TinyWeight*q.kg.Low
		priced = c.Kg
	case huge && set.HugeStretch > 0:
		c.Size, c.Kg = Huge, a.weigh(Range{set.HugeStretch * q.kg.Low, set.HugeStretch * q.kg.High})
		priced, multiplier = c.Kg/set.HugeStretch, set.HugePrice
	case huge:
		c.Size, c.Kg = Huge, q.kg.High*a.dice.Between(set.HugeLow, set.HugeHigh)
		priced, multiplier = c.Kg, set.HugePrice
	default:
		c.Kg = a.weigh(q.kg)
		priced = c.Kg
	}
	if !q.sellable {
		c.Price, c.Unrounded = 0, 0
		return 0
	}

	fraction := q.kg.Fraction(priced)
	if !set.ExtendsPrice && (fraction < 0 || fraction > 1) {
		fraction = clamp(fraction)
	}
	base := q.coins.At(fraction)
	c.Unrounded = base * (multiplier*colour.Multiplier + t.cashShare)
	if set.RoundsUp {
		base = roundUp(base)
		c.Price = roundUp(base * multiplier * colour.Multiplier)
	} else {
		c.Price = math.Floor(float64(base*multiplier*colour.Multiplier) + 0.5)
	}
	coins := c.Price
	if t.cashShare > 0 {
		coins += roundUp(base * t.cashShare)
	}
	if c.Doubled {
		coins, c.Unrounded = 2*coins, 2*c.Unrounded
	}
	return coins
}

func (a *simPlayer) weigh(kg Range) float64 {
	limit := a.table.stats.MaxKg
	if a.set.RodSqueezes && kg.High > limit {
		kg = Range{min(kg.Low, limit), limit}
	}
	if a.ahead.left == 0 {
		a.ahead.roll(a.dice)
	}
	a.ahead.left--
	if weight := kg.At(a.ahead.fractions[a.ahead.left]); weight < limit {
		return weight
	}
	return limit
}

// weightRolls are places on a weight curve, rolled a few casts ahead. A sine or
// a power is slow to finish, and a processor can work on several at once.
type weightRolls struct {
	curve     Curve
	fractions rollBatch
	left      int
}

func (w *weightRolls) roll(dice *sim.Dice) {
	w.left = len(w.fractions)
	for i := range w.fractions {
		w.fractions[i] = dice.Float()
	}
	w.curve.atEach(&w.fractions)
}

func (a *simPlayer) mutate() (huge, tiny bool, colour *Mutation) {
	w, t, dice := a.world, a.table, a.dice
	both := cpu.Bit(dice.Pass(w.BothChance * t.mutationRate))
	sized := both | cpu.Bit(dice.Pass(w.SizeChance*t.mutationRate))
	coloured := both | cpu.Bit(dice.Pass(w.ColourChance*t.mutationRate))
	if sized == 1 {
		if favourites := a.favouriteSizes; len(favourites) > 0 && dice.Pass(w.PoolFavour) {
			huge = favourites[dice.Below(len(favourites))] == Huge
		} else {
			huge = dice.Pass(w.HugeShare)
		}
		tiny = !huge
	}
	colour = &a.none
	if coloured == 1 && len(a.colours) > 0 {
		from := a.colours
		if len(a.favouriteColours) > 0 && dice.Pass(w.PoolFavour) {
			from = a.favouriteColours
		}
		colour = &from[dice.Below(len(from))]
	}
	if t.forcedChance > 0 && dice.Pass(t.forcedChance) {
		colour = &t.forced
	}
	return huge, tiny, colour
}
