package wfplan

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/webfishing"
)

// keptCourses is how many players' courses a plan keeps, for its timeline and sittings.
const keptCourses = 300

// A course is how one player fared.
type course struct {
	filledAt []float64  // by slot
	parts    []progress // in order
}

// A tally adds up where the hours of a road go, over many players.
type tally struct {
	*road
	forRank, forMoney *fishing // for what is left after the stages, and while they wait
	closingCost       float64
	hold              float64
	idle              int // the option that makes rain, or -1

	totals                   []float64
	legHours, stageHours     []float64
	waiting, ranking, saving float64
	waitingFor               [coupon.Dry]float64 // by the first lane still open, of rain, meteors and the Void
	parts                    []progress
}

// play times a road and words it as steps.
func (r *road) play() *Plan {
	t := r.newTally()
	var outcome coupon.Outcome
	if r.stages == nil {
		t.add(&coupon.Course{Hours: r.so.hours})
	} else {
		var err error
		t.idle = r.problem.Idle()
		outcome, err = r.problem.Follow(r.ctx, r.schedule, r.players, r.Seed, t.add)
		if r.collected = outcome.Mean; !r.check(err) {
			return &Plan{}
		}
	}
	plan := &Plan{road: r}
	t.addSteps(plan, outcome)
	plan.Done, plan.Hours = len(plan.Steps) == 0, t.withLuckInEarnings()
	return plan
}

func (r *road) newTally() *tally {
	t := &tally{
		road: r, forMoney: r.exactly(r.richestFishing(r.gear)), hold: r.stillToHold(r.bought),
		legHours: make([]float64, len(r.legs)), stageHours: make([]float64, len(r.schedule.Stages)),
	}
	if t.forRank = t.forMoney; r.needs.xp > 0 || r.needs.catches > 0 {
		t.forRank = r.exactly(r.fishing(r.gear, forXP))
	}
	_, t.closingCost = r.closingPurchases(r.gear)
	return t
}

func (r *road) exactly(f *fishing) *fishing {
	h, err := r.timing().Hour(tending(r.gear.player, f.buddies), f.Routine)
	r.check(err)
	return &fishing{Routine: f.Routine, Hour: h, buddies: f.buddies}
}

// add follows one player's collection to the goal.
func (t *tally) add(c *coupon.Course) {
	so := t.so
	t.parts = t.parts[:0]
	// Luck can fill the last slot while the player is still saving up.
	end := so.hours
	if t.Goal == Journal || t.Goal == Quests || t.needs.xp == 0 && t.needs.catches == 0 && t.closingCost == 0 && t.hold == 0 {
		end = min(end, c.Hours)
	}
	so.hours = 0
	for i := range t.legs {
		part := t.legs[i].gained.times(min(1, max(0, end-so.hours)/t.legs[i].Hours))
		t.legHours[i] += part.hours
		t.parts, so.hours = append(t.parts, part), so.hours+part.hours
	}
	gain := func(part progress) float64 {
		t.parts, so = append(t.parts, part), so.plus(part)
		return part.hours
	}
	for i := range c.Spans {
		gain(t.span(&c.Spans[i]))
	}
	t.ranking += gain(hoursOf(t.needs.hoursToRank(so, &t.forRank.Hour), &t.forRank.Hour))
	if short := max(t.closingCost, t.hold) - so.money; short > 0 {
		t.saving += gain(hoursOf(short/t.forMoney.Money, &t.forMoney.Hour))
	}
	if t.totals = append(t.totals, so.hours); len(t.courses) < keptCourses {
		t.courses = append(t.courses, course{c.FilledAt(), slices.Clone(t.parts)})
	}
}

// span returns what a span brings, and counts its hours toward the step that it falls in.
func (t *tally) span(s *coupon.Span) (gained progress) {
	for lane, stage := range s.Stages {
		var h *hour.Hour
		switch {
		case stage != coupon.NoStage:
			h = &t.options[stage].Hour
		case s.Stages[coupon.Rain] != coupon.NoStage && t.idle >= 0:
			h = &t.options[t.idle].Hour
		default:
			h = &t.forRank.Hour
		}
		gained.add(s.Hours*s.Shares[lane], h)
	}
	switch {
	case s.Shares[coupon.Void] > 0:
		t.stageHours[s.Stages[coupon.Void]] += s.Hours
	case s.Stages[coupon.Dry] != coupon.NoStage:
		t.stageHours[s.Stages[coupon.Dry]] += s.Hours
	default:
		t.waiting += s.Hours
		for _, lane := range [...]coupon.Lane{coupon.Rain, coupon.Meteor, coupon.Void} {
			if s.Stages[lane] != coupon.NoStage {
				t.waitingFor[lane] += s.Hours
				break
			}
		}
	}
	return gained
}

