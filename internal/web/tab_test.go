package web_test

import (
	"cmp"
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
	ctx, cancel := context.WithTimeout(ctx, 5*patience)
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
		b.Fatalf("%v\nThe page says: %s %.600s", err, b.text("#trouble"), b.text("main"))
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

func (b *tab) reject(selector, unwanted string) {
	b.Helper()
	if got := b.text(selector); strings.Contains(got, unwanted) {
		b.Errorf("%s says %.400q, want no %q in it", selector, got, unwanted)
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

// visit goes to a page by the sidebar.
func (b *tab) visit(path string) {
	b.Helper()
	b.click(fmt.Sprintf(`.side a[href$=%q]`, path), fmt.Sprintf("#inputs[data-path=%q]", path))
}

// press clicks the button or link that has this text.
func (b *tab) press(text string) {
	b.Helper()
	b.eval(`[...document.querySelectorAll("main :is(a, button)")].find(each => each.textContent === %q).click()`, text)
	b.do(chromium.Settle("h1"))
}

// await waits until an expression is true and the page has settled, as after a reload or another tab's change.
func (b *tab) await(format string, args ...any) {
	b.Helper()
	expression := fmt.Sprintf(format, args...)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline) && b.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		// It fails while the page loads.
		if done, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](fmt.Sprintf(`Boolean(%s) && (%s)("h1")`, expression, chromium.Settled))); done {
			return
		}
	}
	b.Fatalf("%s never came true. The page says: %.600s", expression, b.text("main"))
}

// travel runs a script that draws the page anew, such as history.back().
func (b *tab) travel(script string) {
	b.Helper()
	b.eval(`(document.querySelector("#page").dataset.old = "", setTimeout(() => %s))`, script)
	b.await(`document.querySelector("#page:not([data-old])")`)
}

func (b *tab) value(name string) string {
	b.Helper()
	return b.eval(`new FormData(document.getElementById("inputs")).getAll(%q).join()`, name)
}

// link returns what Share offers.
func (b *tab) link() string {
	b.Helper()
	return b.eval(`document.getElementById("share-link").value`)
}

func (b *tab) expectValue(name, want string) {
	b.Helper()
	if got := b.value(name); got != want {
		b.Errorf("on %s, %s is %q, want %q", b.text("h1"), name, got, want)
	}
}

// typeIn types over an input's value.
func (b *tab) typeIn(name, text string) {
	b.Helper()
	b.eval(`(input => { for (const fold of document.querySelectorAll(".question details:not(.menu)")) fold.open = true; input.focus(); input.select() })(document.getElementById(%q))`, "in-"+name)
	b.do(chromedp.KeyEvent(text), chromium.Settle("#lead"))
}

// enter types over an input's value, and presses Enter.
func (b *tab) enter(name, text string) {
	b.Helper()
	b.typeIn(name, text+"\r")
}

// file writes a file, and returns its path.
func (b *tab) file(name string, content []byte) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600)); err != nil {
		b.Fatal(err)
	}
	return path
}

// drop drops a file on the page, and waits for an element.
func (b *tab) drop(name string, content []byte, then string) {
	b.Helper()
	b.dropPath(b.file(name, content), then)
}

func (b *tab) dropPath(path, then string) {
	b.Helper()
	b.eval(`(window.dropped = false, addEventListener("drop", () => { dropped = true }))`)
	b.do(chromium.Drop(path))
	b.await("dropped")
	b.do(chromium.Settle(then))
}

// another opens a second tab of the same browser.
func (b *tab) another() *tab {
	ctx, stop := chromedp.NewContext(b.ctx)
	b.Cleanup(stop)
	return &tab{b.T, ctx, b.home}
}

// download picks from the answer's Download menu, and returns the file.
func (b *tab) download(name string) []byte {
	b.Helper()
	dir := b.TempDir()
	saving := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir}
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, saving); err != nil {
		b.Fatal(err)
	}
	b.click("#download summary", "#download[open]")
	b.click(fmt.Sprintf("#tools [data-file=%q]", name), "#download:not([open])")
	for b.ctx.Err() == nil {
		if content, _ := os.ReadFile(filepath.Join(dir, name)); len(content) > 0 {
			return content
		}
		time.Sleep(20 * time.Millisecond)
	}
	b.Fatalf("%s was never saved", name)
	return nil
}
