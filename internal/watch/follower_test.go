package watch

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// A computer is a game's folder, a clock that moves only when told to, and a follower of slot 0.
type computer struct {
	*testing.T
	*Follower
	slot   save.Slot
	wall   time.Time
	steady time.Duration
}

func newComputer(t *testing.T) *computer {
	c := &computer{T: t, slot: save.SlotAt(filepath.Join(t.TempDir(), "webfishing_save_slot_0.sav")), wall: time.Date(2026, 3, 1, 18, 0, 0, 0, time.UTC)}
	c.restart()
	return c
}

func (c *computer) restart() {
	c.Follower = &Follower{
		Game:  webfishing.Default(),
		Find:  func() (string, error) { return c.slot.File, nil },
		Clock: func() (time.Time, time.Duration) { return c.wall, c.steady },
	}
}

func (c *computer) wait(d time.Duration) { c.wall, c.steady = c.wall.Add(d), c.steady+d }

func (c *computer) write(path string, data []byte) {
	c.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		c.Fatal(err)
	}
	if err := os.Chtimes(path, c.wall, c.wall); err != nil {
		c.Fatal(err)
	}
}

// save lets five minutes pass, and writes the slot and its backup as the game does.
func (c *computer) save(data []byte) {
	c.wait(5 * time.Minute)
	c.write(c.slot.File, data)
	c.write(c.slot.Backup, data)
}

// sees polls, and checks the event. "" stands for no change.
func (c *computer) sees(want history.Event) *Change {
	c.Helper()
	change, got := c.Poll(), history.Event("")
	if change != nil {
		got = change.Event
	}
	if got != want {
		c.Fatalf("the event is %q, want %q; the fault is %v", got, want, c.fault)
	}
	return change
}

// says checks the follower's trouble. "" stands for none.
func (c *computer) says(want string) {
	c.Helper()
	if got := c.Trouble().String(); !strings.Contains(got, want) || want == "" && got != "" {
		c.Fatalf("the trouble is %q, want %q", got, want)
	}
}

// caught returns a save with so many Koi, in a new quality for every ten.
func caught(n int) []byte {
	slot := savetest.NewGame().With(savetest.Dict{"fish_caught": n, "money": 25 + 10*n})
	slot.Table(webfishing.LakeTable)["fish_lake_koi"] = savetest.Entry(n, 50, []int{0, 1, 2, 3, 4, 5}[:min(6, 1+n/10)]...)
	return savetest.Encode(slot)
}

func started(t *testing.T) *computer {
	c := newComputer(t)
	c.save(caught(5))
	c.sees(history.Started)
	return c
}

func TestPlayIsWhatChangedSinceTheLastSave(t *testing.T) {
	c := started(t)
	c.sees("")
	c.save(caught(5))
	c.sees("")
	c.save(caught(12))
	row := c.sees(history.Played).Row
	setup := webfishing.Setup{Water: webfishing.Lake, Bait: "worms", Lure: webfishing.BareHook}
	if row.Elapsed != 5*time.Minute || row.Catches != 7 || row.NewSlots != 1 || row.Earned != 70 || row.Slot != 1 || row.Setup != setup {
		t.Errorf("the row is %+v", row)
	}
	if data, _ := os.ReadFile(c.slot.File); !bytes.Equal(data, caught(12)) {
		t.Error("the save was changed")
	}
}

func TestABrokenFileKeepsTheLastGoodState(t *testing.T) {
	for name, data := range map[string][]byte{"cut short": caught(9)[:900], "empty": {}, "zeros": make([]byte, 900), "missing": nil} {
		t.Run(name, func(t *testing.T) {
			c := started(t)
			c.save(data)
			if data == nil {
				_ = os.RemoveAll(filepath.Dir(c.slot.File))
				_ = os.Mkdir(filepath.Dir(c.slot.File), 0o777)
			}
			c.sees("")
			c.says("")
			c.wait(patience)
			c.sees("")
			c.says("The last good save is still shown")
			c.save(caught(9))
			if got := c.sees(history.Played).Catches; got != 4 {
				t.Errorf("%d catches, want 4", got)
			}
			c.says("")
		})
	}
}

func TestAFileThatBecomesReadableWithTheSameSizeAndTime(t *testing.T) {
	c := started(t)
	c.save(make([]byte, len(caught(9))))
	c.sees("")
	c.write(c.slot.File, caught(9))
	c.wait(PollEvery)
	c.sees(history.Played)
}

func TestTheBackupStandsIn(t *testing.T) {
	c := newComputer(t)
	c.save(caught(5))
	c.write(c.slot.File, nil)
	if got := c.sees(history.Started).Path; got != c.slot.Backup {
		t.Errorf("read %s", got)
	}
	c.save(caught(9))
	c.write(c.slot.File, nil)
	c.sees(history.Played)
	c.says("its backup stands in")
}

func TestAnOlderBackupWaitsForTheSlot(t *testing.T) {
	c := started(t)
	c.wait(time.Minute)
	c.write(c.slot.File, caught(9))
	c.sees(history.Played)
	c.write(c.slot.File, nil)
	c.sees("")
	c.wait(patience)
	c.sees(history.Replaced)
}

func TestWhatIsNotPlay(t *testing.T) {
	c := started(t)
	c.save(caught(25))
	c.sees(history.Played)

	c.save(caught(5))
	c.sees(history.Replaced)
	c.save(caught(25))
	c.sees(history.Replaced)
	c.save(caught(900))
	c.sees(history.Replaced)

	for i, jump := range []time.Duration{-time.Hour, time.Minute, -time.Minute} {
		c.wall = c.wall.Add(jump)
		c.save(caught(901 + i))
		c.sees(history.ClockChanged)
	}

	c.slot = save.SlotAt(filepath.Join(filepath.Dir(c.slot.File), "webfishing_save_slot_2.sav"))
	c.save(caught(910))
	if row := c.sees(history.SlotChanged).Row; row.Slot != 3 || row.Catches != 0 {
		t.Errorf("the row is %+v", row)
	}
	c.save(caught(915))
	c.sees(history.Played)
}

func TestABrieflyMissingSlotIsNotAChangeOfSlot(t *testing.T) {
	c := started(t)
	first := c.slot
	c.slot = save.SlotAt(filepath.Join(filepath.Dir(first.File), "webfishing_save_slot_1.sav"))
	c.save(caught(50))
	os.Remove(first.File)
	os.Remove(first.Backup)
	c.sees("")
	c.wait(patience)
	c.sees(history.SlotChanged)
}

func TestWaitingForAFirstSave(t *testing.T) {
	c := newComputer(t)
	c.sees("")
	c.says("Waiting for a save")
	c.save(caught(1))
	c.sees(history.Started)
	c.says("")
}
