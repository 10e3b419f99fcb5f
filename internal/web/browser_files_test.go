package web_test

import (
	"encoding/hex"
	"os"
	"path/filepath"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/chromium"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/webfishing"
)

func TestBrowserFiles(t *testing.T) {
	inBrowser(t, served, map[string]func(*tab){
		"by content": routeByContent, "wrong file": refuseWrongFiles, "mods": modsAddUp, "last save": lastSaveWins,
		"log": func(b *tab) { uploadLog(b); useWorkbooks(b) }, "wrong log": keepGoodLog, "encoding": readingStaysWithLog,
	})
}

func example(t *testing.T, name string) []byte {
	content, err := os.ReadFile("../../examples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// routeByContent gives each file a name that says nothing, and drops it on a page that has no use for it.
func routeByContent(b *tab) {
	b.open("webfishing/events")
	b.drop("a.csv", example(b.T, "simulated_fish_log.csv"), `#inputs[data-path="fish/unlucky"]`)
	b.drop("b.csv", example(b.T, "simulated_webfishing_log.csv"), `#inputs[data-path="webfishing/unlucky"]`)
	b.open("fish/luck")
	b.drop("c.csv", example(b.T, "hatchery.csv"), `#inputs[data-path="webfishing/mod"]`)
	b.expect("#detail", "Marsh Darter")
	b.drop("d.txt", example(b.T, "overrides.toml"), "#left-out")
	b.expect("#files", "Override file d.txt")
	b.visit("webfishing/species")
	b.drop("e.tres", midgame(), "#standing .progress")
	b.expect(playerName, "e.tres")
	b.reject("#files", "e.tres")
}

func refuseWrongFiles(b *tab) {
	b.open("webfishing/species")
	b.eval("scrollTo(0, document.body.scrollHeight)")
	for name, c := range map[string]struct{ content, want string }{
		"cut.sav":    {string(midgame()[:2000]), "backup"},
		"cat.png":    {"\x89PNG\r\n\x1a\n\x00", "cat.png is not a save"},
		"bad.tres":   {"[gd_resource type=", "bad.tres"},
		"wrong.toml": {"version = 1\n[fish", "wrong.toml"},
	} {
		b.drop(name, []byte(c.content), "#trouble:not(:empty)")
		b.expect("#trouble", c.want)
		if b.eval(`(box => box.top >= 0 && box.bottom <= innerHeight)(document.getElementById("trouble").getBoundingClientRect())`) != "true" {
			b.Errorf("the message about %s is off screen", name)
		}
	}
	b.travel("location.reload()")
	if b.text(".failed, #files li") != "undefined" {
		b.Errorf("a refused file was kept: %s", b.text("main"))
	}
}

func modsAddUp(b *tab) {
	slot := savetest.Midgame()
	slot.Table(webfishing.OceanTable)["Example.Fish.lantern_ray"] = savetest.Entry(1, 100, 0)
	b.open("webfishing/best")
	b.drop("slot.sav", savetest.Encode(slot), playerName)
	link, plain, unmodded := b.link(), b.text("#lead"), b.value("player")

	b.visit("webfishing/mod")
	b.drop("lantern_ray.tres", example(b.T, "mod/lantern_ray.tres"), "#left-out")
	b.dropPath(filepath.Dir(b.file("Eels/glass_eel.tres", example(b.T, "mod/glass_eel.tres"))), "#files li + li")
	b.travel("location.reload()")
	for _, want := range []string{"Lantern Ray", "Glass Eel"} {
		b.expect("#detail", want)
	}
	b.expect("#files", "Eels/")
	b.visit("webfishing/best")
	modded := b.text("#lead")
	if modded == plain || b.value("player") == unmodded {
		b.Errorf("the mods change nothing in %q, or in the save that was loaded before them", plain)
	}
	b.visit("webfishing/dashboard")
	b.expect("#standing", "of 480 slots")
	b.expect(".panel .lead", modded)

	b.do(chromium.Open(link))
	b.expect("#lead", plain)
	b.press("Back to my player")
	b.expect("#lead", modded)
	b.click("#files li button", "#files li:only-child")
	b.click("#files li button", "#files[hidden]")
	b.expect("#lead", plain)
}

// lastSaveWins chooses two saves at once, of which the first takes longer to read.
func lastSaveWins(b *tab) {
	b.open("webfishing/rate")
	b.eval(`[["first.sav", %q], ["second.sav", %q]].forEach(([name, hex], i) => {
		const file = new File([Uint8Array.from(hex.match(/../g), byte => parseInt(byte, 16))], name);
		const bytes = file.arrayBuffer();
		file.arrayBuffer = () => new Promise(resolve => setTimeout(resolve, i ? 0 : 500, bytes));
		const [picker, choice] = [document.getElementById("chooser"), new DataTransfer()];
		choice.items.add(file);
		picker.files = choice.files;
		picker.dispatchEvent(new Event("change", { bubbles: true }));
	})`, hex.EncodeToString(midgame()), hex.EncodeToString(newGame()))
	b.do(chromium.Settle(playerName))
	b.expect(playerName, "second.sav")
}

func keepGoodLog(b *tab) {
	b.open("fish/fit")
	b.drop("good.csv", example(b.T, "simulated_fish_log.csv"), "#left-out")
	b.drop("note.txt", []byte("hello world"), "#trouble:not(:empty)")
	b.expect("#trouble", "note.txt is not a catch log")
	b.travel("location.reload()")
	b.expect("#left-out", "good.csv")
}

// shiftJISLog is headed 魚,重さ.
const shiftJISLog = "\x8b\x9b,\x8f\x64\x82\xb3\nCarp,3.3\nCarp,6.1\nCarp,oops\nCarp,9.8\n"

func readingStaysWithLog(b *tab) {
	b.open("fish/player")
	b.drop("sj.csv", []byte(shiftJISLog), "#who .notice")
	b.expect("#who .notice", "Encoding")
	b.expect("#lead", "new player")
	b.enter("encoding", "shift_jis")
	b.reject("#who", "left out")
	b.visit("fish/fit")
	b.click("#in-skip-bad-rows", "#left-out")
	b.enter("ignore-columns", "C")
	for _, path := range []string{"fish/unlucky", "fish/index", "fish/fit"} {
		b.visit(path)
		b.expect("#left-out", "sj.csv")
	}
	b.open("fish/fit")
	expect := func(want string) {
		b.Helper()
		if got := b.value("encoding") + b.value("ignore-columns") + b.value("skip-bad-rows"); got != want {
			b.Errorf("the log is read with %q, want %q", got, want)
		}
	}
	expect("shift_jisCtrue")
	link := b.link()

	b.drop("next.csv", example(b.T, "simulated_fish_log.csv"), "#left-out")
	expect("")
	b.enter("encoding", "utf-8")
	b.click("#files li button", "#files[hidden]")
	expect("")

	b.do(chromium.Open(link)) // Its reader is sent the log as well.
	b.drop("sj.csv", []byte(shiftJISLog), "#left-out")
	b.visit("fish/unlucky")
	expect("shift_jisCtrue")
}
