package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
)

// A File is a file's content in a request. Its name is only a label.
type File struct {
	Name string     `json:"name" required:"false" doc:"What answers and errors call the file."`
	Data []byte     `json:"base64" doc:"The file's bytes."`
	With *Companion `json:"with,omitempty" doc:"With a WEBFISHING save: Lure's file of its modded items."`
}

// A Companion is a second file that goes with the first.
type Companion struct {
	Name string `json:"name" required:"false"`
	Data []byte `json:"base64"`
}

// readRequest reads a JSON object of inputs, and the format that it asks for.
func readRequest(body io.Reader) (question.Request, question.Format, error) {
	request := question.Request{Text: map[string][]string{}, Files: map[string][]question.File{}, Served: true}
	data, err := io.ReadAll(body)
	if err != nil {
		return request, question.Format{}, message.Errorf("read the request: %w", err)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil && len(data) > 0 {
		const example = `send one JSON object, such as {"bait": "nautilus"}`
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return request, question.Format{}, message.Errorf("%w at byte %d: %s", syntax, syntax.Offset, example)
		}
		return request, question.Format{}, message.Errorf(example)
	}
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		name := strings.ReplaceAll(field, "_", "-")
		if err := addField(request, name, fields[field]); err != nil {
			return request, question.Format{}, &question.InputError{Param: name, Err: message.Errorf("%.60s: %w", field, err)}
		}
	}
	wanted := cmp.Or(strings.Join(request.Text["format"], " "), "json")
	delete(request.Text, "format")
	format, err := names.Find("format", wanted, question.Formats(), func(f question.Format) []string { return []string{f.ID} })
	return request, format, err
}

func addField(request question.Request, name string, raw json.RawMessage) error {
	if raw[0] != '[' {
		return addValue(request, name, raw)
	}
	const longestList = 5000
	list := json.NewDecoder(bytes.NewReader(raw))
	_, err := list.Token()
	for count := 0; err == nil && list.More(); count++ {
		if count == longestList {
			return message.Errorf("a list holds at most %d values", longestList)
		}
		var element json.RawMessage
		if err = list.Decode(&element); err == nil {
			err = addValue(request, name, element)
		}
	}
	return err
}

func addValue(request question.Request, name string, raw json.RawMessage) error {
	text := string(raw) // a number, true or false, as it was written
	switch raw[0] {
	case 'n':
		return nil
	case '[':
		return message.Errorf("a list cannot hold a list")
	case '{':
		var file File
		if err := json.Unmarshal(raw, &file); err != nil || file.Data == nil || file.With != nil && file.With.Data == nil {
			return message.Errorf(`a file is {"name": "...", "base64": "..."}, with its bytes in standard base64`)
		}
		request.Files[name] = append(request.Files[name], question.File{Name: cmp.Or(file.Name, name), Data: file.Data})
		if file.With != nil {
			request.Files[name] = append(request.Files[name], question.File{Name: cmp.Or(file.With.Name, name+".with"), Data: file.With.Data})
		}
		return nil
	case '"':
		if err := json.Unmarshal(raw, &text); err != nil {
			return err
		}
	}
	request.Text[name] = append(request.Text[name], text)
	return nil
}
