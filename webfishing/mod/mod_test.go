package mod

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/webfishing"
)

const header = `[gd_resource type="Resource" load_steps=3 format=2]
[ext_resource path="res://Resources/Scripts/item_resource.gd" type="Script" id=1]
[ext_resource path="res://mods/Some.Mod/assets/a.png" type="Texture" id=2]
[resource]
`

const fishPairs = "script = ExtResource( 1 )\nicon = ExtResource( 2 )\ncategory = \"fish\"\nloot_table = \"lake\"\n"

// resource returns a lake fish whose own pairs start on line 9.
func resource(name, pairs string) File { return File{name, []byte(header + fishPairs + pairs)} }

func load(t *testing.T, files ...File) (*Mod, *webfishing.Game) {
	t.Helper()
	m, err := Read(files...)
	if err != nil {
		t.Fatal(err)
	}
	g, err := m.AddTo(webfishing.Default())
	if err != nil {
		t.Fatal(err)
	}
	return m, g
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func expectWords(t *testing.T, text any, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(fmt.Sprint(text), word) {
			t.Errorf("%q lacks %q", text, word)
		}
	}
}

func TestEachFormatHasItsOwnDefaults(t *testing.T) {
	m, g := load(t, resource(`C:\mods\eel.tres`, ""), File{"fish.csv", []byte("item_name\nBig Eel\n")})
	want := webfishing.Species{
		ID: "Some.Mod.eel", Name: "eel", Table: "lake", LootWeight: 1, AverageSize: 75, Difficulty: 1, XP: 30,
		PriceKind: webfishing.GeneratedPrice, Sellable: true, Confidence: "mod",
	}
	expect(t, "the game's", m.Fish[0].Species, want)
	want.ID, want.Name, want.AverageSize, want.XP = "mod.big_eel", "Big Eel", 10, 10
	expect(t, "Hatchery's", m.Fish[1].Species, want)
	expect(t, "warnings", append(m.Fish[0].Warnings(g), m.Fish[1].Warnings(g)...), []string{"It has no item_name, so the game shows it without one."})
	expect(t, "the last species", g.AllSpecies()[len(g.AllSpecies())-1].ID, "mod.big_eel")
}

func TestACSVNeedsNoNames(t *testing.T) {
	m, _ := load(t, File{"fish.csv", []byte("tier,loot_weight\n2,0.5\n")})
	expect(t, "the fish", []any{m.Fish[0].Species.Name, m.Fish[0].Species.Tier}, []any{"Custom Fish", 2})
	expectWords(t, m.Notes, "no item_name column")
}

func TestEachKeyReachesItsField(t *testing.T) {
	m, _ := load(t,
		resource("a.tres", `item_name = "Caf\u00e9"
loot_table = "rain"
tier = 2.0
loot_weight = 9 ; the last wins
loot_weight = 5e-1
average_size = 33
catch_difficulty = 4.5
obtain_xp = 70
generate_worth = false
sell_value = 123
rare = 1
unselectable = true`),
		File{"m/fish.csv", []byte("Rare;unselectable;sell_value;generate_worth;obtain_xp;catch_difficulty;average_size;loot_weight;tier;loot_table;item_name;other\r\n" +
			"TRUE;true;123;FALSE;70;4,5;33 cm;0,5;2;rain;Caf\xe9;x\r\n;;;;;;;;;;;\r\n")},
		File{"m/modinfo.json", []byte(`{"name": "My Mod"}`)},
	)
	want := webfishing.Species{
		ID: "Some.Mod.a", Name: "Café", Table: "rain", Tier: 2, LootWeight: 0.5, AverageSize: 33, Difficulty: 4.5, XP: 70,
		PriceKind: webfishing.FixedPrice, BaseValue: 123, Rare: true, Confidence: "mod",
	}
	expect(t, "from a resource", m.Fish[0].Species, want)
	want.ID = "my_mod.café"
	expect(t, "from a CSV", m.Fish[1].Species, want)
}

