package override

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
)

func applyBoth(text string) (*webfishing.Game, *fish.Game, []Change, error) {
	o, err := Parse("my.toml", []byte(text))
	if err != nil {
		return nil, nil, nil, err
	}
	w, first, err := o.Webfishing(webfishing.Default())
	if err != nil {
		return nil, nil, nil, err
	}
	f, second, err := o.Fish(fish.Default())
	return w, f, append(first, second...), err
}

func mustApply(t *testing.T, text string) (*webfishing.Game, *fish.Game, []Change) {
	t.Helper()
	w, f, changes, err := applyBoth(text)
	if err != nil {
		t.Fatal(err)
	}
	return w, f, changes
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func defaults() Games { return Games{webfishing.Default(), fish.Default()} }

func TestAStarterKeepsTheOverridesThatItStartedFrom(t *testing.T) {
	for word, text := range map[string]string{"cod": frozenFile(), "all": string(must(os.ReadFile("../../examples/overrides.toml")))} {
		w, f, changes := mustApply(t, text)
		wAgain, fAgain, _ := mustApply(t, must(Starter(nil, defaults(), Games{w, f}, changes, []string{word})).String())
		expect(t, "WEBFISHING", wAgain.Data(), w.Data())
		expect(t, "Fish!", fAgain.Data(), f.Data())
	}
}

func frozenFile() string { return string(must(os.ReadFile("testdata/version1.toml"))) }

func TestVersion1FilesKeepOpening(t *testing.T) {
	w, f, _ := mustApply(t, frozenFile())

	salmon := must(webfishing.Default().Species("salmon"))
	salmon.LootWeight, salmon.Tier, salmon.BaseValue = 0.5, 1, 6.25*6.25
	expect(t, "a generated price follows", must(w.Species("salmon")), salmon)
	expect(t, "a given price holds", must(w.Species("golden bass")).BaseValue, 999)
	eel := w.AllSpecies()[len(w.AllSpecies())-1]
	expect(t, "a new fish", []any{eel.ID, eel.Table, eel.Sellable, math.Ceil(eel.BaseValue)}, []any{"my.eel", webfishing.OceanTable, true, 12.0})
	hook, model := must(w.Lure("triple_hook")), must(w.Lure("double_hook"))
	expect(t, "a copy", []any{hook.DoubleChance, hook.High, hook.Cost}, []any{0.3, 4.0, model.Cost})
	expect(t, "its model", model, must(webfishing.Default().Lure("double_hook")))
	expect(t, "a new level", w.MaxedPlayer().RodPower, 9)
	expect(t, "a camp tier", w.CampTiers()[1].Cost, 300)
	bands := w.SizeBands()
	expect(t, "size bands", []float64{bands[0].Multiplier, bands[1].Multiplier, bands[2].From}, []float64{2, 9, 0.1})
	expect(t, "constants", []float64{w.Rules().Catch.RainChance, w.Rules().Bite.RippleMult}, []float64{0.1, 20})

	documented := must(f.Rules(fish.Documented))
	for rules, low := range map[*fish.Rules]float64{documented: 5, f.Datamine(): 6} {
		expect(t, rules.ID()+" cod", must(must(rules.Species("cod")).Kg()), fish.Range{Low: low, High: 25})
		expect(t, rules.ID()+" copy", must(rules.Species("king_cod")).Rarity, "mythic")
	}
	expect(t, "prices", []*float64{must(f.Rod("sunleaf_rod")).Price, must(f.Line("aquamarine_line")).Price}, []*float64{new(500.0), nil})
	expect(t, "a rule set", []float64{documented.Constants().WaitSeconds, must(documented.Rarity("trash")).Weight}, []float64{12, 100})
	expect(t, "a list", must(f.Pool("strange_whirlpool")).Favours, []string{"tiger", "huge"})
}

func TestANewFishBitesIfTheFileSaysWhere(t *testing.T) {
	const row = "version = 1\n[fish.species.mine]\nnew = true\nrarity = 'common'\nmin_kg = 1\nmax_kg = 2\nprice_floor = 3\nprice_ceil = 4\n"
	for place, live := range map[string]bool{"": false, "areas = ['open_sea']\nwater = ['salt']": true} {
		_, f, _ := mustApply(t, row+place)
		expect(t, "live", must(f.Datamine().Species("mine")).Live, live)
	}
}

func TestWhatIsOmittedStays(t *testing.T) {
	w, f, changes := mustApply(t, "version = 1\n[webfishing.baits.Leeches]\nlicense_cost = 1.0\n[fish.rods.sunleaf_rod]\n")
	want := webfishing.Default().Data()
	want.Baits[2].LicenseCost = 1
	expect(t, "WEBFISHING", w.Data(), want)
	expect(t, "Fish!", f.Data(), fish.Default().Data())
	expect(t, "changes", fmt.Sprint(changes), "[webfishing.baits.leech: license_cost = 1]")
	expect(t, "the value before", changes[0].Settings[0].Was, "400")
}

// This is what keeps every table and constant that a game gains within reach.
func TestEveryValueCanBeWrittenAndReadBack(t *testing.T) {
	starter := must(Starter(nil, defaults(), defaults(), nil, []string{"all"}))
	if _, _, changes := mustApply(t, starter.String()); len(changes) > 0 {
		t.Errorf("the starting file changes %v", changes[0])
	}
	for _, row := range starter.Rows {
		for i := range row.Fields {
			row.Fields[i].Off = false
		}
	}
	// The two lists of fish differ, and the community's would write over the game's.
	datamine := slices.DeleteFunc(slices.Clone(starter.Rows), func(r Row) bool { return r.Table == "fish.species" })
	w, f, changes := mustApply(t, File{Rows: datamine}.String())
	expect(t, "WEBFISHING", reflect.DeepEqual(w.Data(), webfishing.Default().Data()), true)
	expect(t, "Fish!", cmp.Equal(f.Data(), fish.Default().Data(), cmpopts.EquateEmpty()), true)
	expect(t, "rows changed", len(changes), len(datamine))
	for _, change := range changes {
		for _, s := range change.Settings {
			expect(t, change.Path+"."+s.Key, s.Now, s.Was)
		}
	}
	for _, data := range []any{webfishing.Data{}, fish.Data{}} {
		checkTagged(t, reflect.TypeOf(data))
	}
}

func checkTagged(t *testing.T, of reflect.Type) {
	for of.Kind() == reflect.Slice {
		of = of.Elem()
	}
	if of.Kind() != reflect.Struct {
		return
	}
	for declared := range of.Fields() {
		if declared.IsExported() && !declared.Anonymous && declared.Tag.Get("toml") == "" {
			t.Errorf("%s.%s has no toml tag, so no file can change it", of, declared.Name)
		}
		checkTagged(t, declared.Type)
	}
}

func TestErrors(t *testing.T) {
	const salmon = "version = 1\n[webfishing.species.salmon]\n"
	for text, want := range map[string]string{
		"":                        "has no version",
		"version = 2":             "line 1: version 2 needs a newer Creel",
		`version = "1"`:           "must be the number 1",
		"version = 1\n[fsih]":     `line 2: unknown key "fsih" in the file: did you mean "fish"`,
		salmon + "loot_wieght=1":  `line 3: unknown key "loot_wieght" in webfishing.species.salmon: did you mean "loot_weight"`,
		salmon + "size = 1":       `did you mean "average_size_cm"`,
		salmon + "zzz = 1":        "the keys are name, table,",
		salmon + `tier = "1"`:     "line 3: tier in webfishing.species.salmon: the value must be a whole number",
		salmon + "tier = 1.5":     "must be a whole number",
		salmon + "name = “a”":     "line 3, column 8: the line has a curly quote",
		salmon + "xp = nan":       "must be a finite number",
		salmon + "rare = 1":       "must be true or false",
		salmon + `table = "Lake"`: `must be "lake"`,
		salmon + "xp = 0,5":       "line 3, column 7",
		salmon + "xp=1\nxp=2":     "already defined",
		salmon + `id = "x"`:       "line 3: a row's id is in its header",
		salmon + "tier=1\nxp=-1":  `line 4: species "fish_lake_salmon": xp is -1`,

		salmon + "base_value = 3\nprice_kind = \"generated\"":           "line 3: a generated price",
		"version = 1\n\n[webfishing.baits.nautlus]":                     `line 3: webfishing.baits: unknown row "nautlus": did you mean "nautilus"`,
		"version = 1\n[fish.rods.sunleaf]":                              `did you mean "sunleaf_rod"`,
		"version = 1\n[fish.rods.sunleaf_rod]\nnew = true":              "is already a row",
		"version = 1\n[fish.species.cod]\nnew = true":                   "is already a row",
		"version = 1\n[fish.rods.mine]\nlike = \"zzz\"":                 `like: unknown row "zzz"`,
		"version = 1\n[fish.rods.mine]\nnew = true":                     `line 2: rods "mine": a rod needs a max_kg`,
		"version = 1\n[fish.rods]\nluck = 3":                            "put it under [fish.rods.ID]",
		"version = 1\n[[fish.rods]]\nid = \"a\"":                        "single brackets",
		"version = 1\n[fish.species.cod]\nareas = \"any\"":              "must be a list",
		"version = 1\n[webfishing.upgrades.rod_luck]\ncost = 3":         "[webfishing.upgrades.rod_luck.LEVEL]",
		"version = 1\n[webfishing.camp_tiers.top]\nnew = true":          "is not a whole number",
		"version = 1\nfish = { world = {\n max_levl = 3 } }":            `line 3: unknown key "max_levl"`,
		"version = 1\n[webfishing.rules.catch]\n\nrain_chance = 8":      "line 4: rules.catch: rain_chance is 8",
		"version = 1\n" + strings.Repeat("a.", 100) + "a = 1":           "past the limits",
		"version = 1\n" + manyKeys("\n"):                                "past the limits",
		"version = 1\na = [[{" + manyKeys(",") + "}]]":                  "past the limits",
		"version = 1\n[webfishing.baits.leech]\n\nrung_alpha = 2":       `line 4: bait "leech": rung_alpha is 2`,
		"version = 1\n[webfishing.rules.timing]\n\nrearm = -1":          "line 4: rules.timing: rearm is -1",
		"version = 1\n#" + strings.Repeat(" ", MaxBytes):                "limit of 1 MB",
		"version = 1\na = " + strings.Repeat("[", 100_000) + "\nb = 1 ": "line 2",
	} {
		if _, _, _, err := applyBoth(text); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "my.toml") {
			t.Errorf("%.80q gave %v, not %q", text, err, want)
		}
	}
}

