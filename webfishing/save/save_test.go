package save

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/webfishing"
)

type dict = savetest.Dict

func read(t *testing.T, slot dict) *Save {
	t.Helper()
	s, err := Read(webfishing.Default(), "test.sav", savetest.Encode(slot))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func progress(s *Save) Progress { return s.Progress(webfishing.Default().AllSpecies()) }

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func expectWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q lacks %q", text, word)
		}
	}
}

func expectWarning(t *testing.T, s *Save, words ...string) {
	t.Helper()
	expectWords(t, strings.Join(s.Warnings, "\n"), words...)
}

func TestNewGame(t *testing.T) {
	s := read(t, savetest.NewGame())
	want := webfishing.Default().NewPlayer()
	want.Journal, want.Buddies = webfishing.Journal{}, []string{}
	expect(t, "player", s.Player, want)
	expect(t, "selection", s.Selected, webfishing.Setup{Bait: "worms", Lure: webfishing.BareHook})
	expect(t, "progress", progress(s), Progress{Slots: 468, Species: 78})
	expect(t, "warnings", s.Warnings, nil)
}

func TestEachKeyReachesItsField(t *testing.T) {
	s := read(t, savetest.NewGame().With(dict{
		"rod_power": 8, "rod_speed": 1.0, "rod_chance": 2, "rod_luck": 3, "buddy_level": 4, "buddy_speed": 5, "max_bait": 35.0,
		"money": int64(5e9), "level": 17, "xp": 1541.0, "loan_level": 2, "loan_left": 9900, "fish_caught": 216,
		"bait_unlocked": []string{"", "leech", "worms", "leech"}, "bait_selected": "",
		"bait_inv":      dict{"worms": 4.0, "squid": 9},
		"lure_unlocked": []string{"", "gold_hook"}, "lure_selected": "gold_hook",
		"inventory": []any{savetest.Item("fish_trap_ocean", 1, 0), savetest.Item("potion_catch", 1, 0)},
	}))
	expect(t, "save", s, &Save{
		Sodas: map[string]int{"potion_catch": 1},
		Player: webfishing.Player{
			RodPower: 8, RodSpeed: 1, RodChance: 2, RodLuck: 3, BuddyLevel: 4, BuddySpeed: 5, Tacklebox: 35,
			Money: 5e9, Rank: 17, XP: 1541, CampTier: 3, CampOwed: 9900, Journal: webfishing.Journal{},
			Baits: []string{"worms", "leech"}, Lures: []string{"bare_hook", "gold_hook"}, Buddies: []string{"fish_trap_ocean"},
		},
		Selected: webfishing.Setup{Lure: "gold_hook"}, Version: 1.12, FishCaught: 216,
		Quests: webfishing.Default().NewQuests(), CosmeticsKnown: true, Evidence: Evidence{Known: true},
		BaitStock: map[string]int{"worms": 4, "leech": 0}, Entries: map[string]Entry{},
	})
}

func TestNothingIsOwedAtTheTopTier(t *testing.T) {
	p := read(t, savetest.NewGame().With(dict{"loan_level": 3, "loan_left": 10000})).Player
	expect(t, "tier and debt", [2]int{p.CampTier, p.CampOwed}, [2]int{4, 0})
}

func TestAHigherQualityFillsOnlyItsOwnSlot(t *testing.T) {
	slot := savetest.NewGame()
	slot.Table(webfishing.LakeTable)["fish_lake_bass"] = savetest.Entry(12, 93.63, 2, 5, 2)
	s := read(t, slot)
	expect(t, "progress", progress(s), Progress{Filled: 2, Slots: 468, Caught: 1, Species: 78, ByQuality: [6]int{2: 1, 5: 1}})
	expect(t, "entry", s.Entries["fish_lake_bass"], Entry{12, 93.63})
}

func TestASaveFromBeforeTheVoidCountsTheWholeJournal(t *testing.T) {
	slot := savetest.NewGame().With(dict{
		"version": 1.08, "locked_refs": nil, "completed_quests": nil, "rod_luck": nil, "fish_caught": nil,
		"player_options": dict{"res": savetest.Words(5, 0, 0)},
	})
	delete(slot["journal"].(dict), "void")
	slot.Table(webfishing.JunkTable)["wtrash_boot"] = savetest.Entry(1, 14, 0)
	s := read(t, slot)
	expect(t, "progress", progress(s), Progress{Filled: 1, Slots: 468, Caught: 1, Species: 78, ByQuality: [6]int{1}})
	expect(t, "warnings", s.Warnings, nil)
}

