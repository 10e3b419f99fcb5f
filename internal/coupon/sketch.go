package coupon

import "slices"

// A sketch scores a schedule some twenty times faster than a run, by playing
// the lanes one after another and only then overlapping their totals. It is a
// little hopeful, since what rain fishing catches on the side counts from the
// start, so it ranks schedules but is never reported.
type sketch struct {
	*Problem
	idleShare float64 // of rain, once the Dry lane is done
	order     []int
	stages    []sketchStage
	from      int      // the first stage loaded
	fillers   []filler // backs every slot's list
}

type sketchStage struct {
	*Action
	slots []sketchSlot
}

type sketchSlot struct {
	slot    int
	rate    float64
	fillers []filler
}

// A filler is an earlier stage that may fill a slot before its own begins.
type filler struct {
	stage int
	rate  float64
}

func (p *Problem) newSketch() *sketch {
	k := &sketch{Problem: p, idleShare: p.RainShare, order: p.rarestFirst()}
	if idle := p.Idle(); idle >= 0 {
		k.idleShare = rainShare(p.RainShare, 0, p.Actions[idle].Summons)
	}
	return k
}

// load readies a schedule, from one stage on. With the rarest slots first, most
// of the others can be passed over at a glance.
func (k *sketch) load(s Schedule, from int) {
	n := len(s.Stages)
	k.stages, k.from = slices.Grow(k.stages[:0], n)[:n], from
	for i, a := range s.Stages {
		k.stages[i] = sketchStage{&k.Actions[a], k.stages[i].slots[:0]}
	}
	k.fillers = slices.Grow(k.fillers[:0], n*len(k.Homes))
	for _, slot := range k.order {
		owner, first := s.Owner[slot], len(k.fillers)
		if owner < from {
			continue
		}
		for i := owner - 1; i >= 0; i-- {
			if rate := k.stages[i].Rates[slot]; rate > 0 {
				k.fillers = append(k.fillers, filler{i, rate})
			}
		}
		stage := &k.stages[owner]
		stage.slots = append(stage.slots, sketchSlot{slot, stage.Rates[slot], k.fillers[first:]})
	}
}

// hours returns how long the stage lasts, after the hours spent on earlier ones.
func (s *sketchStage) hours(needs []float32, spent []float64) (hours float64) {
	for i := range s.slots {
		slot := &s.slots[i]
		need := float64(needs[slot.slot]) - slot.rate*hours
		if need <= 0 {
			continue
		}
		for _, f := range slot.fillers {
			need -= f.rate * spent[f.stage]
		}
		if need > 0 {
			hours += need / slot.rate
		}
	}
	return hours
}

// hours returns about how long one collection takes. Given the hours spent on
// the stages that were not loaded, it fills in the rest.
func (k *sketch) hours(l *luck, spent []float64) float64 {
	var total [lanes]float64
	var summoned float64
	for i := range k.stages {
		stage := &k.stages[i]
		if i >= k.from {
			spent[i] = stage.hours(l.needs, spent)
		}
		total[stage.Lane] += spent[i]
		summoned += spent[i] * stage.Summons
	}

	outside := total[Dry] + total[Rain] + total[Meteor]
	if total[Rain] > 0 {
		outside += max(0, total[Rain]-summoned-k.RainShare*(outside-l.rainAt)) / k.idleShare
	}
	if total[Meteor] > 0 {
		outside = max(outside, total[Meteor]/k.MeteorShare)
	}
	if total[Void] > 0 {
		outside = max(outside, l.voidAt)
	}
	return total[Void] + outside
}
