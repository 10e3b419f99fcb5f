package api

import (
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// fieldName is an input's name in JSON.
func fieldName(param string) string { return strings.ReplaceAll(param, "-", "_") }

// spell renders a message with its inputs named as fields.
func spell(m message.Message, language message.Catalog) string {
	return m.Render(language, func(s message.Span) string {
		if s.Kind != message.InputKind {
			return s.Text
		}
		name, value := s.Input()
		return strings.TrimSpace(fieldName(name) + " " + value)
	})
}

// resolveAliases moves what was sent under an input's alias to its own name.
func resolveAliases(q question.Question, request question.Request) {
	for _, p := range q.Params() {
		for _, alias := range p.Aliases {
			rename(request.Text, alias, p.Name)
			rename(request.Files, alias, p.Name)
		}
	}
}

func rename[T any](inputs map[string][]T, from, to string) {
	if len(inputs[from]) > 0 && len(inputs[to]) == 0 {
		inputs[to] = inputs[from]
		delete(inputs, from)
	}
}
