package webfishing

import (
	"os"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/question"
)

func TestALinkCarriesThePlayer(t *testing.T) {
	ask := func(inputs map[string]string) *bestAnswer {
		text := map[string][]string{}
		for name, value := range inputs {
			text[name] = []string{value}
		}
		answer, err := bestQuestion().Ask(t.Context(), question.Request{Text: text})
		if err != nil {
			t.Fatal(err)
		}
		return answer.(*bestAnswer)
	}
	first := ask(map[string]string{"baits": "leech", "lures": "lucky", "rod-power": "1", "tacklebox": "10", "delay": "2.5", "hits-per-second": "4"})
	if again := ask(first.upgradeFlags); again.Setups[0].NetMoneyPerHour != first.Setups[0].NetMoneyPerHour {
		t.Errorf("%v earns %+v, not %+v", first.upgradeFlags, again.Setups[0], first.Setups[0])
	}
}

func realSave(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../../../shared/webfishing/saves/" + name)
	if err != nil {
		t.Skip("the real saves are not here")
	}
	return data
}

func TestBestForARealSaveUsesOnlyWhatItOwns(t *testing.T) {
	data := realSave(t, "slot_v112_a.sav")
	answer, err := bestQuestion().Ask(t.Context(), question.Request{
		Text:  map[string][]string{"top": {"1000"}},
		Files: map[string][]question.File{"save": {{Name: "slot.sav", Data: data}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	a := answer.(*bestAnswer)
	for _, s := range a.Setups {
		if !slices.Contains([]string{"worms", "cricket", "leech"}, s.Bait) || s.Lure != "bare_hook" && s.Lure != "lucky_hook" {
			t.Errorf("%s is not owned", s.phrase())
		}
	}
	if a.Current == nil || a.Current.Bait != "leech" || a.Current.Lure != "lucky_hook" || !(a.Lead > 0) {
		t.Errorf("the selection is %+v, behind by %v", a.Current, a.Lead)
	}
	if !slices.ContainsFunc(a.Purchases, func(p bestPurchase) bool { return p.ID == "minnow" && p.Cost == 1250 }) {
		t.Errorf("Minnows are not offered at $1,250 in %+v", a.Purchases)
	}
}
