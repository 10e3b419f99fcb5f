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

// A Course is how one collection went.
type Course struct {
	Hours float64
	// Spans follow the opening, in order.
	Spans []Span

	filledAt  []float64  // by slot, for those that outlast the opening
	opening   []Phase    // as played, with the visits to the Void apart
	inOpening []openSlot // the slots that it filled
}

// FilledAt returns the hour at which each slot was filled. Few callers ask, so
// the hours within the opening are worked out only now.
func (c *Course) FilledAt() []float64 {
	hours := slices.Clone(c.filledAt)
	for _, o := range c.inOpening {
		hours[o.slot] = filledAt(c.opening, o.slot, o.need)
	}
	return hours
}

// A Span is some hours in which no lane changes its stage.
type Span struct {
	Hours float64
	// Stages holds each lane's stage, or [NoStage] once its list is done, and Shares
	// its part of the hours.
	Stages [lanes]int
	Shares [lanes]float64
}

// The streams of dice. A schedule is judged on samples that it was not fitted to.
const (
	judgeStream = iota
	fitStream
	moveStream
	boundStream
	portalStream
)

// Play plays a schedule out over some thousands of collections. One seed gives
// every schedule the same samples.
func (p *Problem) Play(ctx context.Context, s Schedule, seed uint64) (Outcome, error) {
	return p.Follow(ctx, s, p.sampleCount(800_000, 4000, 20_000), seed, nil)
}

// Follow is [Problem.Play] for so many collections. It shows each to visit, if that
// is not nil. A course is only valid during the call.
func (p *Problem) Follow(ctx context.Context, s Schedule, collections int, seed uint64, visit func(*Course)) (Outcome, error) {
	samples := p.drawSamples(collections, sim.NewDice(seed, judgeStream))
	r := p.newRun(s, 1/float64(len(samples)), seed)
	for _, l := range samples {
		if err := ctx.Err(); err != nil {
			return Outcome{}, err
		}
		hours := r.play(l)
		r.Hours = append(r.Hours, hours)
		r.Mean += hours * r.weight
		if visit != nil {
			visit(&r.course)
		}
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
	course  Course

	// For the opening: its dice, and the sum of its phases so far by slot.
	portals  *sim.Dice
	exposure []float64
}

type openSlot struct {
	slot, stage int
	need, rate  float64
}

// NoStage stands for a stage where a lane has none left.
const NoStage = math.MaxInt

func (p *Problem) newRun(s Schedule, weight float64, seed uint64) *run {
	inOrder := p.slotsBy(func(i, j int) int { return s.Owner[i] - s.Owner[j] })
	return &run{
		Problem: p, Schedule: s, weight: weight, idle: p.Idle(), inOrder: inOrder,
		Outcome: Outcome{Waits: make([]float64, len(p.Homes)), StageHours: make([]float64, len(s.Stages))},
		course:  Course{filledAt: make([]float64, len(p.Homes))}, portals: sim.NewDice(seed, portalStream),
		nothing: Action{Rates: make([]float64, len(p.Homes))}, exposure: make([]float64, len(p.Homes)),
	}
}

// play returns the hours that one collection takes. It steps from one change of
// stage, or opening of a gate, to the next.
func (r *run) play(l sample) float64 {
	r.open = r.open[:0]
	for _, slot := range r.inOrder {
		r.open = append(r.open, openSlot{slot: slot, stage: r.Owner[slot], need: float64(l.needs[slot])})
	}
	start := r.playOpening()
	r.course.Spans = r.course.Spans[:0]
	var now float64 // since the opening
	var waited [lanes]float64
	for stages := r.advance(start, 0); len(r.open) > 0; {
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
			if stage != NoStage {
				r.StageHours[stage] += step * shares[lane] * r.weight
			} else if Lane(lane) == Dry && actions[Dry] != &r.nothing {
				r.IdleHours += step * shares[Dry] * r.weight
			}
			if ends[lane] <= step*rounding {
				r.Waits[lasts[lane]] += waited[lane] * r.weight
				waited[lane] = 0
			}
		}
		r.course.Spans = append(r.course.Spans, Span{step, stages, shares})
		stages = r.advance(start+now, step*rounding)
		now += step * rounding
	}
	r.course.Hours = start + now
	return r.course.Hours
}

// rounding lengthens each step by a hair, so that it surely reaches its end.
const rounding = 1 + 1e-12

// advance exposes the open slots for some hours from now, and returns each lane's first
// stage that still has one.
func (r *run) advance(now, hours float64) [lanes]int {
	stages := [lanes]int{NoStage, NoStage, NoStage, NoStage}
	open, previous := r.open[:0], NoStage
	for _, o := range r.open {
		if o.need <= o.rate*hours {
			r.course.filledAt[o.slot] = now + o.need/o.rate
			continue
		}
		o.need -= o.rate * hours
		open = append(open, o)
		if o.stage != previous {
			lane := r.Homes[o.slot]
			stages[lane], previous = min(stages[lane], o.stage), o.stage
		}
	}
	r.open = open
	return stages
}

// divide returns each lane's action and its share of the time.
func (r *run) divide(stages [lanes]int, rainOpen, voidOpen bool) (actions [lanes]*Action, shares [lanes]float64) {
	for lane, stage := range stages {
		actions[lane] = &r.nothing
		if stage != NoStage {
			actions[lane] = &r.Actions[r.Stages[stage]]
		}
	}
	if stages[Void] != NoStage && voidOpen {
		shares[Void] = 1
		return actions, shares
	}
	if stages[Meteor] != NoStage {
		shares[Meteor] = r.MeteorShare
	}
	if stages[Rain] != NoStage {
		if stages[Dry] == NoStage && r.idle >= 0 {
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
		if stage == NoStage {
			ends[lane] = math.Inf(1)
		}
	}
	return ends, lasts
}

// leadingLane returns the lane that the collector would say they are waiting on.
func leadingLane(stages [lanes]int, shares [lanes]float64) Lane {
	if shares[Void] == 0 {
		for _, lane := range [...]Lane{Dry, Rain, Meteor} {
			if stages[lane] != NoStage {
				return lane
			}
		}
	}
	return Void
}
