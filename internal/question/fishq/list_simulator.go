package fishq

import "github.com/creel-calc/creel/internal/question"

func simulatorQuestions() []question.Question {
	return []question.Question{simulateQuestion()}
}
