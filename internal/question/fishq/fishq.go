// Package fishq holds the questions about Fish!, one a file, and the inputs that they share.
package fishq

import "github.com/creel-calc/creel/internal/question"

// Questions lists the questions about Fish!.
func Questions() []question.Question {
	return []question.Question{
		best(), upgrade(), target(), rate(), odds(),
		appraise(), weight(), luck(), xp(), scrap(), species(), gear(),
		simulateQuestion(), unluckyQuestion(), fitQuestion(), solveMax(), solveMin(), solvePrice(),
	}
}
