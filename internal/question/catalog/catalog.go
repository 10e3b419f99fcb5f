// Package catalog lists every question that Creel answers.
package catalog

import (
	"slices"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/explain"
	fishquestions "github.com/creel-calc/creel/internal/question/fish"
	"github.com/creel-calc/creel/internal/question/shared/overrides"
	wfquestions "github.com/creel-calc/creel/internal/question/webfishing"
)

// Questions returns all the questions, in the order in which to offer them.
func Questions() []question.Question {
	return slices.Concat(wfquestions.Questions(), fishquestions.Questions(), General())
}

// General returns the questions that are about both games.
func General() []question.Question {
	return fishquestions.Game().Asks(wfquestions.Game().Asks(explain.Question(), overrides.Question())...)
}
