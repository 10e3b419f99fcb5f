package fish

import (
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

func gearChoices(list func(*fish.Game) []fish.Gear) func() []question.Choice {
	return func() []question.Choice {
		return lists.Map(list(fish.Default()), func(g fish.Gear) question.Choice { return question.Choice{ID: g.ID, Name: g.Name} })
	}
}

func enchantChoices() []question.Choice {
	return lists.Map(fish.Default().Enchants(), func(e fish.Enchant) question.Choice { return question.Choice{ID: e.ID, Name: e.Name} })
}

// partChoices lists every rod, line, bobber and enchant.
func partChoices() []question.Choice {
	under := func(heading message.Text, choices []question.Choice) []question.Choice {
		for i := range choices {
			choices[i].Group = heading.Message()
		}
		return choices
	}
	rods, enchants := gearChoices((*fish.Game).Rods)(), enchantChoices()
	for i := range rods {
		rods[i].Extras = enchants
	}
	return slices.Concat(under("Rods", rods), under("Lines", gearChoices((*fish.Game).Lines)()),
		under("Bobbers", gearChoices((*fish.Game).Bobbers)()), under("Enchants", enchantChoices()))
}

// spotChoices lists the spots where it is known what bites.
func spotChoices() []question.Choice {
	return lists.Map(fish.Default().KnownSpots(), spotChoice)
}

func allSpotChoices() []question.Choice {
	return lists.Map(fish.Default().Spots(), spotChoice)
}

func spotChoice(s fish.Spot) question.Choice { return question.Choice{ID: s.ID, Name: s.Name} }

func poolChoices() []question.Choice {
	return lists.Map(fish.Default().Pools(), func(p fish.Pool) question.Choice { return question.Choice{ID: p.ID, Name: p.Name} })
}

func mutationChoices() []question.Choice {
	return lists.Map(fish.Default().Mutations(), func(m fish.Mutation) question.Choice { return question.Choice{ID: m.ID, Name: m.Name} })
}

func rarityChoices() []question.Choice {
	return lists.Map(fish.Default().Datamine().Constants().Rarities, func(r fish.Rarity) question.Choice { return question.Choice{ID: r.ID, Name: r.Name} })
}

// fishChoices lists the community's species, which include all the game's live ones.
func fishChoices() []question.Choice {
	return lists.Map(fish.Default().Data().Species, func(s fish.Species) question.Choice { return question.Choice{ID: s.ID, Name: s.Name} })
}

func words[T ~string](values ...T) []string {
	return lists.Map(values, func(value T) string { return string(value) })
}

func relicChoices() []question.Choice {
	return lists.Map(fish.Default().Relics(), func(r fish.Relic) question.Choice { return question.Choice{ID: r.ID, Name: r.Name} })
}

func areaChoices() []question.Choice { return lists.Map(fish.Default().Areas(), areaChoice) }

func areaChoice(a fish.Area) question.Choice { return question.Choice{ID: a.ID, Name: a.Name} }

// indexChoices lists, area by area, the catch that opens it and the species of its index.
// A species of two indexes is under both.
func indexChoices() (choices []question.Choice) {
	g := fish.Default()
	for _, area := range fishplan.Indexed(g) {
		species := slices.SortedFunc(slices.Values(g.Index(area)), func(a, b fish.Species) int { return strings.Compare(a.Name, b.Name) })
		if key, err := g.Datamine().Species(area.GateCatch); err == nil {
			species = append([]fish.Species{key}, species...)
		}
		for _, s := range species {
			choices = append(choices, question.Choice{ID: s.ID, Name: s.Name, Group: message.Name(area.Name)})
		}
	}
	return choices
}

// missingChoices is indexChoices without the catches that only open an area.
func missingChoices() []question.Choice {
	return slices.DeleteFunc(indexChoices(), func(c question.Choice) bool {
		return slices.ContainsFunc(fish.Default().Areas(), func(a fish.Area) bool { return a.GateCatch == c.ID })
	})
}
