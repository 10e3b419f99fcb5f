package fishq

import "github.com/creel-calc/creel/internal/question"

func planQuestions() []question.Question {
	return []question.Question{target(), upgrade()}
}
