package web

import (
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"testing"
)

func TestAssetTypesIgnoreTheSystem(t *testing.T) {
	usual := mime.TypeByExtension(".css")
	if err := mime.AddExtensionType(".css", "text/plain"); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = mime.AddExtensionType(".css", usual) }() // It has just been accepted.
	files, err := assets.ReadDir("assets")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		w := httptest.NewRecorder()
		serveAsset(w, httptest.NewRequest(http.MethodGet, "/assets/"+file.Name(), nil))
		if got := w.Header().Get("Content-Type"); w.Code != http.StatusOK || got != assetTypes[path.Ext(file.Name())] {
			t.Errorf("%s: %d, %s", file.Name(), w.Code, got)
		}
	}
}
