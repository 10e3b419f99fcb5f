package webfishing

import (
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/mods"
	"github.com/creel-calc/creel/internal/question/shared/overrides"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/mod"
)

// gameInputs declares the inputs that change the game's tables. Every question
// calls it last, and gets its game from the function that it returns.
func gameInputs(f *question.Form) func(more ...mod.Fish) (*webfishing.Game, error) {
	mods, overrides := mods.Declare(f), overrides.Declare(f)
	return func(more ...mod.Fish) (*webfishing.Game, error) { return mods.Game(overrides.Webfishing, more...) }
}
