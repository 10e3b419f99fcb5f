// Package waits holds --chance and the part of an answer that says how long a
// success takes.
package waits

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// A Chance is the --chance input: how sure of success the player wants to be.
type Chance struct{ field *question.Field[float64] }

// DeclareChance declares --chance.
func DeclareChance(f *question.Form) Chance {
	const help = "a chance to reach, beside 50% and 90%: 0.99, or 99%"
	return Chance{f.Number("chance", help).Range(0, 100).Share().Label("Chance wanted")}
}

// Levels returns 0.5, 0.9 and any chance asked for, in ascending order.
func (c Chance) Levels() ([]float64, error) {
	levels := []float64{0.5, 0.9}
	if !c.field.Given() {
		return levels, nil
	}
	const least, most = 1e-6, 1 - 1e-6
	asked := c.field.Get()
	switch {
	case asked == 1:
		return nil, c.field.Errorf("{--chance} 1 could mean 1%% or certainty, which never comes: write 0.01 or 0.99")
	case asked > 1:
		asked /= 100
	}
	if asked < least || asked > most {
		return nil, c.field.Errorf("{--chance} must be from 0.0001%% to 99.9999%%, since no wait makes a catch certain: try 0.99")
	}
	levels = append(levels, asked)
	slices.Sort(levels)
	return slices.Compact(levels), nil
}

// A Duration is a random wait, such as a prob.Tries, or a prob.Wait in hours.
type Duration interface {
	Mean() float64
	CDF(t float64) float64
	Quantile(chance float64) float64
}

// A Milestone is what it takes to reach a chance of success.
type Milestone struct {
	Chance float64        `json:"chance"`
	Bites  question.Maybe `json:"bites" doc:"Bites until it is hooked, before the fight."`
	Hours  question.Maybe `json:"hours" doc:"Hours until it is landed, counting lost fish and any wait for an event."`
}

// Milestones returns the bites and hours for each of [Chance.Levels].
func Milestones(levels []float64, bites, hours Duration) []Milestone {
	milestones := make([]Milestone, len(levels))
	for i, chance := range levels {
		milestones[i] = Milestone{chance, question.Maybe(bites.Quantile(chance)), question.Maybe(hours.Quantile(chance))}
	}
	return milestones
}

// Section adds the milestones as a table under a chart of chance against
// hours. The mean comes with the chance that it gives, so that nobody takes it
// for enough. It adds nothing if success never comes.
func Section(r *report.Report, milestones []Milestone, bites, hours Duration) *report.Section {
	if mean := hours.Mean(); math.IsInf(mean, 0) || math.IsNaN(mean) {
		return &report.Section{}
	}
	s := r.Table("How long it takes", "Chance", "Bites", "Time")
	meanBites := report.Short(bites.Mean())
	s.Say(message.Plural(cpu.Bit(meanBites.Text == "1"), "On average it takes %s bite or %s, but fishing that long gives only a %s%% chance.",
		"On average it takes %s bites or %s, but fishing that long gives only a %s%% chance."),
		meanBites, report.Hours(hours.Mean()), report.Number(100*hours.CDF(hours.Mean()), 1))
	s.Chart = ChanceCurve(hours)
	for _, m := range milestones {
		s.Row(report.Percent(m.Chance), report.Number(float64(m.Bites), 0), report.Hours(float64(m.Hours)))
	}
	return s
}

// ChanceCurve draws the chance of being done against hours, up to 99%.
func ChanceCurve(hours Duration) report.Curves {
	const points = 100
	end := hours.Quantile(0.99)
	curve := report.Series{Name: message.New("Chance of being done")}
	for i := range points + 1 {
		t := end * float64(i) / points
		curve.Points = append(curve.Points, report.Point{X: t, Y: hours.CDF(t)})
	}
	return report.Curves{
		X:      report.Axis{Label: "Time spent fishing", Show: report.Hours},
		Y:      report.Axis{Label: "Chance of being done", Show: report.Percent},
		Series: []report.Series{curve},
		XMarks: []report.Mark{{Label: message.New("50%"), At: hours.Quantile(0.5)}, {Label: message.New("90%"), At: hours.Quantile(0.9)}},
	}
}
