package plan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

// A model is a journal's open slots as a coupon problem.
type model struct {
	problem       coupon.Problem
	slots, beyond []Slot   // within reach, and not
	options       []option // one for each of the problem's actions
	buddies       hour.Hour
}

// An option is a setup for one of a plan's lists, with what its hour brings.
type option struct {
	list
	setup webfishing.Setup
	hour.Hour
	rates []float64 // by slot
}

// A list is one of a plan's lists of stages, with a table that it fishes for.
type list struct {
	when  When
	lane  coupon.Lane
	table webfishing.Table
}

func lists() []list {
	return []list{
		{Usually, coupon.Dry, webfishing.LakeTable},
		{InRain, coupon.Rain, webfishing.RainTable},
		{AtMeteor, coupon.Meteor, webfishing.AlienTable},
		{InVoid, coupon.Void, webfishing.VoidTable},
	}
}

func homeOf(table webfishing.Table) coupon.Lane {
	all := lists()
	return all[max(0, slices.IndexFunc(all, func(l list) bool { return l.table == table }))].lane
}

func (h *Hunter) model(ctx context.Context, open []Slot) (*model, error) {
	weather := &h.hours.Weather
	m := &model{problem: coupon.Problem{
		RainShare: weather.RainShare * (1 - weather.MeteorShare), MeteorShare: weather.MeteorShare,
		RainGate: prob.Gate{Shut: 1, Delay: weather.RainLag}, VoidGate: weather.Portal,
	}}
	options, err := h.options(ctx)
	if err != nil {
		return nil, err
	}
	m.sortSlots(h.game, open, options)
	options = slices.DeleteFunc(options, func(o option) bool {
		return !slices.Contains(m.problem.Homes, o.lane) && (o.lane != coupon.Dry || !slices.Contains(m.problem.Homes, coupon.Rain))
	})
	if err := h.rate(m, options); err != nil {
		return nil, err
	}
	// Of setups that fill the journal equally fast, the first is kept.
	slices.SortStableFunc(options, func(a, b option) int { return compareRounded(b.Money, a.Money) })
	actions := make([]coupon.Action, len(options))
	for i, o := range options {
		actions[i] = coupon.Action{Lane: o.lane, Rates: o.rates, Summons: o.ExtraRain}
	}
	for _, i := range coupon.Useful(actions) {
		m.options, m.problem.Actions = append(m.options, options[i]), append(m.problem.Actions, actions[i])
	}
	return m, nil
}

// options returns every setup for every list, with the rod's hour.
func (h *Hunter) options(ctx context.Context) (options []option, _ error) {
	for _, l := range lists() {
		for _, setup := range h.setupsFor(l.table) {
			rod, err := h.hours.Rod(h.player, setup)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			options = append(options, option{list: l, setup: setup, Hour: rod})
		}
	}
	return options, nil
}

// sortSlots divides the open slots into those within reach and those beyond.
func (m *model) sortSlots(game *webfishing.Game, open []Slot, options []option) {
	kinds := map[Part]int{}
	for _, slot := range open {
		species, _ := game.SpeciesByID(slot.Species)
		home := homeOf(species.Table)
		never := species.Unobtainable || home == coupon.Rain && m.problem.RainShare == 0
		if never || !slices.ContainsFunc(options, func(o option) bool { return o.lane == home && reaches(o.Hooked, o.Landed, slot.Want()) }) {
			m.beyond = append(m.beyond, slot)
			continue
		}
		m.slots, m.problem.Homes = append(m.slots, slot), append(m.problem.Homes, home)
		kind := Part{Table: species.Table, Qualities: slot.Qualities}
		kinds[kind] = cmp.Or(kinds[kind], len(kinds)+1)
		m.problem.Kinds = append(m.problem.Kinds, kinds[kind])
	}
}

// rate gives each option its rates for the slots, with the buddies that help.
func (h *Hunter) rate(m *model, options []option) (err error) {
	wantsRain, wants := slices.Contains(m.problem.Homes, coupon.Rain), wantsOf(m.slots)
	shares := map[coupon.Lane]float64{coupon.Dry: 1, coupon.Void: 1, coupon.Rain: m.problem.RainShare, coupon.Meteor: m.problem.MeteorShare}
	fastest := make([]float64, len(wants))
	for i := range options {
		o := &options[i]
		if o.lane == coupon.Dry && wantsRain {
			if o.Hour, err = h.hours.BetweenClouds(h.player, o.setup); err != nil {
				return err
			}
			m.problem.RainGate.Delay = min(m.problem.RainGate.Delay, o.RainLag)
		}
		o.rates = o.Rates(wants)
		for slot, rate := range o.rates {
			fastest[slot] = max(fastest[slot], shares[o.lane]*rate)
		}
	}
	if m.buddies, err = h.helpfulBuddies(wants, fastest); err != nil {
		return err
	}
	buddyRates := m.buddies.Rates(wants)
	for i := range options {
		o := &options[i]
		for slot, rate := range o.rates {
			o.rates[slot] = rate*(1-m.buddies.Collecting) + buddyRates[slot]
			if o.lane == coupon.Meteor && m.problem.Homes[slot] == coupon.Meteor {
				o.rates[slot] = h.hours.Weather.MeteorRate(rate) / m.problem.MeteorShare
			}
		}
		o.Hour = o.With(m.buddies)
	}
	return nil
}
