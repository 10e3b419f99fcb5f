// Package fishq holds the questions about Fish!, one a file, and the inputs that they share.
package fishq

import (
	"slices"

	"github.com/creel-calc/creel/internal/question"
)

// Questions lists the questions about Fish!.
func Questions() []question.Question {
	return slices.Concat(appraiserQuestions(), planQuestions(), simulatorQuestions(), logQuestions())
}
