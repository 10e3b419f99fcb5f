package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/creel-calc/creel/internal/report"
)

const (
	loadClients  = 32
	loadDuration = 30 * time.Second
)

// load keeps a real server busy from loopback, each client asking again as soon as it is answered.
func load(b *bench) error {
	server := exec.Command(b.creel, "serve", "--addr", "127.0.0.1:0", "--no-browser")
	url, err := start(server)
	if err != nil {
		return err
	}
	clients := make([]client, loadClients)
	web := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: loadClients}, Timeout: loadDuration}
	end := time.Now().Add(loadDuration)
	var running sync.WaitGroup
	for i := range clients {
		running.Go(func() { clients[i].askUntil(web, url, i, end) })
	}
	var memory []float64
	for range loadDuration / time.Second {
		time.Sleep(time.Second)
		memory = append(memory, residentMegabytes(server.Process.Pid))
	}
	running.Wait()
	if err := errors.Join(server.Process.Signal(os.Interrupt), server.Wait()); err != nil {
		return fmt.Errorf("stop the server: %w", err)
	}
	b.reportLoad(clients, memory)
	return nil
}

func (b *bench) reportLoad(clients []client, memory []float64) {
	var waits []time.Duration
	failures := 0
	for _, c := range clients {
		waits, failures = append(waits, c.waits...), failures+c.failures
	}
	slices.Sort(waits)
	ms := func(quantile float64) float64 { return 1000 * waits[int(quantile*float64(len(waits)))].Seconds() }
	third := len(memory) / 3
	early, late := slices.Max(memory[:third]), slices.Max(memory[2*third:])
	b.report.Section("%d clients asking for odds for %s", loadClients, loadDuration).Headed(
		"Requests", "Failures", "Median ms", "99th percentile ms", "Peak MB, first third", "Peak MB, last third", "Result").
		Row(report.Int(len(waits)), report.Int(failures), report.Number(ms(0.5), 1), report.Number(ms(0.99), 1),
			report.Number(early, 0), report.Number(late, 0), b.verdict(failures == 0 && ms(0.99) < 50 && late < 1.25*early))
}

// start runs a server and returns the address that it announces.
func start(server *exec.Cmd) (string, error) {
	out, err := server.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := server.Start(); err != nil {
		return "", err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	return regexp.MustCompile(`http://[0-9.:]+[0-9]`).FindString(line), err
}

type client struct {
	waits    []time.Duration
	failures int
}

// askUntil goes round waters, baits and lures, the costly ones included.
func (c *client) askUntil(web *http.Client, url string, turn int, end time.Time) {
	waters := []string{"lake", "ocean", "void"}
	baits := []string{"worms", "cricket", "nautilus", "gildedworm"}
	lures := []string{"bare_hook", "large_lure", "fly_hook", "sparkling_lure", "gold_hook"}
	for ; time.Now().Before(end); turn++ {
		body := fmt.Sprintf(`{"water": %q, "bait": %q, "lure": %q, "rain": %t}`,
			waters[turn%len(waters)], baits[turn%len(baits)], lures[turn%len(lures)], turn%7 == 0)
		asked := time.Now()
		if post(web, url+"/api/v1/webfishing/odds", []byte(body)) != http.StatusOK {
			c.failures++
		}
		c.waits = append(c.waits, time.Since(asked))
	}
}

// post returns the status of a reply that arrived whole, or else 0.
func post(web *http.Client, url string, body []byte) int {
	response, err := web.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil {
		return 0
	}
	return response.StatusCode
}

// residentMegabytes asks ps, and is unknown where there is none.
func residentMegabytes(pid int) float64 {
	out, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	kilobytes, err := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	if err != nil {
		return math.NaN()
	}
	return kilobytes / 1024
}
