package cli

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/outfile"
	"github.com/creel-calc/creel/internal/question"
)

// userFiles are the files that one command reads and creates.
type userFiles struct {
	used    []fs.FileInfo
	folders []usedFolder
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

func (u *userFiles) readAll(p *question.Param, typed []string) (files []question.File, err error) {
	const auto = "auto"
	if p.Files.Find != nil && len(typed) == 0 && (p.Positional && !p.Required || p.Files.FindUnasked) {
		typed = []string{auto}
	}
	for _, path := range typed {
		file := question.File{Name: path, Found: p.Files.Find != nil && strings.EqualFold(path, auto)}
		if file.Found {
			if file.Name, err = p.Files.Find(); err != nil || file.Name == "" {
				return nil, err
			}
		}
		if err := u.load(p, &file); err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	if len(files) == 1 && p.Files.Companion != nil {
		companion := question.File{Name: p.Files.Companion(files[0].Name), Found: true}
		if info, err := os.Stat(companion.Name); err == nil && info.Mode().IsRegular() {
			err := u.load(p, &companion)
			return append(files, companion), err
		}
	}
	return files, nil
}

// load gives a named file its content, or the means to read it in place.
func (u *userFiles) load(p *question.Param, file *question.File) error {
	info, err := os.Stat(file.Name)
	switch {
	case err != nil:
		return message.CannotRead(file.Name, err)
	case p.Files.InPlace && info.IsDir():
		file.Disk, u.folders = disk{}, append(u.folders, usedFolder{info, p.Files})
	case p.Files.InPlace:
		file.Disk, u.used = disk{}, append(u.used, info)
	case info.IsDir():
		return message.Errorf("%s is a folder: %s takes one file in it", file.Name, p)
	default:
		file.Data, err = u.read(file.Name, p.Files)
	}
	return err
}

// disk opens files by the paths that the user typed, which os.DirFS would refuse.
type disk struct{}

func (disk) Open(path string) (fs.File, error)     { return os.Open(path) }
func (disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// A usedFolder is one in which the command may read any file that the rules take.
type usedFolder struct {
	info  fs.FileInfo
	rules question.FileRules
}

func (f usedFolder) holds(path string) bool {
	above, err := filepath.Abs(path)
	for err == nil && f.rules.Takes(path) && above != filepath.Dir(above) {
		above = filepath.Dir(above)
		if info, err := os.Stat(above); err == nil && os.SameFile(info, f.info) {
			return true
		}
	}
	return false
}

func (u *userFiles) read(path string, rules question.FileRules) ([]byte, error) {
	room := rules.MaxBytes
	file, err := os.Open(path)
	if err != nil {
		return nil, message.CannotRead(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, message.CannotRead(path, err)
	}
	if info.Size() > int64(room) {
		return nil, rules.TooLarge(path)
	}
	u.used = append(u.used, info)
	data, err := io.ReadAll(io.LimitReader(file, int64(room)+1)) // a pipe has no size to check first
	if err != nil {
		return nil, message.CannotRead(path, err)
	}
	if len(data) > room {
		return nil, rules.TooLarge(path)
	}
	return data, nil
}
