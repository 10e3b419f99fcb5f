package coupon

import (
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/sim"
)

// An Outcome is how a schedule fares over many collections.
type Outcome struct {
	// Hours holds the length of each collection, ascending.
	Hours []float64
	// Mean is their mean, which Waits shares out among the slots: a slot gets the
	// hours of the stages that it was the last to let go.
	Mean  float64
	Waits []float64
	// StageHours and IdleHours are the mean time spent on each stage's action and
	// on the idle action.
	StageHours []float64
	IdleHours  float64
}

// The streams of dice. A schedule is judged on samples that it was not fitted to.
const (
	judgeStream = iota
	fitStream
	moveStream
	boundStream
)

// Play plays a schedule out over some thousands of collections. One seed gives
// every schedule the same samples.
func (p *Problem) Play(ctx context.Context, s Schedule, seed uint64) (Outcome, error) {
	return p.playAll(ctx, s, p.judgingSamples(seed))
}

func (p *Problem) judgingSamples(seed uint64) []sample {
	return p.drawSamples(p.sampleCount(800_000, 4000, 20_000), sim.NewDice(seed, judgeStream))
}

func (p *Problem) playAll(ctx context.Context, s Schedule, samples []sample) (Outcome, error) {
	r := p.newRun(s, 1/float64(len(samples)))
	for _, l := range samples {
		if err := ctx.Err(); err != nil {
			return Outcome{}, err
		}
		hours := r.play(l)
		r.Hours = append(r.Hours, hours)
		r.Mean += hours * r.weight
	}
	slices.Sort(r.Hours)
	return r.Outcome, nil
}

// A run plays collections one after another, and adds them to its outcome.
type run struct {
	*Problem
	Schedule
	Outcome
	weight  float64 // of one collection
	idle    int
	nothing Action
	inOrder []int // the slots, by stage
	open    []openSlot
}

type openSlot struct {
	slot, stage int
	need, rate  float64
}

const noStage = math.MaxInt

func (p *Problem) newRun(s Schedule, weight float64) *run {
	inOrder := p.slotsBy(func(i, j int) int { return s.Owner[i] - s.Owner[j] })
	return &run{
		Problem: p, Schedule: s, weight: weight, idle: p.Idle(), inOrder: inOrder,
		Outcome: Outcome{Waits: make([]float64, len(p.Homes)), StageHours: make([]float64, len(s.Stages))},
		nothing: Action{Rates: make([]float64, len(p.Homes))},
	}
}

// play returns the hours that one collection takes. It steps from one change of
// stage, or opening of a gate, to the next.
func (r *run) play(l sample) float64 {
	r.open = r.open[:0]
	for _, slot := range r.inOrder {
		r.open = append(r.open, openSlot{slot: slot, stage: r.Owner[slot], need: float64(l.needs[slot])})
	}
	var now float64
	var waited [lanes]float64
	for stages := r.advance(0); len(r.open) > 0; {
		step := math.Inf(1)
		for _, at := range [...]float64{l.rainAt, l.voidAt} {
			if at > now {
				step = min(step, at-now)
			}
		}
		actions, shares := r.divide(stages, now >= l.rainAt, now >= l.voidAt)
		ends, lasts := r.finish(stages, actions, shares)
		step = min(step, slices.Min(ends[:]))

		waited[leadingLane(stages, shares)] += step
		for lane, stage := range stages {
			if stage != noStage {
				r.StageHours[stage] += step * shares[lane] * r.weight
			} else if Lane(lane) == Dry && actions[Dry] != &r.nothing {
				r.IdleHours += step * shares[Dry] * r.weight
			}
			if ends[lane] <= step*rounding {
				r.Waits[lasts[lane]] += waited[lane] * r.weight
				waited[lane] = 0
			}
		}
		now += step * rounding
		stages = r.advance(step * rounding)
	}
	return now
}

// rounding lengthens each step by a hair, so that it surely reaches its end.
const rounding = 1 + 1e-12

// advance exposes the open slots for some hours, and returns each lane's first
// stage that still has one.
func (r *run) advance(hours float64) [lanes]int {
	stages := [lanes]int{noStage, noStage, noStage, noStage}
	open, previous := r.open[:0], noStage
	for _, o := range r.open {
		if o.need -= o.rate * hours; o.need > 0 {
			open = append(open, o)
			if o.stage != previous {
				lane := r.Homes[o.slot]
				stages[lane], previous = min(stages[lane], o.stage), o.stage
			}
		}
	}
	r.open = open
	return stages
}

// divide returns each lane's action and its share of the time.
func (r *run) divide(stages [lanes]int, rainOpen, voidOpen bool) (actions [lanes]*Action, shares [lanes]float64) {
	for lane, stage := range stages {
		actions[lane] = &r.nothing
		if stage != noStage {
			actions[lane] = &r.Actions[r.Stages[stage]]
		}
	}
	if stages[Void] != noStage && voidOpen {
		shares[Void] = 1
		return actions, shares
	}
	if stages[Meteor] != noStage {
		shares[Meteor] = r.MeteorShare
	}
	if stages[Rain] != noStage {
		if stages[Dry] == noStage && r.idle >= 0 {
			actions[Dry] = &r.Actions[r.idle]
		}
		if rainOpen {
			shares[Rain] = rainShare(r.RainShare, shares[Meteor], actions[Dry].Summons)
		}
	}
	shares[Dry] = 1 - shares[Rain] - shares[Meteor]
	return actions, shares
}

// rainShare solves rain = roaming + summons × (1 - rain - meteor).
func rainShare(roaming, meteor, summons float64) float64 {
	return (roaming + summons*(1-meteor)) / (1 + summons)
}

// finish sets the open slots' rates. It returns the hours until each lane's
// stage ends at those rates, and the slot that ends it.
func (r *run) finish(stages [lanes]int, actions [lanes]*Action, shares [lanes]float64) (ends [lanes]float64, lasts [lanes]int) {
	void, rain, meteor, dry := actions[Void].Rates, actions[Rain].Rates, actions[Meteor].Rates, actions[Dry].Rates
	for i := range r.open {
		o := &r.open[i]
		o.rate = shares[Void]*void[o.slot] + shares[Rain]*rain[o.slot] + shares[Meteor]*meteor[o.slot] + shares[Dry]*dry[o.slot]
		if lane := r.Homes[o.slot]; o.stage == stages[lane] && o.need/o.rate > ends[lane] {
			ends[lane], lasts[lane] = o.need/o.rate, o.slot
		}
	}
	for lane, stage := range stages {
		if stage == noStage {
			ends[lane] = math.Inf(1)
		}
	}
	return ends, lasts
}

// leadingLane returns the lane that the collector would say they are waiting on.
func leadingLane(stages [lanes]int, shares [lanes]float64) Lane {
	if shares[Void] == 0 {
		for _, lane := range [...]Lane{Dry, Rain, Meteor} {
			if stages[lane] != noStage {
				return lane
			}
		}
	}
	return Void
}