func TestAModsLeftoversAreNamedAndNotCounted(t *testing.T) {
	slot := savetest.NewGame()
	for _, table := range slot["journal"].(dict) {
		for id := range table.(dict) {
			table.(dict)[id] = savetest.Entry(6, 50, 0, 1, 2, 3, 4, 5)
		}
	}
	slot.Table(webfishing.LakeTable)["somemod.some_fish"] = savetest.Entry(0, 0)
	s := read(t, slot)
	expect(t, "filled", progress(s).Filled, 468)
	expectWarning(t, s, "somemod.some_fish", "withholds the journal achievements")

	slot.Table(webfishing.LakeTable).With(dict{"somemod.some_fish": savetest.Entry(1, 5, 0), "fish_lake_bass": "oops"})
	slot["journal"].(dict).With(dict{"deep": dict{}, "odd": 3})
	s = read(t, slot)
	expect(t, "filled", progress(s).Filled, 462)
	expectWarning(t, s, "somemod.some_fish", `"deep"`, `"odd"`, `"fish_lake_bass"`)
	if text := fmt.Sprint(s.Warnings); strings.Contains(text, "withholds") {
		t.Errorf("a caught entry withholds nothing: %s", text)
	}
}

func TestAModsFishCountsOnceTheGameHasIt(t *testing.T) {
	data := webfishing.Default().Data()
	eel := data.Species[0]
	eel.ID = "Example.Fish.glass_eel"
	data.Species = append(data.Species, eel)
	g, err := webfishing.New(data)
	if err != nil {
		t.Fatal(err)
	}
	slot := savetest.NewGame()
	slot.Table(eel.Table)["Example.Fish.Glass Eel"] = savetest.Entry(1, 9, 1)
	s, err := Read(g, "test.sav", savetest.Encode(slot))
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "progress", s.Progress(g.AllSpecies()), Progress{Filled: 1, Slots: 474, Caught: 1, Species: 79, ByQuality: [6]int{1: 1}})

	again, err := FromCode(g, s.Code())
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "journal from the code", again.Player.Journal, s.Player.Journal)
	if again, err = FromCode(webfishing.Default(), s.Code()); err != nil {
		t.Fatal(err)
	}
	expectWarning(t, again, eel.ID)
}

func TestInventory(t *testing.T) {
	const wideRef = int64(4055435916)
	s := read(t, savetest.NewGame().With(dict{
		"locked_refs": []any{wideRef - 1<<32}, // As a save editor cuts it.
		"inventory": []any{
			savetest.Item("fish_lake_salmon", 140, 0).With(dict{"count": 3}),
			savetest.Item("fish_lake_salmon", 0, 5).With(dict{"size": 70, "count": nil, "ref": wideRef}),
			savetest.Item("treasure_chest", 60, 0), savetest.Item("prop_beer", 1, 0),
			savetest.Item("somemod.some_fish", 10, 0), savetest.Item("fish_lake_carp", 10, 9),
		},
	}))
	expect(t, "items", s.Items, []Item{
		{ID: "fish_lake_salmon", Size: 140, Count: 3, Price: 13},
		{ID: "fish_lake_salmon", Size: 70, Quality: webfishing.Alpha, Count: 1, Price: 75, Favourite: true},
	})
	expect(t, "value", s.InventoryValue(), 3*13+75)
	expect(t, "warnings", s.Warnings, []string{
		`The inventory's value leaves out items that are unknown or cannot be read: "somemod.some_fish", "fish_lake_carp".`,
	})
}

func TestEditedSavesAreReadWithAWarning(t *testing.T) {
	for want, changes := range map[string]dict{
		"Rod Power level is 99": {"rod_power": 99},
		"Rod Luck level is -1":  {"rod_luck": -1},
		"tacklebox is 0":        {"max_bait": 0},
		"money is -5":           {"money": -5},
		"is 1e+300":             {"money": 1e300},
		"rank is 900":           {"level": 900},
		"camp tier is 8":        {"loan_level": 7},
		"from v1.13":            {"version": 1.13},
		"which version":         {"version": nil},
		`no "rod_speed"`:        {"rod_speed": nil},
		`"mod.bait"`:            {"bait_unlocked": []string{"worms", "mod.bait"}, "bait_selected": "mod.bait"},
		`lure, "gold_hook"`:     {"lure_selected": "gold_hook"},
	} {
		s := read(t, savetest.NewGame().With(changes))
		expectWarning(t, s, want)
		if err := webfishing.Default().CheckPlayer(s.Player); err != nil {
			t.Errorf("%s: %v", want, err)
		}
	}
	s := read(t, savetest.NewGame().With(dict{"version": 1.1200000047683716, "xp": 9e6, "max_bait": 999}))
	expect(t, "an editor's noise", []any{s.Version, s.Player.XP, s.Player.Tacklebox, len(s.Warnings)}, []any{1.12, 9_000_000, 999, 0})
}

