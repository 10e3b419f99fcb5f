package web_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/creel-calc/creel/internal/testutil/chromium"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/webfishing"
)

func TestBrowserOnServer(t *testing.T) { tour(newTab(t, served(t)), func() {}) }

func TestBrowserOnStaticSite(t *testing.T) {
	var fetched sync.Map
	tour(newTab(t, static(t, &fetched)), func() {
		if _, early := fetched.Load("assets/all.wasmz"); early {
			t.Error("workbook support was loaded before anything needed it")
		}
	})
}

// tour is one visit. Each part starts with what the browser remembers of those before it.
func tour(b *tab, beforeWorkbooks func()) {
	dropSave(b)
	changeGameData(b)
	shareInputs(b)
	correctMistake(b)
	dropStaleReply(b)
	sortAndFilter(b)
	followGlossary(b)
	uploadLog(b)
	beforeWorkbooks()
	useWorkbooks(b)
}

func dropSave(b *tab) {
	save := savetest.Encode(savetest.Midgame())
	b.open("")
	b.drop("cut.sav", save[:len(save)/2], "[data-save-error]:not(:empty)")
	b.expect("[data-save-error]", "backup")

	b.drop("slot.backup", save, ".dashboard")
	b.expect("[data-player-name]", "slot.backup")
	b.expect(".standing", "of 468 slots")
	if got := b.eval(`["table", ".failed", ".squares rect"].map(part => document.querySelectorAll(".panel " + part).length)`); got != "3,0,468" {
		b.Errorf("the dashboard has %s tables, failures and journal slots, want 3,0,468", got)
	}
	best := b.text(".panel .lead")
	b.click(`.side a[href$="webfishing/best"]`, "#detail table")
	b.expect("#lead", best)
}

// changeGameData starts on the best setup of the save that was dropped.
func changeGameData(b *tab) {
	mod, err := os.ReadFile("../../examples/mod/lantern_ray.tres")
	if err != nil {
		b.Fatal(err)
	}
	link, plain := b.eval("location.href"), b.text("#lead")
	b.drop("lantern_ray.tres", mod, "#left-out")
	modded := b.text("#lead")
	if modded == plain {
		b.Fatalf("the mod changes nothing in %q", plain)
	}
	b.click(`.side a[href$="dashboard"]`, ".dashboard")
	b.expect(".panel .lead", modded)
	b.expect("#left-out", "lantern_ray.tres")

	slot := savetest.Midgame()
	slot.Table(webfishing.OceanTable)["Example.Fish.lantern_ray"] = savetest.Entry(1, 100, 0)
	caught := b.eval(`document.querySelectorAll(".squares .state1").length + 1`)
	b.eval(`document.querySelector(".dashboard").dataset.old = ""`)
	b.drop("slot.backup", savetest.Encode(slot), ".dashboard:not([data-old])")
	if got := b.eval(`document.querySelectorAll(".squares .state1").length`); got != caught {
		b.Errorf("with a mod's fish caught, the journal has %s slots filled, want %s", got, caught)
	}

	b.eval("history.go(-2)")
	b.do(chromium.Settle("#inputs"))
	b.expect("#lead", modded)

	// As if pasted over the address of another page in this tab.
	b.click("#home", "#drop")
	b.do(chromedp.Navigate(link), chromium.Settle("#inputs"))
	b.expect("#lead", plain)
}

