package mod

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/webfishing"
)

// realFiles returns files of published mods, which have their own licences and
// so are not in the repository.
func realFiles(t *testing.T, pattern string) []File {
	t.Helper()
	const folder = "../../../shared/webfishing/mods"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the real mods are not here")
	}
	paths, _ := filepath.Glob(filepath.Join(folder, pattern))
	var files []File
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, File{path, data})
	}
	return files
}

func tableWeight(g *webfishing.Game, table webfishing.Table) (total float64) {
	for _, s := range g.AllSpecies() {
		if s.Table == table {
			total += s.LootWeight
		}
	}
	return total
}

func TestRealMods(t *testing.T) {
	// Name, table, tier, weight, size, XP, base value, Normal and Alpha prices, share of the table, chance a bite.
	for name, want := range map[string][]string{
		"barreleye.tres":              {"Barreleye ocean 2 0.2 20 60 113.2488 114 1699 1.1056% 1.0293%"},
		"freckled_porcupinefish.tres": {"Freckled Porcupinefish ocean 0 0.8 50 35 15.4258 16 232 4.2804% 3.9850%"},
		"river_otter.tres":            {"River Otter lake 1 0.4 100 45 46.9189 47 704 2.1471% 1.9989%"},
		"roe.tres":                    {"Roe lake 0 0.8 3 30 15.4258 16 232 4.2039% 3.9138%"},
		"west_indian_manatee.tres":    {"West Indian Manatee lake 2 0.08 275 80 180.2814 181 2705 0.4369% 0.4068%"},
		"whale_shark.tres":            {"Whale Shark ocean 2 0.05 800 80 191.5150 192 2873 0.2787% 0.2595%"},
		"test_fish.tres":              {"Gerald D. Weaver lake 0 1.25 55 35 7.4767 8 113 6.4168% 5.9741%"},
		"blue_lobster.tres":           {"Blue Lobster ocean 4 9999 150 200 0.0000 0 0 99.8214% 0.0000%"},
		"fish.csv": {
			"Example Fish 1 ocean 0 1 10 5 11.1803 12 168 5.2938% 4.9285%",
			"Example Fish 2 lake 0 1 10 5 11.1803 12 168 5.2002% 4.8414%",
		},
	} {
		m, g := load(t, realFiles(t, "*/"+name)...)
		var got []string
		for _, fish := range m.Fish {
			s, _ := g.SpeciesByID(fish.Species.ID)
			catch, err := g.Catch(webfishing.Setup{Water: webfishing.Water(s.Table), Bait: "cricket"})
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, fmt.Sprintf("%s %s %d %v %v %v %.4f %d %d %.4f%% %.4f%%", s.Name, s.Table, s.Tier, s.LootWeight, s.AverageSize, s.XP,
				s.BaseValue, g.Price(s, s.AverageSize, webfishing.Normal), g.Price(s, s.AverageSize, webfishing.Alpha),
				100*s.LootWeight/tableWeight(g, s.Table), 100*catch.Chance(webfishing.Want{Species: s.ID})))
			expectWords(t, fish.Warnings(g), "ignores its sell_value")
		}
		expect(t, name, got, want)
	}
}

func TestARealModThatIsBroken(t *testing.T) {
	m, g := load(t, realFiles(t, "*/blue_lobster.tres")...)
	expectWords(t, m.Fish[0].Warnings(g), "never caught", "96.49%")
}

func TestARealModAsAWhole(t *testing.T) {
	m, g := load(t, realFiles(t, "fishingexpanded/*.tres")...)
	expect(t, "fish and totals", fmt.Sprintf("%d %.2f %.2f", len(m.Fish), tableWeight(g, "lake"), tableWeight(g, "ocean")), "6 19.51 18.94")
}

func TestLuresOwnPackAddsNoFish(t *testing.T) {
	m, _ := load(t, realFiles(t, "*/Sulayre.Lure.pck")...)
	expect(t, "fish and warnings", len(m.Fish)+len(m.Warnings), 0)
	expectWords(t, m.Notes, "never registers", "Gerald D. Weaver")
}

func TestTheCallsInARealCompiledScript(t *testing.T) {
	pack := realFiles(t, "*/Sulayre.Lure.pck")[0].Data
	entries, err := godot.ReadPack(bytes.NewReader(pack), int64(len(pack)), mostEntries)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, entry := range entries {
		if strings.HasSuffix(entry.Path, "/main.gdc") {
			for _, call := range godot.ParseScript(pack[entry.Offset:][:entry.Size]).Calls("add_content", 2) {
				ids = append(ids, call[0]+"."+call[1])
			}
		}
	}
	expect(t, "ids", ids, []string{"Sulayre.Lure.kade_shirt", "Sulayre.Lure.misname_title", "Sulayre.Lure.sun_hat"})
}
