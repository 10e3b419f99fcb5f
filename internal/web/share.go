package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// command returns the command line that asks the same, given the same files.
func (v *visit) command() string {
	link := report.Link{Path: cmp.Or(v.plan, v.page).Path, Flags: map[string]string{}}
	for _, param := range v.params {
		texts := v.values[param.Name]
		if param.Kind == question.FileKind && !v.isSave(param) {
			texts = fileNames(v.files[param.Name])
			if len(texts) > 1 {
				texts = []string{"FOLDER"}
			} else if len(texts) == 0 {
				texts = fileNames(param.SampleFiles)
			}
		}
		switch text := strings.Join(texts, ","); {
		case text == "":
		case param.Positional:
			link.Arg = text
		default:
			link.Flags[param.Name] = text
		}
	}
	return link.Command()
}

// leftOut returns the files that the answer used and that its link cannot carry. A
// save is not among them: its code stands for it, and it must never be passed on.
func (v *visit) leftOut() []string {
	var names []string
	for _, param := range v.params {
		if !v.isSave(param) {
			names = append(names, fileNames(v.files[param.Name])...)
		}
	}
	return names
}

// fileNames names files, and a folder once for all that are in it.
func fileNames(files []question.File) []string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i], _, _ = strings.Cut(file.Name, "/")
	}
	return slices.Compact(names)
}