func (t *tally) addSteps(plan *Plan, outcome coupon.Outcome) {
	players := float64(len(t.totals))
	for i, l := range t.legs {
		l.Hours = t.legHours[i] / players
		plan.Steps = append(plan.Steps, l.Step)
	}
	add := func(s Step) {
		s.Buy, s.Hours = append(t.takeBought(), s.Buy...), s.Hours/players
		plan.Steps = append(plan.Steps, s)
	}
	if t.stages != nil {
		plan.Open = len(t.stages.Slots)
		for _, s := range t.stageSteps(plan, outcome) {
			add(s)
		}
	}
	if t.ranking > 0 {
		add(Step{Setup: t.forRank.Usual, Buddies: t.forRank.buddies, Purpose: Ranking, Hours: t.ranking})
	}
	if t.saving > 0 {
		purpose := Saving
		if t.hold > t.closingCost {
			purpose = Holding
		}
		add(Step{Setup: t.forMoney.Usual, Buddies: t.forMoney.buddies, Purpose: purpose, Hours: t.saving})
	}
	if closing, _ := t.closingPurchases(t.gear); len(closing) > 0 || t.unlaid < len(t.bought) {
		add(Step{Buy: closing, Setup: t.forMoney.Usual, Purpose: Finish})
	}
	if len(t.legs) > 0 {
		plan.Events = t.legs[0].Events
	}
}

// stageSteps returns the steps of the dry stages and the Void's, with their hours summed
// over all players, and gives the plan those for rain and meteors.
func (t *tally) stageSteps(plan *Plan, outcome coupon.Outcome) []Step {
	tended := tending(t.gear.player, t.stages.tended).Buddies
	lists := map[coupon.Lane][]Step{}
	for stage := range t.schedule.Stages {
		o := &t.options[stage]
		s := Step{Setup: o.Setup, Purpose: Slots, Hours: t.stageHours[stage], Until: t.slotsOf(stage, outcome.Waits)}
		switch o.Lane {
		case coupon.Dry:
			s.Buddies = tended
		case coupon.Rain, coupon.Meteor:
			s.Hours = outcome.StageHours[stage]
		}
		lists[o.Lane] = append(lists[o.Lane], s)
	}
	first := func(lane coupon.Lane) *webfishing.Setup {
		if len(lists[lane]) == 0 {
			return nil
		}
		return &lists[lane][0].Setup
	}
	plan.RainSteps, plan.MeteorSteps = lists[coupon.Rain], lists[coupon.Meteor]
	plan.Events = Events{InRain: first(coupon.Rain), AtMeteor: first(coupon.Meteor), InVoid: first(coupon.Void)}
	if plan.InVoid != nil {
		plan.VoidSlots = lists[coupon.Void][0].Until
	}
	steps := lists[coupon.Dry]
	if t.waiting > 0 || len(steps) == 0 {
		wait := Step{Setup: t.forRank.Usual, Buddies: t.forRank.buddies, Purpose: Waiting, Hours: t.waiting}
		if t.idle >= 0 && plan.InRain != nil {
			wait.Setup, wait.Buddies = t.options[t.idle].Setup, nil
		}
		steps = append(steps, wait)
		for lane, event := range [...]webfishing.EventID{coupon.Void: webfishing.PortalEvent, coupon.Rain: webfishing.RainEvent, coupon.Meteor: webfishing.MeteorEvent} {
			if t.waitingFor[lane] >= t.waiting/4 && len(lists[coupon.Lane(lane)]) > 0 {
				plan.Awaited = append(plan.Awaited, event)
			}
		}
	}
	// A portal opens about once an hour, and so most often during the first step.
	return slices.Insert(steps, 1, lists[coupon.Void]...)
}

// slotsOf returns a stage's slots, the longest wait first.
func (t *tally) slotsOf(stage int, waits []float64) (until []collection.Slot) {
	var slots []int
	for slot, owner := range t.schedule.Owner {
		if owner == stage {
			slots = append(slots, slot)
		}
	}
	rates := t.options[stage].SlotRates
	slices.SortStableFunc(slots, func(a, b int) int { return cmp.Or(cmp.Compare(waits[b], waits[a]), cmp.Compare(rates[a], rates[b])) })
	for _, slot := range slots {
		until = append(until, t.stages.Slots[slot])
	}
	return until
}
