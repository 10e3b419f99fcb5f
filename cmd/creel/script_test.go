package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestMain(m *testing.M) {
	// Under Wine the program is given, and testscript could not remove its own copy.
	if os.Getenv("CREEL") != "" {
		os.Exit(m.Run())
	}
	testscript.Main(m, map[string]func(){"creel": main})
}

// TestScript runs the scripts in testdata/script, where $EXAMPLES is the
// folder of example files.
func TestScript(t *testing.T) {
	examples, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"json": checkJSON},
	})
}

// checkJSON is the script command `json PATH WANT [TOLERANCE]`. It checks one
// value in the last output. PATH is keys joined by dots; in a list, a key is an
// index, an element's id, or "len".
func checkJSON(ts *testscript.TestScript, negated bool, args []string) {
	if len(args) < 2 {
		ts.Fatalf("usage: json PATH WANT [TOLERANCE]")
	}
	var value any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &value))
	for key := range strings.SplitSeq(args[0], ".") {
		var found bool
		if value, found = child(value, key); !found {
			ts.Fatalf("the output has no %q in %s", key, args[0])
		}
	}
	text, err := json.Marshal(value)
	ts.Check(err)
	matches := string(text) == args[1] || value == args[1]
	if number, ok := value.(float64); ok && len(args) > 2 {
		want, err := strconv.ParseFloat(args[1], 64)
		ts.Check(err)
		tolerance, err := strconv.ParseFloat(args[2], 64)
		ts.Check(err)
		matches = near.Within(number, want, tolerance)
	}
	if matches == negated {
		ts.Fatalf("%s is %s", args[0], text)
	}
}

func child(parent any, key string) (value any, found bool) {
	switch parent := parent.(type) {
	case map[string]any:
		value, found = parent[key]
	case []any:
		if key == "len" {
			return float64(len(parent)), true
		}
		for i, element := range parent {
			if id, _ := child(element, "id"); id == key || strconv.Itoa(i) == key {
				return element, true
			}
		}
	}
	return value, found
}
