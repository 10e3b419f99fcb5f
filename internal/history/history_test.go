package history_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// stored returns a history as version 1 wrote it. Players have such files, so it must never be changed.
func stored(t testing.TB) string {
	data, err := os.ReadFile("testdata/v1.csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(t *testing.T, text string) history.History {
	t.Helper()
	h, err := history.Read(t.Context(), "history.csv", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// appended returns a file's text after rows are added to it.
func appended(t *testing.T, text string, rows ...history.Row) (string, error) {
	path := filepath.Join(t.TempDir(), "history.csv")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	err := history.Append(path, rows...)
	data, _ := os.ReadFile(path)
	return string(data), err
}

// oneMore returns the stored rows, and one to add to them.
func oneMore(t *testing.T) ([]history.Row, history.Row) {
	rows := read(t, stored(t)).Rows
	next := rows[len(rows)-1]
	next.Time, next.FishCaught = next.Time.Add(5*time.Minute), next.FishCaught+next.Catches
	return rows, next
}

func TestVersion1Opens(t *testing.T) {
	h := read(t, stored(t))
	at := func(hour, minute int) time.Time { return time.Date(2026, 3, 1, hour, minute, 0, 0, time.UTC) }
	want := []history.Sitting{
		{Start: at(18, 0), End: at(18, 40), Slot: 1, Played: 35 * time.Minute, Catches: 55, Earned: 999},
		{Start: at(20, 40), End: at(20, 50), Slot: 3, Played: 10 * time.Minute, Catches: 13, NewSlots: 8, Earned: 483},
	}
	if diff := cmp.Diff(want, h.Sittings()); diff != "" {
		t.Error(diff)
	}
	for _, row := range h.Rows {
		if s, err := save.FromCode(webfishing.Default(), row.Player); err != nil || s.Player.Money != row.Money {
			t.Errorf("the player of %s: %v", row.Time, err)
		}
	}
	if text, err := appended(t, "", h.Rows...); err != nil || text != stored(t) {
		t.Errorf("written again, it is (%v)\n%s", err, text)
	}
}

func TestTrailLeavesOutWhatWasUndoneAndEstimatesWhatWasNotSeen(t *testing.T) {
	rows := read(t, stored(t)).Rows
	if trail := (history.History{Rows: rows[:9]}).Trail(); !near.Within(trail.Unseen*60, 9*35.0/55, 1e-9) || len(trail.Points) != 9 {
		t.Errorf("with 9 catches unseen: %+v", trail)
	}
	if trail := (history.History{Rows: rows[:10]}).Trail(); len(trail.Points) != 3 || trail.From != rows[0] {
		t.Errorf("with the second save put back: %+v", trail)
	}
}

func eachLine(text string, change func(cells []string) []string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Join(change(strings.Split(strings.TrimSpace(line), ",")), ","))
	}
	return strings.Join(lines, "\n")
}

func TestASpreadsheetsCopyReadsAndGrows(t *testing.T) {
	text := stored(t)
	rows, next := oneMore(t)
	newestFirst := strings.Split(strings.TrimSpace(text), "\n")
	slices.Reverse(newestFirst[1:])
	for name, resaved := range map[string]string{
		"Excel":        "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"semicolons":   "sep=;\n" + strings.ReplaceAll(text, ",", ";"),
		"tabs":         strings.ReplaceAll(text, ",", "\t"),
		"quotes":       regexp.MustCompile(`[^,\n]+`).ReplaceAllString(text, `"$0"`),
		"dates":        regexp.MustCompile(`2026-03-01T(.*?)Z`).ReplaceAllString(text, "2026/3/1 $1"),
		"offsets":      regexp.MustCompile(`(2026-03-01T.*?)Z`).ReplaceAllString(text, "$1+0000"),
		"thousands":    strings.ReplaceAll(text, ",10862,", `,"$10,862.00",`),
		"a title":      "My fishing\n\n" + text + ",,,\n",
		"sorted":       strings.Join(newestFirst, "\n"),
		"more columns": eachLine(text, func(cells []string) []string { return append([]string{cells[17], "mine"}, cells[:17]...) }),
	} {
		grown, err := appended(t, resaved, next)
		if diff := cmp.Diff(append(slices.Clone(rows), next), read(t, grown).Rows); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestWhatCannotBeReadIsRefusedWithTheCause(t *testing.T) {
	for _, c := range [][3]string{
		{"2026-03-01T18:05:00Z", "01/03/2026 18:05", `line 3, column "time" (cell A3): "01/03/2026 18:05" is not a time that starts with its year`},
		{",1\n", ",2\n", "from a newer Creel"},
		{",play,300,6,", ",play,300,-6,", `column "catches"`},
		{",play,300,6,", ",play,,6,", `column "seconds"`},
		{",play,", ",fished,", "is not an event"},
		{read(t, stored(t)).Rows[0].Player, "", `line 2, column "player"`},
		{",catches,", ",fish,", `no column is headed "catches"`},
	} {
		_, err := history.Read(t.Context(), "history.csv", []byte(strings.Replace(stored(t), c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: %v", c[1], err)
		}
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(stored(t), ""), "\x00") + "\x00"
	rows, next := oneMore(t)
	if text, err := appended(t, utf16, next); err == nil || text != utf16 || len(read(t, utf16).Rows) != len(rows) {
		t.Errorf("UTF-16 should be read, and not added to: %v", err)
	}
}

func TestBeingKilledLosesOnlyTheRowBeingWritten(t *testing.T) {
	_, next := oneMore(t)
	text := strings.Join(strings.SplitAfter(stored(t), "\n")[:2], "")
	for length := range len(text) {
		cut := text[:length]
		whole := strings.Count(cut, "\n") - 1
		if text[length] == '\n' {
			whole++
		}
		grown, err := appended(t, cut, next)
		before, after := read(t, cut).Rows, read(t, grown).Rows
		if err != nil || len(before) != max(0, whole) || !slices.Equal(after, append(before, next)) {
			t.Fatalf("cut at byte %d, it has %d rows, and then %d (%v)", length, len(before), len(after), err)
		}
	}
}

func TestWritersAtOnce(t *testing.T) {
	rows, path := read(t, stored(t)).Rows, filepath.Join(t.TempDir(), "history.csv")
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			for _, row := range rows {
				if err := history.Append(path, row); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	data, _ := os.ReadFile(path)
	for _, text := range []string{string(data), stored(t) + stored(t)} {
		if h := read(t, text); !slices.Equal(h.Rows, rows) || len(h.Notes) > 0 {
			t.Errorf("%d rows and the notes %v from\n%s", len(h.Rows), h.Notes, text)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(stored(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		h, _ := history.Read(t.Context(), "history.csv", data)
		if total := history.Total(h.Sittings()); total.Played < 0 || total.Catches < 0 || len(h.Trail().Points) > len(h.Rows) {
			t.Errorf("%+v", total)
		}
	})
}
