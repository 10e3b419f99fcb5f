package fish

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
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
			Buy: viewPurchases(g, step.Buy), SetupView: viewSetup(step.Setup), Hours: step.Hours,
			Species: lists.Map(step.Species, speciesID), RollUntil: lists.Map(step.RollUntil, enchantID),
			Level: question.OrNull(step.Level), MoneyPerHour: step.Money, XPPerHour: step.XP, step: step,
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
		ends = append(ends, message.Few(lists.Map(step.Species, speciesName), 1))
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

// addSteps adds a table of steps. The gear of the first is for the caller to name.
func addSteps(r *report.Report, title message.Text, steps []stepView) *report.Section {
	s, switching := r.Table(title, "Time", "Spot", "Switch to", "Until you have"), false
	for i, step := range steps {
		before := partNames(steps[max(0, i-1)].build)
		switches := slices.DeleteFunc(partNames(step.build), func(name string) bool { return slices.Contains(before, name) })
		switching = switching || len(switches) > 0
		s.Row(report.Hours(step.Hours), report.Text(step.setup.Spot.Name), report.Words("%s", message.List(switches)), report.Words("%s", step.Until))
	}
	if !switching {
		s.DropColumn(2)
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
