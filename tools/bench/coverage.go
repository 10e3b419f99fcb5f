package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/testutil/fittest"
)

const (
	logsPerTrial = 300
	// leastCoverage is 95% less 3.5 standard errors, which chance should pass in all the cells.
	leastCoverage = 0.906
)

// coverage fits simulated logs of species whose truth is known.
func coverage(b *bench) error {
	trials, err := coverageTrials()
	if err != nil {
		return err
	}
	scores := make([]fittest.Score, len(trials))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, trial := range trials {
		group.Go(func() (err error) {
			scores[i], err = trial.Run(rand.New(rand.NewPCG(1, uint64(i))), logsFor(trial), fittest.AnyTruth)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}

	table := b.report.Table("Coverage of fish fit's 95% intervals",
		"Rules", "Big Catch", "Rod", "Mutations", "Catches", "Min kg", "Max kg", "Floor", "Ceiling", "Min error / algebra's", "Result")
	table.Say("%d logs a row (four times that at 40 catches and no Big Catch), each of a new species. A cell is the share of intervals that hold the truth (standard error 1.3 points), "+
		"then their median width as a share of the true range. \"open\" means that most logs cannot determine the value. "+
		"The rod's limit is given as a share of the range.", logsPerTrial)
	var covered, estimates float64
	flagged, catches := 0, 0
	for i, t := range trials {
		s := scores[i]
		row := []report.Cell{
			report.Text(t.Rules.ID()), report.Text(strings.ReplaceAll(strings.Trim(fmt.Sprint(t.BigCatch), "[]"), " ", ", ")),
			report.Text("-"), report.Text("no"), report.Int(t.Catches),
		}
		if t.RodAt > 0 {
			row[2] = report.Percent(t.RodAt)
		}
		if t.Mutations {
			row[3] = report.Text("yes")
		}
		for j, share := range s.Covered {
			width := "open"
			if s.Determined[j] > 0.5 {
				width, covered, estimates = report.Number(100*s.Width[j], 2).Text+"%", covered+share, estimates+1
			}
			row = append(row, report.Text(fmt.Sprintf("%.0f%% (%s)", 100*share, width)))
		}
		ratio, mostRatio := s.Error/s.AlgebraError, math.Inf(1)
		if againstAlgebra(t) {
			mostRatio = 0.8
		}
		table.Row(append(row, report.Number(ratio, 2), b.verdict(slices.Min(s.Covered[:]) >= leastCoverage && ratio <= mostRatio))...)
		flagged, catches = flagged+s.Flagged, catches+t.Catches*logsFor(t)
	}
	b.report.Section("").Figure("Coverage over all cells that are not open", report.Percent(covered/estimates)).
		Figure("True catches flagged as impossible", report.Text(fmt.Sprintf("%d of %s", flagged, report.Int(catches))))
	return nil
}

// againstAlgebra reports whether a trial has a target for its error.
func againstAlgebra(t fittest.Trial) bool {
	return t.Catches == 40 && slices.Equal(t.BigCatch, []float64{0})
}

func logsFor(t fittest.Trial) int {
	if againstAlgebra(t) { // A ratio of medians is noisier than a share.
		return 4 * logsPerTrial
	}
	return logsPerTrial
}

func coverageTrials() (trials []fittest.Trial, err error) {
	for _, c := range []struct {
		rules     string
		bigCatch  []float64
		rodAt     float64
		mutations bool
	}{
		{fish.Documented, []float64{0}, 0, false},
		{fish.Documented, []float64{90}, 0, true},
		{fish.Documented, []float64{-90}, 0, false},
		{fish.Documented, []float64{0}, 0.7, false},
		{fish.Documented, []float64{-50, 15, 100}, 0.7, true},
		{fish.Appraiser, []float64{150}, 0, true},
		{fish.Datamine, []float64{0}, 0, true},
		{fish.Datamine, []float64{65}, 0, false},
		{fish.Datamine, []float64{-100}, 0.7, false},
	} {
		rules, err := fish.Default().Rules(c.rules)
		if err != nil {
			return nil, err
		}
		for _, catches := range []int{10, 40, 200} {
			trials = append(trials, fittest.Trial{Rules: rules, Catches: catches, BigCatch: c.bigCatch, RodAt: c.rodAt, Mutations: c.mutations})
		}
	}
	return trials, nil
}
