// Package coupon plans a coupon collection in which the collector chooses how
// to draw. It knows rates, not fish.
//
// Each action fills each slot at a steady rate, so a slot is filled once its
// exposure, the sum of rate times hours over all actions, passes a unit
// exponential draw: its need. Given the needs, a whole collection plays out in
// one step a stage, however many casts that stands for.
package coupon

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/prob"
)

// A Lane is a kind of time, with its own actions and its own list of stages.
type Lane int

// The lanes.
const (
	// Void opens once, and then takes all the time until its stages are done.
	Void Lane = iota
	// Rain and Meteor each take a share of the time until their stages are done.
	Rain
	Meteor
	// Dry has whatever time the others leave.
	Dry

	lanes = Dry + 1
)

// An Action is one way to spend a lane's time.
type Action struct {
	Lane Lane
	// Rates holds each slot's catches in an hour of the lane's time.
	Rates []float64
	// Summons is the hours that an hour of a Dry action adds to the Rain lane,
	// or if negative takes from it.
	Summons float64
}

// A Problem is a set of open slots and the actions that fill them. Times are in
// hours.
type Problem struct {
	// Homes holds the lane that waits for each slot, where some action must fill
	// it. Other lanes may fill it on the side.
	Homes []Lane
	// Kinds, if not nil, numbers the slots so that those which a person can name
	// together share a number. Slots of a kind must share a lane.
	Kinds []int
	// Copies, if not nil, holds how many catches fill each slot. Otherwise one does.
	Copies  []int
	Actions []Action
	// Opening is played before the schedule, whatever it fills.
	Opening []Phase
	// RainShare and MeteorShare are shares of the time outside the Void.
	RainShare, MeteorShare float64
	// RainGate and VoidGate delay the start of those lanes.
	RainGate, VoidGate prob.Gate
}

// A Schedule is a list of stages for each lane. A lane's time goes to its first
// stage that still has an open slot.
type Schedule struct {
	// Stages holds an action for each stage, in order of lane.
	Stages []int
	// Owner holds the stage that waits for each slot.
	Owner []int
}

func (s Schedule) clone() Schedule {
	return Schedule{slices.Clone(s.Stages), slices.Clone(s.Owner)}
}

// Idle returns the action for dry hours once only rain is wanted, or -1 if none
// summons any. Of those that summon nearly the most, it is the first that is best
// at the slowest rain slot, since a cloud's first bite falls on it.
func (p *Problem) Idle() int {
	most := 0.0
	for a := range p.Actions {
		most = max(most, p.Actions[a].Summons)
	}
	idle, bestSlowest := -1, -1.0
	for a := range p.Actions {
		action, slowest := &p.Actions[a], math.Inf(1)
		if action.Summons <= 0.9*most {
			continue
		}
		for slot := 0; slot < len(p.Homes) && slowest > 0; slot++ {
			if p.Homes[slot] == Rain {
				slowest = min(slowest, action.Rates[slot])
			}
		}
		if slowest > bestSlowest || slowest == bestSlowest && action.Summons > p.Actions[idle].Summons {
			idle, bestSlowest = a, slowest
		}
	}
	return idle
}

// best returns the first action of a slot's lane with the highest rate for it.
func (p *Problem) best(slot int) int {
	best, most := -1, 0.0
	for a, action := range p.Actions {
		if action.Lane == p.Homes[slot] && action.Rates[slot] > most {
			best, most = a, action.Rates[slot]
		}
	}
	return best
}

func (p *Problem) copies(slot int) int {
	if p.Copies == nil {
		return 1
	}
	return p.Copies[slot]
}

// rarestFirst returns the slots by lane, and then by their best rate.
func (p *Problem) rarestFirst() []int {
	rates := make([]float64, len(p.Homes))
	for slot := range rates {
		rates[slot] = p.Actions[p.best(slot)].Rates[slot] / float64(p.copies(slot))
	}
	return p.slotsBy(func(i, j int) int {
		return cmp.Or(cmp.Compare(p.Homes[i], p.Homes[j]), cmp.Compare(rates[i], rates[j]))
	})
}

func (p *Problem) slotsBy(compare func(i, j int) int) []int {
	slots := make([]int, len(p.Homes))
	for slot := range slots {
		slots[slot] = slot
	}
	slices.SortStableFunc(slots, compare)
	return slots
}

// Baseline returns the schedule of a sensible player without a plan: in each
// lane, take the rarest open slot and use the best action for it.
func (p *Problem) Baseline() Schedule {
	s := Schedule{Owner: make([]int, len(p.Homes))}
	for _, slot := range p.rarestFirst() {
		if best := p.best(slot); len(s.Stages) == 0 || s.Stages[len(s.Stages)-1] != best {
			s.Stages = append(s.Stages, best)
		}
		s.Owner[slot] = len(s.Stages) - 1
	}
	return s
}

// Useful returns the actions that no other of their lane matches or beats at
// everything. Of equals it keeps the first.
func Useful(actions []Action) []int {
	var kept []int
	for a := range actions {
		if !slices.ContainsFunc(kept, func(k int) bool { return actions[k].covers(actions[a]) }) {
			kept = append(slices.DeleteFunc(kept, func(k int) bool { return actions[a].covers(actions[k]) }), a)
		}
	}
	return kept
}

func (a Action) covers(b Action) bool {
	const slack = 1 + 1e-9 // equal rates may have been summed in another order
	if a.Lane != b.Lane || a.Summons*slack < b.Summons && a.Summons < b.Summons*slack {
		return false
	}
	for slot, rate := range a.Rates {
		if rate*slack < b.Rates[slot] {
			return false
		}
	}
	return true
}
