package wfq

import "github.com/creel-calc/creel/internal/question"

func worldQuestions() []question.Question {
	return []question.Question{
		eventsQuestion(), rankQuestion(), shopQuestion(), chestsQuestion(), buddiesQuestion(), scratchQuestion(), simulateQuestion(),
	}
}
