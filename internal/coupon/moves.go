package coupon

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/creel-calc/creel/sim"
)

// A changer makes small random changes to schedules.
type changer struct {
	*Problem
	dice *sim.Dice
	// rarity draws a slot, and suited draws an action for each slot, both as
	// running sums of weights.
	rarity []float64
	suited [][]float64
}

func (p *Problem) newChanger(dice *sim.Dice) *changer {
	m := &changer{Problem: p, dice: dice}
	var rarity float64
	for slot := range p.Homes {
		best := &p.Actions[p.best(slot)]
		// A meteor's hour is worth many of the clock's.
		share := [lanes]float64{Void: 1, Rain: math.Sqrt(p.RainShare), Meteor: p.MeteorShare, Dry: 1}[best.Lane]
		rarity += float64(p.copies(slot)) / (best.Rates[slot] * share)
		suited, sum := make([]float64, len(p.Actions)), 0.0
		for a, action := range p.Actions {
			if ratio := action.Rates[slot] / best.Rates[slot]; action.Lane == best.Lane {
				sum += ratio * ratio * ratio
			}
			suited[a] = sum
		}
		m.rarity, m.suited = append(m.rarity, rarity), append(m.suited, suited)
	}
	return m
}

func (m *changer) draw(sums []float64) int {
	i, _ := slices.BinarySearch(sums, (1-m.dice.Float())*sums[len(sums)-1])
	return i
}

// move returns a changed copy of s, or false if the change drawn cannot be made.
func (m *changer) move(s Schedule) (Schedule, bool) {
	s = s.clone()
	slot := m.draw(m.rarity)
	if m.dice.Pass(0.2) {
		slot = m.dice.Below(len(m.Homes))
	}
	stage := s.Owner[slot]
	first, end := m.laneOf(s, stage)
	other := first + m.dice.Below(end-first)
	// A stage takes the slots that it fills this many times as fast as their own.
	margin := math.Exp(m.dice.Between(-0.6, 0.5))

	ok := true
	switch kind := m.dice.Below(10); kind {
	case 0:
		ok = m.dropStage(s, other)
	case 1, 2:
		s.shift(stage, other)
	case 3:
		m.takeSlots(s, other, margin)
	case 4:
		m.giveSlot(s, slot, first, end)
	case 5, 6:
		s.Stages = append(s.Stages, m.draw(m.suited[slot]))
		at := first + m.dice.Below(end-first+1)
		s.shift(len(s.Stages)-1, at)
		m.takeSlots(s, at, margin)
	default:
		old := s.Stages[stage]
		s.Stages[stage] = m.draw(m.suited[slot])
		ok = m.reassignSlowed(s, stage, old)
		if ok && kind == 7 {
			m.takeSlots(s, stage, 1)
		}
	}
	s.tidy()
	return s, ok
}

// laneOf returns the range of stages that share a stage's lane.
func (p *Problem) laneOf(s Schedule, stage int) (first, end int) {
	lane := p.Actions[s.Stages[stage]].Lane
	for i, a := range s.Stages {
		if p.Actions[a].Lane < lane {
			first = i + 1
		}
		if p.Actions[a].Lane <= lane {
			end = i + 1
		}
	}
	return first, end
}

func (p *Problem) rate(s Schedule, stage, slot int) float64 {
	return p.Actions[s.Stages[stage]].Rates[slot]
}

// fastest returns the last of the stages that fill a slot fastest, leaving one
// out, or -1 if none fills it.
func (p *Problem) fastest(s Schedule, slot, first, end, without int) int {
	best, most := -1, math.SmallestNonzeroFloat64
	for stage := first; stage < end; stage++ {
		if rate := p.rate(s, stage, slot); stage != without && rate >= most {
			best, most = stage, rate
		}
	}
	return best
}

// dropStage gives a stage's slots to the others, and reports whether they can fill them.
func (p *Problem) dropStage(s Schedule, stage int) bool {
	first, end := p.laneOf(s, stage)
	for slot, owner := range s.Owner {
		if owner == stage {
			if s.Owner[slot] = p.fastest(s, slot, first, end, stage); s.Owner[slot] < 0 {
				s.Owner[slot] = stage
				return false
			}
		}
	}
	return true
}

