package wfq

import "github.com/creel-calc/creel/internal/question"

func catchQuestions() []question.Question {
	return []question.Question{bestQuestion(), rateQuestion(), oddsQuestion(), qualityQuestion(), priceQuestion(), speciesQuestion(), reelQuestion()}
}
