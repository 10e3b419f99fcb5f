package web

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// A phrase is a stretch of a message, which may stand out or lead to a field or a page.
type phrase struct {
	text, field, path string
	strong            bool
}

// phrase words a span as the page does: an input by its label, and a command by its page's title.
func (p *page) phrase(span message.Span) phrase {
	switch span.Kind {
	case message.InputKind:
		name, value := span.Input()
		param := p.param(name)
		if param != nil && p.isSave(param) {
			return phrase{text: p.language().Say("a save")}
		}
		found := phrase{text: capital(strings.ReplaceAll(name, "-", " "))}
		if param != nil && param.Kind != question.OutputKind {
			found = phrase{text: p.language().Say(param.Label), field: name}
		}
		if value != "" {
			found.text = p.language().Say("%s: %s", found.text, message.Prose(value))
		}
		found.text = p.language().Say("“%s”", found.text)
		return found
	case message.CommandKind:
		if target := p.site.pages[report.QuestionPath(span.Text)]; target != nil {
			return phrase{text: p.language().Say("“%s”", target.Title), path: target.Path}
		}
	}
	return phrase{text: span.Text, strong: span.Kind == message.FigureKind}
}

// say returns a message as the page words it, for a place that cannot hold links.
func (p *page) say(m message.Message) string {
	return m.Render(p.language(), func(span message.Span) string { return p.phrase(span).text })
}

// sentence is say for a message that stands by itself.
func (p *page) sentence(m message.Message) string { return sentence(p.language(), p.say(m)) }

// tr returns one of the pages' own sentences or labels.
func tr(ctx context.Context, format message.Text, args ...any) string {
	return message.Say(ctx, format, args...)
}

// sentence gives a message a capital and a full stop. A first word that looks
// like a file's name keeps its case.
func sentence(language message.Catalog, text string) string {
	if text == "" {
		return ""
	}
	if word, _, _ := strings.Cut(text, " "); !strings.ContainsAny(word, "._") {
		text = capital(text)
	}
	if last, _ := utf8.DecodeLastRuneInString(text); !unicode.Is(unicode.Sentence_Terminal, last) {
		return language.Say("%s.", text)
	}
	return text
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
