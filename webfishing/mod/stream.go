package mod

import "io"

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
