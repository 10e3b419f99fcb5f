package catalog

import (
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/explain"
	"github.com/creel-calc/creel/internal/question/overrideq"
)

// General returns the questions that are about both games.
func General() []question.Question {
	return []question.Question{explain.Question(), overrideq.Question()}
}
