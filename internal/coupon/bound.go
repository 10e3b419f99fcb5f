package coupon

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/sim"
)

// LowerBound returns the mean hours of a collector who knows every need in
// advance and meets no gate. No way of choosing actions does better, because
// the hours that it gives each action must cover the same needs within the same
// shares of rain and meteors: a linear programme for each collection.
//
// A programme takes milliseconds, so few are solved. What they save on the
// schedule, for the same samples, is taken off the schedule's better-known mean.
func (p *Problem) LowerBound(ctx context.Context, s Schedule, mean float64, seed uint64) (float64, error) {
	if len(p.Homes) == 0 {
		return 0, nil
	}
	samples := p.drawSamples(p.sampleCount(40_000, 300, 4000), sim.NewDice(seed, boundStream))
	r, limits := p.newRun(s, 0), p.priceLimits()
	var played, withForesight float64
	for _, l := range samples {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		needs := make([]float64, len(p.Homes)+2)
		for slot, need := range l.needs {
			needs[slot] = float64(need)
		}
		played += r.play(l)
		withForesight += maximize(needs, limits)
	}
	return mean * withForesight / played, nil
}

// priceLimits returns the dual programme's rows. It prices each slot's need, an
// hour of rain and an hour of meteors, so that no action earns more than its hour.
func (p *Problem) priceLimits() [][]float64 {
	waiting := Action{Lane: Dry, Rates: make([]float64, len(p.Homes))}
	var rows [][]float64
	for _, action := range append(slices.Clone(p.Actions), waiting) {
		var earned [lanes]float64
		if action.Lane != Void {
			earned[Rain], earned[Meteor] = p.RainShare+action.Summons, p.MeteorShare
			earned[action.Lane]--
		}
		rows = append(rows, append(slices.Clone(action.Rates), earned[Rain], earned[Meteor]))
	}
	return rows
}

// maximize returns the most that gains·y can be with y ≥ 0 and rows·y ≤ 1, by
// the simplex method. Every step is feasible, so stopping early still gives a
// bound.
func maximize(gains []float64, rows [][]float64) float64 {
	const tiny = 1e-9
	n := len(gains)
	table := make([][]float64, len(rows)+1)
	for i, row := range rows {
		table[i] = append(slices.Clone(row), 1)
	}
	goal := append(slices.Clone(gains), 0)
	table[len(rows)] = goal

	for range 20 * len(table) {
		column := slices.Index(goal, slices.Max(goal[:n]))
		leaving := -1
		for i, row := range table[:len(rows)] {
			if row[column] > tiny && (leaving < 0 || row[n]*table[leaving][column] < table[leaving][n]*row[column]) {
				leaving = i
			}
		}
		if goal[column] <= tiny || leaving < 0 {
			break
		}
		pivot(table, leaving, column)
	}
	return -goal[n]
}

// pivot swaps a row's variable with a column's.
func pivot(table [][]float64, leaving, column int) {
	lead := table[leaving]
	scale := 1 / lead[column]
	lead[column] = 1
	for j := range lead {
		lead[j] *= scale
	}
	for i, row := range table {
		if factor := row[column]; i != leaving && factor != 0 {
			row[column] = 0
			for j, x := range lead {
				row[j] -= factor * x
			}
		}
	}
}