func shareInputs(b *tab) {
	b.open("webfishing/rate")
	b.expect("[data-player-name]", "slot.backup")
	before := b.text("#lead")
	b.enter("lure", "spark")
	b.expect("#lead", "Sparkling Lure")
	b.enter("lure", "bare")
	b.enter("rod-speed", "0")
	b.click("#share summary", "#share[open]")
	b.expect("#share", "leaves out the save file")
	link, shared := b.eval(`document.getElementById("share-link").value`), b.text("#detail")
	if b.text("#lead") == before || link != b.eval("location.href") {
		b.Errorf("after a change the page is at %s, shares %s and says %q", b.eval("location.href"), link, b.text("#lead"))
	}

	// The browser now comes to remember another player and other levels.
	b.drop("new.sav", savetest.Encode(savetest.NewGame()), `#in-rod-speed[value=""]`)
	b.enter("rod-speed", "4")
	b.enter("rod-chance", "5")
	b.open("webfishing/rate")
	if got := b.eval(`document.getElementById("in-rod-chance").value`); got != "5" {
		b.Errorf("the remembered Rod Chance is %q, want 5", got)
	}
	b.do(chromium.Open(link))
	b.expect("#detail", shared)
	b.expect("[data-player-name]", "from a link")
}

func correctMistake(b *tab) {
	b.enter("rod-speed", "99")
	b.expect("#in-rod-speed-error", "99")
	b.enter("rod-speed", "1")
	if got := b.eval(`document.querySelectorAll(".failed, [aria-invalid=true], .error:not(:empty), [inert]").length`); got != "0" {
		b.Errorf("%s signs of the mistake outlast it", got)
	}
}

// dropStaleReply changes an input while the last answer is on its way, and asks for more work than that.
func dropStaleReply(b *tab) {
	b.click(`.side a[href$="webfishing/simulate"]`, "#in-casts")
	b.eval(`(() => {
		const [lead, casts] = ["lead", "in-casts"].map(id => document.getElementById(id));
		const ask = value => { casts.value = value; casts.form.requestSubmit() };
		window.shown = [];
		new MutationObserver(() => shown.push(parseInt(lead.textContent.replace(",", "")))).observe(lead, { childList: true });
		ask(10);
		setTimeout(ask, 0, 50000);
	})()`)
	b.do(chromium.Settle("#lead"))
	if got := b.eval("shown"); got != "50000" {
		b.Errorf("the page showed the answers for %s casts, want only 50000", got)
	}
}

func sortAndFilter(b *tab) {
	const firstColumn = `[...document.querySelector("tbody").rows].map(row => row.cells[0].textContent).join("|")`
	b.click(`.side a[href$="webfishing/odds"]`, "#inputs[data-path$=odds]")
	b.do(chromedp.SendKeys(chromedp.CSS("[type=search]"), "bass"))
	if got := b.eval(firstColumn); got != "Largemouth Bass|Golden Bass" {
		b.Errorf("the filter leaves %s", got)
	}
	b.click("[data-sort]", "[aria-sort=ascending]")
	if got := b.eval(firstColumn); got != "Golden Bass|Largemouth Bass" {
		b.Errorf("sorting by name gives %s", got)
	}
}

func followGlossary(b *tab) {
	b.open("explain?term=ripple")
	b.click(`#detail a[href*="webfishing/"]`, ".side ~ main #detail .part")
	b.click("#home", "#drop")
}

const markup = `<img src=x onerror=alert(1)>`

func uploadLog(b *tab) {
	log := strings.ReplaceAll("fish,weight_kg\nF,1.21\nF,3.44\nF,2.05\nF,2.87\nF,1.66\nF,3.10\n", "F", markup)
	b.open("fish/fit")
	b.drop("mine.csv", []byte(log), "#left-out")
	b.expect("#detail", markup)
	b.expect("#left-out", "mine.csv")
	if b.eval(`document.querySelector("main img")`) != "null" {
		b.Error("a fish's name became an element")
	}
	if csv := b.download("creel-fish-fit.csv"); !bytes.Contains(csv, []byte(markup)) {
		b.Errorf("the download is not of the uploaded log:\n%s", csv)
	}
}

func useWorkbooks(b *tab) {
	if got := b.download("creel-fish-fit.xlsx"); !slices.Equal(got[:2], []byte("PK")) {
		b.Errorf("the workbook starts with %.20q", got)
	}
	b.open("fish/fit")
	b.drop("mine.xlsx", workbookLog(b.T), "#left-out")
	b.expect("#detail", "Sheetfish")
}
