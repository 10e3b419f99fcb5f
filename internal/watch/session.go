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
	Recorder *Recorder // nil keeps no history

	status Status
	polls  int
}

// Step polls once. It returns the status, and whether that differs from the last.
func (s *Session) Step() (_ Status, changed bool) {
	was, change := s.status, s.Follower.Poll()
	if change != nil {
		s.status.Latest = change
	}
	s.status.Trouble = s.Follower.Trouble()
	if s.polls++; s.Recorder != nil {
		if change != nil {
			s.Recorder.Record(change)
		} else if s.polls%flushEvery == 0 {
			s.Recorder.Flush()
		}
		s.status.Trouble = message.Sentences(s.status.Trouble, s.Recorder.Trouble())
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