// reassignSlowed finds the best stage for each slot that a stage fills more slowly than
// its old action did, and reports whether all can still be filled.
func (p *Problem) reassignSlowed(s Schedule, stage, old int) bool {
	first, end := p.laneOf(s, stage)
	for slot, owner := range s.Owner {
		if owner == stage && p.rate(s, stage, slot) < p.Actions[old].Rates[slot] {
			if s.Owner[slot] = p.fastest(s, slot, first, end, -1); s.Owner[slot] < 0 {
				s.Owner[slot] = stage
				return false
			}
		}
	}
	return true
}

func (p *Problem) takeSlots(s Schedule, stage int, margin float64) {
	first, end := p.laneOf(s, stage)
	for slot, owner := range s.Owner {
		if first <= owner && owner < end && p.rate(s, stage, slot) > margin*p.rate(s, owner, slot) {
			s.Owner[slot] = stage
		}
	}
}

// giveSlot gives one slot to another stage, drawn by how fast it fills it.
func (m *changer) giveSlot(s Schedule, slot, first, end int) {
	sum, owner := 0.0, s.Owner[slot]
	for stage := first; stage < end; stage++ {
		if rate := m.rate(s, stage, slot); stage != owner && rate > 0 {
			if sum += rate; m.dice.Pass(rate / sum) {
				s.Owner[slot] = stage
			}
		}
	}
}

// shift moves a stage, with its slots, to another place in the order.
func (s Schedule) shift(from, to int) {
	action := s.Stages[from]
	if from < to {
		copy(s.Stages[from:to], s.Stages[from+1:])
	} else {
		copy(s.Stages[to+1:from+1], s.Stages[to:])
	}
	s.Stages[to] = action
	for slot, owner := range s.Owner {
		switch {
		case owner == from:
			s.Owner[slot] = to
		case from < owner && owner <= to:
			s.Owner[slot]--
		case to <= owner && owner < from:
			s.Owner[slot]++
		}
	}
}

// tidy drops stages without slots, and joins neighbours with one action.
func (s *Schedule) tidy() {
	used, place := make([]bool, len(s.Stages)), make([]int, len(s.Stages))
	for _, owner := range s.Owner {
		used[owner] = true
	}
	kept := s.Stages[:0]
	for stage, action := range s.Stages {
		if used[stage] && (len(kept) == 0 || kept[len(kept)-1] != action) {
			kept = append(kept, action)
		}
		place[stage] = len(kept) - 1
	}
	s.Stages = kept
	for slot, owner := range s.Owner {
		s.Owner[slot] = place[owner]
	}
}

// withoutEmptyStages drops the stages whose slots are nearly always filled before
// their turn comes. Each such slot goes to the last earlier stage that is good at it.
// A short stage stays if those are so much slower that it earns a stage's price.
func (p *Problem) withoutEmptyStages(s Schedule, stageHours []float64) Schedule {
	const minute = 1.0 / 60
	kept, price := Schedule{Owner: slices.Clone(s.Owner)}, stagePrice*floats.Sum(stageHours)
	for stage, action := range s.Stages {
		lane, hours := p.Actions[action].Lane, stageHours[stage]
		if lane == Meteor {
			hours /= p.MeteorShare
		}
		heirs, needed := map[int]int{}, hours >= minute
		for slot, owner := range s.Owner {
			if owner != stage {
				continue
			}
			best := 0.0
			for i, earlier := range kept.Stages {
				if a := &p.Actions[earlier]; a.Lane == lane && a.Rates[slot] > best/2 {
					heirs[slot], best = i, max(best, a.Rates[slot])
				}
			}
			if best == 0 {
				heirs[slot], needed = 0, true
			} else if slower := p.rate(s, stage, slot) / p.rate(kept, heirs[slot], slot); hours*(slower-1) > price {
				needed = true
			}
		}
		for slot, heir := range heirs {
			if kept.Owner[slot] = heir; needed {
				kept.Owner[slot] = len(kept.Stages)
			}
		}
		if needed {
			kept.Stages = append(kept.Stages, action)
		}
	}
	return kept
}
