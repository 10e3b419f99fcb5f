package report

import (
	"cmp"
	"io"
	"strings"
	"unicode"

	"github.com/creel-calc/creel/internal/message"
)

// A markup is a text format with headings, paragraphs, lists and tables. Its
// functions take plain text and return a block that ends in a newline.
type markup interface {
	heading(level int, text string) string
	paragraph(text string) string
	item(text string) string
	table(s *Section) string
	code(text string) string
	link(Link) []string
	// say returns as much of a message as suits the format's readers.
	say(message.Message) string
}

// WriteMarkdown writes the report as GitHub-flavoured Markdown.
func (r *Report) WriteMarkdown(w io.Writer) error { return r.writeMarkup(w, markdown{}) }

// WriteWiki writes the report as MediaWiki markup, ending with its source.
func (r *Report) WriteWiki(w io.Writer) error {
	wiki := wikitext{r.Source.Linked}
	return r.writeMarkup(w, wiki, wiki.citation(r.Source, r.Language))
}

func (r *Report) writeMarkup(w io.Writer, m markup, ending ...string) error {
	blocks := []string{m.heading(2, r.Title.String()), m.paragraph(m.say(r.Lead))}
	for _, s := range r.Sections {
		body := s.markupBlocks(m, r.Language)
		if len(body) > 0 && !s.Title.IsZero() {
			blocks = append(blocks, m.heading(3, s.Title.String()))
		}
		blocks = append(blocks, body...)
	}
	var notes strings.Builder
	for _, note := range r.Notes {
		if text := m.say(note.Message); text != "" {
			notes.WriteString(m.item(text))
		}
	}
	if notes.Len() > 0 {
		blocks = append(blocks, m.heading(3, r.Language.Say("Notes")), notes.String())
	}
	_, err := io.WriteString(w, strings.Join(append(blocks, ending...), "\n"))
	return err
}

func (s *Section) markupBlocks(m markup, language message.Catalog) []string {
	var blocks []string
	for _, paragraph := range s.Paragraphs {
		if text := m.say(paragraph); text != "" {
			blocks = append(blocks, m.paragraph(text))
		}
	}
	if len(s.Figures) > 0 {
		figures := new(Section).Headed("Figure", "Value")
		for _, f := range s.Figures {
			figures.Row(Text(cmp.Or(m.say(f.Label), f.Label.String())), f.Value)
		}
		language.TranslateAll(figures)
		blocks = append(blocks, m.table(figures))
	}
	if len(s.Rows) > 0 {
		blocks = append(blocks, m.table(s))
	}
	if s.Code != "" {
		blocks = append(blocks, m.code(s.Code))
	}
	for _, link := range s.Links {
		blocks = append(blocks, m.link(link)...)
	}
	return blocks
}

// oneLine keeps a line break in a user's text from starting a block of its own.
func oneLine(text string) string { return strings.Join(strings.Fields(Clean(text)), " ") }

// Clean replaces the control characters with which a name in a user's file could
// drive a terminal or start a line, and drops those that reverse the text around it.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r), r == '\u2028', r == '\u2029':
			return ' '
		}
		return r
	}, text)
}

// CleanLines is [Clean] for text that may have several lines.
func CleanLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Clean(line)
	}
	return strings.Join(lines, "\n")
}
