package report

import (
	"io"
	"strings"
)

// A markup is a text format with headings, paragraphs, lists and tables. Its
// functions take plain text and return a block that ends in a newline.
type markup interface {
	heading(level int, text string) string
	paragraph(text string) string
	item(text string) string
	table(s *Section) string
	code(text string) string
}

// WriteMarkdown writes the report as GitHub-flavoured Markdown.
func (r *Report) WriteMarkdown(w io.Writer) error { return r.writeMarkup(w, markdown{}) }

// WriteWiki writes the report as MediaWiki markup.
func (r *Report) WriteWiki(w io.Writer) error { return r.writeMarkup(w, wikitext{}) }

func (r *Report) writeMarkup(w io.Writer, m markup) error {
	blocks := []string{m.heading(2, r.Title.String()), m.paragraph(r.Lead.String())}
	for _, s := range r.Sections {
		body := s.markupBlocks(m)
		if len(body) > 0 && !s.Title.IsZero() {
			blocks = append(blocks, m.heading(3, s.Title.String()))
		}
		blocks = append(blocks, body...)
	}
	if len(r.Notes) > 0 {
		var list strings.Builder
		for _, note := range r.Notes {
			list.WriteString(m.item(note.String()))
		}
		blocks = append(blocks, m.heading(3, "Notes"), list.String())
	}
	_, err := io.WriteString(w, strings.Join(blocks, "\n"))
	return err
}

func (s *Section) markupBlocks(m markup) []string {
	var blocks []string
	for _, text := range s.Paragraphs {
		blocks = append(blocks, m.paragraph(text.String()))
	}
	if len(s.Figures) > 0 {
		figures := new(Section).Headed("Figure", "Value")
		for _, f := range s.Figures {
			figures.Row(Words("%s", f.Label), f.Value)
		}
		blocks = append(blocks, m.table(figures))
	}
	if len(s.Rows) > 0 {
		blocks = append(blocks, m.table(s))
	}
	if s.Code != "" {
		blocks = append(blocks, m.code(s.Code))
	}
	for _, link := range s.Links {
		blocks = append(blocks, m.paragraph(link.Text.String()+":"), m.code(link.Command()))
	}
	return blocks
}

// oneLine keeps a line break in a user's text from starting a block of its own.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
