package wfq

import "github.com/creel-calc/creel/internal/question"

func logQuestions() []question.Question {
	return []question.Question{unluckyQuestion()}
}
