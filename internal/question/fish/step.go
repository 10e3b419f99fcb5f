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
			MoneyPerHour: step.Money, XPPerHour: step.XP, step: step,
		}
		for _, s := range step.Species {
			v.Species = append(v.Species, s.ID)
		}
		for _, e := range step.RollUntil {
			v.RollUntil = append(v.RollUntil, e.ID)
		}
		if step.Level > 0 {
			v.Level = &step.Level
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

// changes names the parts of a step's setup that are neither those of the step
// before nor just bought.
func changes(before, step stepView) message.Message {
	was, now := outfit{before.SetupView}.Parts(), outfit{step.SetupView}.Parts()
	if step.Enchant == fish.None {
		now = slices.DeleteFunc(now, func(name string) bool { return name == step.build.Enchant.Name })
	}
	return message.List(slices.DeleteFunc(now, func(name string) bool {
		return slices.Contains(was, name) || slices.ContainsFunc(step.Buy, func(p purchaseView) bool { return p.Kind == fishplan.GearKind && p.Name == name })
	}))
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

// goalPerHour shows an hour's worth of a goal, by its id.
func goalPerHour(goal string, amount float64) report.Cell {
	if goal == "xp" {
		return report.Quantity(amount, 0, "XP")
	}
	return report.Money(amount).Shown("%s", wholeCoins(amount))
}
