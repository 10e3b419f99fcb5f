package coupon

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/sim"
)

// A Helper fills slots beside any action, in one of several ways at a time.
type Helper []Help

// A Help is one way for a [Helper] to work.
type Help struct {
	Rates []float64
	// Takes is the part of each hour that it takes from the action.
	Takes float64
}

// LowerBound returns the mean hours of a collector who knows every need in
// advance. No way of choosing actions does better, because the hours that it
// gives each action must cover the same needs within the same shares of rain and
// meteors: a linear programme for each collection.
//
// Few programmes are solved. What they save on the schedule, for the same samples,
// is taken off the schedule's better-known mean.
func (p *Problem) LowerBound(ctx context.Context, s Schedule, mean float64, seed uint64) (float64, error) {
	return p.LowerBoundWith(ctx, p.Actions, nil, s, mean, seed)
}

// LowerBoundWith is [Problem.LowerBound] for a collector who has other actions and
// some helpers from the start, and so needs no opening.
func (p *Problem) LowerBoundWith(ctx context.Context, actions []Action, helpers []Helper, s Schedule, mean float64, seed uint64) (float64, error) {
	if len(p.Homes) == 0 {
		return 0, nil
	}
	r, programme := p.newRun(s, 0, seed), p.newProgramme(actions, helpers)
	needs := make([]float64, len(programme.scale))
	var played, withForesight float64
	for _, l := range p.drawSamples(p.sampleCount(40_000, 300, 2000), sim.NewDice(seed, boundStream)) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		for slot, need := range l.needs {
			needs[slot] = float64(need)
		}
		if slices.Contains(p.Homes, Void) && len(p.Opening) == 0 {
			needs[len(p.Homes)] = l.voidAt
		}
		played += r.play(l)
		withForesight += programme.solve(needs)
	}
	return mean * min(1, withForesight/played), nil
}

// newProgramme has a variable for the hours of each action and each help. Its rows
// are the slots, and then the hours outside the Void, those of rain and of meteors
// to spare, and each helper's hours to spare.
func (p *Problem) newProgramme(actions []Action, helpers []Helper) *programme {
	var costs []float64
	var columns [][]float64
	// hour returns what some hours of a lane add to the rows after the slots.
	hour := func(lane Lane, hours, summons float64) []float64 {
		var spare [lanes]float64
		if lane != Void {
			spare[Dry], spare[Rain], spare[Meteor] = hours, hours*(p.RainShare+summons), hours*p.MeteorShare
		}
		if lane == Rain || lane == Meteor {
			spare[lane] -= hours
		}
		return append([]float64{spare[Dry], spare[Rain], spare[Meteor]}, slices.Repeat([]float64{hours}, len(helpers))...)
	}
	waiting := Action{Lane: Dry, Rates: make([]float64, len(p.Homes))}
	for _, a := range append(slices.Clip(actions), waiting) {
		costs, columns = append(costs, 1), append(columns, slices.Concat(a.Rates, hour(a.Lane, 1, a.Summons)))
	}
	for i, helper := range helpers {
		for _, help := range helper {
			column := slices.Concat(help.Rates, hour(Dry, help.Takes, 0))
			column[len(column)-len(helpers)+i]--
			costs, columns = append(costs, help.Takes), append(columns, column)
		}
	}
	return newProgramme(costs, columns)
}
