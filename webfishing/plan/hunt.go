package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

// A Hunt is the search for one wanted item on one setup. What can never be
// caught has chances of 0, and takes +Inf bites and hours.
type Hunt struct {
	Setup webfishing.Setup
	// Hooked is the chance a bite in the setup's own weather, before the fight.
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
}

// hopeless is the share of fights won below which the fight's model cannot tell
// a chance from none.
const hopeless = 1e-6

// Possible reports whether the item can be landed at all.
func (h Hunt) Possible() bool { return h.Landed > 0 }

// A Hunter works out hunts and journal plans for one player. Like its
// calculator, it is not safe for concurrent use.
type Hunter struct {
	calc   *webfishing.Calculator
	game   *webfishing.Game
	player webfishing.Player
	habits Habits
	sky    sky
}

// NewHunter returns a hunter for a player.
func NewHunter(calc *webfishing.Calculator, p webfishing.Player, h Habits) *Hunter {
	return &Hunter{calc, calc.Game(), p, h, newSky(calc.Game(), h)}
}

// Hunt returns the hunt for a wanted item on a setup, with the setup's own
// soda. It does not ask whether the player owns the gear.
func (h *Hunter) Hunt(want webfishing.Want, s webfishing.Setup) (Hunt, error) {
	rig, err := h.game.Rig(s, h.player)
	if err != nil {
		return Hunt{}, err
	}
	hunt := Hunt{Setup: rig.Setup(), Bait: rig.Lure.BaitPerBite, BaitCost: rig.BaitCost()}
	if species, _ := h.game.SpeciesByID(want.Species); species.Unobtainable {
		return hunt, nil
	}
	catch, err := h.calc.Catch(s)
	if err != nil {
		return Hunt{}, err
	}
	flow, lag, err := h.flow(want, s)
	if err != nil {
		return Hunt{}, err
	}
	hunt.Hooked = prob.Tries(min(1, catch.Chance(want)))
	if !(flow.landed > hopeless*flow.hooked) {
		return hunt, nil
	}
	hunt.Landed, hunt.Landing = prob.Tries(min(1, flow.landed/flow.bites)), min(1, flow.landed/flow.hooked)
	hunt.NetMoney, hunt.Hours = flow.money/flow.bites, prob.Wait{Rate: 1 / (1/flow.landed + lag)}
	switch rig.Water {
	case webfishing.Void:
		hunt.Hours.Gate = h.sky.portal
	case webfishing.Meteor:
		hunt.Hours = prob.Wait{Rate: 1 / (h.sky.meteorWait + (hunt.Landed.Mean()-1)*h.sky.meteorGap + 1/flow.bites)}
	}
	return hunt, nil
}

// A flow is what an hour of a hunt brings.
type flow struct{ bites, hooked, landed, money float64 }

func (f *flow) add(share float64, l *webfishing.Landings, want webfishing.Want) {
	bites := share * l.Rate.Bites
	f.bites += bites
	f.hooked += bites * l.Hooked(want)
	f.landed += bites * l.Chance(want)
	f.money += share * l.Rate.NetMoney
}

// flow also returns the mean hours that the hunt loses to waiting for rain.
func (h *Hunter) flow(want webfishing.Want, s webfishing.Setup) (f flow, lag float64, err error) {
	given, err := h.calc.Landings(s, h.player)
	if err != nil {
		return f, 0, err
	}
	species, _ := h.game.SpeciesByID(want.Species)
	needsRain := species.Table == webfishing.RainTable
	if s.Water == webfishing.Meteor || !s.Rain && !needsRain {
		f.add(1, given, want)
		return f, 0, nil
	}
	roams := s.Rain
	s.Rain = false
	dry, dryErr := h.calc.Landings(s, h.player)
	s.Rain = true
	wet, wetErr := h.calc.Landings(s, h.player)
	if err := cmp.Or(dryErr, wetErr); err != nil {
		return f, 0, err
	}
	own := h.showerShare(s.Lure, wet.Rate, lureKept)
	share := own
	if roams {
		share = h.sky.shareWith(own)
	}
	f.add(share, wet, want)
	if !needsRain {
		f.add(1-share, dry, want)
		return f, 0, nil
	}
	if own > 0 { // dry casts make the rain
		f.bites += (1 - share) * dry.Rate.Bites
		f.money += (1 - share) * dry.Rate.NetMoney
	}
	if roams {
		lag = h.sky.lagWith(own)
	}
	return f, lag, nil
}

// Hunts returns the hunts for a wanted species that the player's own gear makes
// possible, the fastest first. Of setups that tie it keeps the one that earns
// the most.
func (h *Hunter) Hunts(want webfishing.Want) ([]Hunt, error) {
	species, ok := h.game.SpeciesByID(want.Species)
	if !ok {
		return nil, fmt.Errorf("no species has the id %q", want.Species)
	}
	var hunts []Hunt
	for _, s := range h.habits.setupsFor(h.game, h.player, species.Table) {
		hunt, err := h.Hunt(want, s)
		if err != nil {
			return nil, err
		}
		if hunt.Possible() {
			hunts = append(hunts, hunt)
		}
	}
	slices.SortStableFunc(hunts, func(a, b Hunt) int {
		return cmp.Or(compareRounded(a.Hours.Mean(), b.Hours.Mean()), compareRounded(b.NetMoney, a.NetMoney))
	})
	var distinct []Hunt
	for _, hunt := range hunts {
		if !slices.ContainsFunc(distinct, hunt.repeats) {
			distinct = append(distinct, hunt)
		}
	}
	return distinct, nil
}

// repeats reports whether a faster hunt ties with this one, or differs only by a
// water or a bait that hardly matters.
func (h Hunt) repeats(faster Hunt) bool {
	const hardly = 1.05
	alike := h.Setup.Lure == faster.Setup.Lure && compareRounded(float64(h.Hooked), float64(faster.Hooked)) == 0
	return compareRounded(h.Hours.Mean(), faster.Hours.Mean()) == 0 || alike && h.Hours.Mean() < hardly*faster.Hours.Mean()
}
