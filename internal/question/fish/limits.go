package fish

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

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
		return []question.Choice{{ID: "money", Name: "Coins"}, {ID: "xp", Name: "XP"}}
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

// limitInput is --era and --budget, which limit a search together with the player's gear and areas.
type limitInput struct {
	form   *question.Form
	era    *question.Field[string]
	budget *question.Field[float64]
}

func limitInputs(f *question.Form) limitInput {
	defer f.Group("Gear", question.AboutQuestion)()
	return limitInput{f, eraField(f),
		f.Number("budget", "the most to spend on a build's parts, beyond what you own; without it, your coins").Range(0, mostCoins).Unit("coins")}
}

// get returns a search that holds the limits and the play. It keeps to the
// player's gear if keepToOwned, or if there are coins to spend.
func (in limitInput) get(g *fish.Game, p player, keepToOwned bool) (s plan.Search, err error) {
	s = plan.Search{Areas: p.Areas, Play: p.Play}
	if s.LaunchOnly, err = launchOnly(in.era); err != nil {
		return s, err
	}
	if in.budget.Given() || p.Money > 0 {
		s.Budget = new(in.budget.Or(p.Money))
		in.form.Note("A budget of %s buys only gear that is sold. An enchant counts if {--own} lists it.", report.Money(*s.Budget))
		if unsold := gearNames(plan.Everything(g), func(part fish.Gear) bool {
			return !part.Sold && (part.Era == fish.Launch || !s.LaunchOnly) && !p.Kit.Has(part.ID)
		}); !unsold.IsZero() {
			in.form.Detail("Not sold, so left out unless {--own} lists them: %s. See {creel fish gear} for how to get them.", unsold)
		}
	}
	if keepToOwned || s.Budget != nil {
		s.Owned = &p.Kit
		p.noteLooseEnchants(in.form)
		if later := gearNames(p.Kit, func(part fish.Gear) bool { return part.Era != fish.Launch }); s.LaunchOnly && !later.IsZero() {
			in.form.Note("{--era launch} leaves out your %s.", later)
		}
	}
	return s, nil
}

// gearNames lists the rods, lines and bobbers of a kit that pass a test.
func gearNames(kit plan.Kit, wanted func(fish.Gear) bool) message.Message {
	return message.And(lists.Map(lists.Filter(slices.Concat(kit.Rods, kit.Lines, kit.Bobbers), wanted), gearName))
}
