package main

import (
	"encoding/json"
	"testing"
)

func TestGlossaryCommandsRun(t *testing.T) {
	out, err := creel(t, "explain", "--json")
	if err != nil {
		t.Fatal(err)
	}
	var glossary struct {
		Entries []struct {
			ID       string
			Commands []string
		}
	}
	if err := json.Unmarshal([]byte(out), &glossary); err != nil || len(glossary.Entries) == 0 {
		t.Fatalf("no entries: %v", err)
	}
	for _, entry := range glossary.Entries {
		if len(entry.Commands) == 0 {
			t.Errorf("%s suggests no command", entry.ID)
		}
		for _, line := range entry.Commands {
			if _, err := creel(t, arguments(line)...); err != nil {
				t.Errorf("%s: %s: %v", entry.ID, line, err)
			}
		}
	}
}
