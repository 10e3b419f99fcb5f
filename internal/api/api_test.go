package api_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/testutil/questiontest"
)

func send(ctx context.Context, method, path, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	api.Handler(questiontest.Questions(), "1.2.3").ServeHTTP(w, httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body)))
	return w
}

func TestRequests(t *testing.T) {
	for _, c := range []struct {
		body   string
		status int
		want   string
	}{
		{`{"name": "pike"}`, 200, `"rod_power": 3`},
		{`{"name": "pike", "rod_power": 0}`, 200, `"rod_power": 0`},
		{`{"name": "pike", "rod_power": null}`, 200, `"rod_power": 3`},
		{`{"name": "pike", "rain": true}`, 200, `"rain": true`},
		{`{"name": "pike", "own": ["a", "b,c"]}`, 200, `"a+b+c"`},
		{`{"name": "pike", "save": {"name": "x.sav", "base64": "aGk="}}`, 200, `"x.sav: hi"`},
		{`{"name": "pike", "format": "csv"}`, 200, "Name,Power\npike,3\n"},
		{`{"name": "pike", "save": "/etc/hostname"}`, 422, "save takes a file's content here, not its path"},
		{`{"name": "pike", "save": "auto"}`, 422, "not its path"},
		{`{"name": "pike", "log": "out.csv"}`, 422, "log writes a file, which a request cannot do"},
		{`{"name": "pike", "save": {"name": "/etc/hostname"}}`, 400, "standard base64"},
		{`{"name": "pike", "rod_power": 7}`, 422, "rod_power can be at most 5 here"},
		{`{"name": "pike", "rod_power": "NaN"}`, 422, `"location":"body.rod_power"`},
		{`{"name": "pike", "rod_powr": 1}`, 422, `did you mean \"rod_power\"`},
		{`{"name": "pike", "own": [[]]}`, 400, "cannot hold a list"},
		{`{"name": "pike", "format": "pdf"}`, 400, "unknown format"},
		{`{"name": "pike", "rod_power": "--my-text"}`, 422, "--my-text"},
		{`{"name": "pike", "Rod_Power2": 1}`, 422, `unknown input \"Rod_Power2\"`},
		{``, 422, "name is missing"},
		{`{"name": `, 400, "send one JSON object"},
		{`[1]`, 400, "send one JSON object"},
	} {
		w := send(t.Context(), http.MethodPost, "/api/v1/echo", c.body)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%s\ngave %d %s\nwant %d with %s", c.body, w.Code, w.Body, c.status, c.want)
		}
	}
}

func TestPositionalUnderItsUsualName(t *testing.T) {
	file := func(path string) string {
		data, err := os.ReadFile("../../examples/" + path)
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprintf(`{"name": %q, "base64": %q}`, path, base64.StdEncoding.EncodeToString(data))
	}
	handler := api.Handler(catalog.Questions(), "")
	for _, c := range []struct{ path, field, other, value string }{
		{"webfishing/species", "name", "species", `"salmon"`},
		{"fish/species", "name", "fish", `"cod"`},
		{"fish/species", "name", "species", `"cod"`},
		{"webfishing/save", "file", "save", file("midgame.sav")},
		{"webfishing/mod", "path", "mod", file("mod/glass_eel.tres")},
	} {
		ask := func(field string) *httptest.ResponseRecorder {
			w := httptest.NewRecorder()
			handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, api.Prefix+c.path, strings.NewReader(fmt.Sprintf("{%q: %s}", field, c.value))))
			return w
		}
		if got := ask(c.other); got.Code != http.StatusOK || got.Body.String() != ask(c.field).Body.String() {
			t.Errorf("%s with %s for %s gave %d %.200s", c.path, c.other, c.field, got.Code, got.Body)
		}
	}
}

func TestWrongRoutesAndStoppedWork(t *testing.T) {
	if w := send(t.Context(), http.MethodGet, "/api/v1/echo", ""); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("GET gave %d", w.Code)
	}
	if w := send(t.Context(), http.MethodPost, "/api/v1/other", "{}"); w.Code != http.StatusNotFound {
		t.Errorf("an unknown route gave %d", w.Code)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if w := send(ctx, http.MethodPost, "/api/v1/echo", `{"name": "pike"}`); w.Code != http.StatusServiceUnavailable {
		t.Errorf("stopped work gave %d", w.Code)
	}
}

func TestOpenAPIDescribesInputsAndNulls(t *testing.T) {
	w := send(t.Context(), http.MethodGet, "/openapi.json", "")
	if !json.Valid(w.Body.Bytes()) {
		t.Fatalf("not JSON: %s", w.Body)
	}
	for _, want := range []string{
		`"version":"1.2.3"`, `"/api/v1/echo":{"post"`, `"required":["name"]`, `"base64"`,
		`"rod_power":{"default":3,"description":"a level","maximum":5,"minimum":0,"type":["integer","string"]}`,
		`"weight":{"format":"double","type":["number","null"]}`,
	} {
		if !strings.Contains(w.Body.String(), want) {
			t.Errorf("the document lacks %s:\n%s", want, w.Body)
		}
	}
}
