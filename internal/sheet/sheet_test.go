package sheet

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/creel-calc/creel/internal/heavy"
)

var testColumns = []Column{
	{Names: []string{"fish", "name"}, Required: true},
	{Names: []string{"weight"}, Required: true, Units: map[string]float64{"kg": 1, "g": 0.001}},
	{Names: []string{"price"}, Units: map[string]float64{"coins": 1}, Whole: true, OwnToRow: true},
}

// summary reads a file into one line of text, or returns the first error.
func summary(data string) (string, error) {
	table, err := Read(context.Background(), File{Name: "log", Data: []byte(data)}, testColumns)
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
		{"fish,weight\nCod,6-Jan\n", `(cell B2): "6-Jan" is a date`},
		{"fish;weight\nCod;06.01.2026\n", "is a date"},
		{"fish,weight\nCod,1月6日\n", "is a date"},
		{"fish,weight\n\x8c\xef,1\n", `(cell A2): the text is not in the UTF-8 encoding: save the file as "CSV UTF-8" or xlsx, or name its encoding, as in --encoding`},
		{"fish;weight;price\nCod;1;29 \x80\n", "(cell C2): the text is not in the UTF-8 encoding"},
		{"\x8b\x9b,\x8fd\x82\xb3\nCod,1\n", "line 1: the text is not in the UTF-8 encoding"},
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

func TestEncodings(t *testing.T) {
	for _, c := range []struct {
		file File
		want string
	}{
		{File{Data: []byte("fish,weight\n\x8c\xef,1\n"), Encoding: "Shift_JIS"}, "鯉"},
		{File{Data: []byte("fish,weight\nCaf\xe9,1\n"), Encoding: "latin1"}, "Café"},
		{File{Data: []byte("\ufefffish,weight\n鯉,1\n"), Encoding: "shift_jis"}, "鯉"},
		{File{Data: []byte("fish,weight,note\nCod,1,caf\xe9\n")}, "Cod"},
		{File{Data: []byte("fish,weight\nCaf\xe9,1\n"), KeepGarbled: true}, "cell A2"},
		{File{Data: []byte("fish,weight\nCaf\xe9,1\n"), Encoding: "shift_jis"}, "not valid in the encoding shift_jis"},
		{File{Data: []byte("fish,weight\nCod,1\n"), Encoding: "japanese"}, `unknown encoding "japanese"`},
	} {
		table, err := Read(t.Context(), c.file, testColumns)
		got := fmt.Sprint(table.Notes, err)
		if err == nil {
			got += table.Rows[0].Text(0)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q as %q: got %s, want %s", c.file.Data, c.file.Encoding, got, c.want)
		}
	}
}

func TestFormatsAndMergedCells(t *testing.T) {
	styled := func(style excelize.Style) func(*excelize.File) error {
		return func(book *excelize.File) error {
			id, err := book.NewStyle(&style)
			return errors.Join(err, book.SetCellStyle("Sheet1", "B3", "B3", id))
		}
	}
	custom := func(code string) func(*excelize.File) error { return styled(excelize.Style{CustomNumFmt: &code}) }
	merged := func(from, to string) func(*excelize.File) error {
		return func(book *excelize.File) error { return book.MergeCell("Sheet1", from, to) }
	}
	for i, c := range []struct {
		edit func(*excelize.File) error
		want string
	}{
		{styled(excelize.Style{NumFmt: 16}), `(cell B3): "2026-01-06" is a date`},
		{styled(excelize.Style{NumFmt: 56}), "is a date"},
		{custom(`[$-407]d/\ mmm;@`), "is a date"},
		{custom(`0.0 "lb"`), `"46028 lb" has an unknown unit`},
		{custom(`#,##0\ "g"`), "Eel 46.028 40"},
		{custom(`[Red]#,##0.0_);\(0.0\)`), "Eel 46028 40"},
		{custom(`"about "0`), "Eel 46028 40"},
		{merged("A2", "A4"), "Cod 1 30; Cod 46028 40; Cod 3 50"},
		{merged("A3", "A4"), "Cod 1 30; Eel 46028 40; Eel 3 50"},
		{merged("C2", "C3"), "(cell C3): the cell is merged"},
	} {
		book, err := excelize.OpenReader(strings.NewReader(workbookOf(t, [][]any{{"fish", "weight", "price"}, {"Cod", 1, 30}, {"Eel", 46028, 40}, {"Gar", 3, 50}})))
		if err != nil {
			t.Fatal(err)
		}
		var data strings.Builder
		if err := errors.Join(c.edit(book), book.Write(&data)); err != nil {
			t.Fatal(err)
		}
		if got, err := summary(data.String()); !strings.Contains(fmt.Sprint(got, err), c.want) {
			t.Errorf("case %d: got %q, %v; want %s", i, got, err, c.want)
		}
	}
}

func TestUnreadColumnsAreListed(t *testing.T) {
	data := "#;fish;Name;weight;Seen;Empty;price\n1;Cod;a;1;3;;1;x\n2;Eel;b;2;x5;;2\n3;Gar;c;3;1;;3\n"
	table, err := Read(t.Context(), File{Data: []byte(data)}, testColumns, "PRICE")
	var got []string
	for _, u := range table.Unread {
		got = append(got, fmt.Sprint(u.Name(), " ", u.MayCount(), u.Runs(), u.Ignored))
	}
	want := []string{`"#" true true false`, `"Name" false false false`, `"Seen" true false false`, `"price" true true true`, "column H false false false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestReadingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	waits := 0
	ctx = heavy.WithTurn(ctx, func() error { waits++; cancel(); return nil })
	_, err := Read(ctx, File{Data: []byte("fish,weight\n" + strings.Repeat("Cod,1\n", 2*HeavyRows))}, testColumns)
	if !errors.Is(err, context.Canceled) || waits != 1 {
		t.Errorf("got %v after %d rows past the turn, want a cancel after 1", err, waits)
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
