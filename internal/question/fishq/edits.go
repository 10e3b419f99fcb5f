package fishq

import (
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/fish"
)

// editsInput is what a player changes about the game itself.
type editsInput struct{}

func declareEdits(*question.Form) *editsInput { return &editsInput{} }

// game returns the game to answer about.
func (*editsInput) game() (*fish.Game, error) { return fish.Default(), nil }
