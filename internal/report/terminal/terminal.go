// Package terminal shows a report as text for a terminal. It is apart from
// package report so that the static site does not carry its libraries.
package terminal

import (
	"cmp"
	"io"
	"math"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"

	"github.com/creel-calc/creel/internal/report"
)

const longestBar = 40

// Write shows r on w, in colour if w is a terminal that has it. Text wraps at
// width; with a width of 0, each sentence and row stays on one line, for grep.
func Write(w io.Writer, r *report.Report, width int) error {
	p := page{width: width}
	p.add(lipgloss.NewStyle().Bold(true), p.wrap("", r.Lead.String()))
	for _, s := range r.Sections {
		p.section(s)
	}
	var notes []string
	for _, note := range r.Notes {
		notes = append(notes, p.wrap(cmp.Or(r.Bullet, "- "), note.String()))
	}
	p.add(lipgloss.NewStyle().Faint(true), strings.Join(notes, "\n"))
	_, err := lipgloss.Fprintln(w, strings.Join(p.blocks, "\n\n"))
	return err
}

// Plain drops the control characters with which a name in a user's file could drive the terminal.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
}

type page struct {
	width  int
	blocks []string
}

// add styles line by line, since a styled block is padded to a rectangle.
func (p *page) add(style lipgloss.Style, block string) {
	if block == "" {
		return
	}
	lines := strings.Split(block, "\n")
	for i, line := range lines {
		lines[i] = style.Render(strings.TrimRight(line, " "))
	}
	p.blocks = append(p.blocks, strings.Join(lines, "\n"))
}

func (p *page) section(s *report.Section) {
	start, plain := len(p.blocks), lipgloss.NewStyle()
	for _, text := range s.Paragraphs {
		p.add(plain, p.wrap("", text.String()))
	}
	p.add(plain, p.figures(s.Figures))
	if histogram, ok := s.Chart.(report.Histogram); ok {
		p.add(plain, bars(histogram))
	}
	if len(s.Rows) > 0 {
		p.add(plain, table(s, p.width))
	}
	p.add(plain, Plain(strings.TrimRight(s.Code, "\n")))
	var links []string
	for _, link := range s.Links {
		links = append(links, Plain(link.Text.String()+": "+link.Command()))
	}
	p.add(plain, strings.Join(links, "\n"))
	if len(p.blocks) > start && !s.Title.IsZero() {
		title := lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Cyan).Render(Plain(s.Title.String()))
		p.blocks[start] = title + "\n" + p.blocks[start]
	}
}

// wrap fits text to the page, after a prefix under which later lines are indented.
func (p *page) wrap(prefix, text string) string {
	text = Plain(text)
	indent := lipgloss.Width(prefix)
	if p.width > indent+20 {
		text = wrapAtSpaces(text, p.width-indent)
	}
	return prefix + strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", indent))
}

// wrapAtSpaces keeps flags, paths and codes whole, which lipgloss.Wrap would break.
func wrapAtSpaces(text string, width int) string {
	var wrapped strings.Builder
	used := 0
	for word := range strings.FieldsSeq(text) {
		switch length := lipgloss.Width(word); {
		case used == 0:
			used = length
		case used+1+length > width:
			wrapped.WriteString("\n")
			used = length
		default:
			wrapped.WriteString(" ")
			used += 1 + length
		}
		wrapped.WriteString(word)
	}
	return wrapped.String()
}

func (p *page) figures(figures []report.Figure) string {
	widest := 0
	for _, f := range figures {
		widest = max(widest, lipgloss.Width(f.Label.String()))
	}
	var lines []string
	for _, f := range figures {
		label := lipgloss.PlaceHorizontal(widest+2, lipgloss.Left, Plain(f.Label.String()))
		lines = append(lines, p.wrap(label, f.Value.Text))
	}
	return strings.Join(lines, "\n")
}

func bars(h report.Histogram) string {
	tallest, widest := 0.0, 0
	labels := make([]string, len(h.Bins))
	for i, bin := range h.Bins {
		labels[i] = h.X.Show(bin.From).Text
		if bin.To > bin.From {
			labels[i] += " to " + h.X.Show(bin.To).Text
		}
		tallest, widest = max(tallest, bin.Share), max(widest, lipgloss.Width(labels[i]))
	}
	if tallest == 0 {
		return ""
	}
	for i, bin := range h.Bins {
		bar := strings.Repeat("█", int(math.Round(longestBar*bin.Share/tallest)))
		labels[i] = lipgloss.PlaceHorizontal(widest, lipgloss.Right, labels[i]) + " │" + bar + " " + report.Percent(bin.Share).Text
	}
	return strings.Join(labels, "\n")
}
