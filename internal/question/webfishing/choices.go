package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
)

func waterChoices() []question.Choice {
	return lists.Map(webfishing.Waters(), func(w webfishing.Water) question.Choice {
		return question.Choice{ID: string(w), Name: waterName(w)}
	})
}

func baitChoices() []question.Choice {
	return lists.Map(webfishing.Default().Baits(), func(b webfishing.Bait) question.Choice {
		return question.Choice{ID: b.ID, Name: b.Name}
	})
}

func lureChoices() []question.Choice {
	return lists.Map(webfishing.Default().Lures(), func(l webfishing.Lure) question.Choice {
		return question.Choice{ID: l.ID, Name: l.Name}
	})
}

func sodaChoices() []question.Choice {
	sodas := lists.Map(webfishing.Default().Sodas(), func(s webfishing.Soda) question.Choice {
		return question.Choice{ID: s.ID, Name: s.Name}
	})
	return slices.Insert(sodas, 0, question.Choice{ID: "none", Name: "No soda"})
}

func speciesChoices() []question.Choice {
	return lists.Map(webfishing.Default().AllSpecies(), func(s webfishing.Species) question.Choice {
		return question.Choice{ID: s.ID, Name: s.Name}
	})
}

func qualityChoices() []question.Choice {
	return lists.Map(webfishing.Default().Grades(), func(g webfishing.Grade) question.Choice {
		return question.Choice{ID: g.ID, Name: g.Name}
	})
}

// addNamed adds to some ids those of the things that a list names, each once.
func addNamed[ID comparable](ids []ID, list *question.Field[[]string], find func(name string) (ID, error)) ([]ID, error) {
	for _, name := range list.Get() {
		id, err := find(name)
		if err != nil {
			return ids, list.Blame(err)
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids, nil
}
