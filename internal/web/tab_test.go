package web_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/creel-calc/creel/internal/testutil/chromium"
)

// A tab is a visitor's browser. Any console error fails its test.
type tab struct {
	*testing.T
	ctx  context.Context
	home string // what a route follows
}

func newTab(t *testing.T, home string) *tab {
	path, err := chromium.Find()
	needBrowser(t, err)
	ctx, stop := chromium.Start(context.Background(), path)
	ctx, cancel := context.WithTimeout(ctx, 3*patience)
	messages := chromedp.Console(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		for message, err := range messages {
			if err == nil && (message.Type == chromedp.ConsoleError || message.IsException()) {
				t.Errorf("console %s (%s)", message, message.URL)
			}
		}
	})
	t.Cleanup(func() {
		cancel()
		watching.Wait()
		stop()
	})
	return &tab{t, ctx, home}
}

func (b *tab) do(steps ...chromium.Step) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatalf("%v\nThe page says: %.600s", err, b.text("body"))
	}
}

func (b *tab) eval(format string, args ...any) string {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")"))
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func (b *tab) text(selector string) string {
	b.Helper()
	return b.eval("document.querySelector(%q)?.textContent", selector)
}

func (b *tab) expect(selector, want string) {
	b.Helper()
	if got := b.text(selector); !strings.Contains(got, want) {
		b.Errorf("%s says %.400q, want %q in it", selector, got, want)
	}
}

func (b *tab) open(route string) {
	b.Helper()
	b.do(chromium.Open(b.home + route))
}

// click clicks an element, and waits for another.
func (b *tab) click(selector, then string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)), chromium.Settle(then))
}

// enter types over an input's value, and presses Enter.
func (b *tab) enter(name, text string) {
	b.Helper()
	b.eval(`(input => { for (const fold of document.querySelectorAll("#inputs details")) fold.open = true; input.focus(); input.select() })(document.getElementById(%q))`, "in-"+name)
	b.do(chromedp.KeyEvent(text+"\r"), chromium.Settle("#lead"))
}

// drop drops a file on the page, and waits for an element.
func (b *tab) drop(name string, content []byte, then string) {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		b.Fatal(err)
	}
	b.do(chromium.Drop(path), chromium.Settle(then))
}

// download picks from the answer's Download menu, and returns the file.
func (b *tab) download(name string) []byte {
	b.Helper()
	dir := b.TempDir()
	saving := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir}
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, saving); err != nil {
		b.Fatal(err)
	}
	b.click("#tools .menu:last-child summary", "#tools .menu[open]")
	b.click(fmt.Sprintf("#tools [data-file=%q]", name), "#tools .menu:last-child:not([open])")
	for b.ctx.Err() == nil {
		if content, _ := os.ReadFile(filepath.Join(dir, name)); len(content) > 0 {
			return content
		}
		time.Sleep(20 * time.Millisecond)
	}
	b.Fatalf("%s was never saved", name)
	return nil
}
