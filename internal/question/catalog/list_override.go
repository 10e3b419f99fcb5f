package catalog

import (
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/overrideq"
)

func overrideQuestions() []question.Question {
	return []question.Question{overrideq.Question()}
}
