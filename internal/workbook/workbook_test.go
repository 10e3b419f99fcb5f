//go:build !noworkbook

package workbook

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/report"
)

func written(t *testing.T) []byte {
	r := report.New("Odds", "One fish.")
	r.Table("Fish: [all]", "Name", "Chance").Row(report.Text("=1+1"), report.Percent(0.125))
	var book bytes.Buffer
	if err := Write(&book, r); err != nil {
		t.Fatal(err)
	}
	return book.Bytes()
}

func TestAReportReadsBackWithTextAsText(t *testing.T) {
	var got []string
	err := Read(t.Context(), written(t), 1<<20, func(row Row) error {
		got = append(got, row.Sheet+": "+strings.Join(row.Cells, ", "))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"1 Fish all: Name, Chance (fraction)", "1 Fish all: =1+1, 12.5%", "2 Summary: Part, Text", "2 Summary: Odds, One fish."}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestReadRefuses(t *testing.T) {
	book := written(t)
	if err := Read(t.Context(), book, 1000, nil); err == nil || !strings.Contains(err.Error(), "unpacks to more") {
		t.Errorf("a large workbook: %v", err)
	}
	if err := Read(t.Context(), book[:len(book)/2], 1<<20, nil); err == nil || !strings.Contains(err.Error(), "not a readable xlsx") {
		t.Errorf("a cut workbook: %v", err)
	}
}

func TestALongTextGoesOnInTheRowsBelow(t *testing.T) {
	for _, long := range []string{strings.Repeat("a line of text\n", 3000) + "end", strings.Repeat("鯉", 40_000)} {
		r := report.New("File", "%s", long)
		var book bytes.Buffer
		var got strings.Builder
		err := errors.Join(Write(&book, r), Read(t.Context(), book.Bytes(), 1<<20, func(row Row) error {
			got.WriteString(row.Cells[1])
			return nil
		}))
		if !strings.HasSuffix(got.String(), long) || err != nil {
			t.Errorf("%d of %d bytes were kept: %v", got.Len(), len(long), err)
		}
	}
}
