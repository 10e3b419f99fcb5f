package server

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/creel-calc/creel/internal/heavy"
)

func TestHeavyRequestsTakeTurnsAndLeaveRoomForLightOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var atWork, answered, refused atomic.Int64
		l := limits{bodyBytes: 1 << 20, working: 1, waiting: 9, duration: 30 * time.Second, heavyBytes: 9, heavyWaiting: 9, heavyWait: 20 * time.Second}
		h := l.wrap(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, err := io.ReadAll(r.Body)
			if string(body) == "light" {
				return
			}
			if string(body) == "workbook" {
				err = heavy.Wait(r.Context())
			}
			if errors.Is(err, heavy.ErrBusy) {
				w.WriteHeader(http.StatusServiceUnavailable)
				return
			}
			if atWork.Add(1) > 1 {
				t.Error("two heavy requests are at work")
			}
			time.Sleep(8 * time.Second)
			atWork.Add(-1)
		}))
		long := strings.Repeat("x", 10_000)
		for range 2 {
			unstated := post(long)
			unstated.ContentLength = -1
			for _, r := range []*http.Request{post(long), unstated, post("workbook")} {
				go func() {
					if call(h, r).Code == http.StatusOK {
						answered.Add(1)
					} else {
						refused.Add(1)
					}
				}()
			}
		}
		synctest.Wait()
		start := time.Now()
		if w := call(h, post("light")); w.Code != http.StatusOK || time.Since(start) > 0 {
			t.Errorf("a light request: status %d after %s", w.Code, time.Since(start))
		}
		time.Sleep(l.duration)
		if answered.Load() != 3 || refused.Load() != 3 {
			t.Errorf("%d answered and %d refused in time, want 3 and 3", answered.Load(), refused.Load())
		}
	})
}
