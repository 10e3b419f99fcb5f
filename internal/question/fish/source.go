package fish

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/question"
)

// Game describes Fish! for a citation.
func Game() question.Game {
	return question.Game{
		Source: "Fish! in its version of 2026-03-04 (the game's logic, the Fish! Appraiser and the wiki)",
		Names: func() []question.Choice {
			return slices.Concat(fishChoices(), partChoices(), allSpotChoices(), poolChoices())
		},
	}
}

// Prose lists the words of the game's tables that answers pass to [message.Prose], for a catalog to translate.
func Prose() []string {
	g := fish.Default()
	all := slices.Concat(gearKinds(), words(fish.Times()...), words(fish.Weathers()...), []string{"anywhere", fish.None})
	for _, word := range slices.Concat(words(fish.Times()...), words(fish.Weathers()...)) {
		all = append(all, title(word))
	}
	for _, gear := range slices.Concat(g.Rods(), g.Lines(), g.Bobbers()) {
		if gear.Area == "" { // The rest are shown as the name of a place.
			all = append(all, gear.Obtained)
		}
		all = append(all, gear.Note)
	}
	all = append(all, "Luck", "Attraction", "Big Catch", "Max Weight (kg)", "Strength", "Expertise")
	rules, _ := g.Rules(fish.Datamine) // The game's own tables have it.
	for _, prize := range rules.Constants().Scrap {
		all = append(all, prize.Name)
	}
	for _, e := range g.Enchants() {
		if all = append(all, e.Active); e.ID == fish.None {
			all = append(all, e.Name)
		}
	}
	for _, m := range g.Mutations() {
		if m.ID == fish.None {
			all = append(all, m.Name)
		}
	}
	for _, s := range g.Data().Species {
		all = append(all, s.Water...)
	}
	return all
}
