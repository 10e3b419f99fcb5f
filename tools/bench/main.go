// Bench measures Creel against its speed, memory and accuracy targets, and
// prints the figures as Markdown. Run it from the repository's root:
//
//	go run ./tools/bench            # every section
//	go run ./tools/bench commands   # only those named
//
// Times are CPU time over that of a calibration job run in the same rounds, so
// that they carry from one machine to another. It exits 1 if a target is missed.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
)

// A section measures one topic and adds its tables to the report.
type section struct {
	name string
	run  func(*bench) error
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(wanted []string) error {
	sections := []section{
		{"commands", commands},
		{"search", search},
		{"simulator", simulator},
		{"plan", roads},
		{"plan-dice", roadsOnDice},
		{"site", site},
		{"journal", journal},
		{"purchases", purchases},
		{"fish-plans", fishPlans},
		{"logs", logs},
		{"coverage", coverage},
		{"pace", pace},
		{"watch", watch},
		{"load", load},
		{"heavy", heavyLogs},
	}
	var names []string
	for _, s := range sections {
		names = append(names, s.name)
	}
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			return fmt.Errorf("unknown section %q: choose from %v", name, names)
		}
	}
	if len(wanted) == 1 {
		return sections[slices.Index(names, wanted[0])].measure()
	}
	if len(wanted) == 0 {
		wanted = names
	}
	return runApart(wanted)
}

// runApart gives each section a process of its own, because on Linux a
// command's peak memory starts from that of the process that ran it.
func runApart(names []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	var failed []string
	for _, name := range names {
		cmd := exec.Command(self, name)
		cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
		if cmd.Run() != nil {
			failed = append(failed, name)
		}
	}
	if len(failed) > 0 {
		return fmt.Errorf("failed: %v", failed)
	}
	return nil
}

func (s section) measure() error {
	b, err := newBench()
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := errors.Join(s.run(b), b.flush(s.name)); err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	if b.missed > 0 {
		return fmt.Errorf("%s: %d targets missed", s.name, b.missed)
	}
	return nil
}
