package message

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A Kind is what a span stands for.
type Kind int

// The kinds of span.
const (
	WordsKind   Kind = iota
	FigureKind       // an amount, chance or time
	InputKind        // --rules datamine, or SPECIES
	CommandKind      // creel wf mod, perhaps in quotes
)

// A Span is a stretch of a message, with its text in a terminal.
type Span struct {
	Kind Kind
	Text string
}

// Input returns the name of the input that an [InputKind] span refers to, and any value given for it.
func (s Span) Input() (name, value string) {
	flag, isFlag := strings.CutPrefix(s.Text, "--")
	if !isFlag {
		return strings.ToLower(s.Text), ""
	}
	name, value, _ = strings.Cut(flag, " ")
	return name, value
}

// In returns the message in a language, or with nil in its own, as a terminal shows it.
func (m Message) In(language Catalog) string {
	return m.Render(language, func(s Span) string { return s.Text })
}

// Render returns the message in a language, with each span as show gives it.
func (m Message) Render(language Catalog, show func(Span) string) string {
	var b strings.Builder
	for _, span := range m.Spans(language) {
		b.WriteString(show(span))
	}
	return b.String()
}

// syntax matches a verb, with its flags, index and letter, or a reference. Any other % stands for itself.
var syntax = regexp.MustCompile(`%%|%([+0]?\d*(?:\.\d+)?)(?:\[(\d+)\])?([a-z])|\{((?:--|"?creel)[^}]*)\}`)

var (
	syntaxAtStart = regexp.MustCompile(`^(?:` + syntax.String() + `)`)
	plainVerb     = syntax.FindStringSubmatch("%s")
	percentSign   = syntax.FindStringSubmatch("%%")
)

// matchAtStart returns the groups of [syntax], or nil. The pattern is slow, so it is
// spared the verbs that the cells of a table are made with.
func matchAtStart(text string) []string {
	switch {
	case strings.HasPrefix(text, "%s"):
		return plainVerb
	case strings.HasPrefix(text, "%%"):
		return percentSign
	}
	return syntaxAtStart.FindStringSubmatch(text)
}

// HasWords reports whether a format has anything to translate besides its punctuation.
func (t Text) HasWords() bool {
	return strings.ContainsFunc(syntax.ReplaceAllString(string(t), ""), unicode.IsLetter)
}

// Spans returns the message in a language, stretch by stretch.
func (m Message) Spans(language Catalog) []Span {
	w := writer{language: language, spans: make([]Span, 0, 4)}
	w.message(m)
	return w.spans
}

type writer struct {
	language Catalog
	spans    []Span
}

func (w *writer) message(m Message) {
	start, outer := len(w.spans), w.language
	if outer == nil {
		w.language = m.language
	}
	format, translated := w.language[m.format]
	if !translated {
		// A sentence that stays English keeps its figures and lists English too.
		if format = m.format; w.language != nil && format.HasWords() {
			w.language = Catalog{}
		}
	}
	w.format(string(format), m.args, 0)
	w.language = outer
	if m.kind != WordsKind {
		w.merge(start, m.kind)
	}
}

// format writes a format whose first verb takes args[next], and returns the index after its last.
func (w *writer) format(format string, args []any, next int) int {
	done := 0
	for at := range len(format) {
		if at < done || format[at] != '%' && format[at] != '{' {
			continue
		}
		group := matchAtStart(format[at:])
		if group == nil {
			continue
		}
		w.words(format[done:at])
		done = at + len(group[0])
		switch start, reference := len(w.spans), group[4]; {
		case group[0] == "%%":
			w.words("%")
		case strings.HasPrefix(reference, "--"):
			next = w.format(reference, args, next)
			w.merge(start, InputKind)
		case reference != "":
			next = w.format(reference, args, next)
			w.merge(start, CommandKind)
		default:
			verb := group[0]
			if group[2] != "" {
				index, _ := strconv.Atoi(group[2]) // The pattern allows only digits.
				verb, next = "%"+group[1]+group[3], index-1
			}
			w.argument(verb, args, next)
			next++
		}
	}
	w.words(format[done:])
	return next
}

func (w *writer) argument(verb string, args []any, index int) {
	if index < 0 || index >= len(args) {
		w.words(verb + "(MISSING)")
	} else if words, ok := args[index].(prose); ok {
		w.words(string(cmp.Or(w.language[Text(words)], Text(words))))
	} else if text, ok := args[index].(string); ok && verb == "%s" {
		w.words(text)
	} else if part, ok := args[index].(Part); !ok {
		w.words(fmt.Sprintf(strings.Replace(verb, "w", "v", 1), args[index]))
	} else if verb == "%s" || verb == "%v" || verb == "%w" {
		w.message(part.Message())
	} else {
		w.words(fmt.Sprintf(verb, part.Message().In(w.language)))
	}
}

func (w *writer) words(text string) {
	if text != "" {
		w.spans = append(w.spans, Span{WordsKind, text})
	}
}

// merge makes one span of those from start on.
func (w *writer) merge(start int, kind Kind) {
	merged := Span{Kind: kind}
	for _, span := range w.spans[start:] {
		merged.Text += span.Text
	}
	w.spans = append(w.spans[:start], merged)
}
