package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/sim"
)

// An Outing plays a setup with the literal dice of one rule set: the day and
// the weather, the wait, rarity, species, mutations, weight and price. It is
// safe for concurrent use.
//
// What a rule set does not say is borrowed from the game's own logic: which
// species of a rarity bites, how often fish mutate, and any weight or price that
// it lacks. Time and XP then go by the rarity rolled, as in [Rules.Forecast],
// even where the spot has no fish of it.
type Outing struct {
	game       *Game // whose datamine rules are the ones played
	borrowed   bool
	setup      Setup
	waitSpread float64      // how far a wait varies, as a share of its mean
	species    []simSpecies // by species
	tables     []*simTable  // by condition
	colours    []Mutation
	none       Mutation
	// What the pool favours.
	favouriteSizes   []Size
	favouriteColours []Mutation
}

// A Cast is what one cast of an [Outing] caught.
type Cast struct {
	// Species is a place in [Outing.Species], or [NoSpecies].
	Species int
	Kg      float64
	Size    Size
	Colour  string  // a mutation's id
	Price   float64 // of one fish; 0 for a relic
	Doubled bool
	// Unrounded is what the cast would earn if no price were rounded, which is
	// what the exact figures count.
	Unrounded float64
	// The totals in force for this cast.
	BigCatch, MaxKg float64
}

// NoSpecies is the species of a [Cast] with nothing in the rod's reach.
const NoSpecies = -1

// Outing prepares a setup to be played under one of the game's rule sets.
func (g *Game) Outing(rules *Rules, s Setup) (*Outing, error) {
	periods, err := g.Periods(s.Spot, s.Play)
	if err = cmp.Or(err, s.Build.check()); err != nil {
		return nil, err
	}
	o := &Outing{game: g, borrowed: rules.id != Datamine, setup: s}
	if o.borrowed {
		if o.game, err = g.playing(rules); err != nil {
			return nil, err
		}
	}
	o.waitSpread = min(1, g.data.World.WaitSpread/cmp.Or(o.game.data.Datamine.WaitSeconds, 1))
	o.prepareSpecies()
	o.prepareMutations()
	o.tables = make([]*simTable, len(Times())*len(Weathers()))
	for _, period := range periods {
		at := slices.Index(Times(), period.Time)*len(Weathers()) + slices.Index(Weathers(), period.Weather)
		o.tables[at] = o.prepareTable(period.Condition)
	}
	return o, nil
}

// playing returns a game whose datamine rules are another set's, with the gaps
// filled from g's.
func (g *Game) playing(rules *Rules) (*Game, error) {
	data, own := g.Data(), &g.data.Datamine
	set := &data.Datamine
	*set = rules.set.clone()
	if set.HugeStretch == 0 && set.HugeHigh == 0 {
		set.HugeLow, set.HugeHigh = own.HugeLow, own.HugeHigh
	}
	if len(set.Rarities) != len(own.Rarities) {
		return nil, message.Errorf("the %s rules can be played only with the same rarities as the game's own data", rules.id)
	}
	for _, tier := range own.Rarities {
		i := set.rarityIndex(tier.ID)
		if i < 0 || set.Rarities[i].SoftCap > 0 {
			return nil, message.Errorf("the %s rules can be played only if they have the rarity %s, with no soft cap", rules.id, tier.ID)
		}
		set.Rarities[i].FallsTo = tier.FallsTo
	}
	for i := range data.DatamineSpecies {
		s := &data.DatamineSpecies[i]
		if j := slices.IndexFunc(rules.species, func(listed Species) bool { return listed.ID == s.ID }); j >= 0 {
			listed := rules.species[j]
			if _, err := listed.Kg(); err == nil {
				s.MinKg, s.MaxKg = listed.MinKg, listed.MaxKg
			}
			if _, err := listed.Coins(); err == nil {
				s.PriceFloor, s.PriceCeil = listed.PriceFloor, listed.PriceCeil
			}
		}
	}
	return newGame(data), nil
}

// Species lists the species that a [Cast] numbers, with the weights and prices
// that are played.
func (o *Outing) Species() []Species { return cloneAll(o.game.data.DatamineSpecies) }

// Player returns a new player of the outing, who casts without allocating.
func (o *Outing) Player() sim.Player[Cast] {
	data := &o.game.data
	return &simPlayer{Outing: o, set: &data.Datamine, world: &data.World, clock: newClock(&data.World, o.setup.Spot, o.setup.Play)}
}

// Play plays a trip, as [sim.Play] does. The summary's Hooked is by species,
// with one more count at the end for empty casts.
func (o *Outing) Play(ctx context.Context, trip sim.Trip, log func(*Cast) error) (*sim.Summary, error) {
	return sim.Play(ctx, trip, len(o.species)+1, o.Player, log)
}