func TestAnotherGamesRowsNeedNotExist(t *testing.T) {
	o := must(Parse("my.toml", []byte("version = 1\n[webfishing.species.\"somemod.fish\"]\nxp = 3")))
	g, changes, err := o.Fish(fish.Default())
	if err != nil || g != fish.Default() {
		t.Errorf("Fish! was changed, or refused: %v", err)
	}
	expect(t, "note", o.Note(changes), message.New("No overrides are in force: my.toml changes nothing in this game."))
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	_, _, want := mustApply(t, frozenFile())
	crlf := strings.ReplaceAll(frozenFile(), "\n", "\r\n")
	for _, text := range []string{"\ufeff" + crlf, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf))} {
		_, _, got := mustApply(t, text)
		expect(t, "changes", fmt.Sprint(got), fmt.Sprint(want))
	}
}

func TestWrittenNamesStayText(t *testing.T) {
	const name = "a\"]\n[fish.world]\x1b\\ é"
	_, f, changes := mustApply(t, File{Comment: name, Rows: []Row{{
		Table: "fish.species", ID: name, Comment: name, New: true,
		Fields: []Field{{Key: "name", Value: name, Comment: name}, {Key: "rarity", Value: "common"}, {Key: "max_kg", Value: 1e-7}, {Key: "xp", Value: 3, Off: true}},
	}}}.String())
	s := must(f.Datamine().Species(name))
	expect(t, "the fish", []any{s.Name, s.MaxKg, s.XP, len(changes)}, []any{name, new(1e-7), (*float64)(nil), 2})
}

