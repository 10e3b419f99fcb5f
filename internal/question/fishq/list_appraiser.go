package fishq

import "github.com/creel-calc/creel/internal/question"

func appraiserQuestions() []question.Question {
	return []question.Question{}
}
