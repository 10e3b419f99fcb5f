// Package fish holds the questions about Fish!, one a file, and the inputs that they share.
package fish

import "github.com/creel-calc/creel/internal/question"

// Questions lists the questions about Fish!.
func Questions() []question.Question {
	return Game().Asks([]question.Question{
		planQuestion(), enchantQuestion(), indexQuestion(), playerQuestion(),
		bestQuestion(), upgradeQuestion(), targetQuestion(), rateQuestion(), oddsQuestion(),
		appraiseQuestion(), weightQuestion(), luckQuestion(), xpQuestion(), scrapQuestion(),
		speciesQuestion(), gearQuestion(), simulateQuestion(), unluckyQuestion(), fitQuestion(),
		solveMaxQuestion(), solveMinQuestion(), solvePriceQuestion(),
	}...)
}
