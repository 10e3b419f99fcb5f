package api

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/question"
)

// fieldName is an input's name in JSON.
func fieldName(param string) string { return strings.ReplaceAll(param, "-", "_") }

var inputInText = regexp.MustCompile(`\B--[\w-]+|^[A-Z]{3,}\b`)

// respell turns the inputs that text names as the command line does, --rod-power
// or SPECIES, into fields. Whatever else looks like one may be the user's own text.
func respell(text string, inputs []string) string {
	return inputInText.ReplaceAllStringFunc(text, func(match string) string {
		name, isFlag := strings.CutPrefix(match, "--")
		if !isFlag {
			name = strings.ToLower(name)
		}
		if slices.Contains(inputs, name) {
			return fieldName(name)
		}
		return match
	})
}

// inputNames returns the inputs that the question takes, and those that it was sent.
func inputNames(q question.Question, request question.Request) []string {
	inputs := slices.AppendSeq(slices.Collect(maps.Keys(request.Text)), maps.Keys(request.Files))
	for _, p := range q.Params() {
		inputs = append(inputs, p.Name)
	}
	return inputs
}

// renamePositional accepts a positional input under the name that the same
// thing has on the game's other routes.
func renamePositional(q question.Question, request question.Request) {
	switch q.Path {
	case "webfishing/species":
		rename(request.Text, "species", "name")
	case "fish/species":
		rename(request.Text, "fish", "name")
		rename(request.Text, "species", "name")
	case "webfishing/save":
		rename(request.Files, "save", "file")
	case "webfishing/mod":
		rename(request.Files, "mod", "path")
	}
}

func rename[T any](inputs map[string][]T, from, to string) {
	if len(inputs[from]) > 0 && len(inputs[to]) == 0 {
		inputs[to] = inputs[from]
		delete(inputs, from)
	}
}
