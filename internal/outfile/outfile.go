// Package outfile writes the files that a user asks for: whole or not at all,
// and never over one of WEBFISHING's own.
package outfile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/message"
)

// A File takes its name only at [File.Commit]. Until then its content lies in a
// temporary file beside it.
type File struct {
	name   string // as typed
	target string // where the name leads, through any links; empty for a device or a pipe
	file   *os.File
}

// Create prepares to make or replace a file, so that a path which cannot be
// written is found before any work is done. The caller must call [File.Discard].
func Create(path string) (*File, error) {
	if err := CheckNotSave(path); err != nil {
		return nil, err
	}
	f := &File{name: path}
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return f, f.startDraft(nil)
	}
	if err != nil {
		return nil, f.failed(err)
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() {
		f.file = old // such as /dev/stdout, which cannot be replaced
		return f, nil
	}
	if err := errors.Join(err, old.Close()); err != nil {
		return nil, f.failed(err)
	}
	return f, f.startDraft(info)
}

// startDraft opens the temporary file, with the permissions of the file that it replaces, if any.
func (f *File) startDraft(old fs.FileInfo) (err error) {
	f.target = f.name
	if old != nil {
		if f.target, err = filepath.EvalSymlinks(f.name); err != nil {
			return f.failed(err)
		}
	}
	draft := filepath.Join(filepath.Dir(f.target), ".creel-"+rand.Text()+".tmp")
	if f.file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil && old != nil {
		_ = f.file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return f.failed(err)
}

// Name returns the path that the file was asked for by.
func (f *File) Name() string { return f.name }

func (f *File) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	return n, f.failed(err)
}

// Commit gives the file its name.
func (f *File) Commit() error {
	if f.target == "" {
		return f.failed(f.file.Close())
	}
	if err := errors.Join(f.file.Sync(), f.file.Close()); err != nil {
		return f.failed(err)
	}
	return f.failed(os.Rename(f.file.Name(), f.target))
}

// Discard removes what was written, unless it has been committed.
func (f *File) Discard() {
	f.file.Close()
	if f.target != "" {
		os.Remove(f.file.Name())
	}
}

func (f *File) failed(err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // its path may be the temporary one
	}
	return message.Errorf("cannot write %q: %w; check the path and the space on its disk", f.name, err)
}

var (
	saveEnding = regexp.MustCompile(`(?i)\.(sav|save|backup)$`)
	gamePrefix = regexp.MustCompile(`(?i)^webfishing_`)
)

// CheckNotSave refuses a path that holds a WEBFISHING save, backup or settings
// file, or that the game would take for one. An ending is enough, since a save
// that the game is writing may be empty.
func CheckNotSave(path string) error {
	info, err := os.Stat(path)
	exists := err == nil && info.Mode().IsRegular()
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target, _ = os.Readlink(path) // A link may lead to a slot that is not there yet.
	}
	namedAsSave := func(name string) bool {
		return saveEnding.MatchString(name) && (exists || gamePrefix.MatchString(filepath.Base(name)))
	}
	if namedAsSave(path) || namedAsSave(target) || exists && startsAsSave(path) {
		return message.Errorf("writing %s would overwrite a WEBFISHING save, backup or settings file, which Creel only ever reads: choose another name", path)
	}
	return nil
}

func startsAsSave(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header, _ := io.ReadAll(io.LimitReader(file, godot.HeaderSize))
	return godot.IsEncrypted(header) || godot.HoldsDictionary(header)
}
