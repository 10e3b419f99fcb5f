package question

import (
	"path"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// A Kind is the type of an input's value.
type Kind int

// The kinds of input.
const (
	TextKind Kind = iota
	NumberKind
	IntKind
	SwitchKind
	FileKind
	OutputKind // a file that the question writes beside its answer
)

// A Param describes one input, for a face to offer it.
type Param struct {
	Name       string          // the flag; with _ for -, the JSON field
	Aliases    []string        // other names for it in the API
	Label      message.Text    // on a page
	Help       message.Message // a noun phrase: "the bait on the hook"
	Group      Group
	Unit       message.Text
	Kind       Kind
	Positional bool
	Required   bool
	Repeated   bool
	Advanced   bool // a page folds it away
	Slider     bool
	Search     bool   // part of a name is a whole value, which matches all that have it
	Default    string // as a person would type it; empty for none

	// Min and Max bound a number, and ServedMax is the Max of a served request.
	Min, Max, ServedMax float64
	// Choices lists the names to offer. Others may be valid too, such as a mod's fish.
	Choices func() []Choice
	// Sample and SampleFiles are what a page starts with, so that it opens on an answer.
	Sample      []string
	SampleFiles []File
	// Former is what an empty input meant in the first release, if that has changed. Its links still mean that.
	Former []string
	// SampleUntil names the inputs that make the sample moot.
	SampleUntil []string
	Files       FileRules

	share, percentage bool // how a % after a number is read
	set               func(Request) error
}

// A Group is the inputs under one heading.
type Group struct {
	Heading message.Text
	Subject Subject
}

// A Subject is what a group's inputs describe, which tells a face how long they hold.
type Subject int

// The subjects, of which all but the first outlast a question.
const (
	AboutQuestion Subject = iota
	AboutBuild
	AboutPlayer
	AboutGame // files that change the game's data
)

// A Choice is a name to offer.
type Choice struct {
	ID, Name string
	Group    message.Message // a heading over it, in a long list
	Extras   []Choice        // of which one may follow it in a list, as ID:EXTRA
}

// FileRules say which files an input takes.
type FileRules struct {
	MaxBytes int // of all the input's files together
	// Extensions, such as ".csv", are what a file picker offers and what a page
	// takes from a folder. A file that is named outright may end in anything.
	Extensions []string
	// Find looks for the file on the user's own machine. The command line calls
	// it for the value "auto", or when an optional positional file is left out.
	Find func() (path string, err error)
	// FindUnasked has it called whenever the input is left out. Finding "" then leaves it out.
	FindUnasked bool
	// Unless names an input that stands in for the file: with it, nothing is looked for.
	Unless string
	// InPlace has the command line hand over a file or a folder unread, as
	// [File.Disk], for a reader that needs little of it and has limits of its own.
	InPlace bool
	// Companion gives the path of a file that goes with the one at path, or "".
	// The command line reads it too if it is there, and a request may send both.
	Companion func(path string) string
}

// Takes reports whether a name ends as the input's files do.
func (r FileRules) Takes(name string) bool {
	return slices.Contains(r.Extensions, strings.ToLower(path.Ext(name)))
}

// TooLarge is the error for a file past the limit.
func (r FileRules) TooLarge(name string) error {
	return message.Errorf("%s is too large: the limit is %g MB; check that it is the right file", name, float64(r.MaxBytes)/(1<<20))
}

// String names the input as the command line does: --bait, or SPECIES.
func (p *Param) String() string {
	if p.Positional {
		return strings.ToUpper(p.Name)
	}
	return "--" + p.Name
}

// Message refers to the input in a message.
func (p *Param) Message() message.Message { return message.Name(p.String()).As(message.InputKind) }
