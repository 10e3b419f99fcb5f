package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/outfile"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// mostFolderEntries stops a search that was pointed at a whole disk by mistake.
const mostFolderEntries = 50_000

// userFiles are the files that one command reads and creates.
type userFiles struct {
	used    []fs.FileInfo
	created []*outfile.File
}

// request turns what was typed into a request, with content in place of paths.
func (u *userFiles) request(params []*question.Param, typed map[string][]string) (question.Request, error) {
	request := question.Request{
		Text: map[string][]string{}, Files: map[string][]question.File{}, Outputs: map[string]io.Writer{},
	}
	for _, p := range params {
		var err error
		switch values := typed[p.Name]; {
		case p.Kind == question.FileKind && len(values) == 0 && len(typed[p.Files.Unless]) > 0:
		case p.Kind == question.FileKind:
			request.Files[p.Name], err = u.readAll(p, values)
		case p.Kind == question.OutputKind && len(values) > 0:
			request.Outputs[p.Name], err = u.createNew(values[0])
		default:
			request.Text[p.Name] = values
		}
		if err != nil {
			return request, err
		}
	}
	return request, nil
}

func (u *userFiles) readAll(p *question.Param, typed []string) ([]question.File, error) {
	find := p.Files.Find != nil && (len(typed) == 0 && p.Positional || len(typed) == 1 && strings.EqualFold(typed[0], "auto"))
	if find {
		path, err := p.Files.Find()
		if err != nil {
			return nil, err
		}
		typed = []string{path}
	}
	var files []question.File
	room := p.Files.MaxBytes
	for _, name := range typed {
		paths, err := expand(p, name)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			data, err := u.read(path, room, p.Files)
			if err != nil {
				return nil, err
			}
			room -= len(data)
			files = append(files, question.File{Name: path, Data: data, Found: find})
		}
	}
	return files, nil
}

// expand returns a file's own path, or the paths in a folder that the input takes.
func expand(p *question.Param, name string) ([]string, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, readError(name, err)
	case !info.IsDir():
		return []string{name}, nil
	case !p.Repeated:
		return nil, message.Errorf("%s is a folder: %s takes one file in it", name, p)
	}
	var paths []string
	entries := 0
	err = fs.WalkDir(os.DirFS(name), ".", func(path string, entry fs.DirEntry, err error) error {
		if entries++; entries > mostFolderEntries {
			return message.Errorf("it holds over %s entries; name a smaller folder", report.Int(mostFolderEntries))
		}
		if err == nil && !entry.IsDir() && p.Files.Takes(path) {
			paths = append(paths, filepath.Join(name, path))
		}
		return err
	})
	if err != nil {
		return nil, message.Errorf("cannot read the folder %s: %w", name, err)
	}
	if len(paths) == 0 {
		return nil, message.Errorf("the folder %s holds no %s file", name, message.Or(p.Files.Extensions))
	}
	return paths, nil
}

func (u *userFiles) read(path string, room int, rules question.FileRules) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, readError(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, readError(path, err)
	}
	if info.Size() > int64(room) {
		return nil, rules.TooLarge(path)
	}
	u.used = append(u.used, info)
	data, err := io.ReadAll(io.LimitReader(file, int64(room)+1)) // a pipe has no size to check first
	if err != nil {
		return nil, readError(path, err)
	}
	if len(data) > room {
		return nil, rules.TooLarge(path)
	}
	return data, nil
}

func readError(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return message.Errorf("cannot read %q: %w; check the path", path, err)
}
