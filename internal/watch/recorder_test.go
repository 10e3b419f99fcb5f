package watch

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/testutil/savetest"
)

// session starts a new copy of Creel that keeps its history at a path.
func (c *computer) session(path string) *Session {
	c.Helper()
	c.restart()
	s := &Session{Follower: c.Follower}
	if err := errors.Join(s.Start(), s.Record(c.Context(), path)); err != nil {
		c.Fatal(err)
	}
	return s
}

// recorded checks a history's events, and the catches in its sittings.
func (c *computer) recorded(path, events string, catches int) {
	c.Helper()
	data, _ := os.ReadFile(path)
	h, err := history.Read(c.Context(), path, data)
	var got []string
	for _, row := range h.Rows {
		got = append(got, string(row.Event))
	}
	if total := history.Total(h.Sittings()); err != nil || strings.Join(got, " ") != events || total.Catches != catches {
		c.Fatalf("the history has %v with %d catches (%v), want %s with %d:\n%s", got, total.Catches, err, events, catches, data)
	}
}

func TestTwoCopiesAndARestartRecordEachSaveOnce(t *testing.T) {
	c, path := started(t), filepath.Join(t.TempDir(), "new", "history.csv")
	first, second := c.session(path), c.session(path)
	c.save(caught(9))
	first.Step()
	second.Step()
	c.session(path)
	c.recorded(path, "start play", 4)

	c.save(caught(15)) // while no copy runs
	c.session(path)
	c.recorded(path, "start play play", 10)

	c.wait(3 * time.Hour)
	c.save(caught(60))
	c.session(path)
	c.recorded(path, "start play play start", 10)
}

func TestRowsWaitWhileTheHistoryCannotBeWritten(t *testing.T) {
	c, path := started(t), filepath.Join(t.TempDir(), "history.csv")
	s := c.session(path)
	if err := errors.Join(os.Rename(path, path+".away"), os.Mkdir(path, 0o777)); err != nil {
		t.Fatal(err)
	}
	c.save(caught(9))
	if status, _ := s.Step(); !strings.Contains(status.Trouble.String(), "cannot be written") || status.Latest.Catches != 4 {
		t.Fatalf("the trouble is %q", status.Trouble)
	}
	if err := errors.Join(os.Remove(path), os.Rename(path+".away", path)); err != nil {
		t.Fatal(err)
	}
	for range flushEvery {
		s.Step()
	}
	if status, _ := s.Step(); !status.Trouble.IsZero() {
		t.Errorf("the trouble is still %q", status.Trouble)
	}
	c.recorded(path, "start play", 4)
}

func TestAnotherFileIsNeverAddedTo(t *testing.T) {
	c, notes := started(t), filepath.Join(t.TempDir(), "notes.csv")
	c.write(notes, []byte("species,size\nKoi,50\n"))
	for path, want := range map[string]string{c.slot.File: "only ever reads", notes: "no column is headed", t.TempDir(): "is not a file"} {
		before := stampOf(path)
		if _, err := openRecorder(t.Context(), c.Game, path); err == nil || !strings.Contains(err.Error(), want) || stampOf(path) != before {
			t.Errorf("%s: %v, want %q and no change", path, err, want)
		}
	}
}

func TestNothingPrivateIsRecorded(t *testing.T) {
	c, path := newComputer(t), filepath.Join(t.TempDir(), "history.csv")
	c.save(savetest.Encode(savetest.Midgame().With(savetest.Dict{
		"muted_players": []any{int64(76561198000000001)}, "inbound_mail": []any{savetest.Dict{"body": "SECRET"}},
		"inventory": []any{savetest.Item("fish_lake_koi", 50, 0).With(savetest.Dict{"custom_name": "SECRET"})},
	})))
	c.session(path)
	c.recorded(path, "start", 0)
	data, _ := os.ReadFile(path)
	for _, private := range []string{"7656119", "SECRET", filepath.Dir(c.slot.File)} {
		if strings.Contains(string(data), private) {
			t.Errorf("the history holds %q", private)
		}
	}
}

func TestNews(t *testing.T) {
	c := started(t)
	for _, step := range []struct {
		koi  int
		want string
	}{{8, "3 catches, and no new slot."}, {10, "New: Shining Koi."}, {50, "New: Alpha Koi, 3 more slots."}} {
		c.save(caught(step.koi))
		if got := c.sees(history.Played).News().String(); got != step.want {
			t.Errorf("the news is %q, want %q", got, step.want)
		}
	}
}

func TestOnlyAnUnfinishedSaveIsWaitedFor(t *testing.T) {
	for name, c := range map[string]struct {
		data  []byte
		waits bool
	}{"empty": {[]byte{}, true}, "cut short": {caught(1)[:900], true}, "missing": {nil, false}, "not a save": {[]byte("species,size\n"), false}} {
		computer := newComputer(t)
		if c.data != nil {
			computer.write(computer.slot.File, c.data)
		}
		if err := (&Session{Follower: computer.Follower}).Start(); (err == nil) != c.waits {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAlertOnlyWhenThereIsSomethingNewToDo(t *testing.T) {
	minnows, jig := message.Name("Minnows"), message.Name("the Quick Jig")
	lake := Advice{Setup: message.Name("Worms in the lake")}
	buying := func(a Advice, names ...message.Message) Advice { a.Buy = names; return a }
	for want, got := range map[string]message.Message{
		"":                                     message.Sentences(lake.Alert(""), lake.Alert(lake.Key()), lake.Alert(buying(lake, jig).Key())),
		"Time to buy: you can afford Minnows.": buying(lake, jig, minnows).Alert(buying(lake, jig).Key()),
		"Time to switch: fish with Worms in the lake.":           lake.Alert(Advice{Setup: message.Name("Worms in the ocean")}.Key()),
		"Time to buy: you can afford Minnows and 3 more things.": buying(lake, minnows, jig, jig, jig).Alert(lake.Key()),
		"You have reached your goal.":                            Advice{}.Alert(lake.Key()),
	} {
		if got.String() != want {
			t.Errorf("the alert is %q, want %q", got, want)
		}
	}
}
