package coupon

import (
	"slices"

	"github.com/creel-calc/creel/sim"
)

// A Trial tells roughly how long one schedule would take with other actions or
// another opening, in tens of microseconds. It is for ranking such changes, and
// looks only at the slowest slots of each stage.
type Trial struct {
	problem   Problem // with an action for each stage, and then the idle one
	schedule  Schedule
	estimator *estimator
	samples   []sample
	exposure  []float32
	rest      sample
	spent     []float64
}

// NewTrial returns a trial of a schedule. Give it actions with [Trial.Use].
func (p *Problem) NewTrial(s Schedule, seed uint64) *Trial {
	const slotsPerStage = 6
	t := &Trial{
		problem: *p, schedule: s.clone(), exposure: make([]float32, len(p.Homes)),
		rest: sample{needs: make([]float32, len(p.Homes))}, spent: make([]float64, len(s.Stages)),
	}
	t.estimator = &estimator{Problem: &t.problem}
	kept := make([]int, len(s.Stages))
	for _, slot := range p.rarestFirst() {
		if kept[s.Owner[slot]]++; kept[s.Owner[slot]] <= slotsPerStage {
			t.estimator.order = append(t.estimator.order, slot)
		}
	}
	t.samples = p.drawSamples(min(max(8000/len(t.estimator.order), 64), 256), sim.NewDice(seed, fitStream))
	for stage := range s.Stages {
		t.schedule.Stages[stage] = stage
	}
	return t
}

// Use gives each stage an action, which must fill its slots, and says what the idle
// action summons.
func (t *Trial) Use(actions []Action, idleSummons float64) {
	t.problem.Actions = actions
	t.estimator.idleShare = rainShare(t.problem.RainShare, 0, idleSummons)
	t.estimator.load(t.schedule, 0)
}

// Hours returns the mean hours of the whole collection after an opening, which
// they include.
func (t *Trial) Hours(opening []Phase) (mean float64) {
	slots, start := t.estimator.order, 0.0
	clear(t.exposure)
	for _, phase := range opening {
		start += phase.Hours
		for _, slot := range slots {
			t.exposure[slot] += float32(phase.Hours * phase.Rates[slot])
		}
	}
	for _, l := range t.samples {
		t.rest.rainAt, t.rest.voidAt = l.rainAt, l.voidAt
		for _, slot := range slots {
			t.rest.needs[slot] = l.needs[slot] - t.exposure[slot]
		}
		if slices.ContainsFunc(slots, func(slot int) bool { return t.rest.needs[slot] > 0 }) {
			mean += start + t.estimator.hours(&t.rest, t.spent)
		} else {
			mean += lastFill(opening, slots, l.needs)
		}
	}
	return mean / float64(len(t.samples))
}

// lastFill returns the hour at which an opening fills the last of some slots.
func lastFill(opening []Phase, slots []int, needs []float32) (last float64) {
	for _, slot := range slots {
		last = max(last, filledAt(opening, slot, float64(needs[slot])))
	}
	return last
}
