package watch

import (
	"context"
	"sync"
	"time"

	"github.com/creel-calc/creel/internal/message"
)

// flushEvery is how many polls pass between tries at a history that cannot be written.
const flushEvery = 20

// A Status is all that there is to show of a followed save.
type Status struct {
	Latest  *Change // nil until a save has been read
	Trouble message.Message
}

// A Session follows a save and records its changes.
type Session struct {
	Follower *Follower

	recorder *recorder // nil keeps no history
	status   Status
	polls    int
}

// Start takes the first look. It fails unless the save is there, whole or still being written.
func (s *Session) Start() error {
	if status, _ := s.Step(); status.Latest == nil && !s.Follower.unfinished() {
		return s.Follower.fault
	}
	return nil
}

// Record adds every change to the history at a path, from the latest on. It
// refuses a file that is anything else, or that could not be read again.
func (s *Session) Record(ctx context.Context, path string) (err error) {
	if s.recorder, err = openRecorder(ctx, s.Follower.Game, path); err == nil && s.status.Latest != nil {
		s.recorder.record(s.status.Latest)
	}
	return err
}

// HistoryPath returns where changes are recorded, or "".
func (s *Session) HistoryPath() string {
	if s.recorder == nil {
		return ""
	}
	return s.recorder.path
}

// Step polls once. It returns the status, and whether that differs from the last.
func (s *Session) Step() (_ Status, changed bool) {
	was, change := s.status, s.Follower.Poll()
	if change != nil {
		s.status.Latest = change
	}
	s.status.Trouble = s.Follower.Trouble()
	if s.polls++; s.recorder != nil {
		if change != nil {
			s.recorder.record(change)
		} else if s.polls%flushEvery == 0 {
			s.recorder.flush()
		}
		s.status.Trouble = message.Sentences(s.status.Trouble, s.recorder.trouble())
	}
	return s.status, change != nil || s.status.Trouble.String() != was.Trouble.String()
}

// Run calls show with the present status, and then with each new one, until ctx ends or show fails.
func (s *Session) Run(ctx context.Context, show func(Status) error) error {
	polls := time.NewTicker(PollEvery)
	defer polls.Stop()
	for status, changed := s.status, true; ; status, changed = s.Step() {
		if changed {
			if err := show(status); err != nil && ctx.Err() == nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return nil
		case <-polls.C:
		}
	}
}

// Feed runs the session in the background until ctx ends, and returns its feed.
func (s *Session) Feed(ctx context.Context) *Feed {
	feed := &Feed{status: s.status}
	go func() { _ = s.Run(ctx, func(status Status) error { feed.Publish(status); return nil }) }() // Nothing here fails.
	return feed
}

// A Feed hands the latest status to any number of readers. The zero Feed is ready to use.
type Feed struct {
	mu      sync.Mutex
	status  Status
	changed chan struct{}
}

// Publish replaces the status.
func (f *Feed) Publish(status Status) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.changed != nil {
		close(f.changed)
	}
	f.status, f.changed = status, nil
}

// Latest returns the status, and a channel that is closed when there is a newer one.
func (f *Feed) Latest() (Status, <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.changed == nil {
		f.changed = make(chan struct{})
	}
	return f.status, f.changed
}
