package mod

import (
	"strings"
	"testing"

	"github.com/creel-calc/creel/webfishing"
)

func TestWarnsWhereHatcheryWouldBuildSomethingElse(t *testing.T) {
	const weights = "item_name,loot_weight\nA,"
	for csv, want := range map[string]string{
		weights + "5.00E-02":                              "becomes 5 in the game and the next field is lost: write 0.05.",
		weights + `"0,05"`:                                "becomes 0 in the game",
		weights + ".05":                                   "would not load: write 0.05.",
		weights + "+0.05":                                 "would not load",
		weights + "０.０５":                                  "would not load",
		weights + "0.05\n,\n":                             "line 3, which has only commas",
		"item_name,loot_weight,rare\nA,0.05,True":         "would not load: write TRUE.",
		"item_name,loot_weight,average_size\nA,0.05,9 cm": "loses the next field: write 9.",
		"item_name,loot_weight,loot_table\nA,0.05,ocean ": `never be caught: write "ocean".`,
		"item_name,loot_weight\n12\" Eel,0.05":            "broken file of the quote",
		byteOrderMark + weights + "0.05":                  `not "CSV UTF-8". As it is, every row becomes "Custom Fish"`,
		"item_name;loot_weight\nA;0,05":                   "only at commas",
		"Item Name,Loot Weight\nA,0.05":                   "write item_name,loot_weight.",
		"item_name, loot_weight\nA, 0.05":                 "write loot_weight.",
		"My fish\n" + weights + "0.05":                    "on line 1",
	} {
		m, g := load(t, File{"a.csv", []byte(csv)})
		expect(t, csv+": the weight meant", m.Fish[0].Species.LootWeight, 0.05)
		expect(t, csv+": misbuilt", m.Fish[0].Misbuilt, true)
		expect(t, csv+": warnings", len(m.Fish[0].Warnings(g)), 1)
		expectWords(t, m.Fish[0].Warnings(g), want, "assume that it is mended")
	}
}

func TestASheetThatHatcheryReadsAsMeantHasNoWarning(t *testing.T) {
	m, g := load(t, File{"a.csv", []byte("item_name,catch_blurb,loot_weight,rare,generate_worth\r\n\r\n" +
		"\"Eel, Big\",\"two\nlines\", 5e-02 ,TRUE,true\r\n" + `Ray,"a \""ray\""",1.,1,FALSE`)})
	expect(t, "warnings", append(m.Fish[0].Warnings(g), m.Fish[1].Warnings(g)...), nil)
}

func TestANameThatMayBeGarbledIsNoted(t *testing.T) {
	const shiftJIS = "\x83\x54\x83\x50"
	for name, want := range map[string]bool{shiftJIS: true, "Caf\xe9": true, "サケ": false, "Eel": false} {
		for _, file := range []File{resource("a.tres", `item_name = "`+name+`"`), {"a.csv", []byte("item_name\n" + name)}} {
			m, _ := load(t, file)
			expect(t, file.Name+" "+name, strings.Contains(strings.Join(m.Notes, ""), "may be garbled"), want)
		}
	}
	m, _ := load(t, File{"a.csv", []byte("item_name,catch_blurb\nEel,wait\x85")})
	expect(t, "notes, when only other text is not UTF-8", m.Notes, nil)
}

// The second byte of 表 in Shift-JIS is that of a backslash.
func TestASheetInANamedEncoding(t *testing.T) {
	file := File{Name: "fish.csv", Data: []byte("item_name\n\x8c\xef\x95\x5c\n")}
	m, err := Options{SheetEncoding: "shift_jis"}.Read(file)
	if err != nil || m.Fish[0].Species.Name != "鯉表" || len(m.Notes) > 0 || len(m.Fish[0].Warnings(webfishing.Default())) > 0 {
		t.Errorf("got %+v, %v", m, err)
	}
	if _, err := (Options{SheetEncoding: "utf-8"}).Read(file); err == nil || !strings.Contains(err.Error(), "not valid in the encoding") {
		t.Errorf("the wrong encoding gave %v", err)
	}
}
