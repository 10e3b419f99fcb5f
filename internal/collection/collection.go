// Package collection turns WEBFISHING catches that are still wanted, and the setups
// that could land them, into a [coupon.Problem]. The journal's plan and the plan
// with shopping are both built on it.
package collection

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

// mostSlots is several times the game's own journal, to leave room for mods.
const mostSlots = 3000

// LeastLanding is the share of hooked fish that a player must land for a catch to
// count as within reach.
const LeastLanding = 0.01

// Reaches reports whether a catch is within reach, given how often it is hooked and landed.
func Reaches(hooked, landed func(webfishing.Want) float64, want webfishing.Want) bool {
	bites := hooked(want)
	return bites > 0 && landed(want) >= LeastLanding*bites
}

// A Slot is a catch that is still wanted.
type Slot struct {
	webfishing.Want // a species, and some qualities
	// Copies is how many items a quest still takes, or 0 for a slot of the journal.
	Copies int
}

// A Collection is some slots, sorted by whether a player can fill them.
type Collection struct {
	Slots, Beyond []Slot
	// Options holds each of the player's setups that matters to the slots, without
	// buddies, the richest first.
	Options []Option

	wants  []webfishing.Want
	homes  []coupon.Lane
	kinds  []int
	copies []int
}

// New sorts open slots by whether a player can fill them with any of some setups.
// The setups may be in any water, and are tried in every water and weather.
func New(ctx context.Context, game *webfishing.Game, m *hour.Model, p webfishing.Player, open []Slot, gear []webfishing.Setup) (*Collection, error) {
	if len(open) > mostSlots {
		return nil, message.Errorf("%d slots are open, and a plan takes at most %d: plan one quality or one water at a time", len(open), mostSlots)
	}
	c := &Collection{}
	rods := map[coupon.Lane][]hour.Hour{}
	var setups []webfishing.Setup
	for _, table := range []webfishing.Table{webfishing.LakeTable, webfishing.RainTable, webfishing.AlienTable, webfishing.VoidTable} {
		for _, place := range hour.PlacesFor(table) {
			for _, s := range gear {
				s.Water, s.Rain = place.Water, place.Rain
				setups = append(setups, s)
			}
		}
	}
	// Most slots are within reach of one of the first setups tried.
	reaches := func(lane coupon.Lane, want webfishing.Want) (bool, error) {
		tried := 0
		for _, s := range slices.Backward(setups) {
			if LaneOf(s) != lane {
				continue
			}
			if tried == len(rods[lane]) {
				rod, err := m.Rod(p, s)
				if err = cmp.Or(err, ctx.Err()); err != nil {
					return false, err
				}
				rods[lane] = append(rods[lane], rod)
			}
			if rod := &rods[lane][tried]; Reaches(rod.Hooked, rod.Landed, want) {
				rods[lane][0], *rod = *rod, rods[lane][0]
				return true, nil
			}
			tried++
		}
		return false, nil
	}
	type kind struct {
		table     webfishing.Table
		qualities webfishing.QualitySet
	}
	kinds := map[kind]int{}
	for _, slot := range open {
		species, _ := game.SpeciesByID(slot.Species)
		home := LaneOf(hour.PlacesFor(species.Table)[0])
		within, err := reaches(home, slot.Want)
		if err != nil {
			return nil, err
		}
		if !within || species.Unobtainable || home == coupon.Rain && m.Weather.RainShare == 0 {
			c.Beyond = append(c.Beyond, slot)
			continue
		}
		k := kind{species.Table, slot.Qualities}
		kinds[k] = cmp.Or(kinds[k], len(kinds)+1)
		c.Slots, c.wants, c.homes = append(c.Slots, slot), append(c.wants, slot.Want), append(c.homes, home)
		c.kinds, c.copies = append(c.kinds, kinds[k]), append(c.copies, max(1, slot.Copies))
	}
	return c, c.addOptions(ctx, m, p, setups)
}

func (c *Collection) addOptions(ctx context.Context, m *hour.Model, p webfishing.Player, setups []webfishing.Setup) error {
	for _, s := range setups {
		// A dry setup can make rain.
		if lane := LaneOf(s); !c.Needs(lane) && (lane != coupon.Dry || !c.Needs(coupon.Rain)) {
			continue
		}
		o, err := c.Option(m, p, s)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		c.Options = append(c.Options, o)
	}
	// Money that differs only by rounding keeps the shop's order.
	slices.SortStableFunc(c.Options, func(a, b Option) int { return cmp.Compare(math.Round(1e4*b.Money), math.Round(1e4*a.Money)) })
	return nil
}

// LaneOf returns the kind of time that a setup is for.
func LaneOf(s webfishing.Setup) coupon.Lane {
	switch {
	case s.Water == webfishing.Void:
		return coupon.Void
	case s.Water == webfishing.Meteor:
		return coupon.Meteor
	case s.Rain:
		return coupon.Rain
	}
	return coupon.Dry
}

// Home returns the lane that waits for one of the Slots.
func (c *Collection) Home(slot int) coupon.Lane { return c.homes[slot] }

// Needs reports whether a lane waits for any slot.
func (c *Collection) Needs(lane coupon.Lane) bool { return slices.Contains(c.homes, lane) }

// Problem returns the slots as a problem with an action for each option.
func (c *Collection) Problem(w hour.Weather, options []Option) *coupon.Problem {
	if !c.Needs(coupon.Meteor) {
		w.MeteorShare = 0
	}
	p := &coupon.Problem{
		Homes: c.homes, Kinds: c.kinds, Copies: c.copies, Actions: Actions(options),
		RainShare: w.RainShare * (1 - w.MeteorShare), MeteorShare: w.MeteorShare,
		RainGate: prob.Gate{Shut: 1, Delay: w.RainLag}, VoidGate: w.Portal,
	}
	for _, o := range options {
		if o.Lane == coupon.Dry && c.Needs(coupon.Rain) {
			p.RainGate.Delay = min(p.RainGate.Delay, o.RainLag)
		}
	}
	return p
}
