package web

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// mostFiles is far above the largest mod's count of fish.
const mostFiles = 2000

// An upload is a file, and the input or slot that it was sent for.
type upload struct {
	question.File
	field string
}

// readUploads reads a request's files into memory, so that nothing touches the
// disk. The server's limit on a request bounds them.
func readUploads(r *http.Request) ([]upload, error) {
	parts, err := r.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		return nil, nil
	} else if err != nil {
		return nil, uploadError(err)
	}
	var uploads []upload
	for range mostFiles + 1 {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return uploads, nil
		} else if err != nil {
			return nil, uploadError(err)
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, uploadError(err)
		}
		// Part.FileName drops the folders, by which a mod's files belong together.
		_, disposition, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition"))
		uploads = append(uploads, upload{question.File{Name: disposition["filename"], Data: data}, part.FormName()})
	}
	return nil, message.Errorf("a page takes at most %d files: choose fewer", mostFiles)
}

// uploads returns a request's files by the page's inputs.
func (p *page) uploads(r *http.Request) (map[string][]question.File, error) {
	uploads, err := readUploads(r)
	files := map[string][]question.File{}
	for _, u := range uploads {
		i := slices.IndexFunc(p.params, func(param *question.Param) bool {
			return param.Kind == question.FileKind && u.field == param.Name || slices.Contains(p.slotsFor(param), u.field)
		})
		if i < 0 {
			return nil, message.Errorf("this page takes no file as %.60q", u.field)
		}
		files[p.params[i].Name] = append(files[p.params[i].Name], u.File)
	}
	return files, err
}

// takes tells the script which slots' files to send.
func (p *page) takes() string {
	var slots []string
	for _, param := range p.params {
		slots = append(slots, p.slotsFor(param)...)
	}
	return strings.Join(slots, " ")
}

func uploadError(err error) error {
	return message.Errorf("the upload could not be read: %w; choose the file again", err)
}
