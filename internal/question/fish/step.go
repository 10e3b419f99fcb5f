package fish

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/prob"
)

// A stepView is one step of a plan: some purchases, then some fishing.
type stepView struct {
	Buy []purchaseView `json:"buy" doc:"What is bought before the fishing."`
	SetupView
	Hours        float64         `json:"hours" doc:"The mean; 0 for a last step that only buys."`
	Until        message.Message `json:"until"`
	Species      []string        `json:"species" doc:"Those that the step waits for."`
	Level        *int            `json:"level" doc:"The level that it waits for, if any."`
	RollUntil    []string        `json:"roll_until" doc:"Roll every relic until one of these enchants comes; empty to roll none."`
	MoneyPerHour float64         `json:"money_per_hour"`
	XPPerHour    float64         `json:"xp_per_hour"`

	step fishplan.Step
}

func viewSteps(g *fish.Game, steps []fishplan.Step) []stepView {
	views := []stepView{}
	for i, step := range steps {
		v := stepView{
			Buy: viewPurchases(g, step.Buy), SetupView: viewSetup(step.Setup), Hours: step.Hours, Species: []string{}, RollUntil: []string{},
			Level: question.OrNull(step.Level), MoneyPerHour: step.Money, XPPerHour: step.XP, step: step,
		}
		for _, s := range step.Species {
			v.Species = append(v.Species, s.ID)
		}
		for _, e := range step.RollUntil {
			v.RollUntil = append(v.RollUntil, e.ID)
		}
		due := 0.0
		if i+1 < len(steps) {
			due = fishplan.Cost(steps[i+1].Buy)
		}
		v.Until = until(step, due)
		views = append(views, v)
	}
	return views
}

// until says what ends a step, after which some coins are due.
func until(step fishplan.Step, due float64) message.Message {
	var ends []message.Message
	if len(step.Species) > 0 {
		ends = append(ends, firstOf(namesOf(step.Species, speciesName), 2))
	}
	if step.Level > 0 {
		ends = append(ends, message.New("level %d", step.Level))
	}
	if step.Sales > 0 {
		ends = append(ends, message.New("%d fish sold", step.Sales))
	}
	if due > 0 {
		ends = append(ends, report.Money(due).Message())
	}
	return message.List(ends)
}

// firstOf lists some names, or the first few and a count of the rest.
func firstOf(names []string, most int) message.Message {
	if len(names) <= most {
		return message.And(names)
	}
	return message.New("%s and %d more", message.List(names[:most-1]), len(names)-most+1)
}

// addSteps adds a table of steps. The gear of the first is for the caller to name.
func addSteps(r *report.Report, title message.Text, steps []stepView) *report.Section {
	s, switches := r.Table(title, "Time", "Spot", "Until you have"), make([][]string, len(steps))
	for i := 1; i < len(steps); i++ {
		was, now := steps[i-1].build, steps[i].build
		switches[i] = slices.DeleteFunc(partNames(now), func(name string) bool { return slices.Contains(partNames(was), name) })
	}
	switching := slices.ContainsFunc(switches, func(parts []string) bool { return len(parts) > 0 })
	if switching {
		s.Columns = slices.Insert(s.Columns, 2, message.New("Switch to"))
	}
	for i, step := range steps {
		row := []report.Cell{report.Hours(step.Hours), report.Text(step.setup.Spot.Name)}
		if switching {
			row = append(row, report.Words("%s", message.List(switches[i])))
		}
		s.Row(append(row, report.Words("%s", step.Until))...)
	}
	return s
}

// partNames names a build's rod, line and bobber, and its enchant if it has one.
func partNames(b fish.Build) []string {
	names := []string{b.Rod.Name, b.Line.Name, b.Bobber.Name}
	if b.Enchant.ID != fish.None {
		names = append(names, b.Enchant.Name)
	}
	return names
}

// HoursView is how long a plan takes.
type HoursView struct {
	MeanHours question.Maybe `json:"mean_hours"`
	Hours50   question.Maybe `json:"hours_50" doc:"Null where only the mean is worked out."`
	Hours90   question.Maybe `json:"hours_90"`
}

// viewHours describes a sample of hours, or else one figure that stands for all three.
func viewHours(sample prob.Sample, otherwise question.Maybe) HoursView {
	if sample == nil {
		return HoursView{otherwise, otherwise, otherwise}
	}
	return HoursView{question.Maybe(sample.Mean()), question.Maybe(sample.Quantile(0.5)), question.Maybe(sample.Quantile(0.9))}
}

// planSeed declares the --seed of a plan, which has a default so that an answer does not change by itself.
func planSeed(f *question.Form) *question.Field[int] {
	return f.Int("seed", "the seed of the sampled hours").Range(0, 1<<53).Default(1).Advanced()
}
