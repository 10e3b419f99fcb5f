package main

import (
	"encoding/json"
	"mime"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/catalog"
)

// A contract checks bodies against the served OpenAPI document, whose schemas are JSON Schema 2020-12.
type contract struct {
	*testing.T
	handler  http.Handler
	compiler *jsonschema.Compiler
}

func newContract(t *testing.T) contract {
	c := contract{t, api.Handler(catalog.Questions(), "test"), jsonschema.NewCompiler()}
	w := httptest.NewRecorder()
	c.handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/openapi.json", nil))
	document, err := jsonschema.UnmarshalJSON(w.Body)
	if err == nil {
		err = c.compiler.AddResource("urn:creel", document)
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// check validates a body by the schema of one part of a route, such as "requestBody".
func (c contract) check(path, part, mediaType, body string) {
	c.Helper()
	escape := strings.NewReplacer("/", "~1").Replace
	schema, err := c.compiler.Compile("urn:creel#/paths/" + escape(api.Prefix+path) + "/post/" + part + "/content/" + escape(mediaType) + "/schema")
	var value any = body
	if err == nil && strings.HasSuffix(mediaType, "json") {
		value, err = jsonschema.UnmarshalJSON(strings.NewReader(body))
	}
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		c.Errorf("%s, %s as %s: %v", path, part, mediaType, err)
	}
}

// exchange checks a request and its reply, and returns the reply.
func (c contract) exchange(path, body string, status int) string {
	c.Helper()
	w := httptest.NewRecorder()
	c.handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, api.Prefix+path, strings.NewReader(body)))
	mediaType, _, err := mime.ParseMediaType(w.Header().Get("Content-Type"))
	if err != nil || w.Code != status {
		c.Errorf("%s %.200s: %d %.200s", path, body, w.Code, w.Body)
	}
	response := "responses/default"
	if w.Code == http.StatusOK {
		response = "responses/200"
	}
	c.check(path, "requestBody", "application/json", body)
	c.check(path, response, mediaType, w.Body.String())
	return w.Body.String()
}

func TestEveryRouteKeepsToTheOpenAPIDocument(t *testing.T) {
	c := newContract(t)
	for _, q := range catalog.Questions() {
		t.Run(q.Path, func(t *testing.T) {
			c.T = t
			_, sample := sampleRequest(t, q)
			var fields map[string]any
			if err := json.Unmarshal(sample, &fields); err != nil {
				t.Fatal(err)
			}
			for _, p := range q.Params() {
				if name := strings.ReplaceAll(p.Name, "-", "_"); fields[name] != nil && !p.Repeated {
					if fields[name] = fields[name].([]any)[0]; p.Kind == question.SwitchKind {
						fields[name] = true
					}
				}
			}
			body, _ := json.Marshal(fields) // It was JSON a moment ago.
			if reply := c.exchange(q.Path, string(body), http.StatusOK); strings.Contains(reply, `"summary": "",`) {
				t.Error("the summary is empty")
			}

			// The examples reach fields that the sample leaves null, and the other way about.
			inScratchClone(t)
			for _, line := range slices.DeleteFunc(slices.Clone(q.Examples), needsAPlayersMachine) {
				answer, err := creel(t, append(arguments(line), "--format", "json")...)
				if err == nil && strings.HasPrefix(answer, "{") {
					c.check(q.Path, "responses/200", "application/json", answer)
				}
			}
		})
	}
}

func TestOtherRepliesKeepToTheOpenAPIDocument(t *testing.T) {
	c := newContract(t)
	for _, format := range question.Formats() {
		c.exchange("webfishing/quality", `{"format": "`+format.ID+`", "table": 2, "links": true, "lang": "ja"}`, http.StatusOK)
	}
	c.exchange("fish/solve/max", `{"observed": "1.00", "min": 0.1, "big_catch": -90}`, http.StatusOK)
	c.exchange("fish/species", `{"fish": "cod"}`, http.StatusOK)
	c.exchange("webfishing/quality", `{"table": 9}`, http.StatusUnprocessableEntity)
	problem := c.exchange("webfishing/price", `{"species": "shark"}`, http.StatusUnprocessableEntity)
	if want := `"name":"Bull Shark"`; !strings.Contains(problem, `"candidates":[`) || !strings.Contains(problem, want) {
		t.Errorf("no candidate with %s in %s", want, problem)
	}
}
