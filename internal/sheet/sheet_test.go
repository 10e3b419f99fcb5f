package sheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
)

var testColumns = []Column{
	{Names: []string{"fish", "name"}, Required: true},
	{Names: []string{"weight"}, Required: true, Units: map[string]float64{"kg": 1, "g": 0.001}},
	{Names: []string{"price"}, Units: map[string]float64{"coins": 1}, Whole: true},
}

// summary reads a file into one line of text, or returns the first error.
func summary(data string) (string, error) {
	table, err := Read("log", []byte(data), testColumns)
	var rows []string
	for _, row := range table.Rows {
		words := []string{row.Text(0)}
		for column := 1; column <= 2; column++ {
			if !row.Blank(column) {
				value, err := row.Number(column)
				if err != nil {
					return "", err
				}
				words = append(words, fmt.Sprint(value))
			}
		}
		rows = append(rows, strings.Join(words, " "))
	}
	return strings.Join(rows, "; "), err
}

func workbookOf(t *testing.T, sheets ...[][]any) string {
	t.Helper()
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		if _, err := book.NewSheet(name); err != nil {
			t.Fatal(err)
		}
		for j, row := range rows {
			if err := book.SetSheetRow(name, fmt.Sprint("A", j+1), &row); err != nil {
				t.Fatal(err)
			}
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestFilesAsPeopleKeepThem(t *testing.T) {
	const clean = "fish,weight,price\nCod,12.5,1234\n=Eel,1500,30\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, ",", "\t"))
	for name, data := range map[string]string{
		"clean":       clean,
		"spreadsheet": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n") + "\r\n",
		"old Mac":     strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":      utf16,
		"German":      "Fish;Weight (kg);Price\nCod;12,5;1.234 €\n=Eel;1.500;30\n",
		"French":      "sep=;\nFish;Weight;Price\nCod;12,5 kg;1\u202f234\n=Eel;1 500,0;30\n",
		"title":       "My fish, so far\n,,\n\nDate,NAME,weight_kg,Price ($),\n1,Cod,12.5,\"$1,234\",nice\n,,,\n2,'=Eel,\"1,500\",30 coins\n",
		"grams":       "fish,Weight [g],price\nCod,12500,1234\n=Eel,1.5E3kg,30\n",
		"joined":      "fish,weight,price\nCod,12.5,1234\nfish,weight,price\n=Eel,1500,30",
		"inches":      "fish,weight,price,note\nCod,12.5,1234,12\" long\n=Eel,1500,30,\n",
		"workbook": workbookOf(t, [][]any{{"Read me"}},
			[][]any{{"Catches"}, {}, {"Fish", "Weight", "Price"}, {"Cod", 12.5, "$1,234"}},
			[][]any{{"Price", "Fish", "Weight"}, {30, "=Eel", 1500}}),
	} {
		if got, err := summary(data); got != "Cod 12.5 1234; =Eel 1500 30" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/a.xml", UncompressedSize64: MaxUnpackedBytes + 1}); err != nil || archive.Close() != nil {
		t.Fatal("cannot build the archive")
	}
	for _, c := range []struct{ data, want string }{
		{"", "empty"},
		{"fish,mass\nCod,1\n", `no column is headed "weight"`},
		{"fish,weight\n\nCod,heavy\n", `line 3, column "weight" (cell B3): "heavy" is not a number`},
		{"fish,weight\n\"a\nb\",1\nCod,1.2.3\n", `line 4, column "weight" (cell B3)`},
		{"fish,weight\nCod,\"1,234\"\n", "write 1234 if it is in thousands, or 1,2340"},
		{"fish;weight\nCod;1.234\n", "ambiguous"},
		{"fish,weight\nCod,12,5\n", "line 2, column C: the row has more cells"},
		{"fish,weight\nCod,3 lb\n", "unknown unit"},
		{"fish,Weight (lb)\nCod,3\n", `unknown unit "lb"`},
		{"fish,weight\nCod,1e999\n", "not a number"},
		{"fish,weight\nCod,NaN\n", "not a number"},
		{"fish,weight,Weight\nCod,1,2\n", "column C has the same meaning"},
		{"fish,weight\n\"Cod,1\nEel,2\n", "line 2, column A: a quotation mark"},
		{"\x89PNG\x00", "not CSV"},
		{"\xd0\xcf\x11\xe0", "old .xls"},
		{"PK\x03\x04cut", "not a readable xlsx"},
		{bomb.String(), "unpacks to more than"},
		{strings.Repeat("a\n", MaxRows+100), "1,000,000 rows"},
		{strings.Repeat("a,", MaxColumns+1), "1000 columns"},
		{workbookOf(t, [][]any{{"fish", "weight"}, {"Cod", "1,5"}, {"Eel", 1.234}}), `row 3 of sheet "Sheet1"`},
	} {
		if _, err := summary(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %q", c.data, err, c.want)
		}
	}
}

func TestOtherCodePagesAreNoted(t *testing.T) {
	table, err := Read("log", []byte("fish,weight\nCaf\xe9,1\n"), testColumns)
	if err != nil || len(table.Rows) != 1 || len(table.Notes) != 1 || !strings.Contains(table.Notes[0], "cell A2") {
		t.Errorf("got %+v, %v", table, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("sep=;\nfish;weight;price\nCod;1.234,5 kg;($3)\n")
	f.Add("x\nfish,weight\n\"a\",\"1,234\"\n")
	f.Fuzz(func(t *testing.T, data string) {
		if _, err := summary(data); err != nil && !strings.HasPrefix(err.Error(), "log: ") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
