// Package wfq holds the questions about WEBFISHING, one a file, and the inputs that they share.
package wfq

import (
	"slices"

	"github.com/creel-calc/creel/internal/question"
)

// Questions lists the questions about WEBFISHING.
func Questions() []question.Question {
	return slices.Concat(catchQuestions(), fileQuestions(), huntQuestions(), purchaseQuestions(), worldQuestions(), logQuestions())
}
