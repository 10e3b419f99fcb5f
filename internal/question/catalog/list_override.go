package catalog

import "github.com/creel-calc/creel/internal/question"

func overrideQuestions() []question.Question {
	return []question.Question{}
}
