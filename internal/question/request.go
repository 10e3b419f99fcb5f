package question

import (
	"cmp"
	"io"
	"io/fs"
	"maps"
	"slices"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// A Request holds inputs as a face received them, keyed by [Param.Name].
type Request struct {
	Text    map[string][]string
	Files   map[string][]File
	Outputs map[string]io.Writer
	// LinkPaths, if set, gives the [report.Link.Paths] for a link to a question.
	LinkPaths func(question string) []string
	// LinkNames has wikitext link the game's names, and Version is Creel's, for it to cite.
	LinkNames bool
	Version   string
	// Served is set by the pages and the API, whose requests get lower limits on work.
	Served bool
	// Progress, if set, is told how far long work has come.
	Progress func(done, total int)
}

// A File is an input's content. A question never opens a path.
type File struct {
	Name string
	Data []byte
	// Found says that Creel looked for the file itself, so the user should be told which it read.
	Found bool
	// IsSample says that it is the example with which a page opens, and not the user's own.
	IsSample bool
	// Disk, if set, stands in for Data: the file or folder is read from it, by Name. See [FileRules.InPlace].
	Disk fs.FS
	// Companion is the second file of an input that has [FileRules.Companion], if there is one.
	Companion *File
}

// An InputError is a fault in one input, which a page shows beside its field.
type InputError struct {
	Param string
	Err   error
}

func (e *InputError) Error() string { return e.Err.Error() }
func (e *InputError) Unwrap() error { return e.Err }

// Message keeps the fault's wording for a face to render.
func (e *InputError) Message() message.Message { return message.Of(e.Err) }

// fill gives each declared field its value from the request.
func (f *Form) fill() error {
	var known []string
	for _, p := range f.params {
		known = append(known, p.Name)
	}
	given := slices.AppendSeq(slices.Sorted(maps.Keys(f.request.Text)), maps.Keys(f.request.Files))
	for _, name := range given {
		if !slices.Contains(known, name) {
			return unknownInput(name, known)
		}
	}
	for _, p := range f.params {
		if err := cmp.Or(f.checkNoFile(p), p.fill(f.request)); err != nil {
			return &InputError{p.Name, err}
		}
	}
	return nil
}

// unknownInput spells inputs as flags, as every error does; each face respells them.
func unknownInput(name string, known []string) error {
	if nearest, ok := names.Nearest(name, known); ok {
		return message.Errorf(`unknown input "{--%.58s}": did you mean "{--%s}"?`, name, nearest)
	}
	return message.Errorf(`unknown input "{--%.58s}": this question takes %s`, name, message.List(lists.Map(known, message.Input)))
}

func (p *Param) fill(request Request) error {
	texts, files := request.Text[p.Name], request.Files[p.Name]
	given := len(texts) + len(files)
	switch {
	case p.Kind == OutputKind && request.Outputs[p.Name] != nil:
		return p.set(request)
	case given == 0 && p.Required:
		return message.Errorf("%s is missing: give %s", p, p.Help)
	case given == 0:
		return nil
	case p.Kind == OutputKind:
		return message.Errorf("%s writes a file, which a request cannot do: use the command, or the page's Download menu", p)
	case p.Kind == FileKind && len(texts) > 0:
		return message.Errorf("%s takes a file's content here, not its path", p)
	case p.Kind != FileKind && len(files) > 0:
		return message.Errorf("%s does not take a file", p)
	case given > 2 && p.Files.Companion != nil:
		return message.Errorf("%s is given %d files: give one, or one and the file that goes with it", p, given)
	case given > 1 && !p.Repeated && p.Files.Companion == nil:
		return message.Errorf("%s is given %d times: give it once", p, given)
	}
	return p.set(request)
}
