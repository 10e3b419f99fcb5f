package fish

import (
	"math"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// An angler plays an outing's casts. Each goes by the time and weather in which
// the fish bites, and is landed with a flawless reel.
type angler struct {
	*Outing
	set   *RuleSet
	world *World
	dice  *sim.Dice

	sky         sky
	ground      *ground
	groundUntil float64
	ahead       weightRolls
	_           cpu.Pad
}

func (a *angler) Start(dice *sim.Dice) {
	a.dice, a.groundUntil, a.ahead = dice, 0, weightRolls{}
	a.sky.start(dice)
}

func (a *angler) Owed() float64 { return 0 }

// waitForBite runs the clock to the next bite. An enchant counts only while its
// condition holds, so a wait that spans a change goes on at the new attraction.
func (a *angler) waitForBite() {
	a.sky.now += a.set.CastSeconds
	for left := a.dice.Between(1-a.waitSpread, 1+a.waitSpread); ; { // in mean waits
		if a.sky.now >= a.groundUntil {
			var condition int
			condition, a.groundUntil = a.sky.catchUp(a.dice)
			if a.ground = a.grounds[condition]; a.ground.curve != a.ahead.curve {
				a.ahead = weightRolls{curve: a.ground.curve}
			}
		}
		if bite := a.sky.now + left*a.ground.meanWait; bite < a.groundUntil {
			a.sky.now = bite
			return
		}
		left, a.sky.now = left-(a.groundUntil-a.sky.now)/a.ground.meanWait, a.groundUntil
	}
}

func (a *angler) Play(c *Cast) sim.Outcome {
	start := a.sky.now
	a.waitForBite()
	dice, gr := a.dice, a.ground

	tier, schools := gr.rarities.Spin(dice), gr.byArea[0]
	if gr.anywhere != nil && dice.Pass(gr.anyAreaChance) {
		schools = gr.anywhere
	} else if gr.byArea[1] != nil {
		schools = gr.byArea[cpu.Bit(dice.Pass(a.world.SeaChance))]
	}
	school := &schools[tier]
	c.Species, c.BigCatch, c.MaxKg = school.species[school.wheel.Spin(dice)], gr.stats.BigCatch, gr.stats.MaxKg

	kind, catches, coins, reel := len(a.quarry), 0, 0.0, 0.0
	if c.Species == NoSpecies {
		*c = Cast{Species: NoSpecies}
	} else {
		q := &a.quarry[c.Species]
		kind, catches, coins, reel = c.Species, 1, a.land(q, c), q.reelSeconds
		if !a.borrowed {
			tier = q.tier
		}
	}
	xp := 0.0
	if catches > 0 || a.borrowed {
		xp = gr.tierXP[tier][cpu.Bit(dice.Pass(gr.perfectChance))]
	}
	if byRarity := a.set.Rarities[tier].ReelSeconds; a.borrowed && byRarity != nil {
		reel = *byRarity
	}
	a.sky.now += reel
	return sim.Outcome{Kind: kind, Catches: catches, Seconds: a.sky.now - start, Money: coins, XP: xp}
}

// land rolls a fish's mutations and weight, and returns what the cast earns.
func (a *angler) land(q *quarry, c *Cast) float64 {
	set, gr := a.set, a.ground
	colour := &a.none
	c.Size, c.Doubled = Normal, false
	huge, tiny := false, false
	if q.mutates {
		huge, tiny, colour = a.mutate()
		c.Doubled = gr.doubleChance > 0 && a.dice.Pass(gr.doubleChance)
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
	c.Unrounded = base * (multiplier*colour.Multiplier + gr.cashShare)
	if set.RoundsUp {
		base = roundUp(base)
		c.Price = roundUp(base * multiplier * colour.Multiplier)
	} else {
		c.Price = math.Floor(float64(base*multiplier*colour.Multiplier) + 0.5)
	}
	coins := c.Price
	if gr.cashShare > 0 {
		coins += roundUp(base * gr.cashShare)
	}
	if c.Doubled {
		coins, c.Unrounded = 2*coins, 2*c.Unrounded
	}
	return coins
}

func (a *angler) weigh(kg Range) float64 {
	limit := a.ground.stats.MaxKg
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

func (a *angler) mutate() (huge, tiny bool, colour *Mutation) {
	w, gr, dice := a.world, a.ground, a.dice
	both := cpu.Bit(dice.Pass(w.BothChance * gr.mutationRate))
	sized := both | cpu.Bit(dice.Pass(w.SizeChance*gr.mutationRate))
	coloured := both | cpu.Bit(dice.Pass(w.ColourChance*gr.mutationRate))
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
	if gr.forcedChance > 0 && dice.Pass(gr.forcedChance) {
		colour = &gr.forced
	}
	return huge, tiny, colour
}
