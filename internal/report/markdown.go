package report

import (
	"strings"
	"unicode"

	"github.com/creel-calc/creel/internal/message"
)

type markdown struct{}

func (markdown) heading(level int, text string) string {
	return strings.Repeat("#", level) + " " + escapeMarkdown(text) + "\n"
}

func (markdown) paragraph(text string) string {
	text = escapeMarkdown(text)
	if text != "" && strings.ContainsAny(text[:1], "-+=") {
		text = `\` + text
	}
	return text + "\n"
}

func (m markdown) item(text string) string { return "- " + m.paragraph(text) }

func (markdown) say(m message.Message) string { return m.String() }

func (m markdown) link(l Link) []string {
	return []string{m.paragraph(l.Text.String() + ":"), m.code(l.Command())}
}

func (markdown) table(s *Section) string {
	var b strings.Builder
	line := func(cell func(column int) string) {
		for column := range s.Columns {
			b.WriteString("| " + cell(column) + " ")
		}
		b.WriteString("|\n")
	}
	line(func(column int) string { return escapeMarkdown(s.Columns[column].String()) })
	line(func(column int) string {
		if s.NumericColumn(column) {
			return "---:"
		}
		return "---"
	})
	for _, row := range s.Rows {
		line(func(column int) string { return escapeMarkdown(row[column].Text) })
	}
	return b.String()
}

// code indents rather than fences, since no text can end an indented block.
func (markdown) code(text string) string {
	text = CleanLines(strings.TrimRight(strings.ReplaceAll(text, "\r", ""), "\n"))
	return "    " + strings.ReplaceAll(text, "\n", "\n    ") + "\n"
}

func escapeMarkdown(text string) string {
	var b strings.Builder
	runes := []rune(oneLine(text))
	inWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	for i, r := range runes {
		switch {
		case r == '<':
			b.WriteString("&lt;")
		case r == '>':
			b.WriteString("&gt;")
		case r == '&':
			b.WriteString("&amp;")
		case strings.ContainsRune("\\`*[]|#~", r), r == '_' && (!inWord(i-1) || !inWord(i+1)):
			b.WriteString(`\` + string(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
