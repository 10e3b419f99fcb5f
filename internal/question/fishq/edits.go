package fishq

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/overrideq"
)

// editsInput is what a player changes about the game itself.
type editsInput struct{ overrides overrideq.Input }

func declareEdits(f *question.Form) *editsInput {
	defer f.Group("Game data")()
	return &editsInput{overrideq.Declare(f)}
}

// game returns the game to answer about.
func (in *editsInput) game() (*fish.Game, error) { return in.overrides.Fish(fish.Default()) }
