package report

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/creel-calc/creel/internal/message"
)

// Brief returns the report without what is marked as detail, and whether that leaves anything out.
func (r *Report) Brief() (brief *Report, cut bool) {
	brief = new(*r)
	brief.Sections, brief.Notes = nil, slices.DeleteFunc(slices.Clone(r.Notes), func(n Note) bool { return n.Detail })
	cut = len(brief.Notes) < len(r.Notes)
	for _, s := range r.Sections {
		if s.Detail {
			cut = true
			continue
		}
		if s.Brief > 0 && s.Brief < len(s.Rows) {
			s, cut = new(*s), true
			s.Rows = s.Rows[:s.Brief]
		}
		brief.Sections = append(brief.Sections, s)
	}
	return brief, cut
}

// longestShort leaves a bot room for a mention within Discord's 2,000 characters.
const longestShort = 1900

// WriteShort writes a chat message in Markdown: the lead, then as much as fits of
// the notes that bear on the answer and the first lines of its main table.
func (r *Report) WriteShort(w io.Writer) error {
	const mostRows, mostNotes = 5, 3
	brief, _ := r.Brief()
	text := chatText(withoutHints(r.Lead))
	if text == "" {
		text = chatText(r.Lead.String())
	}
	if runes := []rune(text); length(text) >= longestShort {
		text = string(runes[:longestShort/2-2]) + "…"
	}
	room := longestShort - length(text) - 1
	fitting := func(lines []string, most int) (kept string) {
		for _, line := range lines[:min(len(lines), most)] {
			if line = "\n" + line; length(line) <= room {
				kept, room = kept+line, room-length(line)
			}
		}
		return kept
	}
	var notes []string
	for _, note := range brief.Notes {
		if said := withoutHints(note.Message); said != "" {
			notes = append(notes, "> "+chatText(said))
		}
	}
	footer := fitting(notes, mostNotes)
	_, err := fmt.Fprintln(w, text+fitting(brief.chatLines(), mostRows)+footer)
	return err
}

// chatLines lists the rows of the main table.
func (r *Report) chatLines() (lines []string) {
	const mostCells = 8
	if !slices.ContainsFunc(r.Sections, (*Section).hasTable) {
		return nil
	}
	main := r.Tables()[0]
	for _, f := range main.Figures {
		lines = append(lines, "- "+chatText(r.Language.Say("%s: %s", f.Label, f.Value)))
	}
	for _, row := range main.Rows {
		var cells []string
		for i, cell := range row[:min(len(row), mostCells)] {
			switch heading := main.Columns[i].String(); {
			case cell.Text == "":
			case heading != "" && (cell.Numeric || cell.Missing) && (i > 0 || heading != "#"):
				cells = append(cells, r.Language.Say("%s: %s", heading, cell))
			default:
				cells = append(cells, cell.Text)
			}
		}
		lines = append(lines, "- "+chatText(strings.Join(cells, " · ")))
	}
	return lines
}

// chatText escapes text, and keeps a name such as @everyone from calling anybody.
func chatText(text string) string {
	return chatEscaper.Replace(strings.TrimSpace(markdown{}.paragraph(text)))
}

// A chat shows an HTML entity as it is typed.
var chatEscaper = strings.NewReplacer("@", "@\u200b", "&lt;", `\<`, "&gt;", `\>`, "&amp;", `\&`)

// length counts as chat services do.
func length(text string) int { return len(utf16.Encode([]rune(text))) }

// hint stands where a message refers to an input or a command. No name holds it, once cleaned.
const hint = "\x00"

var (
	hintInBrackets = regexp.MustCompile(` ?[(（][^()（）]*\x00[^()（）]*[)）]`)
	sentenceEnd    = regexp.MustCompile(`[.?!] |[。？！] ?|$`)
	clauseEnd      = regexp.MustCompile(`[:;] |[：；]`)
)

// withoutHints returns a message for a reader who has no Creel to type into. It
// leaves out each aside, closing clause or sentence that refers to an input or a command.
func withoutHints(m message.Message) string {
	text := hintInBrackets.ReplaceAllString(m.Render(nil, func(s message.Span) string {
		if s.Kind == message.InputKind || s.Kind == message.CommandKind {
			return hint
		}
		return Clean(s.Text)
	}), "")
	var kept strings.Builder
	for text != "" {
		end := sentenceEnd.FindStringIndex(text)
		before, _, hinted := strings.Cut(text[:end[0]], hint)
		if !hinted {
			kept.WriteString(text[:end[1]])
		} else if clauses := clauseEnd.FindAllStringIndex(before, -1); clauses != nil {
			kept.WriteString(before[:clauses[len(clauses)-1][0]] + cmp.Or(text[end[0]:end[1]], "."))
		}
		text = text[end[1]:]
	}
	return strings.TrimSpace(kept.String())
}
