package fish

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// ownField declares --own. Read it with owned.
func ownField(f *question.Form) *question.Field[[]string] {
	return f.List("own", "the rods, lines, bobbers and enchants that you own, separated by commas; starter gear goes without saying").
		Choices(partChoices).Label("Gear owned")
}

// owned returns what the player has: at least the starter gear.
func owned(g *fish.Game, field *question.Field[[]string]) (plan.Kit, error) {
	return question.Resolve(field, func(names []string) (plan.Kit, error) { return plan.Own(g, names...) })
}

// eraField declares --era. Read it with launchOnly.
func eraField(f *question.Form) *question.Field[string] {
	return f.Text("era", "launch for only the gear in the game on 2026-03-04, or all").OneOf("launch", "all").Default("all")
}

func launchOnly(field *question.Field[string]) (bool, error) {
	era, err := question.Word(field)
	return era == string(fish.Launch), err
}

// goalField declares --goal. Read it with goalOf.
func goalField(f *question.Form) *question.Field[string] {
	return f.Text("goal", "what to earn: money or xp").Default("money").Choices(func() []question.Choice {
		return []question.Choice{{ID: "money", Name: "Money"}, {ID: "xp", Name: "XP"}}
	})
}

// goalOf returns the goal, and its id.
func goalOf(field *question.Field[string]) (fish.Goal, string, error) {
	id, err := question.Word(field)
	if id == "xp" {
		return fish.XP{}, id, err
	}
	return fish.Money{}, id, err
}

// limitInput is --era, --own and --budget, which limit a search.
type limitInput struct {
	form   *question.Form
	era    *question.Field[string]
	own    *question.Field[[]string]
	budget *question.Field[float64]
}

func limitInputs(f *question.Form) limitInput {
	defer f.Group("Gear", question.AboutQuestion)()
	return limitInput{f, eraField(f), ownField(f),
		f.Number("budget", "the most to spend on a build's parts, beyond what you own").Range(0, 1e12).Unit("coins")}
}

// get returns a search that holds only the limits.
func (in limitInput) get(g *fish.Game) (s plan.Search, err error) {
	if s.LaunchOnly, err = launchOnly(in.era); err != nil {
		return s, err
	}
	if in.own.Given() {
		kit, err := owned(g, in.own)
		if err != nil {
			return s, err
		}
		s.Owned = &kit
		if later := gearNames(kit, func(part fish.Gear) bool { return part.Era != fish.Launch }); s.LaunchOnly && !later.IsZero() {
			in.form.Note("{--era launch} leaves out your %s.", later)
		}
	}
	if in.budget.Given() {
		s.Budget = new(in.budget.Get())
		in.form.Note("A budget of %s buys only gear that is sold. An enchant counts if {--own} lists it.", report.Money(*s.Budget))
		if unsold := gearNames(plan.Everything(g), func(part fish.Gear) bool {
			return !part.Sold && !part.Starter && (part.Era == fish.Launch || !s.LaunchOnly) && (s.Owned == nil || !s.Owned.Has(part.ID))
		}); !unsold.IsZero() {
			in.form.Note("Not sold, so left out unless {--own} lists them: %s. See {creel fish gear} for how to get them.", unsold)
		}
	}
	return s, nil
}

// gearNames lists the rods, lines and bobbers of a kit that pass a test.
func gearNames(kit plan.Kit, wanted func(fish.Gear) bool) message.Message {
	var found []string
	for _, part := range slices.Concat(kit.Rods, kit.Lines, kit.Bobbers) {
		if wanted(part) {
			found = append(found, part.Name)
		}
	}
	return message.And(found)
}
