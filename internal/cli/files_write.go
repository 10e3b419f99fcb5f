package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/outfile"
)

// createNew is create for a log or an override file, which a player may have added to by hand.
func (u *userFiles) createNew(path string) (*outfile.File, error) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && outfile.CheckNotSave(path) == nil {
		return nil, message.Errorf("%s already exists: choose another name, or delete it first", path)
	}
	return u.create(path)
}

// create prepares to write a file, unless the command reads or writes it already.
func (u *userFiles) create(path string) (*outfile.File, error) {
	info, err := os.Stat(path)
	isRead := err == nil && info.Mode().IsRegular() &&
		(slices.ContainsFunc(u.used, func(used fs.FileInfo) bool { return os.SameFile(used, info) }) ||
			slices.ContainsFunc(u.folders, func(f usedFolder) bool { return f.holds(path) }))
	if isRead || slices.ContainsFunc(u.created, func(f *outfile.File) bool { return samePath(f.Name(), path) }) {
		return nil, message.Errorf("that would overwrite %s, which this command uses: choose another name", path)
	}
	file, err := outfile.Create(path)
	if err == nil {
		u.created = append(u.created, file)
	}
	return file, err
}

func samePath(a, b string) bool {
	a, errA := filepath.Abs(a)
	b, errB := filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

// commit gives the created files their names. Until then they have none, so
// that half a log is never taken for a whole one.
func (u *userFiles) commit() error {
	for _, file := range u.created {
		if err := file.Commit(); err != nil {
			return err
		}
	}
	return nil
}

func (u *userFiles) discard() {
	for _, file := range u.created {
		file.Discard()
	}
}
