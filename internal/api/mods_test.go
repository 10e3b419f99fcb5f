package api_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/testutil/modtest"
)

func TestASaveWithLuresFileAndAZippedMod(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile("../../cmd/creel/testdata/mods/lure_side/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	unnamed := func(content string) string {
		return fmt.Sprintf(`{"base64": %q}`, base64.StdEncoding.EncodeToString([]byte(content)))
	}
	pack := modtest.Files{"res://mods/Demo.North/reed_vole.tres": read("mod/reed_vole.tres")}.Pack()
	slot, lure := unnamed(read("webfishing_save_slot_0.sav")), unnamed(read("webfishing_lure_save_slot_0.sav"))
	for _, both := range []string{`{"with": ` + lure + ", " + slot[1:], "[" + lure + ", " + slot + "]"} {
		body := fmt.Sprintf(`{"file": %s, "mod": %s}`, both, unnamed(modtest.Files{"GDWeave/mods/North/North.pck": pack}.Zip()))
		w := httptest.NewRecorder()
		api.Handler(catalog.Questions(), "").ServeHTTP(w, httptest.NewRequest(http.MethodPost, api.Prefix+"webfishing/save", strings.NewReader(body)))
		if !strings.Contains(w.Body.String(), `"inventory_value": 1126`) {
			t.Errorf("%.20s: got %d %.500s", both, w.Code, w.Body)
		}
	}
}
