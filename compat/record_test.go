package compat

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "promise what is new, at a release")

// checkRecord fails for each fact in a file that is no longer true.
func checkRecord(t *testing.T, file string, facts []string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	facts = slices.Compact(slices.Sorted(slices.Values(facts)))
	for line := range strings.Lines(string(text)) {
		// An input that was needed may become optional.
		promised := strings.TrimSpace(line)
		if !slices.Contains(facts, promised) && !slices.Contains(facts, strings.Replace(promised, " needs ", " may take ", 1)) {
			t.Errorf("%s promises this, and it no longer holds: %s", file, line)
		}
	}
	promise(t, file, []byte(strings.Join(facts, "\n")+"\n"))
}

// promise replaces a record if -update asks for that and the old one still holds.
func promise(t *testing.T, file string, record []byte) {
	t.Helper()
	if !*update || t.Failed() {
		return
	}
	if err := os.WriteFile(file, record, 0o666); err != nil {
		t.Fatal(err)
	}
}
