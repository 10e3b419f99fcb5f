package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/server"
	"github.com/creel-calc/creel/internal/web"
)

// patience is how long a browser may take over one step, on a machine that is very busy.
const patience = 3 * time.Minute

// siteFolder holds the static site, which is built once for all the tests.
var siteFolder string

var buildSite = sync.OnceValue(func() (err error) {
	if siteFolder, err = os.MkdirTemp("", "creel-site"); err != nil {
		return err
	}
	if output, err := exec.Command("go", "run", "../../tools/site", siteFolder).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
})

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(siteFolder)
}

// needBrowser skips a test with -short, or if its browser is missing. In CI that is a failure.
func needBrowser(t *testing.T, missing error) {
	t.Helper()
	switch {
	case testing.Short():
		t.Skip("skipping a browser test: -short")
	case missing != nil && os.Getenv("CI") == "true":
		t.Fatal(missing)
	case missing != nil:
		t.Skip("skipping a browser test: ", missing)
	}
}

// served starts a server, and returns the address that a route follows. Each
// has a port of its own, and so its own storage in a browser.
func served(t *testing.T) string {
	host := httptest.NewServer(server.Handler(web.Handler(catalog.Questions()), http.NotFoundHandler(), web.ContentSecurityPolicy, patience))
	t.Cleanup(host.Close)
	return host.URL + "/"
}

// static is served for the static site, under a path of a file host. It records the files asked for in fetched, if any.
func static(t *testing.T, fetched *sync.Map) string {
	needBrowser(t, nil)
	if err := buildSite(); err != nil {
		t.Fatal(err)
	}
	const subPath = "/someone/creel/"
	files := http.StripPrefix(subPath, http.FileServer(http.Dir(siteFolder)))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet || r.URL.RawQuery != "" || !strings.HasPrefix(r.URL.Path, subPath) && r.URL.Path != "/favicon.ico" {
			t.Errorf("the file host was sent %s %s", r.Method, r.URL)
		}
		if fetched != nil {
			fetched.Store(strings.TrimPrefix(r.URL.Path, subPath), true)
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	return host.URL + subPath + "#/"
}
