package wfq

import "github.com/creel-calc/creel/internal/question"

func purchaseQuestions() []question.Question {
	return []question.Question{upgrade()}
}
