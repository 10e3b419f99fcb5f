package fishq

import "github.com/creel-calc/creel/internal/question"

func logQuestions() []question.Question {
	return []question.Question{fitQuestion(), unluckyQuestion()}
}
