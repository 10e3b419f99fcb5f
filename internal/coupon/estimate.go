package coupon

import (
	"math"
	"slices"
)

// An estimator scores a schedule some twenty times faster than a run, by playing
// the lanes one after another and only then overlapping their totals. It is a
// little optimistic, since what rain fishing catches on the side counts from the
// start, so it ranks schedules but is never reported.
type estimator struct {
	*Problem
	idleShare float64 // of rain, once the Dry lane is done
	order     []int
	// usual holds, by action, about the hours that its stages last. With it, a slot
	// that adds less than negligible hours on average is left out.
	usual      []float64
	negligible float64
	stages     []loadedStage
	loaded     int            // slots
	from       int            // the first stage loaded
	earlier    []earlierStage // backs every slot's list
}

type loadedStage struct {
	*Action
	slots []loadedSlot
}

type loadedSlot struct {
	slot    int
	rate    float64
	earlier []earlierStage
}

// An earlierStage may fill a slot before the slot's own stage begins.
type earlierStage struct {
	stage int
	rate  float64
}

func (p *Problem) newEstimator() *estimator {
	e := &estimator{Problem: p, idleShare: p.RainShare, order: p.rarestFirst()}
	if idle := p.Idle(); idle >= 0 {
		e.idleShare = rainShare(p.RainShare, 0, p.Actions[idle].Summons)
	}
	return e
}

// load readies a schedule, from one stage on. With the rarest slots first, most
// of the others need no sum over earlier stages.
func (e *estimator) load(s Schedule, from int) {
	n := len(s.Stages)
	e.stages, e.from, e.loaded = slices.Grow(e.stages[:0], n)[:n], from, 0
	for i, a := range s.Stages {
		e.stages[i] = loadedStage{&e.Actions[a], e.stages[i].slots[:0]}
	}
	e.earlier = slices.Grow(e.earlier[:0], n*len(e.Homes))
	for _, slot := range e.order {
		owner, first := s.Owner[slot], len(e.earlier)
		if owner < from {
			continue
		}
		stage := &e.stages[owner]
		// The slot is still open at its turn about once in so many times.
		once, mostExposure, tooSeldom := 1.0, 0.0, math.Inf(1)
		if len(stage.slots) > 0 {
			tooSeldom = float64(e.copies(slot)) / (e.negligible * stage.Rates[slot])
		}
		for i := owner - 1; i >= 0 && once <= tooSeldom; i-- {
			rate := e.stages[i].Rates[slot]
			if rate == 0 {
				continue
			}
			e.earlier = append(e.earlier, earlierStage{i, rate})
			if e.usual == nil {
				continue
			}
			exposure := rate * e.usual[s.Stages[i]]
			if once *= 1 + exposure; exposure > mostExposure { // the likeliest to fill it goes first
				mostExposure = exposure
				e.earlier[first], e.earlier[len(e.earlier)-1] = e.earlier[len(e.earlier)-1], e.earlier[first]
			}
		}
		if once > tooSeldom {
			e.earlier = e.earlier[:first]
			continue
		}
		e.loaded++
		stage.slots = append(stage.slots, loadedSlot{slot, stage.Rates[slot], e.earlier[first:]})
	}
}

// hours returns how long the stage lasts, after the hours spent on earlier ones.
func (s *loadedStage) hours(needs []float32, spent []float64) (hours float64) {
	for i := range s.slots {
		slot := &s.slots[i]
		need := float64(needs[slot.slot]) - slot.rate*hours
		if need <= 0 {
			continue
		}
		for _, f := range slot.earlier {
			if need -= f.rate * spent[f.stage]; need <= 0 {
				break
			}
		}
		if need > 0 {
			hours += need / slot.rate
		}
	}
	return hours
}

// hours returns about how long one collection takes. Given the hours spent on
// the stages that were not loaded, it fills in the rest.
func (e *estimator) hours(l *sample, spent []float64) float64 {
	var total [lanes]float64
	var summoned float64
	for i := range e.stages {
		stage := &e.stages[i]
		if i >= e.from {
			spent[i] = stage.hours(l.needs, spent)
		}
		total[stage.Lane] += spent[i]
		summoned += spent[i] * stage.Summons
	}

	outside := total[Dry] + total[Rain] + total[Meteor]
	if total[Rain] > 0 {
		outside += max(0, total[Rain]-summoned-e.RainShare*(outside-l.rainAt)) / e.idleShare
	}
	if total[Meteor] > 0 {
		outside = max(outside, total[Meteor]/e.MeteorShare)
	}
	if total[Void] > 0 {
		outside = max(outside, l.voidAt)
	}
	return total[Void] + outside
}
