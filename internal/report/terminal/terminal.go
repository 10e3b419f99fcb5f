// Package terminal shows a report as text for a terminal. It is apart from
// package report so that the static site does not carry its libraries.
package terminal

import (
	"cmp"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

const (
	longestBar = 40
	// A short view fits a screen of this size.
	screenLines, screenWidth = 35, 80
)

// Write shows all of r on w, in colour if w is a terminal that has it. Text wraps
// at width; with a width of 0, each sentence and row stays on one line, for grep.
func Write(w io.Writer, r *report.Report, width int) error {
	_, err := lipgloss.Fprintln(w, layOut(r, width))
	return err
}

// WriteBrief is [Write] without what is marked as detail. If that is still more
// than a screen, the last tables give way too, but not the main one unless it is
// marked as spare. Notes stay, since they may be warnings.
func WriteBrief(w io.Writer, r *report.Report, width int) error {
	brief, cut := r.Brief()
	notes := brief.Notes
	more := report.Note{Message: message.New("Add {--details} for the rest of the tables and notes.")}
	more.Translate(r.Language)
	for {
		if cut {
			brief.Notes = append(slices.Clip(notes), more)
		}
		spare := lastSpare(brief.Sections)
		if r.Lookup || spare < 0 || lipgloss.Height(layOut(brief, max(width, screenWidth))) <= screenLines {
			return Write(w, brief, width)
		}
		brief.Sections, cut = slices.Delete(brief.Sections, spare, spare+1), true
	}
}

// lastSpare returns the index of the last table that can give way, or -1.
func lastSpare(sections []*report.Section) int {
	main := slices.IndexFunc(sections, func(s *report.Section) bool { return s.Main })
	if main < 0 {
		main = slices.IndexFunc(sections, func(s *report.Section) bool { return len(s.Rows) > 0 })
	}
	for i, s := range slices.Backward(sections) {
		if _, drawn := s.Chart.(report.Histogram); (i != main || s.Spare) && (drawn || len(s.Rows) > 0) {
			return i
		}
	}
	return -1
}

func layOut(r *report.Report, width int) string {
	p := page{width: width, language: r.Language}
	p.add(lipgloss.NewStyle().Bold(true), p.wrap(r.Bullet, r.Lead.String()))
	for _, s := range r.Sections {
		p.section(s)
	}
	var notes []string
	for _, note := range r.Notes {
		notes = append(notes, p.wrap(cmp.Or(r.Bullet, "- "), note.String()))
	}
	p.add(lipgloss.NewStyle().Faint(true), strings.Join(notes, "\n"))
	return strings.Join(p.blocks, "\n\n")
}

type page struct {
	width    int
	language message.Catalog
	blocks   []string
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
		p.add(plain, p.bars(histogram))
	}
	if len(s.Rows) > 0 {
		p.add(plain, table(s, p.width))
	}
	p.add(plain, report.CleanLines(strings.TrimRight(s.Code, "\n")))
	var links []string
	for _, link := range s.Links {
		links = append(links, report.Clean(p.language.Say("%s: %s", link.Text, link.Command())))
	}
	p.add(plain, strings.Join(links, "\n"))
	if len(p.blocks) > start && !s.Title.IsZero() {
		title := lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Cyan).Render(report.Clean(s.Title.String()))
		p.blocks[start] = title + "\n" + p.blocks[start]
	}
}

// wrap fits text to the page, after a prefix under which later lines are indented.
func (p *page) wrap(prefix, text string) string {
	text = report.Clean(text)
	indent := lipgloss.Width(prefix)
	if p.width > indent+20 {
		text = wrapAtSpaces(text, p.width-indent)
	}
	return prefix + strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", indent))
}

// wrapAtSpaces keeps flags, paths and codes whole, which lipgloss.Wrap would
// break. Japanese has no spaces, and breaks between its characters.
func wrapAtSpaces(text string, width int) string {
	var wrapped strings.Builder
	used := 0
	for word := range strings.FieldsSeq(text) {
		space := " "
		for _, piece := range unbreakable.FindAllString(word, -1) {
			switch length := lipgloss.Width(piece); {
			case used == 0:
				used = length
			case used+len(space)+length > width:
				wrapped.WriteString("\n")
				used = length
			default:
				wrapped.WriteString(space)
				used += len(space) + length
			}
			wrapped.WriteString(piece)
			space = ""
		}
	}
	return wrapped.String()
}

// unbreakable matches a run of narrow characters or one wide one, with the marks that no line may end or start with.
var unbreakable = regexp.MustCompile(`[（「]*(?:[^\x{3000}-\x{9fff}\x{ff00}-\x{ff60}]+|.)[、。，：；？！）」ーっゃゅょッャュョァィゥェォ]*`)

func (p *page) figures(figures []report.Figure) string {
	widest := 0
	for _, f := range figures {
		widest = max(widest, lipgloss.Width(f.Label.String()))
	}
	var lines []string
	for _, f := range figures {
		label := lipgloss.PlaceHorizontal(widest+2, lipgloss.Left, report.Clean(f.Label.String()))
		lines = append(lines, p.wrap(label, f.Value.Text))
	}
	return strings.Join(lines, "\n")
}

func (p *page) bars(h report.Histogram) string {
	tallest, widest := 0.0, 0
	labels := make([]string, len(h.Bins))
	for i, bin := range h.Bins {
		labels[i] = h.X.Show(bin.From).Text
		if bin.To > bin.From {
			labels[i] = p.language.Say("%s to %s", labels[i], h.X.Show(bin.To))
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
