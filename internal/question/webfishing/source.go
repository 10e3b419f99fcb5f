package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/question"
)

// Game describes WEBFISHING for a citation.
func Game() question.Game {
	return question.Game{
		Source:      "WEBFISHING v1.12 (the game's own scripts and data)",
		EnglishOnly: true,
		Names: func() []question.Choice {
			return slices.Concat(speciesChoices(), baitChoices(), lureChoices(), sodaChoices())
		},
	}
}
