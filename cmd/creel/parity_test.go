package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/catalog"
)

// TestCommandAndAPIAgree asks every question its sample inputs both ways.
func TestCommandAndAPIAgree(t *testing.T) {
	handler := api.Handler(catalog.Questions(), "")
	for _, q := range catalog.Questions() {
		t.Run(q.Path, func(t *testing.T) {
			t.Parallel()
			args, body := sampleRequest(t, q)
			command, err := creel(t, append(args, "--json")...)
			if err != nil {
				t.Fatal(args, err)
			}
			w := httptest.NewRecorder()
			handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, api.Prefix+q.Path, bytes.NewReader(body)))
			if diff := cmp.Diff(command, w.Body.String()); diff != "" {
				t.Errorf("%s: -command +API\n%s", args, diff)
			}
		})
	}
}

func sampleRequest(t *testing.T, q question.Question) (args []string, body []byte) {
	args, fields := strings.Split(q.Path, "/"), map[string][]any{}
	for _, p := range q.Params() {
		add := func(typed string, posted any) {
			if !p.Positional {
				typed = "--" + p.Name + "=" + typed
			}
			name := strings.ReplaceAll(p.Name, "-", "_")
			args, fields[name] = append(args, typed), append(fields[name], posted)
		}
		for _, value := range p.Sample {
			add(value, value)
		}
		for _, file := range p.SampleFiles {
			path := filepath.Join(t.TempDir(), filepath.Base(file.Name))
			if err := os.WriteFile(path, file.Data, 0o666); err != nil {
				t.Fatal(err)
			}
			add(path, api.File{Name: path, Data: file.Data})
		}
	}
	body, err := json.Marshal(fields)
	if err != nil {
		t.Fatal(err)
	}
	return args, body
}

// TestHelpExamplesRun runs each question's examples in order, since one may write a file for the next.
func TestHelpExamplesRun(t *testing.T) {
	for _, q := range catalog.Questions() {
		t.Run(q.Path, func(t *testing.T) {
			inScratchClone(t)
			examples := slices.DeleteFunc(slices.Clone(q.Examples), needsAPlayersMachine)
			if len(examples) == 0 {
				t.Error("no example that can be run here")
			}
			for _, line := range examples {
				if _, err := creel(t, arguments(line)...); err != nil {
					t.Errorf("%s: %v", line, err)
				}
			}
		})
	}
}
