// Test runs `go test ./...` and then lists the tests that were skipped, with
// their reasons, which go test keeps to itself. Arguments go to go test:
//
//	go run ./tools/test -race
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

func main() {
	cmd := exec.Command("go", slices.Concat([]string{"test", "-json"}, os.Args[1:], []string{"./..."})...)
	cmd.Stderr = os.Stderr
	events, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		err = errors.Join(summarise(os.Stdout, events), cmd.Wait())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "the tests failed:", err)
		os.Exit(1)
	}
}

// summarise prints each package's result, the output of what failed, and the skips.
func summarise(w io.Writer, events io.Reader) error {
	type test struct{ Package, Test string }
	said := map[test]string{}
	var skipped strings.Builder
	for decoder := json.NewDecoder(events); decoder.More(); {
		var event struct {
			test
			Action, Output string
		}
		if err := decoder.Decode(&event); err != nil {
			return err
		}
		switch output := said[event.test]; {
		case event.Action == "build-output", strings.HasPrefix(event.Output, "ok  \t"):
			fmt.Fprint(w, event.Output)
		case event.Action == "output" && !strings.HasPrefix(event.Output, "=== "):
			said[event.test] += event.Output
		case event.Action == "skip" && event.Test != "":
			reason, _, _ := strings.Cut(output, "--- SKIP")
			fmt.Fprintf(&skipped, "skipped %s %s\n%s", event.Package, event.Test, reason)
		case event.Action == "fail":
			fmt.Fprint(w, output)
		}
		if slices.Contains([]string{"pass", "skip", "fail"}, event.Action) {
			delete(said, event.test)
		}
	}
	for _, output := range said { // tests that a panic or a timeout cut short
		fmt.Fprint(w, output)
	}
	_, err := io.WriteString(w, skipped.String())
	return err
}
