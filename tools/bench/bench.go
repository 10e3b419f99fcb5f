package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

const (
	calibrationJob = "head -c 200000000 /dev/zero | sha1sum"
	rounds         = 5
)

// A bench is a built creel, a scratch folder and the report so far.
type bench struct {
	creel, dir  string
	report      *report.Report
	calibration time.Duration
	missed      int
}

func newBench() (*bench, error) {
	dir, err := os.MkdirTemp("", "creel-bench")
	if err != nil {
		return nil, err
	}
	b := &bench{creel: filepath.Join(dir, "creel"), dir: dir, report: &report.Report{}}
	if out, err := exec.Command("go", "build", "-o", b.creel, "./cmd/creel").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("build creel (run this from the repository's root): %w\n%s", err, out)
	}
	job, err := medianOf(rounds, func() (usage, error) { return measure(exec.Command("sh", "-c", calibrationJob)) })
	b.calibration = job.cpu
	return b, err
}

// command runs creel with these arguments, and returns the median of some runs.
func (b *bench) command(runs int, args ...string) (usage, error) {
	return medianOf(runs, func() (usage, error) { return measure(exec.Command(b.creel, args...)) })
}

// jobs returns CPU time in calibration jobs.
func (b *bench) jobs(cpu time.Duration) float64 { return float64(cpu) / float64(b.calibration) }

// verdict records whether a target was met, and says so.
func (b *bench) verdict(met bool) report.Cell {
	if met {
		return report.Text("met")
	}
	b.missed++
	return report.Text("MISSED")
}

// flush prints a section's tables.
func (b *bench) flush(title string) error {
	r := report.New("", "%s/%s, %d cores, %s; the calibration job took %d ms of CPU.",
		runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), b.calibration.Milliseconds())
	r.Title, r.Sections, b.report = message.Name(title), b.report.Sections, &report.Report{}
	defer fmt.Println()
	return r.WriteMarkdown(os.Stdout)
}

// usage is what a process took, its children included.
type usage struct {
	cpu, wall time.Duration
	megabytes float64 // peak resident memory
}

func measure(cmd *exec.Cmd) (usage, error) {
	start := time.Now()
	if out, err := cmd.CombinedOutput(); err != nil {
		return usage{}, fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	state := cmd.ProcessState
	return usage{state.UserTime() + state.SystemTime(), time.Since(start), peakMegabytes(state)}, nil
}

func medianOf(runs int, run func() (usage, error)) (usage, error) {
	all := make([]usage, runs)
	for i := range all {
		var err error
		if all[i], err = run(); err != nil {
			return usage{}, err
		}
	}
	slices.SortFunc(all, func(a, b usage) int { return int(a.cpu - b.cpu) })
	return all[runs/2], nil
}
