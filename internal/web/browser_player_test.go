package web_test

import (
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/chromium"
	"github.com/creel-calc/creel/internal/testutil/savetest"
)

func TestBrowserPlayer(t *testing.T) {
	inBrowser(t, served, map[string]func(*tab){
		"habits": habitsFollow, "history": noOldPlayerReturns, "link": linkLiesOver, "warnings": warningsFollow,
		"tried build": triedBuildFollows, "gear": gearIsRemembered, "index": indexIsTicked, "released storage": releasedStorageHolds,
		"fish dashboard": panelsHaveTheBuild, "enchant": enchantStaysOnItsRod, "pace": paceIsKept, "goal": goalCarries,
	})
}

const playerName = "[data-player-name]"

func midgame() []byte { return savetest.Encode(savetest.Midgame()) }
func newGame() []byte { return savetest.Encode(savetest.NewGame()) }

func habitsFollow(b *tab) {
	b.open("webfishing/best")
	b.drop("old.sav", newGame(), playerName)
	b.enter("delay", "10")
	b.enter("rod-speed", "1")
	b.expect("#who", "Rod Speed: 1")

	b.drop("slot.backup", midgame(), playerName)
	b.expectValue("delay", "10")
	b.expectValue("rod-speed", "")
	best := b.text("#lead")
	b.visit("webfishing/dashboard")
	b.expect("#who", "slot.backup")
	b.expect("#who", "Delay: 10 s")
	b.expect(".panel .lead", best)
	b.click(".panel > a", `#inputs[data-path$=best]`)
	b.expect("#lead", best)

	b.click(`#inputs label:has([name=goal][value=xp])`, "#lead")
	b.click(`#detail a[href*="webfishing/upgrade"]`, `#inputs[data-path$=upgrade]`)
	b.expect(playerName, "slot.backup")
	b.expectValue("delay", "10")
	if got := b.value("goal"); !strings.EqualFold(got, "xp") {
		b.Errorf("the link to the purchases has the goal %q", got)
	}
}

func noOldPlayerReturns(b *tab) {
	b.open("webfishing/rate")
	b.drop("old.sav", newGame(), playerName)
	second := b.another()
	bookmark := b.eval("location.href")
	second.do(chromium.Open(bookmark))
	second.expect(playerName, "old.sav")

	second.visit("webfishing/save")
	second.drop("new.sav", midgame(), playerName)
	code := second.value("player")
	second.travel("history.back()")
	second.expect(playerName, "new.sav")
	second.expectValue("player", code)
	b.travel("location.reload()")
	b.expect(playerName, "new.sav")
	b.do(chromium.Open(bookmark))
	b.expectValue("player", code)
	b.expect(playerName, "new.sav")

	second.travel("history.forward()")
	second.press("Forget my save")
	second.travel("history.back()")
	second.expect(playerName, "No save")
	b.travel("location.reload()")
	b.expectValue("player", "")
	b.do(chromium.Open(bookmark))
	b.expectValue("player", "")

	b.eval("localStorage.clear()") // To any other browser, the same address is a link.
	b.do(chromium.Open(bookmark))
	b.expect(playerName, "from a link")
}

func linkLiesOver(b *tab) {
	b.open("webfishing/rate")
	b.drop("friend.sav", midgame(), playerName)
	b.enter("lure", "spark")
	b.expect("#lead", "Sparkling Lure")
	b.enter("lure", "bare")
	b.enter("rod-speed", "0")
	b.click("#share summary", "#share[open]")
	b.expect("#share", "leaves out the save file")
	link, shared, friend := b.link(), b.text("#detail"), b.value("player")
	if !strings.HasPrefix(b.eval("location.href"), link+"&_by=") {
		b.Errorf("the page is at %s, and shares %s", b.eval("location.href"), link)
	}

	// The browser now comes to hold another player.
	b.drop("mine.sav", newGame(), playerName)
	b.enter("rod-chance", "5")
	b.enter("delay", "30")
	b.do(chromium.Open(link))
	b.expect("#detail", shared)
	b.expect(playerName, "from a link")

	b.enter("rod-power", "7")
	b.visit("webfishing/odds")
	b.visit("webfishing/reel")
	b.travel("location.reload()")
	b.expectValue("player", friend)
	b.expectValue("rod-power", "7")
	b.expectValue("delay", "")

	b.press("Back to my player")
	b.expect(playerName, "mine.sav")
	b.expectValue("rod-power", "")
	b.expectValue("rod-chance", "5")
	b.press("Undo changes")
	b.expectValue("rod-chance", "")
	b.expectValue("delay", "30")
}

