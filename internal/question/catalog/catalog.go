// Package catalog lists every question that Creel answers.
package catalog

import (
	"slices"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/explain"
	"github.com/creel-calc/creel/internal/question/fishq"
	"github.com/creel-calc/creel/internal/question/overrideq"
	"github.com/creel-calc/creel/internal/question/wfq"
)

// Questions returns all the questions, in the order in which to offer them.
func Questions() []question.Question {
	return slices.Concat(wfq.Questions(), fishq.Questions(), General())
}

// General returns the questions that are about both games.
func General() []question.Question {
	return []question.Question{explain.Question(), overrideq.Question()}
}
