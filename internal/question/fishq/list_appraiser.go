package fishq

import "github.com/creel-calc/creel/internal/question"

func appraiserQuestions() []question.Question {
	return []question.Question{
		best(), rate(), odds(), appraise(), weight(), luck(), xp(), scrap(),
		solveMax(), solveMin(), solvePrice(), species(), gear(),
	}
}
