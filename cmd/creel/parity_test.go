package main

import (
	"bytes"
	"encoding/json"
	"fmt"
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
			if diff := cmp.Diff(command, post(handler, q.Path, body)); diff != "" {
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

// TestServedOddsDoNotDependOnEarlierRequests covers the calculator that the server keeps.
func TestServedOddsDoNotDependOnEarlierRequests(t *testing.T) {
	handler := api.Handler(catalog.Questions(), "")
	for _, lure := range []string{"large_lure", "lucky_hook", "fly_hook", "double_hook"} {
		for _, bait := range []string{"worms", "gildedworm"} {
			for _, soda := range []string{"potion_catch_deluxe", "potion_catch_big"} {
				t.Run(lure+" "+bait+" "+soda, func(t *testing.T) {
					t.Parallel()
					fresh, err := creel(t, "wf", "odds", "--json", "--lure", lure, "--bait", bait, "--soda", soda)
					body := fmt.Sprintf(`{"lure": %q, "bait": %q, "soda": %q}`, lure, bait, soda)
					if diff := cmp.Diff(fresh, post(handler, "webfishing/odds", []byte(body))); diff != "" || err != nil {
						t.Error(err, diff)
					}
				})
			}
		}
	}
}

func post(handler http.Handler, path string, body []byte) string {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, api.Prefix+path, bytes.NewReader(body)))
	return w.Body.String()
}
