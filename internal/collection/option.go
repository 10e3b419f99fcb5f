package collection

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/webfishing"
)

// An Option is a setup with what an hour of its lane brings.
type Option struct {
	hour.Hour
	Setup webfishing.Setup
	Lane  coupon.Lane
	// SlotRates holds the catches an hour for each of a collection's Slots.
	SlotRates []float64
}

// Option returns a setup in a player's hands, without buddies.
func (c *Collection) Option(m *hour.Model, p webfishing.Player, s webfishing.Setup) (o Option, err error) {
	o = Option{Setup: s, Lane: LaneOf(s)}
	if o.Lane == coupon.Dry && c.Needs(coupon.Rain) {
		o.Hour, err = m.BetweenClouds(p, s)
	} else {
		o.Hour, err = m.Rod(p, s)
	}
	o.SlotRates = c.Rates(o.Hour)
	for slot, rate := range o.SlotRates {
		// The first meteor comes sooner than the next, which matters to a single catch.
		if o.Lane == coupon.Meteor && rate > 0 && c.copies[slot] == 1 {
			o.SlotRates[slot] = m.Weather.MeteorRate(rate) / m.Weather.MeteorShare
		}
	}
	return o, err
}

// Rates returns how many catches an hour brings for each of the Slots.
func (c *Collection) Rates(h hour.Hour) []float64 {
	rates := h.Rates(c.wants)
	for i, slot := range c.Slots {
		if slot.Copies > 1 && rates[i] > 0 {
			rates[i] = h.Items(slot.Species)
		}
	}
	return rates
}

// Buddies returns an hour of a player's buddies, to give to [Option.With].
func (c *Collection) Buddies(m *hour.Model, p webfishing.Player) (Option, error) {
	h, err := m.Buddies(p)
	return Option{Hour: h, SlotRates: c.Rates(h)}, err
}

// With returns the option with buddies tended as well. That is only in dry weather,
// since rain is too scarce to spend on it and they are not in the Void.
func (o Option) With(buddies Option) Option {
	if o.Lane == coupon.Dry && buddies.BuddyFish > 0 {
		o.Hour = o.Hour.With(buddies.Hour)
		o.SlotRates = floats.AddScaledTo(make([]float64, len(o.SlotRates)), buddies.SlotRates, 1-buddies.Collecting, o.SlotRates)
	}
	return o
}

// Useful returns those of some options that no other beats at everything, each
// with the buddies. Of equals it keeps the first.
func Useful(options []Option, buddies Option) (useful []Option) {
	for _, i := range coupon.Useful(Actions(options)) {
		useful = append(useful, options[i].With(buddies))
	}
	return slices.Clip(useful)
}

// Actions returns an action for each option.
func Actions(options []Option) []coupon.Action {
	actions := make([]coupon.Action, len(options))
	for i := range options {
		o := &options[i]
		actions[i] = coupon.Action{Lane: o.Lane, Rates: o.SlotRates, Summons: o.ExtraRain}
	}
	return actions
}
