package wfq

import (
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
)

// gameInputs declares the inputs that change the game's tables. Every question
// calls it last, and gets its game from the function that it returns.
func gameInputs(*question.Form) func() (*webfishing.Game, error) {
	return func() (*webfishing.Game, error) { return webfishing.Default(), nil }
}