func TestRefusals(t *testing.T) {
	whole := savetest.Encode(savetest.Midgame())
	edited := func(changes dict) []byte { return savetest.Encode(savetest.NewGame().With(changes)) }
	var nested any = 0
	for range 64 {
		nested = []any{nested}
	}
	for _, c := range []struct {
		name  string
		data  []byte
		words []string
	}{
		{"x.sav", savetest.Encode(dict{"last_loaded_slot": 2, "player_options": dict{}}), []string{"settings file", "webfishing_save_slot_2.sav", "Save Slot 3"}},
		{"x.sav", savetest.Encode(dict{"last_loaded_slot": -1}), []string{"settings file", "webfishing_save_slot_0.sav"}},
		{"webfishing_save_slot_1.sav", whole[:len(whole)/2], []string{"cut short", "webfishing_backup_save_slot_1.backup"}},
		{"webfishing_backup_save_slot_3.backup", whole[:5], []string{"cut short", "webfishing_save_slot_3.sav"}},
		{"x.sav", nil, []string{"empty", "webfishing_backup_save_slot_0.backup"}},
		{"x.sav", make([]byte, 4096), []string{"only zeros", "backup"}},
		{"x.sav", []byte("GDEC\x01\x00\x00\x00"), []string{"old encrypted", "converts"}},
		{"webfishing_lure_save_slot_2.sav", savetest.Encode(dict{"journal": dict{}}), []string{"Lure", "webfishing_save_slot_2.sav"}},
		{"x.json", []byte(`{"money": 25, "journal": {}}`), []string{"not a WEBFISHING save"}},
		{"x.sav", savetest.Encode(dict{"score": 1}), []string{"not a WEBFISHING save"}},
		{"x.sav", make([]byte, MaxBytes+1), []string{"64 MB"}},
		{"x.sav", edited(dict{"shop": nested}), []string{"nested more than 64", "at byte"}},
		{"x.sav", edited(dict{"shop": savetest.Words(19, 1<<30)}), []string{"damaged", "at byte"}},
		{"x.sav", edited(dict{"money": "lots"}), []string{`"money" is not a number`}},
		{"x.sav", edited(dict{"xp": math.NaN()}), []string{`"xp" is not a number`}},
		{"x.sav", edited(dict{"journal": []int{}}), []string{`"journal" is not a dictionary`}},
		{"x.sav", edited(dict{"inventory": 0}), []string{`"inventory" is not a list`}},
		{"x.sav", edited(dict{"locked_refs": make([]int, mostListed+1)}), []string{"over the limit"}},
	} {
		s, err := Read(webfishing.Default(), c.name, c.data)
		if s != nil || err == nil {
			t.Fatalf("a file that should give %q was read", c.words)
		}
		expectWords(t, err.Error(), append(c.words, c.name)...)
	}
}

func TestTheNameAndTrailingBytesDoNotMatter(t *testing.T) {
	data := append(savetest.Encode(savetest.Midgame()), "left over"...)
	s, err := Read(webfishing.Default(), settingsFile, data)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "save", s, read(t, savetest.Midgame()))
}

func TestPrivateFieldsChangeNothing(t *testing.T) {
	slot := savetest.Midgame().With(dict{
		"muted_players": []any{int64(76561190000000001)}, "hidden_players": []any{int64(76561190000000002)},
		"inbound_mail": []any{dict{"from": "SECRET", "body": "SECRET"}},
	})
	for _, item := range slot["inventory"].([]any) {
		item.(dict)["custom_name"] = "SECRET"
	}
	if !bytes.Contains(savetest.Encode(slot), []byte("SECRET")) {
		t.Fatal("the file has no private text")
	}
	expect(t, "save", read(t, slot), read(t, savetest.Midgame()))
}

func BenchmarkReadFullInventory(b *testing.B) {
	items := make([]any, 10_000)
	for i := range items {
		items[i] = savetest.Item("fish_lake_salmon", 70.25, i%6)
	}
	data := savetest.Encode(savetest.Midgame().With(dict{"inventory": items}))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := Read(webfishing.Default(), "full.sav", data); err != nil {
			b.Fatal(err)
		}
	}
}
