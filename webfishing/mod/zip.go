//go:build !noworkbook

package mod

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/message"
)

// readZip reads the mods in a zip, as if it were a folder.
func (r *reader) readZip(s source) error {
	if s.zips >= mostZipDepth {
		return message.Errorf("%s is past the limit of %d zips within one another: unpack it", s.name, mostZipDepth)
	}
	if s.zips > 0 { // A zip is read from its end, which is slow within another.
		file, err := r.read(s)
		if err != nil {
			return err
		}
		s.open = openOn(bytes.NewReader(file.Data))
	}
	file, err := s.open()
	if err != nil {
		return err
	}
	defer file.Close()
	entries, err := r.listZip(file, s.size)
	if err != nil {
		return damaged(s.name, err)
	}
	if slices.ContainsFunc(entries, func(entry *zip.File) bool { return strings.HasPrefix(entry.Name, "xl/workbook.") }) {
		return errWorkbook
	}
	var sources []source
	for _, entry := range entries {
		if worthListing(entry.Name) {
			sources = append(sources, r.inZip(s, entry))
		}
	}
	if len(sources) == 0 {
		return errNoFish
	}
	return r.readAll(sources)
}

func (b *budget) listZip(file io.ReaderAt, size int64) ([]*zip.File, error) {
	// The whole list is in memory before it can be counted, so its bytes are limited too.
	const bytesAnEntry = 200
	list := &meteredReader{file, mostEntries * bytesAnEntry}
	archive, err := zip.NewReader(list, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // No name is ever used as a path.
		return nil, err
	}
	list.left = size + 2*mostUnpacked
	return archive.File, b.spendEntries(len(archive.File))
}

type meteredReader struct {
	from io.ReaderAt
	left int64
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.left -= int64(len(p)); m.left < 0 {
		return 0, errTooManyEntries
	}
	return m.from.ReadAt(p, offset)
}

func (b *budget) inZip(archive source, entry *zip.File) source {
	size := int64(min(entry.UncompressedSize64, mostUnpacked+1))
	return source{
		name: archive.name + "/" + slashed(godot.Text(entry.Name)), size: size, zips: archive.zips + 1,
		open: func() (content, error) {
			const encrypted = 1
			if size > mostUnpacked {
				return nil, errTooMuchUnpacked
			} else if entry.Flags&encrypted != 0 {
				return nil, message.Errorf("%s needs a password: unpack it, and give the folder", archive.name)
			}
			return &stream{open: entry.Open, size: size, spend: b.spendUnpacked}, nil
		},
	}
}
