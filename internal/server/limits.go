package server

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/creel-calc/creel/internal/api"
)

// limits bound what requests can take from the machine.
type limits struct {
	bodyBytes int64
	working   int64 // requests being answered at once
	waiting   int64 // requests queued behind them
	duration  time.Duration
}

// defaultLimits hold a 100,000-row log several times over, and a page of many
// requests from each of a few dozen players.
func defaultLimits() limits {
	return limits{bodyBytes: 32 << 20, working: 8, waiting: 256, duration: 30 * time.Second}
}

func (l limits) wrap(next http.Handler) http.Handler {
	slots := semaphore.NewWeighted(l.working)
	var admitted atomic.Int64
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength > l.bodyBytes {
			api.WriteProblem(w, http.StatusRequestEntityTooLarge, api.TooLarge(l.bodyBytes))
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), l.duration)
		defer cancel()
		defer admitted.Add(-1)
		if admitted.Add(1) > l.working+l.waiting || slots.Acquire(ctx, 1) != nil {
			w.Header().Set("Retry-After", "1")
			api.WriteProblem(w, http.StatusServiceUnavailable, "the server is busy: try again in a moment")
			return
		}
		defer slots.Release(1)
		r = r.WithContext(ctx)
		r.Body = http.MaxBytesReader(w, r.Body, l.bodyBytes)
		next.ServeHTTP(w, r)
	})
}
