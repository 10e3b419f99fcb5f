package fish

import (
	"slices"

	"github.com/creel-calc/creel/internal/question"
)

// Game describes Fish! for a citation.
func Game() question.Game {
	return question.Game{
		Source: "Fish! in its version of 2026-03-04 (the game's logic, the Fish! Appraiser and the wiki)",
		Names: func() []question.Choice {
			named := slices.Concat(fishChoices(), partChoices(), allSpotChoices(), poolChoices())
			return slices.DeleteFunc(named, func(c question.Choice) bool { return c.ID == "none" })
		},
	}
}