// manyKeys returns more pairs than one table may hold.
func manyKeys(separator string) string {
	pairs := make([]string, largestTable+1)
	for i := range pairs {
		pairs[i] = fmt.Sprint("k", i, "=1")
	}
	return strings.Join(pairs, separator)
}

func FuzzApply(f *testing.F) {
	f.Add(frozenFile())
	f.Fuzz(func(t *testing.T, text string) { checkAnyFile(t, text) })
}

// checkAnyFile wants both games, or else an error that names the file.
func checkAnyFile(t *testing.T, text string) (wasRead bool) {
	w, f, _, err := applyBoth(text)
	if err == nil && (w == nil || f == nil) || err != nil && !strings.HasPrefix(err.Error(), "my.toml") {
		t.Fatalf("%v from:\n%s", err, text)
	}
	return err == nil
}

func TestShuffledLines(t *testing.T) {
	const runs = 150
	rng, read := rand.New(rand.NewPCG(7, 8)), 0
	for range runs {
		lines := strings.Split(frozenFile(), "\n")
		i, j := rng.IntN(len(lines)), rng.IntN(len(lines))
		lines[i], lines[j] = lines[j], lines[i]
		if checkAnyFile(t, strings.Join(lines, "\n")) {
			read++
		}
	}
	if read == 0 || read == runs {
		t.Errorf("%d of %d were read: some should be, and some not", read, runs)
	}
}
