package plan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

// A model is a journal's open slots as a coupon problem.
type model struct {
	problem       coupon.Problem
	slots, beyond []Slot   // within reach, and not
	options       []option // one for each of the problem's actions
}

// An option is an action, with the setup behind it and what its hour brings.
type option struct {
	coupon.Action
	when         When
	setup        webfishing.Setup
	bites, money float64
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

// meteorVisit is the hours that a cast at a meteor takes from other fishing.
// The meteors' gap sets the pace, so one figure does for every setup.
const meteorVisit = 20.0 / hourSeconds

func (h *Hunter) model(ctx context.Context, open []Slot) (*model, error) {
	m := &model{problem: coupon.Problem{
		RainGate: prob.Gate{Shut: 1, Delay: h.sky.rainLag}, VoidGate: h.sky.portal,
		MeteorShare: meteorVisit / max(h.sky.meteorGap, 2*meteorVisit),
	}}
	m.problem.RainShare = h.sky.rainShare * (1 - m.problem.MeteorShare)
	trials := map[coupon.Lane][]trial{}
	for _, l := range lists() {
		for _, setup := range h.habits.setupsFor(h.game, h.player, l.table) {
			landings, err := h.calc.Landings(setup, h.player)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			trials[l.lane] = append(trials[l.lane], trial{l, setup, landings})
		}
	}
	kinds := map[Part]int{}
	for _, slot := range open {
		species, _ := h.game.SpeciesByID(slot.Species)
		home := homeOf(species.Table)
		never := species.Unobtainable || home == coupon.Rain && h.sky.rainShare == 0
		if never || !slices.ContainsFunc(trials[home], func(t trial) bool { return reaches(t.landings, slot.Want()) }) {
			m.beyond = append(m.beyond, slot)
			continue
		}
		m.slots, m.problem.Homes = append(m.slots, slot), append(m.problem.Homes, home)
		kind := Part{Table: species.Table, Qualities: slot.Qualities}
		kinds[kind] = cmp.Or(kinds[kind], len(kinds)+1)
		m.problem.Kinds = append(m.problem.Kinds, kinds[kind])
	}

	var options []option
	wantsRain := slices.Contains(m.problem.Homes, coupon.Rain)
	for _, l := range lists() {
		for i, t := range trials[l.lane] {
			switch {
			case l.lane == coupon.Dry && wantsRain:
				// The two lists try the same setups in the same order.
				options = append(options, h.beforeRain(m, t, trials[coupon.Rain][i].landings))
			case slices.Contains(m.problem.Homes, l.lane):
				options = append(options, m.option(t))
			}
		}
	}
	// Of setups that fill the journal equally fast, the first is kept.
	slices.SortStableFunc(options, func(a, b option) int { return compareRounded(b.money, a.money) })
	actions := make([]coupon.Action, len(options))
	for i, o := range options {
		actions[i] = o.Action
	}
	for _, i := range coupon.Useful(actions) {
		m.options, m.problem.Actions = append(m.options, options[i]), append(m.problem.Actions, actions[i])
	}
	return m, nil
}

// A trial is a setup that a list might use.
type trial struct {
	list
	setup    webfishing.Setup
	landings *webfishing.Landings
}

func (m *model) option(t trial) option {
	rate := t.landings.Rate
	o := option{Action: coupon.Action{Lane: t.lane}, when: t.when, setup: t.setup, bites: rate.Bites, money: rate.NetMoney}
	if t.lane == coupon.Meteor {
		o.bites, o.money = 1/meteorVisit, rate.NetMoney/rate.Bites/meteorVisit
	}
	o.Rates = slotRates(m.slots, t.landings, o.bites)
	return o
}

// beforeRain returns a dry option with its effects on the rain's list.
func (h *Hunter) beforeRain(m *model, t trial, wet *webfishing.Landings) option {
	o, sky := m.option(t), &h.sky
	// The cast that is waiting when rain starts gets a rain bite on the dry setup.
	late := min(t.landings.Rate.Cast.Wait/hourSeconds/sky.rainGap, sky.rainShare/2)
	for i, caught := range slotRates(m.slots, wet, late*wet.Rate.Bites) {
		if m.problem.Homes[i] == coupon.Rain {
			o.Rates[i] = caught
		}
	}
	// The lure's own clouds go to the rain's list, and keep roaming ones away.
	own := h.showerShare(t.setup.Lure, wet.Rate, lureSwapped)
	o.Summons = (sky.shareWith(own)-sky.rainShare)/(1-sky.shareWith(own)) - late
	m.problem.RainGate.Delay = min(m.problem.RainGate.Delay, sky.lagWith(own))
	return o
}

// slotRates returns how many of each slot so many bites land.
func slotRates(slots []Slot, l *webfishing.Landings, bites float64) []float64 {
	odds := map[string]*webfishing.SpeciesOdds{}
	species := l.Species()
	for i := range species {
		odds[species[i].Species.ID] = &species[i]
	}
	rates := make([]float64, len(slots))
	for i, slot := range slots {
		if o := odds[slot.Species]; o != nil {
			for q, chance := range o.ByQuality {
				if slot.Qualities.Has(webfishing.Quality(q)) {
					rates[i] += bites * chance
				}
			}
		}
	}
	return rates
}
