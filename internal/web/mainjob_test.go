package web_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/creel-calc/creel/internal/testutil/chromium"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/internal/testutil/webdriver"
)

// A window is what the main job needs of any browser.
type window interface {
	Open(address string) error
	Eval(expression string) (string, error)
	Choose(selector, path string) error
}

type chromiumWindow struct{ *tab }

func (w chromiumWindow) Open(address string) error {
	return chromedp.Do(w.ctx, chromedp.Navigate(address))
}

func (w chromiumWindow) Eval(expression string) (string, error) {
	return chromedp.Run(w.ctx, chromedp.Evaluate[string]("String("+expression+")"))
}

func (w chromiumWindow) Choose(selector, path string) error {
	return chromedp.Do(w.ctx, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

func driven(start func(context.Context, string) (*webdriver.Browser, error)) func(*testing.T) window {
	return func(t *testing.T) window {
		// Not t.TempDir, which fails the test if a browser's last process is still writing there.
		home, err := os.MkdirTemp("", "creel-browser")
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
		t.Cleanup(func() {
			cancel()
			_ = os.RemoveAll(home)
		})
		browser, err := start(ctx, home)
		if errors.Is(err, webdriver.ErrMissing) {
			needBrowser(t, err)
		} else if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(browser.Stop)
		return browser
	}
}

func TestMainJobInEveryBrowser(t *testing.T) {
	needBrowser(t, nil)
	save := filepath.Join(t.TempDir(), "slot.sav")
	if err := os.WriteFile(save, savetest.Encode(savetest.Midgame()), 0o600); err != nil {
		t.Fatal(err)
	}
	want := lead(reply(t, pages(), upload(t, "/answer/webfishing/plan", "save", string(savetest.Encode(savetest.Midgame()))), 200))
	for name, start := range map[string]func(*testing.T) window{
		"Chromium": func(t *testing.T) window { return chromiumWindow{newTab(t, "")} },
		"Firefox":  driven(webdriver.Firefox),
		"WebKit":   driven(webdriver.WebKit),
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t)
			t.Run("served", func(t *testing.T) { mainJob(t, w, served(t), save, want) })
			t.Run("static", func(t *testing.T) { mainJob(t, w, static(t, nil), save, want) })
		})
	}
}

// mainJob chooses a save on the first page, and reads its plan on the dashboard.
func mainJob(t *testing.T, w window, home, save, want string) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	await := func(selector string) string {
		t.Helper()
		for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
			text, err := w.Eval(fmt.Sprintf(`(%s)(%q) ? document.querySelector(%[2]q).textContent : ""`, chromium.Settled, selector))
			must(err)
			if text != "" {
				return text
			}
		}
		page, err := w.Eval("document.body.innerText")
		t.Fatalf("no %s came (%v). The page says: %.600s", selector, err, page)
		return ""
	}
	must(w.Open(home))
	await("#drop")
	must(w.Choose("#chooser", save))
	if got := await("#lead .lead, #trouble:not(:empty)"); want == "" || !strings.Contains(got, want) {
		t.Errorf("the dashboard says %q, want %q", got, want)
	}
}
