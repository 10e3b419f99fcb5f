package save

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/creel-calc/creel/webfishing"
)

// realSave returns one of some players' own saves, which have no licence and so
// are not in the repository.
func realSave(t *testing.T, name string) []byte {
	t.Helper()
	const folder = "../../../shared/webfishing/saves"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the real saves are not here")
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestRealSaves(t *testing.T) {
	g := webfishing.Default()
	for name, want := range map[string][]string{
		"slot_v112_a.sav": {
			"v1.12, rank 13, 1541 of 2600, 505159 to go, $1598, camp 3 owing 9900", "rod 2 1 3 1, box 15, buddy [fish_trap] 1 0",
			"map[cricket:9 leech:13 worms:10] [bare_hook lucky_hook], using leech lucky_hook",
			"{73 468 54 78 [53 16 4 0 0 0]}", "[28 19 3 3 1 0] [40 26 3 3 1 0]", "217 and 216 caught, bass {12 93.63} 111, record 1159.42",
			"[181 57] and $118",
		},
		"slot_v112_b.sav": {
			"v1.12, rank 13, 1057 of 2600, 505643 to go, $681, camp 2 owing 2000", "rod 2 2 1 0, box 5, buddy [fish_trap] 0 0",
			"map[cricket:5 leech:5 minnow:0 worms:4] [bare_hook patient_lure lucky_hook], using  lucky_hook",
			"{73 468 52 78 [51 14 8 0 0 0]}", "[24 23 1 3 1 0] [41 27 1 3 1 0]", "181 and 182 caught, bass {19 89.08} 111, record 334.00",
			"[36 38 10 14] and $0",
		},
		"legacy_v108.save": {
			"v1.08, rank 2, 70 of 200, 518330 to go, $98, camp 1 owing 250", "rod 0 0 0 0, box 5, buddy [] 0 0",
			"map[worms:4] [bare_hook], using worms bare_hook",
			"{4 468 4 78 [4 0 0 0 0 0]}", "[3 0 0 1 0 0] [3 0 0 1 0 0]", "4 and 4 caught, bass {1 59.24} 1, record 59.24",
			"[15] and $0",
		},
	} {
		s, err := Read(g, name+".backup", realSave(t, name))
		if err != nil {
			t.Fatal(err)
		}
		expect(t, name, summary(g, s), want)
		expect(t, "warnings", s.Warnings, nil)
	}
}

func TestRealSavesProgress(t *testing.T) {
	g := webfishing.Default()
	s, err := Read(g, "a.sav", realSave(t, "slot_v112_a.sav"))
	if err != nil {
		t.Fatal(err)
	}
	left, _ := s.ChestCosmeticsLeft(g)
	expect(t, "quests, cosmetics left, bones, unsold", []int{len(s.Quests), left, s.Evidence.Bones, s.Unsold}, []int{40, 172, 2, 356})
	expect(t, "the lake quest", s.Quests[0], webfishing.QuestProgress{Repeating: "lake", Claims: 4, Progress: 78, Goal: 80, Money: 400, XP: 160})
	expect(t, "achievements", achieved(s), []string{"catch_single_fish", "catch_100_fish", "rank_5", "camp_tier_2", "camp_tier_3"})
	// The game's own quests bear out the tables and the rule for a claim.
	for _, q := range s.Quests {
		expect(t, "a quest", q, usualQuest(g.NewQuests(), q))
	}
}

func summary(g *webfishing.Game, s *Save) []string {
	var species, slots, fishPrices []int
	for _, table := range []webfishing.Table{"lake", "ocean", "rain", "water_trash", "alien", "void"} {
		part := s.Progress(slices.DeleteFunc(g.AllSpecies(), func(one webfishing.Species) bool { return one.Table != table }))
		species, slots = append(species, part.Caught), append(slots, part.Filled)
	}
	catches, record, others := 0, 0.0, s.InventoryValue()
	for _, entry := range s.Entries {
		catches, record = catches+entry.Count, max(record, entry.Record)
	}
	for _, item := range s.Items {
		if one, _ := g.SpeciesByID(item.ID); one.InJournal() {
			fishPrices, others = append(fishPrices, item.Price), others-item.Price
		}
	}
	p, bass := s.Player, s.Entries["fish_lake_bass"]
	return []string{
		fmt.Sprintf("v%.2f, rank %d, %d of %d, %d to go, $%d, camp %d owing %d",
			s.Version, p.Rank, p.XP, g.RankXP(p.Rank), g.XPToRank(p, 50), p.Money, p.CampTier, p.CampOwed),
		fmt.Sprintf("rod %d %d %d %d, box %d, buddy %v %d %d", p.RodPower, p.RodSpeed, p.RodChance, p.RodLuck, p.Tacklebox, p.Buddies, p.BuddyLevel, p.BuddySpeed),
		fmt.Sprintf("%v %v, using %s %s", s.BaitStock, p.Lures, s.Selected.Bait, s.Selected.Lure),
		fmt.Sprint(progress(s)), fmt.Sprint(species, slots),
		fmt.Sprintf("%d and %d caught, bass {%d %.2f} %b, record %.2f", catches, s.FishCaught, bass.Count, bass.Record, p.Journal["fish_lake_bass"], record),
		fmt.Sprintf("%v and $%d", fishPrices, others),
	}
}

func TestRealFilesThatAreRefused(t *testing.T) {
	_, err := Read(webfishing.Default(), "a.sav", realSave(t, "general_v112.sav"))
	expectWords(t, fmt.Sprint(err), "settings file", "no progress", "webfishing_save_slot_0.sav")
	_, err = Read(webfishing.Default(), "a.sav", realSave(t, "slot_v112_a.sav")[:20000])
	expectWords(t, fmt.Sprint(err), "cut short", "20000 of 40784", ".backup")
}
