package terminal

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

func TestWriteAlignsWrapsAndDropsControls(t *testing.T) {
	r := report.New("Odds", "Two fish.")
	r.Table("Fish", "Name", "Price").Row(report.Text("a\x1b[2Jb"), report.Money(5)).Row(report.Text("c"), report.Money(1200))
	r.Notes = []report.Note{{Message: message.Name("A note that is too long for one line of this page.")}}
	var got strings.Builder
	if err := Write(&got, r, 32); err != nil {
		t.Fatal(err)
	}
	want := `Two fish.

Fish
Name     Price
──────────────
a [2Jb      $5
c       $1,200

- A note that is too long for
  one line of this page.
`
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Error(diff)
	}
}

func TestNarrowTableWrapsOnlyWords(t *testing.T) {
	s := &report.Section{Columns: []message.Message{message.New("Rod"), message.New("Money an hour")}}
	s.Row(report.Text("Rod of the Pharaoh"), report.Money(438196))
	want := `               Money an
Rod                hour
───────────────────────
Rod of the     $438,196
Pharaoh`
	var got strings.Builder
	for line := range strings.Lines(table(s, 23)) {
		got.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	if diff := cmp.Diff(want+"\n", got.String()); diff != "" {
		t.Error(diff)
	}
}

func TestASpareTableGivesWayToWarnings(t *testing.T) {
	r := report.New("Odds", "Many fish.")
	s := r.Table("Fish", "Name")
	s.Spare = true
	for range 20 {
		s.Row(report.Text("Carp"))
	}
	for notes, keepsTable := range map[int]bool{5: true, 15: false} {
		r.Notes = slices.Repeat([]report.Note{{Message: message.Name("A warning.")}}, notes)
		var got strings.Builder
		if err := WriteBrief(&got, r, screenWidth); err != nil {
			t.Fatal(err)
		}
		if text := got.String(); strings.Count(text, "\n") > screenLines || strings.Count(text, "A warning.") != notes ||
			strings.Contains(text, "Carp") != keepsTable || strings.Contains(text, "--details") == keepsTable {
			t.Errorf("with %d notes:\n%s", notes, text)
		}
	}
}
