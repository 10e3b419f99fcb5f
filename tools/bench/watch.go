package main

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/internal/testutil/simsave"
)

const (
	watchedSaves = 1000
	plannedSaves = 10
	idleDuration = 30 * time.Second
)

// A follower is a running creel, and the lines that it sends at each change.
type follower struct {
	name   string
	cmd    *exec.Cmd
	lines  *bufio.Reader
	memory []float64
	waits  []time.Duration
}

// watch has `wf watch` and `serve --save` find and follow one save, and share its history.
func watch(b *bench) error {
	slot := filepath.Join(b.dir, ".local/share/Steam/steamapps/compatdata/3146520/pfx/drive_c/users/steamuser",
		"AppData/Roaming/Godot/app_userdata/webfishing_2_newver/webfishing_save_slot_0.sav")
	if err := errors.Join(os.MkdirAll(filepath.Dir(slot), 0o777), os.Setenv("HOME", b.dir), os.Setenv("XDG_DATA_HOME", b.dir)); err != nil {
		return err
	}
	table := b.report.Table("Following a save", "Command", "Saves", "Idle, % of a core", "Longest wait, s", "Peak MB, second fifth", "Peak MB, last fifth", "Result")
	// The goal with the quickest plan keeps the long run short.
	if err := b.follow(table, slot, watchedSaves, "wf watch --json --goal gear", "serve --save auto --addr 127.0.0.1:0 --no-browser"); err != nil {
		return err
	}
	return b.follow(table, slot, plannedSaves, "wf watch --json")
}

func (b *bench) follow(table *report.Section, slot string, saves int, commands ...string) error {
	var followers []*follower
	written := -1
	for at, data := range (simsave.Play{Slot: savetest.Midgame(), Seed: 1}).Saves() {
		start, when := time.Now(), time.Unix(1e9, 0).Add(at)
		if err := errors.Join(os.WriteFile(slot, data, 0o666), os.Chtimes(slot, when, when)); err != nil {
			return err
		}
		for _, command := range commands[len(followers):] {
			f, err := b.startFollower(command)
			if err != nil {
				return err
			}
			defer f.stop()
			followers, start = append(followers, f), time.Now()
		}
		for _, f := range slices.Backward(followers) {
			if err := f.await(start, written%max(1, saves/100) == 0); err != nil {
				return fmt.Errorf("%s: %w", f.name, err)
			}
		}
		if written++; written == saves {
			break
		}
	}
	busy := make([]float64, len(followers))
	for i, f := range followers {
		busy[i] = -cpuSeconds(f.cmd.Process.Pid)
	}
	time.Sleep(idleDuration)
	for i, f := range followers {
		idle, fifth := 100*(busy[i]+cpuSeconds(f.cmd.Process.Pid))/idleDuration.Seconds(), len(f.memory)/5
		early, late, wait := slices.Max(f.memory[fifth:2*fifth]), slices.Max(f.memory[4*fifth:]), slices.Max(f.waits[1:])
		table.Row(report.Text(f.name), report.Int(saves), report.Number(idle, 2), report.Number(wait.Seconds(), 2), report.Number(early, 0), report.Number(late, 0),
			b.verdict(idle < 0.5 && wait < 2*time.Second && (saves < watchedSaves || late < 1.15*early)))
	}
	return nil
}

func (b *bench) startFollower(command string) (*follower, error) {
	f := &follower{name: strings.Split(command, " --addr")[0], cmd: exec.Command(b.creel, strings.Fields(command)...)}
	if !strings.HasPrefix(command, "serve") {
		out, err := f.cmd.StdoutPipe()
		f.lines = bufio.NewReader(out)
		return f, errors.Join(err, f.cmd.Start())
	}
	url, err := start(f.cmd)
	if err != nil {
		return nil, err
	}
	events, err := http.Get(url + "/live/events") //nolint:bodyclose // It ends with the server.
	if err != nil {
		f.stop()
		return nil, err
	}
	f.lines = bufio.NewReader(events.Body)
	return f, nil
}

// await reads up to the next change, which the game wrote at start.
func (f *follower) await(start time.Time, measureMemory bool) error {
	for line := ""; !strings.Contains(line, `"event"`); {
		var err error
		if line, err = f.lines.ReadString('\n'); err != nil {
			return err
		}
	}
	if f.waits = append(f.waits, time.Since(start)); measureMemory {
		f.memory = append(f.memory, residentMegabytes(f.cmd.Process.Pid))
	}
	return nil
}

func (f *follower) stop() {
	_, _ = f.cmd.Process.Kill(), f.cmd.Wait() // Its figures have been taken.
}

// cpuSeconds returns the CPU time that a running process has used. It is unknown outside Linux.
func cpuSeconds(pid int) (seconds float64) {
	const ticksPerSecond, userField = 100, 13
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat))
	if len(fields) < userField+2 {
		return math.NaN()
	}
	for _, field := range fields[userField : userField+2] {
		ticks, _ := strconv.ParseFloat(field, 64)
		seconds += ticks / ticksPerSecond
	}
	return seconds
}
