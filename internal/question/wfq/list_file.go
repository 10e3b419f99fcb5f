package wfq

import "github.com/creel-calc/creel/internal/question"

func fileQuestions() []question.Question {
	return []question.Question{saveQuestion(), modQuestion()}
}
