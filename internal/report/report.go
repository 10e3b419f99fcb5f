// Package report describes an answer for a person, apart from how it is shown,
// and writes that description as CSV, Markdown or wikitext. The terminal,
// workbook and page renderers read the same types.
package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A Report leads with the answer, goes on with its detail, and ends with the
// assumptions. All its strings are plain text, which each renderer escapes.
type Report struct {
	Title    string
	Lead     string
	Sections []*Section
	Notes    []string
	// Bullet starts each note in plain text, in place of a dash.
	Bullet string
}

// New starts a report with its lead: the answer in a sentence or two.
func New(title, lead string, args ...any) *Report {
	return &Report{Title: title, Lead: fmt.Sprintf(lead, args...)}
}

// Section adds a section. Its title may be empty.
func (r *Report) Section(title string) *Section {
	s := &Section{Title: title}
	r.Sections = append(r.Sections, s)
	return s
}

// Table adds a section that holds a table with these columns.
func (r *Report) Table(title string, columns ...string) *Section {
	s := r.Section(title)
	s.Columns = columns
	return s
}

// A Section shows whichever of its parts it has, in the order of the fields.
type Section struct {
	Title      string
	Paragraphs []string
	Figures    []Figure
	Chart      Chart
	Columns    []string
	Rows       [][]Cell
	Code       string // shown verbatim, such as the text of a file
	Links      []Link

	// Main marks the table or figures that a format with room for only one
	// should hold. With no mark it is the report's first.
	Main bool
}

// Say adds a paragraph.
func (s *Section) Say(format string, args ...any) *Section {
	s.Paragraphs = append(s.Paragraphs, fmt.Sprintf(format, args...))
	return s
}

// Figure adds a labelled value.
func (s *Section) Figure(label string, value Cell) *Section {
	s.Figures = append(s.Figures, Figure{label, value})
	return s
}

// Row adds a row to the table: one cell a column.
func (s *Section) Row(cells ...Cell) *Section {
	s.Rows = append(s.Rows, cells)
	return s
}

// NumericColumn reports whether a column holds numbers, which align right.
func (s *Section) NumericColumn(column int) bool {
	return slices.ContainsFunc(s.Rows, func(row []Cell) bool { return row[column].Numeric })
}

// A Figure is one labelled value.
type Figure struct {
	Label string
	Value Cell
}

// A Link points to another question: a command in a terminal, an address on a page.
type Link struct {
	Text  string
	Path  string            // the question, such as "webfishing/odds"
	Arg   string            // its positional input, if any
	Flags map[string]string // its other inputs by name; "true" turns a switch on
	Paths []string          // flags and paths that end the command, which a page has no use for
}

// Command returns the link as a command line.
func (l Link) Command() string {
	path := strings.Replace(l.Path, "webfishing/", "wf/", 1)
	words := append([]string{"creel"}, strings.Split(path, "/")...)
	if l.Arg != "" {
		words = append(words, shellWord(l.Arg))
	}
	for _, name := range slices.Sorted(maps.Keys(l.Flags)) {
		words = append(words, "--"+name)
		if value := l.Flags[name]; value != "true" {
			words = append(words, shellWord(value))
		}
	}
	for _, word := range l.Paths {
		words = append(words, shellWord(word))
	}
	return strings.Join(words, " ")
}

// shellWord quotes text so that it stays one inert word when pasted into a shell.
func shellWord(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.,:/"
	switch {
	case text != "" && strings.Trim(text, plain) == "":
		return text
	case strings.Trim(text, plain+" '") == "":
		return strconv.Quote(text) // double quotes also work on Windows
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
