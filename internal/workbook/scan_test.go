//go:build !noworkbook

package workbook

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

const oddSheet = `<?xml version="1.0"?><x:worksheet><x:cols><x:col min="1"/></x:cols><x:sheetData>
<x:row r="2" ht="9"><x:c s="1" t="s" r='B2'><x:v>1</x:v></x:c><x:c r="C2" s="3"/><x:c><x:f>A1&gt;2</x:f><x:v>2.5</x:v></x:c></x:row><x:row r="3"/>
<x:row><x:c t="inlineStr"><x:is><x:t><![CDATA[a<b]]></x:t></x:is></x:c></x:row></x:sheetData></x:worksheet>`

func TestScanTakesWhatOtherWritersWrite(t *testing.T) {
	shared := sharedStrings(`<sst><si/><si><r><rPr><b/></rPr><t>Cod </t></r><r><t>&amp; eel</t></r><rPh><t>x</t></rPh></si></sst>`)
	got := ""
	err := scanRows(oddSheet, shared, func(row int, cells []string) error {
		got += fmt.Sprintf("%d%q", row, cells)
		return nil
	})
	if want := `2["" "Cod & eel" "" "2.5"]4["a<b"]`; err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestScanSurvivesDamage(t *testing.T) {
	rng, ignore := rand.New(rand.NewPCG(1, 2)), func(int, []string) error { return nil }
	for length := range len(oddSheet) {
		// Cut just after its opening tag, a sheet is merely empty.
		if cut := oddSheet[:length]; scanRows(cut, []string{"", "a"}, ignore) == nil && strings.Contains(cut, "row") {
			t.Errorf("accepted the first %d bytes", length)
		}
		for range 10 {
			changed := []byte(oddSheet)
			changed[length] = `<>/="Z9 `[rng.IntN(8)]
			_ = scanRows(string(changed), nil, ignore) // It must not panic.
		}
	}
}

func TestReadAgreesWithExcelize(t *testing.T) {
	book := excelize.NewFile()
	for cell, value := range map[string]any{"A1": " <a> & 'b' ", "C1": 1234.5, "AB1": true, "B4": "日本\nx", "C4": -1e-7} {
		if err := book.SetCellValue("Sheet1", cell, value); err != nil {
			t.Fatal(err)
		}
	}
	var file bytes.Buffer
	want, err := book.GetRows("Sheet1", excelize.Options{RawCellValue: true})
	if err != nil || book.Write(&file) != nil {
		t.Fatal("cannot make the workbook")
	}
	rows := 0
	err = Read(file.Bytes(), 1<<20, func(_ string, row int, cells []string) error {
		if rows++; !slices.Equal(cells, want[row-1]) {
			t.Errorf("row %d is %q, want %q", row, cells, want[row-1])
		}
		return nil
	})
	if err != nil || rows != 2 {
		t.Errorf("read %d rows: %v", rows, err)
	}
}
