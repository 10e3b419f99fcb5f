// Package watch follows a WEBFISHING save while the game is played, and records
// its changes in a history.
//
// It polls the file's size and time, which works under Proton and on network
// drives too. The file is open only for the moment that reading it takes.
package watch

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

const (
	// PollEvery is how often [Follower.Poll] should be called.
	PollEvery = 250 * time.Millisecond
	// findEvery is how often the game's folders are searched for the slot in use.
	findEvery = time.Second
	// patience is how long a file may be unreadable before the player is told.
	patience = 5 * time.Second
	// clockSlack is how far the wall clock may slip between polls without having been set.
	clockSlack = 2 * time.Second
)

// A Clock returns the time of day, and a time that nobody can set.
type Clock func() (wall time.Time, steady time.Duration)

// SystemClock returns the computer's clock.
func SystemClock() Clock {
	start := time.Now()
	return func() (time.Time, time.Duration) {
		now := time.Now()
		return now.Round(0), now.Sub(start)
	}
}

// A Follower notices the changes of a save. It is not safe for concurrent use.
type Follower struct {
	Game *webfishing.Game
	// Find returns the path to follow. It is asked again and again, so it may name another slot.
	Find  func() (string, error)
	Clock Clock

	path            string
	stamps          [3]stamp // of the slot, its backup and Lure's file, when they were last read
	tried, nextFind time.Duration
	last            *Snapshot
	lastPath        string      // the slot that last came from
	lost            history.Row // the furthest state that an older save has replaced

	fault      error
	faultSince time.Duration
	onBackup   bool

	clockZero time.Time // the wall clock when the steady one read 0
	clockSet  bool      // since the last save
}

// FindSlot is a [Follower.Find] for the slot that the game would load.
func FindSlot() (string, error) {
	path, err := save.Find()
	return cmp.Or(save.SlotAt(path).File, path), err // The game will write a missing slot again.
}

// A stamp tells one writing of a file from the next. A missing file has the zero stamp.
type stamp struct{ size, written int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// Poll looks at the save once, and returns its change, or nil.
func (f *Follower) Poll() *Change {
	now := f.readClock()
	if change := f.check(now); change != nil || now < f.nextFind {
		return change
	}
	// While a slot is briefly missing, a search would settle on another.
	if f.path != "" && f.fault != nil && !f.faultLasted(now) {
		return nil
	}
	f.nextFind = now + findEvery
	switch path, err := f.Find(); {
	case err != nil && f.path == "":
		f.setFault(err, now)
	case err == nil && path != f.path:
		f.path, f.stamps, f.fault = path, [3]stamp{{size: -1}}, nil
		return f.check(now)
	}
	return nil
}

// check reads the file if it has been written, or else its backup.
func (f *Follower) check(now time.Duration) *Change {
	if f.path == "" {
		return nil
	}
	backup := save.SlotAt(f.path).Backup
	stamps := [3]stamp{stampOf(f.path), stampOf(backup), stampOf(save.LurePath(f.path))}
	// A file that was locked becomes readable with no change of stamp.
	retry := f.fault != nil && (now-f.faultSince <= patience+PollEvery || now-f.tried >= patience)
	if stamps == f.stamps && !retry {
		return nil
	}
	f.stamps, f.tried = stamps, now
	snapshot, err := f.read(f.path)
	if f.setFault(err, now); err != nil {
		if snapshot, err = f.read(backup); err != nil || f.stale(snapshot) && !f.faultLasted(now) {
			return nil
		}
		f.onBackup = true
	}
	return f.take(snapshot)
}

// readClock returns the steady time, and notes whether the wall clock has been set.
func (f *Follower) readClock() time.Duration {
	wall, steady := f.Clock()
	zero := wall.Add(-steady)
	if !f.clockZero.IsZero() && zero.Sub(f.clockZero).Abs() > clockSlack {
		f.clockSet = true
	}
	f.clockZero = zero
	return steady
}

func (f *Follower) setFault(err error, now time.Duration) {
	if f.fault == nil {
		f.faultSince = now
	}
	f.fault, f.onBackup = err, false
}

func (f *Follower) faultLasted(now time.Duration) bool { return now-f.faultSince >= patience }

// stale reports whether a backup would take progress away, as one left from before the last save would.
func (f *Follower) stale(backup *Snapshot) bool {
	return f.last != nil && f.lastPath == f.path && (backup.Behind(f.last.State) || backup.Time.Before(f.last.Time))
}

// Path returns the file being followed.
func (f *Follower) Path() string { return f.path }

// unfinished reports whether the save is unreadable only because the game may be writing it.
func (f *Follower) unfinished() bool {
	const lengthBytes = 8 // A shorter file is too short to be called cut short.
	slot := f.stamps[0]
	return errors.Is(f.fault, godot.ErrCutShort) || slot != stamp{} && slot.size < lengthBytes
}

// Trouble says what is wrong with the save, once that has lasted. Otherwise it says nothing.
func (f *Follower) Trouble() message.Message {
	_, now := f.Clock()
	switch {
	case f.fault == nil || f.last != nil && !f.faultLasted(now):
		return message.Message{}
	case f.onBackup:
		return message.New("%s cannot be read, so its backup stands in, as it does in the game.", f.path)
	case f.last == nil:
		return message.New("Waiting for a save that can be read: %s", f.fault)
	}
	return message.New("The last good save is still shown, because the newest cannot be read: %s", f.fault)
}

func (f *Follower) read(path string) (*Snapshot, error) {
	data, written, err := readFile(path)
	if err != nil {
		return nil, err
	}
	var s *save.Save
	lure, _, missing := readFile(save.LurePath(path))
	if missing == nil {
		s, err = save.ReadWithLure(f.Game, path, data, save.LurePath(path), lure)
	} else {
		s, err = save.Read(f.Game, path, data)
	}
	if err != nil {
		return nil, err
	}
	return &Snapshot{history.NewState(f.Game, s, save.SlotAt(path).Number, written), path, data, lure}, nil
}

func readFile(path string) (data []byte, written time.Time, err error) {
	defer func() {
		if errors.As(err, new(*fs.PathError)) {
			err = message.CannotRead(path, err)
		}
	}()
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, written, message.Errorf("%s is not a file: give the path of a slot's file, or {--save auto}", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, written, err
	}
	defer file.Close()
	if data, err = io.ReadAll(io.LimitReader(file, save.MaxBytes+1)); err != nil {
		return nil, written, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, written, err
	}
	return data, info.ModTime(), nil
}

// take makes a snapshot the last good one, and returns the change if it is one.
func (f *Follower) take(s *Snapshot) *Change {
	before, sameSlot, clockSet := f.last, f.lastPath == f.path, f.clockSet
	f.last, f.lastPath, f.clockSet = s, f.path, false
	c := &Change{Snapshot: *s, game: f.Game}
	switch {
	case before == nil:
	case !sameSlot:
		c.State = s.As(history.SlotChanged)
	case s.SameProgress(before.Row):
		return nil
	case s.SameProgress(f.lost): // The newer save is back after an older one.
		c.State, f.lost = s.As(history.Replaced), history.Row{}
	case s.Behind(before.State):
		if c.State = s.As(history.Replaced); before.FishCaught >= f.lost.FishCaught || before.Slot != f.lost.Slot {
			f.lost = before.Row
		}
	default:
		if c.State = s.After(f.Game, before.State); c.Event == history.Played && clockSet {
			c.State = s.As(history.ClockChanged)
		}
		c.New, c.rankedUp = newSlots(f.Game, before.Save.Player.Journal, s.Save.Player.Journal), s.Rank > before.Rank
	}
	return c
}
