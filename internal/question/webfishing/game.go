package webfishing

import (
	"context"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/mods"
	"github.com/creel-calc/creel/internal/question/shared/overrides"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/mod"
)

// withGame ends a question's form with [gameInputs], and answers in the game that they give.
func withGame[A question.Answer](f *question.Form, answer func(context.Context, *webfishing.Game) (A, error)) question.Func[A] {
	loadGame := gameInputs(f)
	return func(ctx context.Context) (none A, _ error) {
		game, err := loadGame()
		if err != nil {
			return none, err
		}
		return answer(ctx, game)
	}
}

// gameInputs declares the inputs that change the game's tables, and returns what makes the game.
func gameInputs(f *question.Form) func(more ...mod.Fish) (*webfishing.Game, error) {
	mods, overrides := mods.Declare(f), overrides.Declare(f)
	return func(more ...mod.Fish) (*webfishing.Game, error) { return mods.Game(overrides.Webfishing, more...) }
}
