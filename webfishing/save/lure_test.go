package save

import (
	"path/filepath"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/webfishing"
)

const (
	slotName = "webfishing_save_slot_0.sav"
	lureName = "webfishing_lure_save_slot_0.sav"
	voleID   = "Demo.North.reed_vole"
)

// An Alpha vole of average size sells for 15 x 6.25^2.1, which is $704.
var vole = savetest.Item(voleID, 40, 5).With(dict{"ref": 77})

func lureData() []byte {
	return savetest.Encode(dict{"inventory": []any{vole}, "journal": dict{"lake": dict{voleID: savetest.Entry(1, 40, 5)}}})
}

func readWithVoles(t *testing.T, slot dict, lureName string, lureData []byte) *Save {
	t.Helper()
	data := webfishing.Default().Data()
	data.Species = append(data.Species, webfishing.Species{
		ID: voleID, Name: "Reed Vole", Table: webfishing.LakeTable, Tier: 1, LootWeight: 0.4, AverageSize: 40,
		Difficulty: 1, PriceKind: webfishing.GeneratedPrice, Sellable: true, Confidence: "mod",
	})
	g, err := webfishing.New(data)
	if err != nil {
		t.Fatal(err)
	}
	s, err := ReadWithLure(g, slotName, savetest.Encode(savetest.NewGame().With(slot)), lureName, lureData)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestLuresItemsComeBackButNotItsJournal(t *testing.T) {
	s := readWithVoles(t, dict{"locked_refs": []int{77}}, lureName, lureData())
	expect(t, "items", s.Items, []Item{{ID: voleID, Size: 40, Quality: webfishing.Alpha, Count: 1, Price: 704, Favourite: true}})
	expect(t, "species caught", len(s.Player.Journal), 0)
	expect(t, "warnings", s.Warnings, []string{LureForgets})
	expect(t, "an item in both files", readWithVoles(t, dict{"inventory": []any{vole}}, lureName, lureData()).InventoryValue(), 704)
}

func TestALureFileThatCannotBeUsedIsLeftOutWithAWarning(t *testing.T) {
	for want, s := range map[string]*Save{
		"is damaged":             readWithVoles(t, nil, lureName, lureData()[:100]),
		"not Lure's file":        readWithVoles(t, nil, lureName, savetest.Encode(savetest.Midgame())),
		"belongs to Save Slot 3": readWithVoles(t, nil, "webfishing_lure_save_slot_2.sav", lureData()),
	} {
		expectWarning(t, s, want)
		expect(t, want+": value", s.InventoryValue(), 0)
	}
}

func TestLurePath(t *testing.T) {
	for name, want := range map[string]string{
		slotName: lureName, filepath.Join("a", backupFile(0)): filepath.Join("a", lureName), lureName: "", "mine.sav": "",
	} {
		expect(t, name, LurePath(name), want)
	}
}