func warningsFollow(b *tab) {
	slot := savetest.Midgame()
	slot["version"] = 1.5
	b.open("webfishing/save")
	b.drop("slot.sav", savetest.Encode(slot), "#who .notice")
	b.reject("#share", "Send that along")
	warning := b.text("#who .notice")
	b.open("webfishing/rate")
	b.expect("#who .notice", warning)
}

func triedBuildFollows(b *tab) {
	b.open("fish/best")
	b.click(`#detail a[href*="fish/rate"]`, "#inputs[data-path$=rate]")
	rod, line := b.value("rod"), b.value("line")
	b.expect("#who", "Trying out")
	b.enter("bobber", "lucky")
	b.visit("fish/simulate")
	b.expectValue("rod", rod)
	b.expectValue("line", line)
	b.expectValue("bobber", "Lucky Bobber")

	b.visit("fish/upgrade")
	b.expectValue("rod", "")
	b.expect("#who", "leaves out what you are trying")
	b.press("Make it my build")
	b.open("fish/rate")
	b.expectValue("rod", rod)
	b.reject("#who", "Trying out")
}

func enchantStaysOnItsRod(b *tab) {
	b.open("fish/player")
	b.enter("enchant", "money maker")
	b.enter("rod", "slim rod")
	b.expect("#detail", "Slim Rod (Money Maker)")

	b.open("fish/rate?rod=speedy_rod")
	b.reject("#lead", "Money Maker")
	b.enter("rod", "slim rod")
	b.expectValue("enchant", "Money Maker")
	b.reject("#who", "Trying out")
	b.enter("rod", "speedy")
	b.reject("#lead", "Money Maker")
	b.reject("#who .layer", "Enchant")
	b.press("Make it my build")
	b.visit("fish/player")
	b.expect("#detail", "Slim Rod (Money Maker)")
	b.reject("#lead", "Money Maker")

	b.enter("enchant", "curious")
	b.enter("rod", "slim rod")
	b.expect("#in-own-picker .ticked", "Speedy Rod")
	b.travel("location.reload()")
	b.expect("#lead", "Money Maker")
	b.expect("#detail", "Speedy Rod (Curious)")
}

func paceIsKept(b *tab) {
	b.open("webfishing/history")
	b.drop("old.sav", newGame(), playerName)
	b.drop("history.csv", example(b.T, "history.csv"), "#left-out")
	b.press("Plan at your own pace")
	delay := b.value("delay")
	b.reject("#who", "Only in this tab")
	b.visit("webfishing/rate")
	b.drop("new.sav", midgame(), playerName)
	b.expect("#who", "Delay: "+delay+" s")
}

func goalCarries(b *tab) {
	for game, id := range map[string]string{"webfishing": "rank", "fish": "level"} {
		b.open(game + "/plan?goal=" + id)
		goal := b.value("goal")
		b.visit(game + "/dashboard")
		b.expectValue("goal", goal)
		b.visit(game + "/plan")
		b.expectValue("goal", goal)
	}
}

