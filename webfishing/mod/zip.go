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

// errWorkbook marks a zip that is Excel's.
var errWorkbook = errors.New("a workbook")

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

// A stream is content that can be read only in order, such as a file in a zip.
// To reach an offset it skips ahead, or starts again.
type stream struct {
	open   func() (io.ReadCloser, error)
	spend  func(bytes int64) error
	size   int64
	reader io.ReadCloser // nil until the first read
	at     int64
}

func (s *stream) ReadAt(p []byte, offset int64) (n int, err error) {
	if s.reader == nil || offset < s.at {
		_ = s.Close() // It was only read.
		if s.reader, err = s.open(); err != nil {
			return 0, err
		}
		s.at = 0
	}
	if err := s.spend(offset - s.at + int64(len(p))); err != nil {
		return 0, err
	}
	skipped, err := io.CopyN(io.Discard, s.reader, offset-s.at)
	if err == nil {
		n, err = io.ReadFull(s.reader, p)
	}
	if s.at += skipped + int64(n); err == nil && s.at == s.size {
		_, err = io.Copy(io.Discard, io.LimitReader(s.reader, 1)) // A zip checks a file's sum on reading past its end.
		if err != nil {
			n = 0
		}
	}
	return n, err
}

func (s *stream) Close() error {
	if s.reader == nil {
		return nil
	}
	return s.reader.Close()
}
