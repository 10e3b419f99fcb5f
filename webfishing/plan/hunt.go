package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

// A Hunt is the search for one wanted item on one setup. What can never be
// caught has chances of 0, and takes +Inf bites and hours.
type Hunt struct {
	Setup webfishing.Setup
	// BetweenClouds, unless it is zero, is what makes rain while there is none.
	BetweenClouds webfishing.Setup
	// Hooked is the chance a bite in the setup's own weather, before the fight. For
	// what bites only under the lure's own clouds, it is over all bites.
	Hooked prob.Tries
	// Landed is the chance a bite of landing it, over all the bites of the hunt.
	Landed prob.Tries
	// Landing is the share of those hooked that are landed.
	Landing float64
	// Hours counts lost fish, and the wait for the setup's rain, meteor or portal.
	// A hunt in rain goes on between clouds only if that can catch the item.
	Hours prob.Wait
	// Bait, BaitCost and NetMoney are means for one bite.
	Bait, BaitCost, NetMoney float64
	// Buddies reports whether Landed, Hours and NetMoney count a buddy's fish.
	Buddies bool
}

// hopeless is the share of fights won below which the fight's model cannot tell
// a chance from none.
const hopeless = 1e-6

// Possible reports whether the item can be landed at all.
func (h Hunt) Possible() bool { return h.Landed > 0 }

// Hunt returns the hunt for a wanted item on a setup, with the setup's own
// soda. It does not ask whether the player owns the gear.
func (h *Hunter) Hunt(want webfishing.Want, s webfishing.Setup) (Hunt, error) {
	return h.hunt(want, s, webfishing.Setup{})
}

func (h *Hunter) hunt(want webfishing.Want, s, betweenClouds webfishing.Setup) (Hunt, error) {
	rig, err := h.game.Rig(s, h.player)
	if err != nil {
		return Hunt{}, err
	}
	hunt := Hunt{Setup: rig.Setup(), BetweenClouds: betweenClouds, Bait: rig.Lure.BaitPerBite, BaitCost: rig.BaitCost()}
	species, _ := h.game.SpeciesByID(want.Species)
	if species.Unobtainable {
		return hunt, nil
	}
	routine, needsRain := hour.Routine{Usual: hunt.Setup}, species.Table == webfishing.RainTable
	if s.Rain && rig.Water != webfishing.Meteor {
		if routine.InRain = hunt.Setup; needsRain && rig.Lure.ShowerChance == 0 {
			routine.Usual = betweenClouds
		}
	}
	rod, rodErr := h.hours.RodHour(h.player, routine)
	catch, catchErr := h.calc.Catch(s)
	if err := cmp.Or(rodErr, catchErr); err != nil {
		return Hunt{}, err
	}
	hooked, landed := rod.Hooked(want), rod.Landed(want)
	if hunt.Hooked = prob.Tries(min(1, catch.Chance(want))); hunt.Hooked == 0 && hooked > 0 {
		hunt.Hooked = prob.Tries(hooked / rod.Bites)
	}
	if !(landed > hopeless*hooked) {
		return hunt, nil
	}
	buddies, err := h.helpfulBuddies([]webfishing.Want{want}, []float64{landed})
	all := rod.With(buddies)
	hunt.Landing, hunt.Buddies, hunt.Hours.Rate = min(1, landed/hooked), buddies.BuddyFish > 0, all.Landed(want)
	hunt.Landed = prob.Tries(min(1, hunt.Hours.Rate/all.Bites))
	hunt.Bait, hunt.BaitCost, hunt.NetMoney = all.Bait/all.Bites, all.BaitCost/all.Bites, all.Money/all.Bites
	switch weather := &h.hours.Weather; {
	case rig.Water == webfishing.Void:
		hunt.Hours.Gate = weather.Portal
	case rig.Water == webfishing.Meteor:
		hunt.Hours.Rate = weather.MeteorRate(landed)
	case needsRain:
		hunt.Hours.Rate = 1 / (1/hunt.Hours.Rate + rod.RainLag)
	}
	return hunt, err
}

// Hunts returns the hunts for a wanted species that the player's own gear makes
// possible, the fastest first. Of setups that tie it keeps the one that earns
// the most. For a rain fish, a player with the Shower Lure wears it between clouds.
func (h *Hunter) Hunts(want webfishing.Want) (distinct []Hunt, _ error) {
	hunts, err := h.hunts(want, Conditions{})
	for _, hunt := range hunts {
		if hunt.Possible() && !slices.ContainsFunc(distinct, hunt.repeats) {
			distinct = append(distinct, hunt)
		}
	}
	return distinct, err
}

// Fastest returns the first of [Hunter.Hunts] that keeps to some conditions, but
// for their soda. If none is possible, it returns one with the fewest obstacles,
// on the last bait of the shop's order.
func (h *Hunter) Fastest(want webfishing.Want, c Conditions) (Hunt, error) {
	hunts, err := h.hunts(want, c)
	if len(hunts) == 0 {
		return Hunt{}, cmp.Or(err, errNoSetup)
	}
	best := hunts[0]
	for _, hunt := range hunts {
		if best.Possible() {
			break
		}
		if fewer := len(h.Obstacles(want, best)) - len(h.Obstacles(want, hunt)); fewer > 0 || fewer == 0 && hunt.Setup.Bait != best.Setup.Bait {
			best = hunt
		}
	}
	return best, nil
}

// hunts returns the hunt on every setup, the fastest first.
func (h *Hunter) hunts(want webfishing.Want, c Conditions) (hunts []Hunt, err error) {
	species, ok := h.game.SpeciesByID(want.Species)
	if !ok {
		return nil, fmt.Errorf("no species has the id %q", want.Species)
	}
	lures := h.game.Lures()
	shower := slices.IndexFunc(lures, func(l webfishing.Lure) bool { return l.ShowerChance > 0 && h.player.HasLure(l.ID) })
	places := hour.PlacesFor(species.Table)
	if c.Waters == nil {
		for _, at := range places {
			c.Waters = append(c.Waters, at.Water)
		}
	}
	c.Rain, c.Soda = c.Rain || places[0].Rain, &h.soda
	for _, s := range Setups(h.game, h.player, c) {
		var between webfishing.Setup
		if places[0].Rain && shower >= 0 && s.Lure != lures[shower].ID && !s.Ripple {
			between = webfishing.Setup{Water: s.Water, Bait: s.Bait, Lure: lures[shower].ID, Soda: s.Soda}
		}
		hunt, err := h.hunt(want, s, between)
		if err != nil {
			return nil, err
		}
		hunts = append(hunts, hunt)
	}
	slices.SortStableFunc(hunts, func(a, b Hunt) int {
		return cmp.Or(compareRounded(a.Hours.Mean(), b.Hours.Mean()), compareRounded(b.NetMoney, a.NetMoney))
	})
	return hunts, nil
}

// repeats reports whether a faster hunt ties with this one, or differs only by a
// water or a bait that hardly matters.
func (h Hunt) repeats(faster Hunt) bool {
	const hardly = 1.05
	alike := h.Setup.Lure == faster.Setup.Lure && compareRounded(float64(h.Hooked), float64(faster.Hooked)) == 0
	return compareRounded(h.Hours.Mean(), faster.Hours.Mean()) == 0 || alike && h.Hours.Mean() < hardly*faster.Hours.Mean()
}