func gearIsRemembered(b *tab) {
	b.open("fish/upgrade")
	for _, name := range []string{"slim rod", "carbon", "sunleaf"} {
		b.enter("own", name)
	}
	b.eval(`(select => { select.value = "slim_rod:curious"; select.dispatchEvent(new Event("input", { bubbles: true })) })(document.querySelector("option[value=slim_rod]").parentElement)`)
	b.enter("money", "5000")
	b.enter("caught", "frog")
	b.visit("fish/best")
	b.expect("#in-own-picker .ticked", "Carbon Line")
	const own = "sunleaf_rod,slim_rod:curious,carbon_line"
	b.expectValue("own", own)
	b.expectValue("money", "5000")
	link, best := b.link(), b.text("#lead")
	if !strings.Contains(link, "player=F1") {
		b.Errorf("the link has no player code: %s", link)
	}

	b.visit("fish/player")
	b.press("Forget my gear")
	b.expectValue("own", "")
	b.do(chromium.Open(link))
	b.expect("#lead", best)
	b.press("Make this my player")
	b.open("fish/dashboard")
	b.expectValue("own", own)

	b.visit("fish/luck")
	b.click(`#inputs label:has([name=rules][value=datamine])`, "#lead")
	b.enter("buff", "2")
	b.open("fish/rate")
	b.expectValue("buff", "2")
	b.visit("fish/appraise")
	b.expectValue("rules", "datamine")
}

func indexIsTicked(b *tab) {
	b.open("fish/index?area=tanglewood")
	b.click(`.spread fieldset:has([value=bowfin]) [data-all]`, "#lead")
	b.expect("#lead", "finished")
	b.click(`.spread [value=bowfin]`, "[data-all]:indeterminate")
	b.expect("#lead", "1 species")

	b.drop("log.csv", []byte("fish,weight_kg\nBowfin,2\nLionfish,1\n"), ".layer")
	b.expect("#lead", "finished")
	b.press("Tick them for every page")
	b.visit("fish/player")
	if caught := b.value("caught"); !strings.Contains(caught, "bowfin") || !strings.Contains(caught, "lionfish") {
		b.Errorf("the species caught are %s", caught)
	}

	// John Dory is in Coconut Bay's index too.
	b.open("fish/index?area=luxian_dunes")
	b.click(`.spread fieldset:has([value=wahoo]) [data-all]`, "#lead")
	b.expect("#lead", "finished")
	b.click(`.spread fieldset:has([value=carp]) [value=john_dory]:checked`, "#lead")
	b.expect("#lead", "1 species")
}

func panelsHaveTheBuild(b *tab) {
	b.open("fish/dashboard?rod=slim_rod&line=carbon_line&bobber=blue_bobber&enchant=curious&relics=old:12&goal=gear")
	b.expect(`[data-panel="fish/enchant"]`, "$71,204")
	b.expect(`[data-panel="fish/index"]`, "Slim Rod")
	if got := b.eval(`document.querySelector("[data-counts=old_relic_piece]").value`); got != "12" {
		b.Errorf("the form shows %q old relics, want 12", got)
	}
}

// releasedStorageHolds starts from what the first release left in a browser: never edit it.
func releasedStorageHolds(b *tab) {
	b.open("explain")
	b.eval(`Object.assign(localStorage, {
		"creel.inputs.webfishing": "player=%s&rod-speed=4&delay=10&baits=cricket%%2C+leech%%2C+",
		"creel.player-name": "webfishing_save_slot_0.sav",
		"creel.inputs.fish": "rod=Slim+Rod&own=Speedy+Rod%%2C+Lucky+Line%%2C+",
		"creel.theme": "dark",
	})`, releasedCode)
	b.open("webfishing/rate")
	b.expect(playerName, "webfishing_save_slot_0.sav")
	for name, want := range map[string]string{"player": releasedCode, "rod-speed": "4", "delay": "10", "baits": "cricket,leech"} {
		b.expectValue(name, want)
	}
	b.open("fish/upgrade")
	b.expectValue("rod", "Slim Rod")
	b.expectValue("own", "speedy_rod,lucky_line")
	if got := b.eval("document.documentElement.dataset.theme"); got != "dark" {
		b.Errorf("the theme is %q", got)
	}
}

const releasedCode = "1BgQEAgIAKAS4F8gkKqYdAg8ABIBFAAYAAIAAAgIABAABABT_v_____7__3UPABDcn8_uz_ycvQAQTI1BhooQAAEACEQAAAYAAAAAAHjE"
