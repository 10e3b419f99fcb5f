package wfq

import "github.com/creel-calc/creel/internal/question"

func huntQuestions() []question.Question {
	return []question.Question{targetQuestion(), journalQuestion()}
}
