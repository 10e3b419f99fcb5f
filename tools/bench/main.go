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
		{"journal", journal},
		{"purchases", purchases},
		{"logs", logs},
		{"coverage", coverage},
		{"load", load},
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
	b, err := newBench()
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	for _, s := range sections {
		if len(wanted) > 0 && !slices.Contains(wanted, s.name) {
			continue
		}
		if err := errors.Join(s.run(b), b.flush(s.name)); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	if b.missed > 0 {
		return fmt.Errorf("%d targets missed", b.missed)
	}
	return nil
}
