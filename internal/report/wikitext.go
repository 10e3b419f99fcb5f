package report

import (
	"fmt"
	"html"
	"strconv"
	"strings"
)

type wikitext struct{}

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

func (wikitext) table(s *Section) string {
	var b strings.Builder
	b.WriteString("{| class=\"wikitable sortable\"\n")
	for _, name := range s.Columns {
		b.WriteString("! " + escapeWiki(name.String()) + "\n")
	}
	for _, row := range s.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = escapeWiki(cell.Text)
			// The wiki sorts by the leading number, which is wrong when the unit changes down a column.
			if cell.Unit == "seconds" || cell.Unit == "hours" {
				cells[i] = `data-sort-value="` + strconv.FormatFloat(cell.Value, 'f', 4, 64) + `" | ` + cells[i]
			}
		}
		b.WriteString("|-\n| " + strings.Join(cells, " || ") + "\n")
	}
	return b.String() + "|}\n"
}

func (wikitext) code(text string) string {
	return "<pre>" + html.EscapeString(strings.TrimRight(text, "\n")) + "</pre>\n"
}

var wikiEscaper = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "|", "&#124;", "[", "&#91;", "]", "&#93;", "{", "&#123;", "}", "&#125;",
	"''", "&#39;&#39;", "~", "&#126;", "!!", "&#33;&#33;", "__", "&#95;&#95;", "://", "&#58;//",
)

func escapeWiki(text string) string { return wikiEscaper.Replace(oneLine(text)) }
