package web

import (
	"errors"
	"io"
	"net/http"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// mostFiles is far above the largest mod's count of fish.
const mostFiles = 2000

// uploads reads a request's files into memory, so that nothing touches the disk.
func (p *page) uploads(r *http.Request) (map[string][]question.File, error) {
	files := map[string][]question.File{}
	parts, err := r.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		return files, nil
	} else if err != nil {
		return nil, uploadError(err)
	}
	sizes := map[string]int{}
	for range mostFiles + 1 {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, uploadError(err)
		}
		param := p.param(part.FormName())
		if param == nil || param.Kind != question.FileKind {
			return nil, message.Errorf("this page takes no file as %.60q", part.FormName())
		}
		data, err := io.ReadAll(io.LimitReader(part, int64(param.Files.MaxBytes-sizes[param.Name])+1))
		if err != nil {
			return nil, &question.InputError{Param: param.Name, Err: uploadError(err)}
		}
		if sizes[param.Name] += len(data); sizes[param.Name] > param.Files.MaxBytes {
			return nil, &question.InputError{Param: param.Name, Err: param.Files.TooLarge(part.FileName())}
		}
		files[param.Name] = append(files[param.Name], question.File{Name: part.FileName(), Data: data})
	}
	return nil, message.Errorf("a page takes at most %d files: choose fewer", mostFiles)
}

func uploadError(err error) error {
	return message.Errorf("the upload could not be read: %w; choose the file again", err)
}
