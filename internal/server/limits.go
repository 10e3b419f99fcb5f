package server

import (
	"context"
	"io"
	"math"
	"net/http"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/heavy"
	"github.com/creel-calc/creel/internal/message"
)

// WorkTime is how long a request may take.
const WorkTime = 30 * time.Second

// limits bound what requests can take from the machine.
type limits struct {
	bodyBytes int64
	working   int64 // requests being answered at once
	waiting   int64 // requests queued behind them
	duration  time.Duration

	// Heavy requests are answered one at a time, apart from the rest, since one may
	// take half a gigabyte. A request is heavy if its body is over heavyBytes, or
	// from when its work calls [heavy.Wait].
	heavyBytes   int64
	heavyWaiting int64
	heavyWait    time.Duration // for a turn, leaving time for the work
}

// defaultLimits hold a million-row log of a few columns, and a page of many
// requests from each of a few dozen players.
func defaultLimits() limits {
	return limits{
		bodyBytes: 32 << 20, working: 8, waiting: 256, duration: WorkTime,
		heavyBytes: 1 << 20, heavyWaiting: 16, heavyWait: 20 * time.Second,
	}
}

// limitMemory has the garbage collector work harder as a heavy request nears a
// gigabyte, where it would otherwise let the heap double. GOMEMLIMIT overrules it.
func limitMemory() {
	if debug.SetMemoryLimit(-1) == math.MaxInt64 {
		debug.SetMemoryLimit(700 << 20)
	}
}

var errBusy = message.Errorf("the server is busy: try again in a moment")

func (l limits) wrap(next http.Handler) http.Handler {
	lightLane, heavyLane := newLane(l.working, l.waiting), newLane(1, l.heavyWaiting)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength > l.bodyBytes {
			refuse(w, r, http.StatusRequestEntityTooLarge, api.TooLarge(l.bodyBytes))
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), l.duration)
		defer cancel()
		waiting, stopWaiting := context.WithTimeout(ctx, l.heavyWait)
		defer stopWaiting()

		var held *lane
		defer func() { held.leave() }()
		turn := sync.OnceValue(func() error {
			held.leave()
			if held = heavyLane.enter(waiting); held == nil {
				return heavy.ErrBusy
			}
			return nil
		})
		body := http.MaxBytesReader(w, r.Body, l.bodyBytes)
		var refusal error
		if r.ContentLength > l.heavyBytes {
			refusal = turn()
		} else if held = lightLane.enter(ctx); held == nil {
			refusal = errBusy
		}
		if refusal != nil {
			_, _ = io.Copy(io.Discard, body) // A client that is still sending would not see the reply.
			w.Header().Set("Retry-After", "1")
			refuse(w, r, http.StatusServiceUnavailable, message.Of(refusal))
			return
		}
		r = r.WithContext(heavy.WithTurn(ctx, turn))
		r.Body = &watchedBody{body, l.heavyBytes, turn}
		next.ServeHTTP(w, r)
	})
}

// A lane lets some requests work, and queues some more.
type lane struct {
	slots    *semaphore.Weighted
	admitted atomic.Int64
	room     int64
}

func newLane(working, waiting int64) *lane {
	return &lane{slots: semaphore.NewWeighted(working), room: working + waiting}
}

// enter waits for a slot. It returns nil if the queue is full or ctx ends first.
func (l *lane) enter(ctx context.Context) *lane {
	// TryAcquire lets in work that turned heavy too late to wait, but has no need to.
	if l.admitted.Add(1) <= l.room && (l.slots.TryAcquire(1) || l.slots.Acquire(ctx, 1) == nil) {
		return l
	}
	l.admitted.Add(-1)
	return nil
}

// leave gives up the slot that enter returned, if any.
func (l *lane) leave() {
	if l != nil {
		l.slots.Release(1)
		l.admitted.Add(-1)
	}
}

// A watchedBody waits for its turn once it proves heavy, as one of unstated length may.
type watchedBody struct {
	io.ReadCloser
	light int64 // the bytes left until then
	turn  func() error
}

func (b *watchedBody) Read(p []byte) (int, error) {
	if b.light < 0 {
		if err := b.turn(); err != nil {
			_, _ = io.Copy(io.Discard, b.ReadCloser)
			return 0, err
		}
	}
	n, err := b.ReadCloser.Read(p)
	b.light -= int64(n)
	return n, err
}
