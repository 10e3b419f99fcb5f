package compat

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add what is new to the record")

// checkRecord compares the facts that are true now with those in a file.
func checkRecord(t *testing.T, file string, facts []string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	for _, fact := range without(recorded, facts) {
		t.Errorf("%s promises this, and it no longer holds: %s", file, fact)
	}
	added := without(facts, recorded)
	if *update {
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(recorded, added))))
		if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if len(added) > 0 {
		t.Errorf("these are new; if they are here to stay, run go test ./compat -update:\n%s", strings.Join(added, "\n"))
	}
}

func without(facts, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(slices.Clone(facts), func(fact string) bool {
		_, found := slices.BinarySearch(others, fact)
		return found
	})
}