func TestOnlyTheMainSectionDescribesTheItem(t *testing.T) {
	head := strings.NewReplacer("id=1", `id="1"`, "[resource]", "[sub_resource type=\"Curve\" id=1]\ntier = 2\n[resource]").Replace(header)
	m, _ := load(t, File{"a.tres", []byte(head + fishPairs + "tint = #ff0000\nobtain_xp = 7")})
	expect(t, "tier and XP", []float64{float64(m.Fish[0].Species.Tier), m.Fish[0].Species.XP}, []float64{0, 7})
}

func TestWarnings(t *testing.T) {
	for pairs, words := range map[string][]string{
		`category = "tool"`:                   {"never caught", `"tool"`},
		`category = "bug"`:                    {"never caught", "bugs alone"},
		`loot_table = "deep"`:                 {"no rod reaches"},
		`loot_table = "Lake"`:                 {"lower case"},
		"tier = 3":                            {"never caught", "never be completed"},
		"tier=1\nloot_table=\"water_trash\"":  {"never caught", "above 0"},
		"tier = 2\nloot_weight = 182.3":       {"tiers above 1", "14.86%"}, // (10/11)^20
		"loot_weight = 2.5":                   {"$1 or less"},
		"sell_value = 70":                     {"ignores its sell_value of 70", "$12"},
		"sell_multiplier = 2":                 {"never reads", "$12"},
		"can_be_sold = false":                 {"No shop buys it"},
		"unobtainable = true":                 {"Salmon"},
		"loot_wieght = 2":                     {"line 9", "did you mean loot_weight"},
		"# rare\ntier = 2":                    {"line 9", `swallows "tier"`},
		"catch_difficulty = 1,5\nrare = true": {`swallows "rare"`},
	} {
		m, g := load(t, resource("a.tres", pairs))
		expectWords(t, m.Fish[0].Warnings(g), words...)
		expect(t, pairs+": refused", m.Fish[0].Refused, false)
	}
}

func TestAMetalDetectorsFindIsNotCalledUncatchable(t *testing.T) {
	m, g := load(t, resource("a.tres", "item_name = \"Whistle\"\nloot_table = \"metal\"\ntier = 5"))
	expect(t, "warnings", m.Fish[0].Warnings(g), nil)
}

func TestWhatTheEngineLosesKeepsItsDefault(t *testing.T) {
	m, g := load(t, File{"a.tres", []byte(header + "obtain_xp = 99\n" + fishPairs + "# rare\ntier = 2\naverage_size = 20")})
	s := m.Fish[0].Species
	expect(t, "xp, tier and size", []float64{s.XP, float64(s.Tier), s.AverageSize}, []float64{30, 0, 20})
	expectWords(t, m.Fish[0].Warnings(g), "drops obtain_xp on line 5")
}

func TestFishThatWouldBreakTheGameAreLeftOut(t *testing.T) {
	for want, file := range map[string]File{
		"loot_weight is 0":                resource("a.tres", "loot_weight = 0,5"),
		"loot_weight is +Inf":             resource("a.tres", "loot_weight = inf"),
		"average_size is -3":              resource("a.tres", "average_size = -3"),
		"average_size is NaN":             resource("a.tres", "average_size = nan"),
		"tier is 1.5":                     resource("a.tres", "tier = 1.5"),
		"xp is -1":                        resource("a.tres", "obtain_xp = -1"),
		"on line 9 must be a number":      resource("a.tres", `loot_weight = "1"`),
		"without its script":              {"a.tres", []byte(header + "# note\n" + fishPairs)},
		`column "tier" (cell B2) is empt`: {"a.csv", []byte("item_name,tier\nEel,\n")},
		"must be TRUE or FALSE":           {"a.csv", []byte("item_name,rare\nEel,maybe\n")},
		"heavy":                           {"a.csv", []byte("item_name,loot_weight\nEel,heavy\n")},
	} {
		m, g := load(t, file)
		expectWords(t, m.Fish[0].Warnings(g), "Refused", want)
		expect(t, want+": species", len(g.AllSpecies()), len(webfishing.Default().AllSpecies()))
	}
}

