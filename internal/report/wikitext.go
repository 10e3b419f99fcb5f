package report

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

type wikitext struct{ linked []string }

func (wikitext) heading(level int, text string) string {
	marks := strings.Repeat("=", level)
	return marks + " " + escapeWiki(text) + " " + marks + "\n"
}

func (wikitext) paragraph(text string) string {
	text = escapeWiki(text)
	if text != "" && strings.ContainsAny(text[:1], "*#:;=-") {
		text = fmt.Sprintf("&#%d;%s", text[0], text[1:])
	}
	return text + "\n"
}

func (w wikitext) item(text string) string { return "* " + w.paragraph(text) }

func (w wikitext) table(s *Section) string {
	var b strings.Builder
	b.WriteString("{| class=\"wikitable sortable\"\n")
	headings := message.Strings(s.Columns)
	for column, name := range headings {
		b.WriteString("! ")
		if s.NumericColumn(column) {
			b.WriteString(`data-sort-type="number" | `)
		}
		b.WriteString(w.name(name, "") + "\n")
	}
	for _, row := range s.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = w.name(cell.Text, s.Columns[i].In(message.Catalog{}))
			// Left to itself, the wiki sorts what has a unit, a sign or a comma as text.
			if cell.Numeric {
				cells[i] = `data-sort-value="` + strconv.FormatFloat(cell.Value, 'f', -1, 64) + `" | ` + cells[i]
			}
		}
		b.WriteString("|-\n| " + strings.Join(cells, " || ") + "\n")
	}
	return b.String() + "|}\n"
}

// name links text that is one of the game's names. A table may leave off the
// English word that heads the column: "Sunleaf" under "Rod". A spot links to its area.
func (w wikitext) name(text, heading string) string {
	area, _, _ := strings.Cut(text, " (")
	switch whole := text + " " + heading; {
	case area != text && slices.Contains(w.linked, text):
		return "[[" + area + "|" + text + "]]"
	case slices.Contains(w.linked, whole):
		return "[[" + whole + "|" + text + "]]"
	case slices.Contains(w.linked, text):
		return "[[" + text + "]]"
	}
	return escapeWiki(text)
}

func (wikitext) say(m message.Message) string { return withoutHints(m) }

func (wikitext) link(Link) []string { return nil }

// citation names the game's version in the text, and the program and its command in a footnote.
func (wikitext) citation(s Source, language message.Catalog) string {
	creel := strings.TrimSpace("Creel " + s.Version)
	source := language.Say("Source: %s.", creel)
	if len(s.Games) > 0 {
		source = language.Say("Source: %s, for %s.", creel, message.And(s.Games))
	}
	s.Command.Paths = append(slices.Clip(s.Command.Paths), "--format", "wiki")
	if s.Linked != nil {
		s.Command.Paths = append(s.Command.Paths, "--links")
	}
	if language != nil {
		s.Command.Paths = append(s.Command.Paths, "--lang", language.Tag())
	}
	command := "<code>" + escapeWiki(s.Command.Command()) + "</code>"
	return "<small>" + escapeWiki(source) + "<ref>" + escapeWiki(source) + " " + language.Say("Command: %s", command) + "</ref></small>\n"
}

func (wikitext) code(text string) string {
	return "<pre>" + html.EscapeString(CleanLines(strings.TrimRight(text, "\n"))) + "</pre>\n"
}

var wikiEscaper = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "|", "&#124;", "[", "&#91;", "]", "&#93;", "{", "&#123;", "}", "&#125;",
	"''", "&#39;&#39;", "~", "&#126;", "!!", "&#33;&#33;", "__", "&#95;&#95;", "://", "&#58;//",
)

func escapeWiki(text string) string { return wikiEscaper.Replace(oneLine(text)) }
