package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creel-calc/creel/internal/testutil/home"
	"github.com/creel-calc/creel/internal/testutil/savetest"
)

// A computer has the game's folder where this system keeps it, and runs Creel as a
// process. $CREEL may name the program: .ci/windows gives the Windows build.
type computer struct {
	*testing.T
	ctx    context.Context
	folder string
	clock  time.Time
}

func newComputer(t *testing.T) *computer {
	godot := cmp.Or(map[string]string{"windows": "Godot", "darwin": "Library/Application Support/Godot"}[runtime.GOOS],
		"snap/steam/common/.local/share/Steam/steamapps/compatdata/3146520/pfx/drive_c/users/steamuser/AppData/Roaming/Godot")
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	user := home.Empty(t)
	t.Cleanup(func() { removeTree(filepath.Dir(user)) })
	c := &computer{t, ctx, filepath.Join(user, godot, "app_userdata/webfishing_2_newver"), time.Now().Add(-time.Hour)}
	c.check(os.MkdirAll(c.folder, 0o777))
	return c
}

// removeTree clears a test's folder, since Wine 8 lacks the call with which os.RemoveAll would.
func removeTree(path string) {
	entries, _ := os.ReadDir(path) // A file has none.
	for _, entry := range entries {
		removeTree(filepath.Join(path, entry.Name()))
	}
	_ = os.Remove(path) // The testing package reports whatever is left.
}

func (c *computer) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// save writes a slot five minutes after the last. Only a rename can give it its content and its time at once.
func (c *computer) save(slot string, data []byte) {
	c.Helper()
	c.clock = c.clock.Add(5 * time.Minute)
	next := filepath.Join(c.folder, "next")
	c.check(cmp.Or(os.WriteFile(next, data, 0o666), os.Chtimes(next, c.clock, c.clock)))
	c.check(os.Rename(next, filepath.Join(c.folder, "webfishing_save_slot_"+slot+".sav")))
}

func (c *computer) command(line string) *exec.Cmd {
	return exec.CommandContext(c.ctx, cmp.Or(os.Getenv("CREEL"), "creel"), strings.Fields(line)...)
}

func (c *computer) ask(line string, answer any) {
	c.Helper()
	var errs bytes.Buffer
	cmd := c.command(line + " --json")
	cmd.Stderr = &errs
	out, err := cmd.Output()
	if err := cmp.Or(err, json.Unmarshal(out, answer)); err != nil {
		c.Fatalf("creel %s: %v\n%s", line, err, &errs)
	}
}

// start runs a command until kill is called, or the test ends.
func (c *computer) start(line string) (out, errs *bufio.Reader, kill func()) {
	c.Helper()
	cmd := c.command(line)
	stdout, outErr := cmd.StdoutPipe()
	stderr, errErr := cmd.StderrPipe()
	c.check(cmp.Or(outErr, errErr, cmd.Start()))
	kill = func() { _, _ = cmd.Process.Kill(), cmd.Wait() } // It fails by being killed.
	c.Cleanup(kill)
	return bufio.NewReader(stdout), bufio.NewReader(stderr), kill
}

// await returns the next line that has some text.
func (c *computer) await(lines *bufio.Reader, text string) string {
	c.Helper()
	for passed := ""; ; {
		line, err := lines.ReadString('\n')
		if strings.Contains(line, text) {
			return line
		} else if passed += line; err != nil {
			c.Fatalf("no %q came (%v), but only:\n%s", text, err, passed)
		}
	}
}

func (c *computer) get(url string) (*bufio.Reader, http.Header) {
	c.Helper()
	request, err := http.NewRequestWithContext(c.ctx, http.MethodGet, url, nil)
	c.check(err)
	response, err := http.DefaultClient.Do(request)
	c.check(err)
	c.Cleanup(func() { _ = response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		body, _ := io.ReadAll(response.Body)
		c.Fatalf("%s: %s\n%.500s", url, response.Status, body)
	}
	return bufio.NewReader(response.Body), response.Header
}

type planned struct {
	Now struct {
		Buy               []string
		Water, Bait, Lure string
	}
	Hours50 float64 `json:"hours_50"`
}

type watched struct {
	planned
	Event, Alert string
	Journal      struct{ Filled, Total int }
	NewSlots     []struct{ Species, Quality string } `json:"new_slots"`
}

func (c *computer) next(lines *bufio.Reader) (line watched) {
	c.Helper()
	c.check(json.Unmarshal([]byte(c.await(lines, "{")), &line))
	return line
}

func TestFollowingTheGame(t *testing.T) {
	c := newComputer(t)
	first, second := savetest.TwoSaves()
	c.save("0", first)
	var plan planned
	c.ask("wf plan --save auto", &plan)
	out, errs, kill := c.start("wf watch --json")
	c.await(errs, "webfishing-history.csv")
	if got := c.next(out); got.Event != "start" || got.Journal.Total != 468 || got.Now.Bait != "worms" || got.Hours50 != plan.Hours50 || plan.Hours50 < 50 {
		t.Errorf("at the start: %+v, and the plan is %+v", got, plan)
	}

	served, _, _ := c.start("serve --save auto --addr 127.0.0.1:0 --no-browser")
	url := strings.Fields(c.await(served, "http://"))[3]
	events, _ := c.get(url + "live/events")
	c.await(events, "Following Save Slot 1")
	page, _ := c.get(url)
	c.await(page, "Save Slot 1")
	if _, header := c.get(url + "assets/live.js"); !strings.HasPrefix(header.Get("Content-Type"), "text/javascript") {
		t.Errorf("a script is served as %s", header.Get("Content-Type"))
	}

	c.save("0", second[:len(second)/2])
	c.await(errs, "The last good save is still shown")
	c.await(events, "The last good save is still shown")
	c.clock = c.clock.Add(-5 * time.Minute)
	c.save("0", second)
	c.await(events, "New: Alpha Koi, 3 more slots.")
	if got := c.next(out); got.Event != "play" || got.Journal.Filled != 4 || len(got.NewSlots) != 4 || got.NewSlots[0].Quality != "alpha" ||
		len(got.Now.Buy) == 0 || !strings.Contains(got.Alert, "Time to buy") {
		t.Errorf("after play: %+v", got)
	}

	kill()
	out, _, _ = c.start("wf watch --goal rank")
	c.await(out, "You have 4 of 468 slots")
	c.save("2", first)
	c.await(out, "The game has changed to Save Slot 3")
	c.await(events, "The game has changed to Save Slot 3")

	type sitting struct {
		Catches  int
		NewSlots int `json:"new_slots"`
	}
	var history struct{ Sittings []sitting }
	if c.ask("wf history", &history); !slices.Equal(history.Sittings, []sitting{{9, 4}}) {
		t.Errorf("two copies, one of them killed, recorded %+v", history.Sittings)
	}
}
