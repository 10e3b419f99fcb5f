package wfq

import (
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
)

// A savedPlayer is a player read from a save or a player code.
type savedPlayer struct {
	webfishing.Player
	// Selected holds the bait and lure in use. Its Bait is empty if there is none.
	Selected webfishing.Setup
}

// savedInputs declares the inputs that bring a whole player. The function that
// it returns gives nil if none was given.
func savedInputs(*question.Form) func(*webfishing.Game) (*savedPlayer, error) {
	return func(*webfishing.Game) (*savedPlayer, error) { return nil, nil }
}
