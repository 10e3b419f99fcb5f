package coupon

import "slices"

// A sketch scores a schedule some twenty times faster than a run, by playing
// the lanes one after another and only then overlapping their totals. It is a
// little hopeful, since what rain fishing catches on the side counts from the
// start, so it ranks schedules but is never reported.
type sketch struct {
	*Problem
	idleShare float64 // of rain, once the Dry lane is done
	stages    []sketchStage
	rates     []float64 // backs every slot's earlier
	spent     []float64
}

type sketchStage struct {
	*Action
	slots []sketchSlot
}

type sketchSlot struct {
	slot    int
	rate    float64
	earlier []float64 // its rate in each stage before its own
}

func (p *Problem) newSketch() *sketch {
	k := &sketch{Problem: p, idleShare: p.RainShare}
	if idle := p.Idle(); idle >= 0 {
		k.idleShare = rainShare(p.RainShare, 0, p.Actions[idle].Summons)
	}
	return k
}

// load readies a schedule. With the rarest slots first, most of the others can
// be passed over at a glance.
func (k *sketch) load(s Schedule, rarestFirst []int) {
	n := len(s.Stages)
	k.stages, k.spent = slices.Grow(k.stages[:0], n)[:n], slices.Grow(k.spent[:0], n)[:n]
	for i, a := range s.Stages {
		k.stages[i] = sketchStage{&k.Actions[a], k.stages[i].slots[:0]}
	}
	k.rates = slices.Grow(k.rates[:0], n*len(k.Homes))
	for _, slot := range rarestFirst {
		owner, from := s.Owner[slot], len(k.rates)
		for i := range owner {
			k.rates = append(k.rates, k.stages[i].Rates[slot])
		}
		stage := &k.stages[owner]
		stage.slots = append(stage.slots, sketchSlot{slot, stage.Rates[slot], k.rates[from:]})
	}
}

// hours returns about how long one collection takes.
func (k *sketch) hours(l *luck) float64 {
	var total [lanes]float64
	var summoned float64
	for i := range k.stages {
		stage := &k.stages[i]
		hours := 0.0
		for j := range stage.slots {
			s := &stage.slots[j]
			need := float64(l.needs[s.slot]) - s.rate*hours
			if need <= 0 {
				continue
			}
			spent := k.spent[:len(s.earlier)]
			for before, rate := range s.earlier {
				need -= rate * spent[before]
			}
			if need > 0 {
				hours += need / s.rate
			}
		}
		k.spent[i] = hours
		total[stage.Lane] += hours
		summoned += hours * stage.Summons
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
