package web_test

import (
	"bytes"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/creel-calc/creel/internal/testutil/chromium"
)

// inBrowser runs each visit in one Chromium, on a host of its own, so that it starts with nothing stored.
func inBrowser(t *testing.T, host func(*testing.T) string, visits map[string]func(*tab)) {
	browser := newTab(t, "")
	for name, visit := range visits {
		t.Run(name, func(t *testing.T) { visit(&tab{t, browser.ctx, host(t)}) })
	}
}

func TestBrowserAnswers(t *testing.T) {
	inBrowser(t, served, map[string]func(*tab){
		"mistake": correctMistake, "stale reply": dropStaleReply, "samples": samplesGiveWay, "downloads": downloadWhatIsShown,
		"search": searchAsTyped, "sort": sortAndFilter, "columns": keepColumnsInView, "glossary": followGlossary,
		"narrow": fitNarrowWindow,
	})
}

// The static site has the same scripts and handler, so it repeats only what its addresses or its worker change.
func TestBrowserOnStaticSite(t *testing.T) {
	var fetched sync.Map
	inBrowser(t, func(t *testing.T) string { return static(t, &fetched) }, map[string]func(*tab){"visit": func(b *tab) {
		linkLiesOver(b)
		dropStaleReply(b)
		followGlossary(b)
		uploadLog(b)
		if _, early := fetched.Load("assets/all.wasmz"); early {
			b.Error("workbook support was loaded before anything needed it")
		}
		useWorkbooks(b)
		showNowFirst(b)
	}})
}

// showNowFirst records the dashboard's first heading and whether it has its timeline, each time that an answer comes.
func showNowFirst(b *tab) {
	b.open("webfishing/events")
	b.eval(`(window.shown = [], document.addEventListener("creel:answer", () =>
		shown.push(document.querySelector("#detail h2").textContent + " " + !!document.querySelector(".plot .band"))))`)
	b.visit("webfishing/dashboard")
	if got := b.eval("shown"); got != "Now false,Now true" {
		b.Errorf("the dashboard showed %s; want what to do now, and then the rest", got)
	}
	b.expect(".follow", "cannot follow your save")
}

func correctMistake(b *tab) {
	b.open("webfishing/rate")
	b.enter("rod-speed", "99")
	b.expect("#in-rod-speed-error", "99")
	b.enter("rod-speed", "1")
	if got := b.eval(`document.querySelectorAll(".failed, [aria-invalid=true], .error:not(:empty), [inert]").length`); got != "0" {
		b.Errorf("%s signs of the mistake outlast it", got)
	}
}

// dropStaleReply changes an input while the last answer is on its way, and asks for more work than that.
func dropStaleReply(b *tab) {
	b.open("webfishing/simulate")
	b.eval(`(() => {
		const [lead, casts] = ["lead", "in-casts"].map(id => document.getElementById(id));
		const ask = value => { casts.value = value; casts.form.requestSubmit() };
		window.shown = [];
		new MutationObserver(() => shown.push(/50,000/.test(lead.textContent))).observe(lead, { childList: true });
		ask(10);
		setTimeout(ask, 0, 50000);
	})()`)
	b.await("shown.includes(true)")
	if got := b.eval("shown"); got != "true" {
		b.Errorf("the answers shown were for 50,000 casts: %s; want only that one", got)
	}
}

func samplesGiveWay(b *tab) {
	for _, c := range []struct{ path, name, text, sample string }{
		{"fish/xp", "line", "lucky", "attraction"},
		{"fish/weight", "rod", "pharaoh", "big-catch"},
		{"fish/appraise", "fish", "Goldfish", "weight"},
		{"fish/unlucky", "fish", "Cod", "rarity"},
		{"webfishing/unlucky", "species", "Salmon", "quality"},
		{"webfishing/reel", "difficulty", "8", "species"},
	} {
		b.open(c.path)
		before := b.text("#lead")
		b.enter(c.name, c.text)
		b.expectValue(c.sample, "")
		// Appraise can only ask for the new fish's weight.
		if b.text("#lead") == before || b.text(".failed:not(.prompt)") != "undefined" || c.path != "fish/appraise" && b.text(".prompt") != "undefined" {
			b.Errorf("with %s, %s says %q", c.text, c.path, b.text("#lead"))
		}
	}

	b.open("fish/luck")
	b.travel("location.reload()") // A sample is still one after this.
	b.enter("rod", "pharaoh")
	b.expectValue("luck", "")

	b.open("fish/luck")
	b.enter("luck", "250") // Typed, it is input.
	b.enter("rod", "pharaoh")
	b.expectValue("luck", "250")

	b.open("webfishing/unlucky")
	b.drop("tally.csv", []byte("species,count\nSalmon,12\nCarp,9\n"), "#left-out")
	b.expectValue("quality", "")
	b.expect("#lead", "21")
}

