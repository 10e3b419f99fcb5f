// Package report describes an answer for a person, apart from how it is shown,
// and writes that description as CSV, Markdown or wikitext. The terminal,
// workbook and page renderers read the same types.
package report

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// A Report leads with the answer, goes on with its detail, and ends with the
// assumptions. All its text is plain, and each renderer escapes it.
type Report struct {
	Title    message.Message
	Lead     message.Message
	Sections []*Section
	Notes    []Note
	// Bullet starts the lead in plain text, and each note in place of a dash.
	Bullet string
	// Lookup marks a report that is there to be searched, which a terminal never shortens to fit.
	Lookup bool
	Source Source
	// Language is that of the report, for the words that a renderer adds.
	Language message.Catalog
}

// A Source is what a citation needs.
type Source struct {
	Games   []message.Text // each with its version
	Version string         // Creel's, if it is known
	Command Link
	Linked  []string // the names that wikitext links
}

// A Note is an assumption or a warning.
type Note struct {
	message.Message
	Detail bool // only --details shows it, and a page folds it
}

// New starts a report with its lead: what to do, in about 25 words.
func New(title, lead message.Text, args ...any) *Report {
	return &Report{Title: title.Message(), Lead: message.New(lead, args...)}
}

// Add puts another sentence at the end of the lead.
func (r *Report) Add(format message.Text, args ...any) *Report {
	r.Lead = message.Sentences(r.Lead, message.New(format, args...))
	return r
}

// Section adds a section. Its title may be empty.
func (r *Report) Section(title message.Text, args ...any) *Section {
	s := &Section{Title: message.New(title, args...)}
	r.Sections = append(r.Sections, s)
	return s
}

// Paragraph adds a section of one paragraph, unless that says nothing.
func (r *Report) Paragraph(text message.Message) {
	if !text.IsZero() {
		r.Section("").Say("%s", text)
	}
}

// Table adds a section that holds a table with these columns.
func (r *Report) Table(title message.Text, columns ...message.Text) *Section {
	return r.Section(title).Headed(columns...)
}

// A Section shows whichever of its parts it has, in the order of the fields.
type Section struct {
	Title      message.Message
	Paragraphs []message.Message
	Figures    []Figure
	Chart      Chart
	Columns    []message.Message
	Rows       [][]Cell
	Code       string // shown verbatim, such as the text of a file
	Links      []Link

	// Main marks the table or figures that a format with room for only one
	// should hold. With no mark it is the report's first.
	Main bool
	// Spare lets it give way on a full screen, even if it is the only table.
	Spare bool
	// Detail leaves the section to --details, and has a page fold it.
	Detail bool
	// Brief, unless it is 0, is how many rows a terminal shows without --details.
	Brief int
}

// Titled replaces the title with one that has arguments.
func (s *Section) Titled(format message.Text, args ...any) *Section {
	s.Title = message.New(format, args...)
	return s
}

// Headed adds columns.
func (s *Section) Headed(columns ...message.Text) *Section {
	for _, column := range columns {
		s.Columns = append(s.Columns, column.Message())
	}
	return s
}

// Say adds a paragraph.
func (s *Section) Say(format message.Text, args ...any) *Section {
	s.Paragraphs = append(s.Paragraphs, message.New(format, args...))
	return s
}

// Figure adds a labelled value. The arguments are the label's.
func (s *Section) Figure(label message.Text, value Cell, args ...any) *Section {
	s.Figures = append(s.Figures, Figure{message.New(label, args...), value})
	return s
}

// DropColumn removes a column from the table.
func (s *Section) DropColumn(column int) {
	s.Columns = slices.Delete(s.Columns, column, column+1)
	for i, row := range s.Rows {
		s.Rows[i] = slices.Delete(row, column, column+1)
	}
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
	Label message.Message
	Value Cell
}

// A Link points to another question: a command in a terminal, an address on a page.
type Link struct {
	Text  message.Message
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

// QuestionPath returns the path of the question that a command line asks.
func QuestionPath(command string) string {
	command, _, _ = strings.Cut(strings.Trim(command, `"`), " --")
	return strings.NewReplacer("creel wf ", "webfishing/", "creel ", "", " ", "/").Replace(command)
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
