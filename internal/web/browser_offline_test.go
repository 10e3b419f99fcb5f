package web_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/creel-calc/creel/internal/testutil/modtest"
)

// A fileHost serves a copy of the static site that a test may change or take offline.
// It forbids the browser's own cache, so whatever is kept is the service worker's doing.
type fileHost struct {
	mu      sync.Mutex
	files   fstest.MapFS
	fetched map[string]int
	offline bool
}

func newFileHost(t *testing.T) (h *fileHost, home string) {
	needBrowser(t, nil)
	if err := buildSite(); err != nil {
		t.Fatal(err)
	}
	h = &fileHost{files: fstest.MapFS{}, fetched: map[string]int{}}
	site := os.DirFS(siteFolder)
	if err := fs.WalkDir(site, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			h.files[path] = &fstest.MapFile{}
			h.files[path].Data, err = fs.ReadFile(site, path)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.StripPrefix("/creel", h))
	t.Cleanup(server.Close)
	return h, server.URL + "/creel/#/"
}

func (h *fileHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	files, offline := maps.Clone(h.files), h.offline
	h.fetched[strings.TrimPrefix(r.URL.Path, "/")]++
	h.mu.Unlock()
	if offline {
		panic(http.ErrAbortHandler)
	}
	w.Header().Set("Cache-Control", "no-store")
	http.FileServerFS(files).ServeHTTP(w, r)
}

func (h *fileHost) setOffline(offline bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.offline = offline
}

// release changes a file, and its hash in the service worker, as a new build would.
func (h *fileHost) release(path string, change func([]byte) []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	hash := func() []byte {
		sum := sha256.Sum256(h.files[path].Data)
		return base64.StdEncoding.AppendEncode(nil, sum[:])
	}
	before := hash()
	h.files[path] = &fstest.MapFile{Data: change(slices.Clone(h.files[path].Data))}
	h.files["service-worker.js"] = &fstest.MapFile{Data: bytes.Replace(h.files["service-worker.js"].Data, before, hash(), 1)}
}

// expectFetched checks which of the large files were asked for since the last call, each once.
func (h *fileHost) expectFetched(t *testing.T, when string, want ...string) {
	t.Helper()
	h.mu.Lock()
	defer h.mu.Unlock()
	var got []string
	for _, path := range slices.Sorted(maps.Keys(h.fetched)) {
		if strings.HasSuffix(path, ".wasmz") || strings.HasSuffix(path, ".json") {
			got = append(got, slices.Repeat([]string{strings.TrimPrefix(path, "assets/")}, h.fetched[path])...)
		}
	}
	if clear(h.fetched); !slices.Equal(got, want) {
		t.Errorf("%s, the browser fetched %v, want %v", when, got, want)
	}
}

func TestStaticSiteIsKeptAndUpdated(t *testing.T) {
	host, home := newFileHost(t)
	b := newTab(t, home)
	save, err := os.ReadFile("../../examples/midgame.sav")
	if err != nil {
		t.Fatal(err)
	}
	b.open("")
	b.drop("webfishing_save_slot_0.sav", save, "#standing dd")
	b.expect("main", "50% chance by")
	b.expect(".follow", "cannot follow your save")
	host.expectFetched(t, "for the first plan", "webfishing.wasmz")

	answers := func() {
		t.Helper()
		b.open("webfishing/price")
		b.expect("#lead", "$")
	}
	answers()
	host.expectFetched(t, "on a second visit")

	inJapanese := func() {
		t.Helper()
		b.open("fish/luck?lang=ja")
		b.await(`/[ぁ-ん]/.test(document.querySelector("#lead").textContent)`)
		b.open("fish/luck?lang=en")
	}
	inJapanese()
	host.expectFetched(t, "for Fish! in Japanese", "fish.wasmz", "ja.json")

	host.setOffline(true)
	inJapanese()
	answers()
	host.setOffline(false)

	host.release("index.html", func(page []byte) []byte { return bytes.Replace(page, []byte("<html"), []byte("<html data-newer"), 1) })
	host.release("assets/webfishing.wasmz", func(module []byte) []byte {
		module[4]++ // the time in gzip's header
		return module
	})
	b.eval("setTimeout(() => location.reload())")
	b.await(`"newer" in document.documentElement.dataset`)
	b.expect("#lead", "$")
	host.expectFetched(t, "for a new release", "webfishing.wasmz")

	host.setOffline(true)
	answers()
	b.await(`"newer" in document.documentElement.dataset`)
	b.eval(`caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys()).then(keys => { window.kept = keys.map(key => key.url) })`)
	b.await("window.kept")
	if got := b.eval(`kept.filter(url => url.includes(".wasmz")).length`); got != "2" {
		t.Errorf("%s modules are kept, want one for each game", got)
	}
}

func TestStaticSiteLoadsItsZipReaderOnDemand(t *testing.T) {
	host, home := newFileHost(t)
	fish, err := os.ReadFile("../../cmd/creel/testdata/mods/lure_side/mod/reed_vole.tres")
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t, home)
	b.open("webfishing/mod")
	host.expectFetched(t, "for the example mod", "webfishing.wasmz")
	b.drop("North.zip", []byte(modtest.Files{"North/reed_vole.tres": string(fish)}.Zip()), "#lead")
	b.await(`document.querySelector("#lead").textContent.includes("Reed Vole")`)
	host.expectFetched(t, "for a zip", "all.wasmz")
}