func TestTheLaterOfTwoWithOneIDReplacesTheEarlier(t *testing.T) {
	m, g := load(t, File{"a.csv", []byte("item_name,tier\nEel,0\nRay,0\nEEL,1\n")})
	expect(t, "count and tier", []int{len(m.Fish), m.Fish[0].Species.Tier}, []int{2, 1})
	expectWords(t, m.Fish[0].Warnings(g), "same id", "line 2")
}

func TestAFolderMayHoldOtherThings(t *testing.T) {
	m, _ := load(t,
		File{"font.tres", []byte("[gd_resource type=\"DynamicFont\" format=2]\n[resource]\nsize = 3\n")},
		File{"chair.tres", []byte(header + "script = ExtResource( 1 )\ncategory = \"furniture\"\n")},
		resource("eel.tres", ""), resource("broken.tres", "rare = TRUE"),
	)
	expect(t, "fish", len(m.Fish), 1)
	expectWords(t, m.Notes, "font.tres, chair.tres", "broken.tres would not load in the game: line 9")
}

func TestErrors(t *testing.T) {
	many := "item_name\n" + strings.Repeat("Eel\n", mostFish+1)
	for want, file := range map[string]File{
		"would not load in the game: line 9": resource("a.tres", "loot_weight = .5"),
		"byte-order mark":                    {"a.tres", []byte("\ufeff" + header)},
		"not a Godot resource":               {"a.tres", nil},
		"no fish in a.tres":                  {"a.tres", []byte(header)},
		"no fish in a.csv":                   {"a.csv", []byte("item_name,tier\n")},
		`no column is headed "item_name"`:    {"a.csv", []byte("fish,weight_kg\ncod,3\n")},
		"cut short":                          {"a.pck", []byte("GDPC")},
		"limit of 1000 fish":                 {"a.csv", []byte(many)},
		"limit of 32 MB":                     {"a.csv", make([]byte, MaxBytes+1)},
	} {
		_, err := Read(file)
		expectWords(t, err, want)
	}
}

// checkAnyFile wants an error, or else a game that can be made and warnings that can be given.
func checkAnyFile(t *testing.T, name string, data []byte) (wasRead bool) {
	m, err := Read(File{name, data})
	if err != nil {
		return false
	}
	g, err := m.AddTo(webfishing.Default())
	if err != nil {
		t.Fatalf("%v, from a fish that was not refused:\n%s", err, data)
	}
	for _, fish := range m.Fish {
		if s, _ := g.SpeciesByID(fish.Species.ID); math.IsNaN(s.BaseValue) || fish.Refused && len(fish.Warnings(g)) == 0 {
			t.Fatalf("%+v has no price, or was refused for no reason:\n%s", fish, data)
		}
	}
	return true
}

func fuzzSeeds() []File {
	return []File{
		resource("a.tres", "item_name = \"Eel\"\ntier = 1\nloot_weight = 0.25\naverage_size = 12.5\nsell_value = 40\nrare = true\naction_params = [ 1, {\"a\": 2} ]\n"),
		{"a.pck", []byte(pondPack())},
		{"a.csv", []byte("item_name,loot_table,tier,loot_weight,average_size,rare\nEel,lake,1,0.25,12.5,TRUE\n\"Ray, Big\",ocean,2,0.1,180,FALSE\n")},
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range fuzzSeeds() {
		f.Add(file.Name, file.Data)
	}
	f.Add("a.zip", []byte(installedPond().Zip()))
	f.Fuzz(func(t *testing.T, name string, data []byte) { checkAnyFile(t, name, data) })
}

func TestDamagedFiles(t *testing.T) {
	const runs = 300
	rng := rand.New(rand.NewPCG(5, 6))
	slips := []string{`"`, `\`, "\n", "#", ";", ",", "-", "e99", "999999", "[", "=", "\xff", "inf", ""}
	for _, file := range fuzzSeeds() {
		read := 0
		for range runs {
			at := rng.IntN(len(file.Data) - 2)
			if checkAnyFile(t, file.Name, slices.Concat(file.Data[:at], []byte(slips[rng.IntN(len(slips))]), file.Data[at+rng.IntN(3):])) {
				read++
			}
		}
		if read < runs/10 || read == runs {
			t.Errorf("%s: %d of %d were read: the damage should reach both the parser and what follows it", file.Name, read, runs)
		}
	}
}
