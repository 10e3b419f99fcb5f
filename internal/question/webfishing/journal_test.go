package webfishing

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/webfishing"
)

func journalOf(t *testing.T, save []byte) *journalAnswer {
	t.Helper()
	answer, err := journalQuestion().Ask(t.Context(), question.Request{Files: map[string][]question.File{"save": {{Name: "slot.sav", Data: save}}}})
	if err != nil {
		t.Fatal(err)
	}
	return answer.(*journalAnswer)
}

func TestJournalOfASaveFromBeforeTheVoidIncludesIt(t *testing.T) {
	a := journalOf(t, realSave(t, "legacy_v108.save"))
	if a.Total != 468 || a.Open != 464 {
		t.Errorf("%d of %d slots are open, want 464 of 468", a.Open, a.Total)
	}
	slots := 0
	for _, stage := range a.Stages {
		if stage.Water == "void" {
			slots += len(stage.Until)
		}
	}
	for _, lock := range a.Purchases {
		for _, slot := range lock.Slots {
			if strings.HasSuffix(slot.Name, "CREATURE") {
				slots++
			}
		}
	}
	if slots != webfishing.QualityCount {
		t.Errorf("the plan and its purchases hold %d of the Void's slots", slots)
	}
}

func TestJournalOfARealSaveUsesOnlyWhatItOwns(t *testing.T) {
	a := journalOf(t, realSave(t, "slot_v112_a.sav"))
	if a.Open != 395 || a.Reachable != 161 || !(0 < a.Hours50 && a.Hours50 < a.Hours90) || math.IsInf(float64(a.Hours90), 0) {
		t.Errorf("%d open and %d reachable, in %v to %v hours", a.Open, a.Reachable, a.Hours50, a.Hours90)
	}
	for _, s := range a.Stages {
		if !slices.Contains([]string{"worms", "cricket", "leech"}, s.Bait) || s.Lure != "bare_hook" && s.Lure != "lucky_hook" {
			t.Errorf("%s is not owned", s.phrase())
		}
	}
	locked := map[string]int{}
	for _, lock := range a.Purchases {
		for _, slot := range lock.Slots {
			locked[*slot.Quality+" with "+lock.Purchase.Items[0].ID]++
		}
	}
	if want := map[string]int{"opulent with minnow": 78, "radiant with squid": 78, "alpha with nautilus": 78}; !maps.Equal(locked, want) {
		t.Errorf("the slots that need a purchase are %v, want %v", locked, want)
	}
}

func TestAFullJournalNeedsNoPlan(t *testing.T) {
	save := savetest.NewGame()
	for _, s := range webfishing.Default().AllSpecies() {
		if s.InJournal() {
			save.Table(s.Table)[s.ID] = savetest.Entry(6, 1, 0, 1, 2, 3, 4, 5)
		}
	}
	a := journalOf(t, savetest.Encode(save))
	if a.Open != 0 || len(a.Stages) != 0 || a.Hours90 != 0 || a.Report().Lead.String() != "Nothing is left to catch: 468 of 468 filled." {
		t.Errorf("%d open, %d stages and %v hours: %s", a.Open, len(a.Stages), a.Hours90, a.Report().Lead)
	}
}
