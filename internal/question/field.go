package question

import (
	"fmt"
	"strconv"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// A Field is a declared input. Its methods that return the field refine the
// declaration; the rest read the value, inside the question's function.
type Field[T any] struct {
	param *Param
	value T
	given bool
}

// Get returns the value given, or else the default, or else the zero value.
func (f *Field[T]) Get() T { return f.value }

// Given tells a value that the user gave from a default or a zero.
func (f *Field[T]) Given() bool { return f.given }

// Or returns the value given, or else fallback.
func (f *Field[T]) Or(fallback T) T {
	if f.given {
		return f.value
	}
	return fallback
}

// Errorf returns an error that a page shows beside this field.
func (f *Field[T]) Errorf(format message.Text, args ...any) error {
	return f.Blame(message.Errorf(format, args...))
}

// Blame marks err, unless it is nil, as this field's fault.
func (f *Field[T]) Blame(err error) error {
	if err == nil {
		return nil
	}
	return &InputError{f.param.Name, err}
}

// Default sets the value that applies when none is given.
func (f *Field[T]) Default(value T) *Field[T] {
	f.value, f.param.Default = value, typed(value)
	return f
}

// Sample sets the value with which a page opens. An input that is required needs one.
func (f *Field[T]) Sample(value T) *Field[T] {
	switch v := any(value).(type) {
	case File:
		f.param.SampleFiles = []File{v}
	case []File:
		f.param.SampleFiles = v
	case []string:
		f.param.Sample = v
	default:
		f.param.Sample = []string{typed(v)}
	}
	for i := range f.param.SampleFiles {
		f.param.SampleFiles[i].IsSample = true
	}
	return f
}

// Until has the sample give way once the user gives any of these inputs.
func (f *Field[T]) Until(names ...string) *Field[T] {
	f.param.SampleUntil = append(f.param.SampleUntil, names...)
	return f
}

// Formerly records the default that the first release had, so that its links keep their meaning.
func (f *Field[T]) Formerly(value T) *Field[T] {
	f.param.Former = []string{typed(value)}
	return f
}

// Search has a page answer for part of a name as it is typed, where it would pick one name.
func (f *Field[T]) Search() *Field[T] {
	f.param.Search = true
	return f
}

// Range bounds a number, ends included.
func (f *Field[T]) Range(low, high float64) *Field[T] {
	f.param.Min, f.param.Max, f.param.ServedMax = low, high, high
	return f
}

// ServedUpTo lowers the top of the range for pages and the API, to bound their work.
func (f *Field[T]) ServedUpTo(high float64) *Field[T] {
	f.param.ServedMax = high
	return f
}

// Required makes it an error to leave the input out.
func (f *Field[T]) Required() *Field[T] {
	f.param.Required = true
	return f
}

// Positional makes the input the command's argument. A question has at most one.
func (f *Field[T]) Positional() *Field[T] {
	f.param.Positional = true
	return f
}

// Aliases lets the API take the input under the names that the same thing has on other routes.
func (f *Field[T]) Aliases(names ...string) *Field[T] {
	f.param.Aliases = names
	return f
}

// Advanced lets a page fold the input away.
func (f *Field[T]) Advanced() *Field[T] {
	f.param.Advanced = true
	return f
}

// Slider has a page offer the number's range as a slider.
func (f *Field[T]) Slider() *Field[T] {
	f.param.Slider = true
	return f
}

// Label replaces the label that a page makes from the name.
func (f *Field[T]) Label(label message.Text) *Field[T] {
	f.param.Label = label
	return f
}

// Unit names the unit of a number.
func (f *Field[T]) Unit(unit message.Text) *Field[T] {
	f.param.Unit = unit
	return f
}

// Choices sets the names that pages and shell completion offer.
func (f *Field[T]) Choices(choices func() []Choice) *Field[T] {
	f.param.Choices = choices
	return f
}

// OneOf offers a fixed list of words, to be read with [Word].
func (f *Field[T]) OneOf(words ...string) *Field[T] {
	return f.Choices(func() []Choice {
		return lists.Map(words, func(word string) Choice { return Choice{ID: word, Name: word} })
	})
}

// Word returns the id of the choice that the field names, or "" if it is empty and optional.
func Word(f *Field[string]) (string, error) {
	if f.value == "" && !f.given {
		return "", nil
	}
	choice, err := names.Find(message.Text(f.param.Name), f.value, f.param.Choices(), func(c Choice) []string { return []string{c.ID, c.Name} })
	return choice.ID, f.Blame(err)
}

// Resolve looks the field's value up, blaming the field if that fails.
func Resolve[T, R any](f *Field[T], find func(T) (R, error)) (R, error) {
	found, err := find(f.value)
	return found, f.Blame(err)
}

// typed returns a value as a person would type it.
func typed(value any) string {
	if x, ok := value.(float64); ok {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}
