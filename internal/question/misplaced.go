package question

import (
	"io"
	"path"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// playersFiles are the endings of the files that players have, whichever question they ask.
var playersFiles = FileRules{Extensions: []string{".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".json", ".toml", ".sav", ".save", ".backup", ".tres", ".pck", ".zip"}}

// MisplacedFile returns the error for a file's name that was typed where no
// file goes, or nil if the text is no such name.
func MisplacedFile(params []*Param, text string) error {
	var readers, writers []*Param
	for _, p := range params {
		switch {
		case p.Kind == FileKind && p.Files.Takes(text):
			readers = append(readers, p)
		case p.Kind == OutputKind && p.Files.Takes(text):
			writers = append(writers, p)
		}
	}
	switch {
	case len(readers) > 0 && len(writers) > 0:
		return message.Errorf("%.60q looks like a file: give such a file with %s, or write one with %s", text, message.Or(readers), message.Or(writers))
	case len(readers) > 0:
		return message.Errorf("%.60q looks like a file: give such a file with %s", text, message.Or(readers))
	case len(writers) > 0:
		return message.Errorf("%.60q looks like a file: write such a file with %s", text, message.Or(writers))
	case playersFiles.Takes(text):
		return message.Errorf("%.60q looks like a file, and this question reads none of that kind", text)
	}
	return nil
}

// checkNoFile keeps a file's name from being looked up as a fish or a piece of gear.
func (f *Form) checkNoFile(p *Param) error {
	for _, text := range f.request.Text[p.Name] {
		if err := MisplacedFile(f.params, strings.TrimSpace(text)); err != nil && p.Kind == TextKind {
			return err
		}
	}
	return nil
}

// Ending returns the extension, in lower case, of the name that an output was asked for by, if it has one.
func Ending(output io.Writer) string {
	if named, ok := output.(interface{ Name() string }); ok {
		return strings.ToLower(path.Ext(named.Name()))
	}
	return ""
}

// AlsoAs lists further extensions that an output may have. The question tells them by [Ending].
func (f *Field[T]) AlsoAs(extensions ...string) *Field[T] {
	f.param.Files.Extensions = append(f.param.Files.Extensions, extensions...)
	return f
}

// checkEnding refuses to write an output under a name that promises another format.
func checkEnding(p *Param, output io.Writer) error {
	if ending := Ending(output); ending != ".txt" && playersFiles.Takes(ending) && !slices.Contains(p.Files.Extensions, ending) {
		return message.Errorf("%s cannot write a %s file: end its name in %s", p, ending, message.Or(p.Files.Extensions))
	}
	return nil
}
