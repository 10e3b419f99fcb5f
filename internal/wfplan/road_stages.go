package wfplan

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
)

// fewSlots is how many leave time to start the search for stages afresh.
const fewSlots = 100

// withStages returns the road with the best stages for the gear that it ends with.
func (r *road) withStages() *road {
	if r.options == nil {
		if r.options = r.optionsFor(r.gear, r.order.soda); r.options == nil {
			r.check(errNoRoad)
			return r
		}
		r.schedule.Owner = r.stages.schedule.Owner
		for stage := range r.stages.schedule.Stages {
			r.schedule.Stages = append(r.schedule.Stages, stage)
		}
	}
	if !r.searched && (!r.nowOnly || len(r.legs) == 0) {
		final := r.final
		if final.Shown = true; len(r.stages.Slots) <= fewSlots {
			final.Starts = r.restarts
		}
		r.searchStages(final)
		r.searched = true
		if used := r.withoutUnused(); len(used.buys) < len(r.order.buys) {
			r = r.relaid(r.planner, used)
		}
	}
	r.timeStages()
	return r
}

// relaid returns a road with the same stages, for another order or other habits.
func (r *road) relaid(p *planner, o order) *road {
	other := p.layOut(o)
	other.options, other.schedule, other.searched = slices.Clone(r.options), r.schedule, r.searched
	return other
}

// withoutUnused returns the order less the baits and lures that no step fishes with. It
// leaves alone what the first step names.
func (r *road) withoutUnused() order {
	used, named := map[string]bool{}, 0
	use := func(setups ...webfishing.Setup) {
		for _, s := range setups {
			used[s.Bait], used[s.Lure] = true, true
		}
	}
	for i, l := range r.legs {
		if use(l.Usual, l.Routine.InRain, l.Routine.AtMeteor); i < 2 {
			named += len(l.Buy)
		}
	}
	if len(r.legs) == 1 {
		named = len(r.bought)
	}
	for _, o := range r.options {
		use(o.Setup)
	}
	if r.needs.xp > 0 || r.needs.catches > 0 {
		use(r.fishing(r.gear, forXP).Usual)
	}
	o := r.order
	o.buys = append(slices.Clone(o.buys[:named]), slices.DeleteFunc(slices.Clone(o.buys[named:]), func(b buy) bool {
		offer := &r.shop.Offers[b.offer]
		return (offer.Kind == offers.Bait || offer.Kind == offers.Lure) && !used[offer.ID]
	})...)
	return o
}

// rateOptions works the options out afresh with a model's hours, and returns the buddies'.
func (r *road) rateOptions(m *hour.Model) collection.Option {
	buddies, err := r.stages.Buddies(m, tending(r.gear.player, r.stages.tended))
	r.check(err)
	for i, o := range r.options {
		r.options[i] = r.option(m, &r.gear.player, o.Setup).With(buddies)
	}
	return buddies
}

// timeStages readies the stages to be played.
func (r *road) timeStages() {
	if first := slices.IndexFunc(r.options, func(o collection.Option) bool { return o.Lane == coupon.Dry }); first >= 0 {
		r.getStarted(r.options[first].Setup)
	}
	r.rateOptions(r.timing())
	r.setProblem()
}

// searchStages improves the stages, with all the setups that the gear has and with what
// the legs will have filled.
func (r *road) searchStages(effort coupon.Effort) {
	buddies := r.rateOptions(r.rough)
	owned := slices.DeleteFunc(slices.Clone(r.stages.Options), func(o collection.Option) bool {
		return !r.gear.player.HasBait(o.Setup.Bait) || !r.gear.player.HasLure(o.Setup.Lure)
	})
	for _, o := range collection.Useful(owned, collection.Option{}) {
		o := r.affordable(r.gear, o.Setup, r.order.soda)
		if o != nil && !slices.ContainsFunc(r.options, func(have collection.Option) bool { return have.Setup == o.Setup }) {
			r.options = append(r.options, o.With(buddies))
		}
	}
	r.setProblem()
	var preferred []int
	if len(r.legs) == 0 {
		preferred = r.preferred(r.problem, r.options)
	}
	// Of stages with one setup, the search should see one action.
	from := coupon.Schedule{Owner: r.schedule.Owner}
	for _, action := range r.schedule.Stages {
		from.Stages = append(from.Stages, slices.IndexFunc(r.options, func(o collection.Option) bool { return o.Setup == r.options[action].Setup }))
	}
	found, err := r.problem.Search(r.ctx, &from, preferred, effort, r.Seed)
	if !r.check(err) {
		return
	}
	all := r.options
	r.options, r.schedule = nil, found
	for stage, action := range found.Stages {
		r.options, r.schedule.Stages[stage] = append(r.options, all[action]), stage
	}
	if idle := r.problem.Idle(); idle >= 0 {
		r.options = append(r.options, all[idle])
	}
}

// setProblem makes the legs the problem's opening. Short ones are joined, which leaves
// out the little that they would gain from the Void.
func (r *road) setProblem() {
	const long = 0.3 // hours
	r.problem = r.stages.Problem(r.rough.Weather, r.options)
	joining := false
	for _, l := range r.legs {
		phase := coupon.Phase{Hours: l.Hours, Rates: slices.Clone(r.slotRates(l.fishing))}
		if l.Hours >= long && l.void != nil {
			phase.VoidSlots, phase.VoidRates = l.stay, l.void.SlotRates
		}
		if joining && l.Hours < long {
			last := &r.problem.Opening[len(r.problem.Opening)-1]
			floats.Scale(last.Hours/(last.Hours+l.Hours), last.Rates)
			floats.AddScaled(last.Rates, l.Hours/(last.Hours+l.Hours), phase.Rates)
			last.Hours += l.Hours
		} else {
			r.problem.Opening = append(r.problem.Opening, phase)
		}
		joining = l.Hours < long && r.problem.Opening[len(r.problem.Opening)-1].Hours < 3*long
	}
}

var errNoRoad = message.Errorf("no setup that pays for its own bait can land every fish that the goal needs: try a lower {--delay} or more {--hits-per-second}")
