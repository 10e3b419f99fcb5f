package catchlog

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/sheet"
	"github.com/creel-calc/creel/webfishing"
)

// weighings reads a log and spells out its entries and notes, or its error.
func weighings(text string) string {
	log, err := ReadWeighings(context.Background(), source(text), fish.Default())
	if err != nil {
		return err.Error()
	}
	var out []string
	for _, w := range log.Entries {
		out = append(out, fmt.Sprint(w.Species.Name, " ", w.Size, " ", w.Mutation.ID, " ", w.Kg, w.Coins, w.BigCatch, w.RodMaxKg))
	}
	for _, note := range log.Notes {
		out = append(out, note.String())
	}
	return strings.Join(out, "|")
}

func source(text string, ignored ...string) Source {
	return Source{File: sheet.File{Name: "log.csv", Data: []byte(text)}, Ignored: ignored}
}

func TestReadWeighings(t *testing.T) {
	for text, want := range map[string]string{
		"\ufefffish,weight_kg\r\ncarp,12.5\r\n\r\n":                           "Carp normal none 12.5 NaN NaN NaN",
		"Species;Weight (kg);Value\nCARPS;1.234,5;$1.200":                     "Carp normal none 1234.5 1200 NaN NaN",
		"fish,weight,mutation,rod\nGar,3,\"Huge, Golden\",toy":                "Gar huge golden 3 NaN NaN 15",
		"fish,weight,rod,rod_max_kg,big catch\nCarp,3,My Rod,40,+15":          "Carp normal none 3 NaN 15 40",
		"fish,weight,note\nCarp,3,\n,,lunch":                                  "columns that are read: line 3",
		"fish,weight\nCarp,3\nCarp,\n,4":                                      `line 3, column "weight" (cell B3): the catch has no weight`,
		"fish,weight\nCarp,\"1,234\"":                                         `(cell B2): "1,234" is ambiguous`,
		"fish,weight,size,mutation\nCarp,3,tiny,huge":                         "at most one size",
		"fish,weight,mutation\nCarp,3,goldn":                                  `did you mean "golden"`,
		"fish,weight,rod\nCarp,3,My Rod":                                      `(cell C2): unknown rod`,
		"fish,weight\nＣａｒｐ,１２．５\nTotal:,12.5":                                 "Carp normal none 12.5 NaN NaN NaN|Passed over, as a total and no catch: line 3.",
		"fish,weight,big catch\n\"Glimmer\nfin\",3,+15%":                      "Glimmer fin normal none 3 NaN 15 NaN",
		"fish,weight,rod max\nCarp,3,strong":                                  `"strong" is not a number`,
		"fish,weight\nCarp,3\nCarp,x\nCarp,y":                                 "(line 4 cannot be read either); --skip-bad-rows",
		"魚,重さ,価格\nCarp,3,29":                                                  "Carp normal none 3 29 NaN NaN",
		"魚の名前,重量（ｇ）,売値(円),変異\nCarp,３０００,29円,なし\n合計,3000,29,":                  "Carp normal none 3 29 NaN NaN|Passed over, as a total",
		"fish,weight,Date,\nCarp,3,1 May,ok":                                  `not read: "Date" and column D.`,
		"fish,weight,\x89\xbf\x8ai\nCarp,3,29":                                "A heading is garbled",
		"fish,weight\n":                                                       "no catches",
		"fish,weight\nCarp,3\n" + strings.Repeat("Carp,heavy\n", mostShown+2): "2 more rows cannot be read",
	} {
		if got := weighings(text); !strings.Contains(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestMutationsInAName(t *testing.T) {
	for name, want := range map[string]string{
		"Huge Alligator Gar,":     "Alligator Gar huge none",
		"golden huge carps,":      "Carp huge golden",
		"Carp (Tiny),shiny":       "Carp tiny shiny",
		"Rainbow Trout,":          "Rainbow Trout normal none",
		"Huge Rainbow Trout,":     "Rainbow Trout huge none",
		"Rainbow Rainbow Trout,":  "Rainbow Trout normal rainbow",
		"Huge Golden Glimmerfin,": "Golden Glimmerfin huge none",
		"Huge,":                   "Huge normal none",
		"Huge Carp,tiny":          "at most one size",
	} {
		if got := weighings("fish,mutation,weight\n" + name + ",3"); !strings.Contains(got, want) {
			t.Errorf("%q gave %q, want %q", name, got, want)
		}
	}
}

func TestATallyCountsEveryCatch(t *testing.T) {
	cases := map[string]string{
		"fish,Count\nCarp,\"1,200\"\nGoldfish,0\nCarp,\nTotal,1201": "1201 catches",
		"fish,count\nCarp,1\nGoldfish,2\nCarp,3\nCarp,4":            "4 catches",
		"fish,Amount\nCarp,1\nGoldfish,2\nBluegill,3":               "6 catches",
		"fish,Number\nCarp,1\nGoldfish,2\nBluegill,3":               "3 catches",
		"#,fish,Total,Price\n1,Carp,x10,5\n2,Goldfish,20,7":         "30 catches",
		"fish,Hooked,Expected\nCarp,10,9\nGoldfish,20,22":           "30 catches",
		"fish,Caught\nCarp,yes\nGoldfish,no\nBluegill,":             "1 catches",
		"fish,Caught\nCarp,2026-01-06\nGoldfish,2026-01-07":         `2 catches[This column is not read: "Caught"`,
		"fish,Amount\nCarp,$10\nGoldfish,$20":                       `2 catches[This column is not read: "Amount"`,
		"fish,Amount\nCarp,1.200E+03\nGoldfish,20 fish":             "1220 catches",
		"fish,Amount\nCarp,10 stk\nGoldfish,20 stk":                 `"Amount" holds whole numbers`,
		"fish,When\nCarp,6 Jan\nGoldfish,9 Jan":                     "2 catches",
		"fish,Day,XP\nCarp,4,30\nGoldfish,4,20":                     "2 catches",
		"fish,Skip me\nCarp,4\nGoldfish,9":                          "2 catches",

		"fish,Seen\nCarp,10\nGoldfish,20":                 `"Seen" holds whole numbers, which may count the catches: head it "count" if they do, or else give --ignore-columns "Seen"`,
		"fish,#\nCarp,10\nGoldfish,20\nBluegill,31":       `"#" holds whole numbers`,
		"No.,fish\n10,Carp\n3,Goldfish":                   `"No." holds whole numbers`,
		"fish,#\nCarp,4\nGoldfish,1\nBluegill,1":          `"#" holds whole numbers`,
		"fish,No. caught\nCarp,3\nGoldfish,1\nBluegill,2": `"No. caught" holds whole numbers`,
		"#,fish\n3,Carp\n1,Goldfish\n2,Carp":              "3 catches",
		"fish,\nCarp,10\nGoldfish,20":                     `column B holds whole numbers`,
		"fish,Day 1,Day 2\nCarp,10,3\nGoldfish,20,4":      `"Day 1" holds whole numbers`,
		"fish,Hooked,Caught\nCarp,10,9\nGoldfish,20,17":   `either "Hooked" or "Caught"`,
		"fish,weight,Total\nCarp,3.5,29\nCarp,6.1,40":     `"Total" holds whole numbers`,
		"fish,Total,Normal\nCarp,20,3":                    "the count is 20, but the row's other counts add up to 3",
		"fish,Normal,Shiny\nCarp,20,3":                    `"Shiny" holds whole numbers, but is not one of the kinds`,
		"fish,qty\nCarp,2.5":                              "(cell B2): a count must be a whole number",
		"fish,qty\nCarp,9\nCarp,999999":                   "(cell B3): the counts add up to over the limit",
	}
	for _, heading := range []string{"Amount", "Caught", "Total", "Number", "Hooked", "匹数", "掛かった数"} {
		cases["fish,"+heading+"\nCarp,10\nGoldfish,20\nBluegill,31"] = "61 catches"
	}
	for text, want := range cases {
		fishLog, fishErr := ReadFishBites(t.Context(), source(text, "skip me"), fish.Default())
		wfLog, wfErr := ReadWebfishing(t.Context(), source(text, "skip me"), webfishing.Default(), webfishing.Setup{})
		fishCount, wfCount := 0, 0
		for _, bite := range fishLog.Entries {
			fishCount += bite.Count
		}
		for _, bite := range wfLog.Entries {
			wfCount += bite.Count
		}
		for _, got := range []string{fmt.Sprint(" ", fishCount, " catches", fishLog.Notes, fishErr), fmt.Sprint(" ", wfCount, " catches", wfLog.Notes, wfErr)} {
			if !strings.Contains(got, " "+want) {
				t.Errorf("%q gave %q, want %q", text, got, want)
			}
		}
	}
}

func TestQualitiesByColumn(t *testing.T) {
	for text, want := range map[string][webfishing.QualityCount]int{
		"species,Normal,Shining,Alpha\nSalmon,10,3,0\nCarp,31,,1": {41, 3, 0, 0, 0, 1},
		"species,Alpha,Total,Normal\nSalmon,1,11,10":              {10, 0, 0, 0, 0, 1},
		"species,Rarity\nSalmon,Alpha\nCarp,alpha\nCarp,":         {1, 0, 0, 0, 0, 2},
		"species,Rarity\nSalmon,Common\nCarp,Rare":                {},
	} {
		log, err := ReadWebfishing(t.Context(), source(text), webfishing.Default(), webfishing.Setup{})
		var got [webfishing.QualityCount]int
		for _, bite := range log.Entries {
			if bite.HasQuality {
				got[bite.Quality] += bite.Count
			}
		}
		if got != want || err != nil {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestALogWithWideNamesStartsWithAByteOrderMark(t *testing.T) {
	for name, marked := range map[string]bool{"carp": false, "鯉": true} {
		var log bytes.Buffer
		out := NewFishWriter(Target{Writer: &log, Names: []string{name}})
		if err := errors.Join(out.Write(FishRow{Fish: name, WeightKg: 2}), out.Flush()); err != nil || strings.HasPrefix(log.String(), "\ufeff") != marked {
			t.Errorf("got %q, %v", &log, err)
		}
	}
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	var fishLog, wfLog bytes.Buffer
	fishOut, wfOut := NewFishWriter(Target{Writer: &fishLog}), NewWebfishingWriter(Target{Writer: &wfLog})
	for _, outcome := range []Outcome{Landed, Copy} {
		for _, err := range []error{
			fishOut.Write(FishRow{Fish: "=1+1", WeightKg: 2.34, Price: 7, BigCatch: -5, RodMaxKg: 30, Size: "huge", Mutation: "void", Outcome: outcome}),
			wfOut.Write(WebfishingRow{Species: "fish_lake_salmon", Quality: "alpha", Outcome: outcome, Water: "ocean", Bait: "worms", Rain: true}),
			fishOut.Flush(), wfOut.Flush(),
		} {
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	if got := weighings(fishLog.String()); !strings.HasPrefix(got, "=1+1 huge void 2.3 7 -5 30|") || !strings.Contains(got, "Not counted") || strings.Contains(fishLog.String(), "\n=") {
		t.Errorf("%s gave %s", &fishLog, got)
	}
	log, err := ReadWebfishing(t.Context(), source(wfLog.String()), webfishing.Default(), webfishing.Setup{Bait: "cricket", Lure: "fly_hook"})
	want := webfishing.Setup{Water: webfishing.Ocean, Bait: "worms", Lure: "fly_hook", Rain: true}
	if err != nil || len(log.Entries) != 1 || log.Entries[0].Setup != want || log.Entries[0].Quality != webfishing.Alpha {
		t.Errorf("got %+v, %v", log, err)
	}
}
