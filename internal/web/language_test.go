package web_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"
)

func TestLanguageOfARequest(t *testing.T) {
	h := pages()
	for _, c := range []struct{ route, browser, script, want, unwanted string }{
		{"/fish/luck", "", "", `<html lang="en"`, "luck?lang=en"},
		{"/fish/luck", "fr, ja;q=0.8", "", `href="/fish/xp?lang=ja"`, "Skip to the content"},
		{"/fish/luck?lang=ja", "en", "", "運とレア度", "という入力項目"},
		{"/fish/luck?lang=en", "ja", "", `href="/fish/xp?lang=en"`, "運"},
		{"/fish/luck?lang=en", "en", "ja", "運とレア度", "Luck and rarity"},
		{"/fish/luck?lang=xx", "ja", "", "運とレア度", "lang=xx"},
		{"/fish/luck?luck=abc&lang=ja", "", "", "「運」は数値にしてください", "--luck"},
		{"/fish/rate?time=夜&lang=en", "", "", "time=night", "lead failed"},
		{"/explain?term=変異", "", "", "one size mutation", "lead failed"},
		{"/webfishing/odds?lang=ja", "", "", `<main id="main" lang="en"`, "ダウンロード"},
		{"/fish/luck?luck=500", "", "", `<meta property="og:description" content="At 500 luck`, "lead failed"},
	} {
		r := get(c.route)
		r.Header.Set("Accept-Language", c.browser)
		r.Header.Set("Creel-Language", c.script)
		if page := reply(t, h, r, http.StatusOK); !strings.Contains(page, c.want) || strings.Contains(page, c.unwanted) {
			t.Errorf("%+v gave:\n%.1500s", c, page)
		}
	}
}

func TestBrowserLanguage(t *testing.T) {
	t.Run("served", func(t *testing.T) { switchLanguages(newTab(t, served(t)), nil) })
	t.Run("static", func(t *testing.T) {
		var fetched sync.Map
		switchLanguages(newTab(t, static(t, &fetched)), func() {
			if _, has := fetched.Load("assets/ja.json"); has {
				t.Error("an English reader fetched the Japanese catalog")
			}
		})
	})
}

func switchLanguages(b *tab, whileEnglish func()) {
	const inJapanese, inEnglish = `document.querySelector("#lead")?.textContent.includes("運が321")`, `document.querySelector("#lead")?.textContent.includes("At 321 luck")`
	b.open("fish/luck")
	b.typeIn("luck", "321")
	if whileEnglish != nil {
		whileEnglish()
	}
	b.click("a[hreflang=ja]", "h1")
	b.await(inJapanese)
	b.expect("footer", "ファンが作った")
	link := b.eval(`document.querySelector("#share-link").value`)
	if address := b.eval("location.href"); !strings.Contains(link, "lang=ja") || !strings.Contains(address, "lang=ja") {
		b.Errorf("the link %s or the address %s does not carry the language", link, address)
	}

	// The choice is remembered for an address that has none.
	b.open("")
	b.expect("h1", "何が釣れるか")
	b.click("a[hreflang=en]", "html[lang=en]")
	b.expect("h1", "Know what to fish")

	// A link has its own language, which lasts in its tab and is not remembered.
	b.open(strings.TrimPrefix(link, b.home))
	b.await(inJapanese)
	b.click(`.side a[href*="fish/xp"]`, `#inputs[data-path="fish/xp"]`)
	b.expect("h1", "XP予測")
	b.open("fish/luck?luck=321")
	b.await(inEnglish)
}
