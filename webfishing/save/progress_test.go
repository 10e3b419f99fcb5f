package save

import (
	"testing"

	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/webfishing"
)

func readSlot(t *testing.T, slot savetest.Dict) *Save {
	t.Helper()
	s, err := Read(webfishing.Default(), "a.sav", savetest.Encode(slot))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func achieved(s *Save) (ids []string) {
	for _, a := range s.Achievements(webfishing.Default()) {
		if a.Done {
			ids = append(ids, a.ID)
		}
	}
	return ids
}

func TestWhatProvesAnAchievement(t *testing.T) {
	holding := func(id string) savetest.Dict { return savetest.Dict{"inventory": []any{savetest.Item(id, 1, 0)}} }
	for name, c := range map[string]struct {
		changes savetest.Dict
		want    []string
	}{
		"a new game":                {nil, nil},
		"99 catches, rank 25":       {savetest.Dict{"fish_caught": 99, "level": 25}, []string{"catch_single_fish", "rank_5", "rank_25"}},
		"money in hand":             {savetest.Dict{"money": 10000}, []string{"10k_cash"}},
		"a dear upgrade":            {savetest.Dict{"rod_luck": 5}, []string{"10k_cash"}},
		"a dear rod":                {holding("fishing_rod_collectors_radiant"), []string{"10k_cash"}},
		"instalments, and $1 short": {savetest.Dict{"loan_level": 3, "lure_unlocked": []string{"gold_hook"}}, []string{"camp_tier_2", "camp_tier_3", "camp_tier_4"}},
		"a tag":                     {savetest.Dict{"saved_tags": []string{"journal_all", "journal_1"}}, []string{"journal_shining"}},
		"the Spectral Rod":          {holding(SpectralRod), []string{"spectral_rod"}},
	} {
		expect(t, name, achieved(readSlot(t, savetest.NewGame().With(c.changes))), c.want)
	}
}

func TestAModsEntryWithholdsTheJournalAchievements(t *testing.T) {
	slot := savetest.NewGame()
	for _, s := range webfishing.Default().AllSpecies() {
		if s.InJournal() {
			slot.Table(s.Table)[s.ID] = savetest.Entry(1, 1, int(webfishing.Alpha))
		}
	}
	expect(t, "without the entry", achieved(readSlot(t, slot)), []string{"journal_alpha"})
	slot.Table(webfishing.LakeTable)["somemod.some_fish"] = savetest.Entry(0, 0)
	expect(t, "with it", achieved(readSlot(t, slot)), nil)
}

func TestQuestRewardsThatWait(t *testing.T) {
	g := webfishing.Default()
	s := readSlot(t, savetest.NewGame().With(savetest.Dict{"quests": savetest.Quests([]webfishing.QuestProgress{
		{Repeating: webfishing.OceanQuest, Progress: 17, Goal: 5, Money: 30, XP: 10},                // two claims
		{Repeating: webfishing.ChestQuest, Claims: 9, Progress: 1600, Goal: 512, Money: 100, XP: 1}, // the last stage, three times
		{Species: "fish_lake_koi", Progress: 50, Goal: 1, Money: 25, XP: 10},                        // both claims, and no more
		{Species: "fish_lake_gar", Claims: 1, Progress: 3, Goal: 5, Money: 50, XP: 20},
	})}))
	money, xp := s.QuestRewards(g)
	expect(t, "money and XP", []int{money, xp}, []int{90 + 300 + 75, 30 + 3 + 30})
	var left []int
	for _, q := range append(s.Quests, g.NewQuests()[7]) {
		left = append(left, g.CatchesToFinish(q))
	}
	expect(t, "catches to finish", left, []int{0, 0, 0, 2, 6})
}

func TestQuestsThatCannotBeRead(t *testing.T) {
	slot := savetest.NewGame()
	slot["quests"].(savetest.Dict)["0"].(savetest.Dict)["goal_amt"] = "many"
	s := readSlot(t, slot)
	expect(t, "quests", s.Quests, webfishing.Default().NewQuests())
	expectWords(t, s.Warnings[0], "not begun", "lake")

	if s = readSlot(t, slot.With(savetest.Dict{"quests": nil})); s.Quests != nil {
		t.Errorf("a save without quests has %v", s.Quests)
	}
}

// Links hold this code too. It is of examples/midgame.sav, with one quest edited.
const frozenProgressCode = "2BgQEAgIAKAS4F8gkKqYdAg8ABIBFAAYAAIAAAgIABAABABT_v_____7__3UPABDcn8_uz_ycvQAQTI1BhooQAAEACEQAAAYAAAAAAMYK3AEIAgAIMgIPABwMACgCfwAUI2A0EVALY0IKMAAAAAAAGJIBFs4BwALywAGABQQCAAAAAAAABAIEBAQABAQAAAAKBAQEBAQEBAYEAAQIAAAEAAQIBAQEAgQCBAQEBAQAAAAAAAAAW5o"

func TestVersion2CodesHoldWhatAPlanNeeds(t *testing.T) {
	slot := savetest.Midgame().With(savetest.Dict{"saved_tags": []string{"journal_2"}})
	slot["quests"].(savetest.Dict)["1"].(savetest.Dict)["gold_reward"] = 12345
	want := readSlot(t, slot)
	want.Version, want.Entries, want.Items, want.Sodas = 0, nil, nil, nil
	for _, code := range []string{want.Code(), frozenProgressCode} {
		got, err := FromCode(webfishing.Default(), code)
		if err != nil {
			t.Fatal(err, want.Code())
		}
		expect(t, "save", got, want)
	}
}
