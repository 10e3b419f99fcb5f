// Package message holds sentences as values: a constant English format, with
// arguments that keep their types until a face shows them.
//
//	message.New("Each cast loses %s: change that with {--delay}.", report.Seconds(2))
//
// A format takes fmt's verbs, and references in braces to an input, {--delay}
// or {--rules %s}, or to a command, {creel wf mod} or {"creel explain"}. A
// terminal shows a reference as it is written, a page makes it a link, and the
// API names the field. Arguments are never searched, so a user's text stays text.
package message

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/creel-calc/creel/internal/lists"
)

// A Text is a constant English format or label, and its key in a [Catalog].
// Never convert a variable to one: pass it as an argument, or use [Name].
type Text string

// Message lets a Text stand as an argument.
func (t Text) Message() Message { return New(t) }

// A Message is a format with its arguments. The zero Message says nothing.
type Message struct {
	format   Text
	args     []any
	kind     Kind
	language Catalog
}

// A Part is an argument that is itself translated, such as a message, a figure
// or an error from [Errorf]. Any other argument is shown as fmt shows it.
type Part interface{ Message() Message }

// New returns a message.
func New(format Text, args ...any) Message { return Message{format: format, args: args} }

// Name returns text that is the same in every language, such as a fish's name.
func Name(name string) Message { return New("%s", name) }

// Names is [Name] for each of a list.
func Names(names []string) []Message { return lists.Map(names, Name) }

// Prose returns words from a game's table, such as how a rod is obtained. They
// are translated if the catalog has them, and never read as a format.
func Prose(words string) Message { return New("%s", prose(words)) }

type prose Text

// Of returns what an error says.
func Of(err error) Message { return New("%s", err) }

// Input refers to an input by its name, as {--name} does in a format.
func Input(name string) Message { return New("{--%s}", name) }

// As marks the whole message as one span of a kind.
func (m Message) As(kind Kind) Message {
	m.kind = kind
	return m
}

// Message makes a Message a [Part].
func (m Message) Message() Message { return m }

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool {
	if m.format == "%s" && len(m.args) == 1 {
		inner, nested := m.args[0].(Message)
		return nested && inner.IsZero()
	}
	return m.format == ""
}

// String returns the text as a terminal shows it, in English unless the message was translated.
func (m Message) String() string { return m.In(nil) }

// Equal reports whether two messages say the same.
func (m Message) Equal(other Message) bool { return m.String() == other.String() }

// MarshalText makes a message a string in JSON.
func (m Message) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Strings returns each message's text. It is never nil, to suit a list in JSON.
func Strings(all []Message) []string { return lists.Map(all, Message.String) }

// Plural picks the format that suits a count.
func Plural(n int, one, many Text) Text {
	if n == 1 {
		return one
	}
	return many
}

// And lists names or messages: "a, b and c".
func And[T any](items []T) Message { return join(items, "%s, %s", "%s and %s") }

// Few is [And] for the first so many items, with a count of the rest if those are several.
func Few[T any](items []T, named int) Message {
	if len(items) <= named+1 {
		return And(items)
	}
	return New("%s and %d more", List(items[:named]), len(items)-named)
}

// Or lists alternatives: "a, b or c".
func Or[T any](items []T) Message { return join(items, "%s, %s", "%s or %s") }

// List lists items with commas alone.
func List[T any](items []T) Message { return join(items, "%s, %s", "%s, %s") }

// Clauses lists items that have commas of their own: "a, b; c".
func Clauses[T any](items []T) Message { return join(items, "%s; %s", "%s; %s") }

// Sentences puts whole sentences one after another, leaving out empty ones.
func Sentences(all ...Message) Message {
	return join(slices.DeleteFunc(slices.Clone(all), Message.IsZero), "%s %s", "%s %s")
}

func join[T any](items []T, between, last Text) (list Message) {
	for i, item := range items {
		switch i {
		case 0:
			list = New("%v", item)
		case len(items) - 1:
			list = New(last, list, item)
		default:
			list = New(between, list, item)
		}
	}
	return list
}

// Errorf is fmt.Errorf for an error that a player may read. It wraps each argument that is an error.
func Errorf(format Text, args ...any) error { return &failure{New(format, args...)} }

type failure struct{ says Message }

func (f *failure) Error() string    { return f.says.String() }
func (f *failure) Message() Message { return f.says }

func (f *failure) Unwrap() (causes []error) {
	for _, arg := range f.says.args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// CannotRead is the error for a file that could not be opened or read.
func CannotRead(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if errors.Is(err, fs.ErrNotExist) { // The system would say so in English.
		return Errorf("cannot read %q: no such file or directory; check the path", path)
	}
	return Errorf("cannot read %q: %w; check the path", path, err)
}
