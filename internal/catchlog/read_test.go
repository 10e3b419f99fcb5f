package catchlog

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/webfishing"
)

// weighings reads a log and spells out its entries and notes, or its error.
func weighings(text string) string {
	log, err := ReadWeighings(Source{Name: "log.csv", Data: []byte(text)}, fish.Default())
	if err != nil {
		return err.Error()
	}
	var out []string
	for _, w := range log.Entries {
		out = append(out, fmt.Sprint(w.Species.Name, " ", w.Size, " ", w.Mutation.ID, " ", w.Kg, w.Coins, w.BigCatch, w.RodMaxKg))
	}
	return strings.Join(append(out, log.Notes...), "|")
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
	for text, want := range map[string]string{
		"fish,Count\nCarp,\"1,200\"\nGoldfish,0\nCarp,\nTotal,1201": "1201 catches",
		"fish,count\nCarp,1\nGoldfish,2\nCarp,3\nCarp,4":            "4 catches",
		"fish,qty\nCarp,2.5":            "(cell B2): a count must be a whole number",
		"fish,qty\nCarp,9\nCarp,999999": "(cell B3): the counts add up to over the limit",
	} {
		src := Source{Data: []byte(text)}
		fishLog, fishErr := ReadFishBites(src, fish.Default())
		wfLog, wfErr := ReadWebfishing(src, webfishing.Default(), webfishing.Setup{})
		for _, got := range []string{fmt.Sprint(len(fishLog.Entries), " catches", fishErr), fmt.Sprint(len(wfLog.Entries), " catches", wfErr)} {
			if !strings.Contains(got, want) {
				t.Errorf("%q gave %q, want %q", text, got, want)
			}
		}
	}
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	var fishLog, wfLog bytes.Buffer
	fishOut, wfOut := NewFishWriter(&fishLog), NewWebfishingWriter(&wfLog)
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
	if got := weighings(fishLog.String()); !strings.HasPrefix(got, "=1+1 huge void 2.3 7 -5 30|Not counted") || strings.Contains(fishLog.String(), "\n=") {
		t.Errorf("%s gave %s", &fishLog, got)
	}
	log, err := ReadWebfishing(Source{Data: wfLog.Bytes()}, webfishing.Default(), webfishing.Setup{Bait: "cricket", Lure: "fly_hook"})
	want := webfishing.Setup{Water: webfishing.Ocean, Bait: "worms", Lure: "fly_hook", Rain: true}
	if err != nil || len(log.Entries) != 1 || log.Entries[0].Setup != want || log.Entries[0].Quality != webfishing.Alpha {
		t.Errorf("got %+v, %v", log, err)
	}
}
