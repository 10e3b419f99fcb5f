package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

const (
	heavyPosts = 8
	// heavyDeadline is the server's 30 s, and a little to stop the work and say so.
	heavyDeadline = 32 * time.Second
)

// heavyLogs posts the longest legal log to a real server on loopback, several times at once, while asking for odds.
func heavyLogs(b *bench) (err error) {
	// The server starts first, since its peak memory starts from this process's.
	server := exec.Command(b.creel, "serve", "--addr", "127.0.0.1:0", "--no-browser")
	url, err := start(server)
	if err != nil {
		return err
	}
	stop := sync.OnceValue(func() error { return errors.Join(server.Process.Signal(os.Interrupt), server.Wait()) })
	defer stop() //nolint:errcheck // It is checked below, unless there is an error already.
	body, err := json.Marshal(map[string]api.File{"log": {Name: "long.csv", Data: longestLog()}})
	if err != nil {
		return err
	}
	statuses, waits := make([]int, heavyPosts), make([]time.Duration, heavyPosts)
	var posting sync.WaitGroup
	for i := range heavyPosts {
		posting.Go(func() { statuses[i], waits[i] = postLog(url, body, 2*heavyDeadline) })
	}
	light, failures := askWhile(url, posting.Wait)
	lingered := workAfterLeaving(url, body)
	if err := stop(); err != nil {
		return fmt.Errorf("stop the server: %w", err)
	}

	count := func(status int) int {
		return len(slices.DeleteFunc(slices.Clone(statuses), func(s int) bool { return s != status }))
	}
	answered, refused, peak := count(http.StatusOK), count(http.StatusServiceUnavailable), peakMegabytes(server.ProcessState)
	met := answered > 0 && answered+refused == heavyPosts && slices.Max(waits) < heavyDeadline &&
		peak < 1000 && failures == 0 && light < time.Second && lingered < time.Second
	b.report.Table("", "Answered", "Refused", "Last reply, s", "Peak MB", "Slowest odds, ms", "Work after a client left, ms", "Result").
		Titled("%d posts at once of a log of %s rows", heavyPosts, report.Int(sheet.MaxRows)).
		Row(report.Int(answered), report.Int(refused), report.Number(slices.Max(waits).Seconds(), 1), report.Number(peak, 0),
			report.Int(int(light.Milliseconds())), report.Int(int(lingered.Milliseconds())), b.verdict(met))
	return nil
}

// longestLog has one species, which is the most work for the fit.
func longestLog() []byte {
	random, log := rand.New(rand.NewPCG(1, 2)), []byte("fish,weight_kg,price\n")
	for range sheet.MaxRows {
		fraction := math.Sin(random.Float64() * math.Pi / 2)
		log = fmt.Appendf(log, "Longfish,%.1f,%.0f\n", 10+900*fraction, 74+7500*fraction)
	}
	return log
}

// postLog returns the reply's status, or 0 if there was none within the patience.
func postLog(url string, body []byte, patience time.Duration) (int, time.Duration) {
	asked := time.Now()
	status := post(&http.Client{Timeout: patience}, url+"/api/v1/fish/fit", body)
	return status, time.Since(asked)
}

// askWhile asks for odds ten times a second until work returns.
func askWhile(url string, work func()) (slowest time.Duration, failures int) {
	ctx, done := context.WithCancel(context.Background())
	go func() { work(); done() }()
	for web := (&http.Client{Timeout: heavyDeadline}); ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		asked := time.Now()
		if post(web, url+"/api/v1/webfishing/odds", []byte("{}")) != http.StatusOK {
			failures++
		}
		slowest = max(slowest, time.Since(asked))
	}
	return slowest, failures
}

// workAfterLeaving gives up on a fit at several stages. Each time it then sends a
// large body that is no JSON, which is refused as soon as the fit has given up its turn.
func workAfterLeaving(url string, body []byte) (longest time.Duration) {
	for _, patience := range []time.Duration{time.Second, 2 * time.Second, 3 * time.Second} {
		postLog(url, body, patience)
		_, wait := postLog(url, make([]byte, 2<<20), heavyDeadline)
		longest = max(longest, wait)
	}
	return longest
}
