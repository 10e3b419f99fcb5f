package terminal

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

const gap = 2

// A column can narrow from its width to that of its cells by wrapping its
// header, and on to least by wrapping its text. Numbers never wrap.
type column struct {
	width, cells, least int
	align               lipgloss.Position
}

// table lays a section's rows out within width, where that is possible, or with 0 at any width.
func table(s *report.Section, width int) string {
	columns := make([]column, len(s.Columns))
	total := -gap
	for i := range columns {
		columns[i] = measure(s, i)
		total += columns[i].width + gap
	}
	for width > 0 && total > width && narrow(columns) {
		total--
	}
	lines := []string{row(columns, message.Strings(s.Columns), lipgloss.Bottom), strings.Repeat("─", total)}
	for _, cells := range s.Rows {
		lines = append(lines, row(columns, lists.Map(cells, report.Cell.String), lipgloss.Top))
	}
	return strings.Join(lines, "\n")
}

func measure(s *report.Section, index int) column {
	longestWord := func(text string) int { return lipgloss.Width(wrapAtSpaces(text, 1)) }
	header := report.Clean(s.Columns[index].String())
	c := column{least: longestWord(header)}
	for _, cells := range s.Rows {
		text := report.Clean(cells[index].Text)
		c.cells, c.least = max(c.cells, lipgloss.Width(text)), max(c.least, longestWord(text))
	}
	if s.NumericColumn(index) {
		c.align, c.least = lipgloss.Right, max(c.least, c.cells)
	}
	c.cells = max(c.cells, c.least)
	c.width = max(c.cells, lipgloss.Width(header))
	return c
}

// narrow takes one place from a long header or else from the widest text, if it can.
func narrow(columns []column) bool {
	best := slices.IndexFunc(columns, func(c column) bool { return c.width > c.cells })
	if best < 0 {
		for i, c := range columns {
			if c.width > c.least && (best < 0 || c.width > columns[best].width) {
				best = i
			}
		}
	}
	if best >= 0 {
		columns[best].width--
	}
	return best >= 0
}

func row(columns []column, texts []string, align lipgloss.Position) string {
	var blocks []string
	for i, c := range columns {
		text := report.Clean(texts[i])
		if lipgloss.Width(text) > c.width {
			text = wrapAtSpaces(text, c.width)
		}
		lines := strings.Split(text, "\n")
		for n, line := range lines {
			lines[n] = lipgloss.PlaceHorizontal(c.width, c.align, line)
		}
		blocks = append(blocks, strings.Join(lines, "\n"), strings.Repeat(" ", gap))
	}
	return lipgloss.JoinHorizontal(align, blocks...)
}
