package mod

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// A source is a file that has not been read yet, wherever it lies: in memory,
// in a folder, in a zip or in a pack.
type source struct {
	name string
	size int64
	open func() (content, error)

	chosen bool // The user named this very file, so it is read wherever it lies.
	zips   int  // how many it lies within
}

// content is an open source.
type content interface {
	io.ReaderAt
	io.Closer
}

type neverClosed struct{ io.ReaderAt }

func (neverClosed) Close() error { return nil }

func openOn(r io.ReaderAt) func() (content, error) {
	return func() (content, error) { return neverClosed{r}, nil }
}

func inMemory(file File) source {
	return source{name: file.Name, size: int64(len(file.Data)), open: openOn(bytes.NewReader(file.Data))}
}

// Extensions returns the endings of the files that are read from a folder or a zip.
func Extensions() []string { return []string{".pck", ".zip", ".tres", ".gd", ".gdc", ".csv", ".json"} }

// worthListing passes over a mod's pictures and sounds, and the hidden files
// that editors and macOS leave.
func worthListing(name string) bool {
	return slices.Contains(Extensions(), extension(name)) && !strings.HasPrefix(baseName(name), ".")
}

// list returns a file of fsys, or the files worth reading in a folder.
func (b *budget) list(fsys fs.FS, name string) ([]source, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, message.CannotRead(name, err)
	case info.Mode().IsRegular():
		file := inFS(fsys, name, info)
		file.chosen = true
		return []source{file}, nil
	case !info.IsDir(): // A pipe can be read only once, and in order.
		file, err := readWhole(fsys, name)
		return []source{inMemory(File{name, file})}, err
	}
	return b.walk(fsys, name, []fs.FileInfo{info})
}

// walk lists a folder, the last of those in trail. It follows links, as mod managers make them.
func (b *budget) walk(fsys fs.FS, folder string, trail []fs.FileInfo) ([]source, error) {
	if len(trail) > mostFolderDepth {
		return nil, errTooDeep
	}
	entries, err := fs.ReadDir(fsys, folder)
	if err != nil {
		return nil, message.CannotRead(folder, err)
	}
	if err := b.spendEntries(len(entries)); err != nil {
		return nil, err
	}
	var found []source
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") || entry.Type().IsRegular() && !worthListing(name) {
			continue
		}
		switch info, err := fs.Stat(fsys, name); {
		case errors.Is(err, fs.ErrNotExist): // a link to nothing
		case err != nil:
			return nil, message.CannotRead(name, err)
		case info.Mode().IsRegular() && worthListing(name):
			found = append(found, inFS(fsys, name, info))
		case info.IsDir() && !slices.ContainsFunc(trail, func(above fs.FileInfo) bool { return os.SameFile(above, info) }):
			inner, err := b.walk(fsys, name, append(trail, info))
			if err != nil {
				return nil, err
			}
			found = append(found, inner...)
		}
	}
	return found, nil
}

func inFS(fsys fs.FS, name string, info fs.FileInfo) source {
	return source{name: name, size: info.Size(), open: func() (content, error) {
		file, err := fsys.Open(name)
		if err != nil {
			return nil, message.CannotRead(name, err)
		}
		if seekable, ok := file.(content); ok {
			return seekable, nil
		}
		return &stream{open: func() (io.ReadCloser, error) { return fsys.Open(name) }, reader: file, size: info.Size(), spend: func(int64) error { return nil }}, nil
	}}
}

func readWhole(fsys fs.FS, name string) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, message.CannotRead(name, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, message.CannotRead(name, err)
	}
	if len(data) > MaxBytes {
		return nil, errTooMuchText
	}
	return data, nil
}

// head returns the first bytes of a source, or all of a short one.
func (s source) head(count int64) ([]byte, error) {
	file, err := s.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, min(count, s.size))
	if _, err = io.ReadFull(io.NewSectionReader(file, 0, s.size), data); err != nil {
		return nil, damaged(s.name, err)
	}
	return data, nil
}

// read returns the whole of a source, if there is still room for it.
func (b *budget) read(s source) (File, error) {
	if err := b.spendText(s.size); err != nil {
		return File{}, err
	}
	data, err := s.head(s.size)
	return File{s.name, data}, err
}

func damaged(name string, err error) error {
	if limit, ok := errors.AsType[limitError](err); ok {
		return limit
	}
	return message.Errorf("%s cannot be unpacked: %w; download or install the mod again", name, err)
}

// A name may come from another system than this one, so either slash divides it.
func baseName(name string) string  { return name[len(folder(name)):] }
func folder(name string) string    { return name[:strings.LastIndexAny(name, `/\`)+1] }
func slashed(name string) string   { return strings.ReplaceAll(name, `\`, "/") }
func extension(name string) string { return strings.ToLower(path.Ext(baseName(name))) }
func stem(name string) string      { return strings.TrimSuffix(baseName(name), path.Ext(baseName(name))) }
