package question

import (
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

// A Form is where a question declares its inputs and leaves its notes.
type Form struct {
	request Request
	params  []*Param
	group   Group
	noted   Noted
	seed    string // once it is settled
}

// Note records, once, an assumption or a warning that bears on this answer.
func (f *Form) Note(format message.Text, args ...any) { f.note(message.New(format, args...), false) }

// Detail records a note that is true of most answers, which only --details shows and a page folds.
func (f *Form) Detail(format message.Text, args ...any) { f.note(message.New(format, args...), true) }

func (f *Form) note(m message.Message, detail bool) {
	if text := m.In(f.noted.language); !slices.Contains(f.noted.Notes, text) {
		f.noted.Notes, f.noted.notes = append(f.noted.Notes, text), append(f.noted.notes, report.Note{Message: m, Detail: detail})
	}
}

// NoteAll records a reader's notes as they are.
func (f *Form) NoteAll(notes []string) {
	for _, note := range notes {
		f.Note("%s", note)
	}
}

// Progress reports how far long work has come. Call it from one goroutine at a time.
func (f *Form) Progress(done, total int) {
	if f.request.Progress != nil {
		f.request.Progress(done, total)
	}
}

// Served reports whether a page or the API is asking, rather than the command line.
func (f *Form) Served() bool { return f.request.Served }

// Group puts the inputs declared from here on under a heading, until the
// function that it returns is called: defer f.Group("Setup", AboutQuestion)().
func (f *Form) Group(heading message.Text, subject Subject) (end func()) {
	outer := f.group
	f.group = Group{heading, subject}
	return func() { f.group = outer }
}

// Text declares an input of words, such as a name.
func (f *Form) Text(name string, help message.Text, args ...any) *Field[string] {
	return declare(f, name, message.New(help, args...), TextKind, func(p *Param, r Request) (string, error) {
		return strings.TrimSpace(r.Text[p.Name][0]), nil
	})
}

// List declares an input that may be repeated, and whose values may also be separated by commas.
func (f *Form) List(name string, help message.Text, args ...any) *Field[[]string] {
	field := declare(f, name, message.New(help, args...), TextKind, parseList)
	field.param.Repeated = true
	return field
}

// Number declares a finite number.
func (f *Form) Number(name string, help message.Text, args ...any) *Field[float64] {
	return declare(f, name, message.New(help, args...), NumberKind, parseNumber)
}

// Int declares a whole number.
func (f *Form) Int(name string, help message.Text, args ...any) *Field[int] {
	return declare(f, name, message.New(help, args...), IntKind, parseInt)
}

// Switch declares an input that is off unless it is given.
func (f *Form) Switch(name string, help message.Text, args ...any) *Field[bool] {
	return declare(f, name, message.New(help, args...), SwitchKind, parseSwitch)
}

// File declares one file.
func (f *Form) File(name string, help message.Text, rules FileRules) *Field[File] {
	field := declare(f, name, help.Message(), FileKind, func(p *Param, r Request) (File, error) {
		files := r.Files[p.Name]
		file := files[0]
		if len(files) > 1 {
			file.Companion = &files[1]
		}
		return file, checkSize(p, r)
	})
	field.param.Files = rules
	return field
}

// Files declares any number of files.
func (f *Form) Files(name string, help message.Text, rules FileRules) *Field[[]File] {
	field := declare(f, name, help.Message(), FileKind, func(p *Param, r Request) ([]File, error) {
		return r.Files[p.Name], checkSize(p, r)
	})
	field.param.Files, field.param.Repeated = rules, true
	return field
}

// Output declares a file that the question writes if asked: a path on the
// command line, which must not exist yet, and a download on a page.
func (f *Form) Output(name string, help message.Text, extension string) *Field[io.Writer] {
	field := declare(f, name, help.Message(), OutputKind, func(p *Param, r Request) (io.Writer, error) {
		return r.Outputs[p.Name], checkEnding(p, r.Outputs[p.Name])
	})
	field.param.Files.Extensions = []string{extension}
	return field
}

const seedParam = "seed"

// Seed declares --seed. The function that it returns gives the seed, having
// drawn one if there was none, and notes it.
func (f *Form) Seed() func() uint64 {
	field := f.Int(seedParam, "the seed of the random numbers, to repeat a run").Range(0, math.MaxInt64).Sample(1).Advanced()
	return func() uint64 {
		field.value, field.given = field.Or(rand.IntN(1e9)), true
		f.seed = strconv.Itoa(field.value)
		f.Note("Sampled with seed %d: {--seed %d} repeats this run.", field.value, field.value)
		return uint64(field.value)
	}
}

func declare[T any](f *Form, name string, help message.Message, kind Kind, parse func(*Param, Request) (T, error)) *Field[T] {
	// No rule of either game needs more, and sums of such numbers stay finite.
	const widest = 1e12
	p := &Param{
		Name: name, Help: help, Kind: kind, Group: f.group, Min: -widest, Max: widest, ServedMax: widest,
		Label: message.Text(strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")),
	}
	field := &Field[T]{param: p}
	p.set = func(r Request) (err error) {
		field.value, err = parse(p, r)
		field.given = true
		return err
	}
	f.params = append(f.params, p)
	return field
}
