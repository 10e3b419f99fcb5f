package web_test

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/server"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/internal/watch"
	"github.com/creel-calc/creel/internal/web"
	"github.com/creel-calc/creel/webfishing"
)

// following serves the pages for a followed save. Each call of write replaces the save, five minutes on.
func following(t *testing.T, first []byte) (home string, write func([]byte)) {
	folder, clock := t.TempDir(), time.Now().Add(-time.Hour)
	slot, next := filepath.Join(folder, "webfishing_save_slot_0.sav"), filepath.Join(folder, "next")
	write = func(data []byte) {
		clock = clock.Add(5 * time.Minute)
		if err := cmp.Or(os.WriteFile(next, data, 0o600), os.Chtimes(next, clock, clock), os.Rename(next, slot)); err != nil {
			t.Fatal(err)
		}
	}
	write(first)
	session := &watch.Session{Follower: &watch.Follower{Game: webfishing.Default(), Find: func() (string, error) { return slot, nil }, Clock: watch.SystemClock()}}
	if err := cmp.Or(session.Start(), session.Record(t.Context(), filepath.Join(folder, "history.csv"))); err != nil {
		t.Fatal(err)
	}
	pages := web.LiveHandler(catalog.Questions(), web.Live{Feed: session.Feed(t.Context()), History: session.HistoryPath(), Stopped: t.Context().Done()})
	host := httptest.NewServer(server.Handler(pages, http.NotFoundHandler(), web.ContentSecurityPolicy, patience))
	t.Cleanup(host.Close)
	return host.URL + "/", write
}

func TestBrowserFollowsASave(t *testing.T) {
	first, second := savetest.TwoSaves()
	b := newTab(t, "")
	var write func([]byte)
	b.home, write = following(t, first)
	says := func(b *tab, selector, text string) {
		b.Helper()
		b.await("document.querySelector(%q)?.textContent.includes(%q)", selector, text)
	}

	b.open("")
	says(b, "#standing", "0 of 468")
	says(b, "#live-news", "Following Save Slot 1")
	b.eval(`(window.sent = [], window.Notification = class {
		static async requestPermission() { return this.permission = "granted" }
		constructor(_, { body }) { sent.push(body) }
	})`)
	b.click("#live-notify", "#live-notify[aria-pressed=true]")
	b.await(`document.querySelector("#live").dataset.advice`)

	write(second)
	says(b, "#live-news", "New: Alpha Koi, 3 more slots.")
	says(b, "#live-alert:not([hidden])", "Time to buy")
	says(b, "#standing", "4 of 468")
	if sent := b.eval("sent.length + sent + document.title"); !strings.HasPrefix(sent, "1Time to buy") || !strings.Contains(sent, "●") {
		t.Errorf("the notifications and the title are %q", sent)
	}
	b.click("#live .menu summary", "#live .menu[open]")
	if b.eval(`(sheet => (box => sheet.contains(document.elementFromPoint(box.left + 20, box.top + 20)))(sheet.getBoundingClientRect()))(document.querySelector("#live .sheet"))`) != "true" {
		b.Error("the alert covers the More menu")
	}
	b.click("#live .menu summary", "#live .menu:not([open])")
	b.click("#live-alert button", "#live-alert[hidden]")

	b.open("webfishing/history")
	b.expect("#lead", "too little to tell")
	b.reject("[data-holds]", "Example")

	b.open("webfishing/live?_transparent")
	says(b, "#live-progress", "4 of 468")
	says(b, "#now", "Buy")
	b.travel(`dispatchEvent(new StorageEvent("storage", { key: "creel.player" }))`)
	b.expect("#live-progress", "4 of 468")
	b.expect("#now", "Buy")
	if got := b.eval(`[document.documentElement, document.body].map(each => getComputedStyle(each).backgroundColor)`); strings.Count(got, "rgba(0, 0, 0, 0)") != 2 {
		t.Errorf("the view for a stream has the backgrounds %s", got)
	}
	write(first)
	says(b, "#live-news", "not counted as play")
	says(b, "#now", "Fish with")
	if b.eval(`document.querySelector("#live-alert").hidden`) != "true" {
		t.Errorf("an older save raised the alert %q", b.text("#live-alert"))
	}
}

func TestBrowserKeepsTheFormAtAnAutosave(t *testing.T) {
	first, second := savetest.TwoSaves()
	b := newTab(t, "")
	var write func([]byte)
	b.home, write = following(t, first)
	autosave := func(save []byte, slots string) {
		b.Helper()
		write(save)
		b.await(`document.querySelector("#standing").textContent.includes(%q)`, slots+" of 468")
	}
	b.open("webfishing/dashboard?goal=rank")
	b.await(`document.querySelector("#live").dataset.advice`)
	b.reject("#who", "Forget my save")
	b.reject("#who", "is following")

	b.enter("rod-speed", "3")
	goal := b.value("goal")
	b.typeIn("goal", "jour")
	autosave(second, "4")
	if got := b.eval(`document.querySelector("#options[open] :focus")?.value`); got != "jour" {
		b.Errorf("the field in focus holds %q, want what was being typed", got)
	}
	b.expectValue("goal", goal)
	b.expectValue("rod-speed", "")
	b.enter("goal", "rank")

	b.click("#download summary", "#download[open]")
	autosave(first, "0")
	// Another tab stores the same save.
	b.eval(`dispatchEvent(new StorageEvent("storage", { key: "creel.inputs.webfishing", oldValue: "player=a&money=1", newValue: "player=a" }))`)
	b.await("true")
	if b.text("#download[open] summary:focus") == "undefined" || b.text("#options[open]") == "undefined" {
		b.Error("a save closed the Download menu or the form")
	}

	b.drop("other.sav", midgame(), "#who .notice")
	b.expect("#who .notice", "following Save Slot 1")
	autosave(second, "4")
	b.expect(playerName, "Save Slot 1")
	b.reject("#who", "is following")
}
