// Package webfishing holds the questions about WEBFISHING, one a file, and the inputs that they share.
package webfishing

import "github.com/creel-calc/creel/internal/question"

// Questions lists the questions about WEBFISHING.
func Questions() []question.Question {
	return Game().Asks([]question.Question{
		planQuestion(), bestQuestion(), saveQuestion(), upgradeQuestion(), journalQuestion(), targetQuestion(),
		rateQuestion(), oddsQuestion(), luresQuestion(), qualityQuestion(), priceQuestion(), speciesQuestion(), reelQuestion(),
		eventsQuestion(), rankQuestion(), shopQuestion(), chestsQuestion(), buddiesQuestion(), scratchQuestion(),
		simulateQuestion(), unluckyQuestion(), modQuestion(), historyQuestion(),
	}...)
}