func downloadWhatIsShown(b *tab) {
	b.open("fish/simulate")
	b.enter("seed", "\b")
	shown := b.text("#lead")
	if text := b.download("creel-fish-simulate.md"); !strings.Contains(strings.ReplaceAll(string(text), `\`, ""), shown) {
		b.Errorf("the page says %q, and its download %.300q", shown, text)
	}
	link := b.link()

	b.click("#download summary", "#download[open]")
	b.eval(`document.getElementById("inputs").requestSubmit()`)
	b.do(chromium.Settle("#lead"))
	if b.text("#download[open] summary:focus") == "undefined" {
		b.Error("a new answer closed the Download menu")
	}

	b.do(chromium.Open(link))
	b.expect("#lead", shown)
}

const firstColumn = `[...document.querySelector("tbody").rows].map(row => row.cells[0].textContent).join("|")`

func searchAsTyped(b *tab) {
	b.open("fish/species")
	b.typeIn("name", "shark")
	typed := b.eval(firstColumn)
	b.do(chromedp.KeyEvent("\r"), chromium.Settle("#lead"))
	if strings.Count(typed, "Shark") < 3 || strings.Contains(typed, "Cod") || b.eval(firstColumn) != typed {
		b.Errorf("typing leaves %s, and Enter %s", typed, b.eval(firstColumn))
	}

	b.open("fish/appraise")
	b.enter("fish", "shark")
	b.expectValue("fish", "shark")
}

func sortAndFilter(b *tab) {
	b.open("webfishing/odds")
	b.do(chromedp.SendKeys(chromedp.CSS("#detail [type=search]"), "bass"))
	if got := b.eval(firstColumn); got != "Largemouth Bass|Golden Bass" {
		b.Errorf("the filter leaves %s", got)
	}
	b.click("[data-sort]", "[aria-sort=ascending]")
	if got := b.eval(firstColumn); got != "Golden Bass|Largemouth Bass" {
		b.Errorf("sorting by name gives %s", got)
	}

	b.open("fish/species")
	b.press("Rarity")
	b.click("[data-more]", "tbody")
	got := b.eval(`[...new Set([...document.querySelectorAll("td[data-label=Rarity]")].map(cell => cell.textContent))]`)
	if !strings.Contains(got, "Abundant,Common,Curious,Elusive,") || strings.Index(got, "Mythic") > strings.Index(got, "Exotic") {
		b.Errorf("the rarities sort as %s", got)
	}
	b.enter("sort", "name")
	if got := b.eval(firstColumn); b.text("[aria-sort]") != "undefined" || !strings.HasPrefix(got, "A") {
		b.Errorf("the Sort field gives %.80s", got)
	}
}

func keepColumnsInView(b *tab) {
	defer b.do(chromedp.EmulateViewport(1360, 900))
	for _, path := range []string{"fish/best", "webfishing/best", "webfishing/journal?quality=normal", "webfishing/dashboard?goal=rank&player=" + releasedCode} {
		b.open(path)
		for _, width := range []int64{1280, 360} {
			b.eval(`(window.resized = false, addEventListener("resize", () => { resized = true }))`)
			b.do(chromedp.EmulateViewport(width, 800))
			b.await("resized")
			const hidden = `[...document.querySelectorAll("td")].filter(cell => cell.getBoundingClientRect().right > cell.closest(".scroll").getBoundingClientRect().right + 1)`
			if got := b.eval(hidden + ".map(cell => cell.dataset.label)"); got != "" || b.eval("document.documentElement.scrollWidth > innerWidth") != "false" {
				b.Errorf("at %d px, %s is too wide, and hides %q", width, path, got)
			}
		}
	}
}

func fitNarrowWindow(b *tab) {
	defer b.do(chromedp.EmulateViewport(1360, 900))
	b.do(chromedp.EmulateViewport(390, 800))
	b.open("fish/dashboard?own=slim_rod,speedy_rod,sunleaf_rod,carbon_line,lucky_line,blue_bobber,lucky_bobber")
	b.click("#options > summary", "#options[open]")
	b.click("#in-own-picker summary", "#in-own-picker[open]")
	if b.eval("document.documentElement.scrollWidth > innerWidth") != "false" {
		b.Error("an open picker widens the page")
	}

	b.open("fish/species?lang=ja")
	if got := b.eval(`[...document.querySelectorAll("th button")].filter(each => each.offsetHeight > 2 * each.offsetWidth).map(each => each.textContent)`); got != "" {
		b.Errorf("these headings have a line for each character: %s", got)
	}
}

func followGlossary(b *tab) {
	b.open("explain")
	b.enter("term", "ripple")
	b.click(`#detail a[href*="webfishing/"]`, ".side ~ main #detail .part")
	b.click("#home", "#drop")
}

const markup = `<img src=x onerror=alert(1)>`

func uploadLog(b *tab) {
	log := strings.ReplaceAll("fish,weight_kg\nF,1.21\nF,3.44\nF,2.05\nF,2.87\nF,1.66\nF,3.10\n", "F", markup)
	b.open("fish/fit")
	b.drop("<b>mine.csv", []byte(log), "#left-out")
	b.expect("#detail", markup)
	b.expect("#left-out", "<b>mine.csv")
	b.expect("#files", "<b>mine.csv")
	if b.eval(`document.querySelector("main img")`) != "null" {
		b.Error("a fish's name became an element")
	}
	if csv := b.download("creel-fish-fit.csv"); !bytes.Contains(csv, []byte(markup)) {
		b.Errorf("the download is not of the uploaded log:\n%s", csv)
	}
}

func useWorkbooks(b *tab) {
	if got := b.download("creel-fish-fit.xlsx"); !bytes.HasPrefix(got, []byte("PK")) {
		b.Errorf("the workbook starts with %.20q", got)
	}
	b.open("fish/fit")
	b.drop("mine.xlsx", workbookLog(b.T), "#left-out")
	b.expect("#detail", "Sheetfish")
}
