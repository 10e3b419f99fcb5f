package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/language"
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

// readRequest reads a JSON object of inputs.
func readRequest(body io.Reader) (question.Request, error) {
	request := question.Request{Text: map[string][]string{}, Files: map[string][]question.File{}, Served: true}
	data, err := io.ReadAll(body)
	if err != nil {
		return request, message.Errorf("read the request: %w", err)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil && len(data) > 0 {
		const example = `send one JSON object, such as {"bait": "nautilus"}`
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return request, message.Errorf("%w at byte %d: %s", syntax, syntax.Offset, example)
		}
		return request, message.Errorf(example)
	}
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		name := strings.ReplaceAll(field, "_", "-")
		if err := addField(request, name, fields[field]); err != nil {
			return request, &question.InputError{Param: name, Err: message.Errorf("%.60s: %w", field, err)}
		}
	}
	return request, nil
}

// output is how a request wants its answer.
type output struct {
	format   question.Format
	language message.Catalog
	table    *int
}

// takeOutput removes from a request the fields that every route has.
func takeOutput(request *question.Request) (out output, err error) {
	take := func(field, otherwise string) string {
		defer delete(request.Text, field)
		return cmp.Or(strings.Join(request.Text[field], " "), otherwise)
	}
	if out.language, err = language.Catalog(take("lang", language.English)); err != nil {
		return out, &question.InputError{Param: "lang", Err: err}
	}
	take("details", "") // Every format here has them.
	if request.LinkNames, err = strconv.ParseBool(take("links", "false")); err != nil {
		return out, &question.InputError{Param: "links", Err: message.Errorf("{--links} must be true or false")}
	}
	if text := take("table", ""); text != "" {
		n, err := strconv.Atoi(text)
		if out.table = &n; err != nil {
			return out, &question.InputError{Param: "table", Err: message.Errorf("{--table} must be a whole number, not %.40q", text)}
		}
	}
	out.format, err = names.Find("format", take("format", "json"), question.Formats(), func(f question.Format) []string { return []string{f.ID} })
	return out, err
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
			return message.Errorf(`only a file is an object: {"name": "...", "base64": "..."}, with its bytes in standard base64; for several values, send a list`)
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
