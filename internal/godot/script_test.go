package godot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/testutil/modtest"
)

const script = `extends Node
const ID = "A.B"
const DIR: String = "mod://" + "fish/"
var changing := "x"
func add(a, b):
	changing = "y"
	Lure.add(ID,
		DIR + "eel.tres", [FLAG])
	add(changing, "%s.tres" % a)
	for name in ["p", "q"]:
		add(name.get("a", b), "z")
	add("alone")
`

func TestCallsAreTheSameInSourceAndCompiled(t *testing.T) {
	want := [][]string{{"A.B", "mod://fish/eel.tres"}, {"", ""}, {"", "z"}, {"alone", ""}}
	for _, file := range []string{script, strings.ReplaceAll(script, "\n", "\r\n"), modtest.Compile(script)} {
		if diff := cmp.Diff(want, godot.ParseScript([]byte(file)).Calls("add", 2)); diff != "" {
			t.Errorf("%.20q: %s", file, diff)
		}
	}
}

func TestCommentsAndStringsHoldNoCalls(t *testing.T) {
	s := godot.ParseScript([]byte("# add(\"a\")\n\"\"\"\nadd(\"b\")\n\"\"\"\nadd('it\\'s #1') # add(\"c\")"))
	if diff := cmp.Diff([][]string{{"it's #1"}}, s.Calls("add", 1)); diff != "" {
		t.Error(diff)
	}
}

func TestAnUnknownCompiledFormStillShowsItsPaths(t *testing.T) {
	file := strings.Replace(modtest.Compile(`add("mod://a b.tres")`), "GDSC\x0d", "GDSC\x63", 1)
	if got := godot.ParseScript([]byte(file)).Strings; !slices.Equal(got, []string{"mod://a b.tres"}) {
		t.Errorf("got %q", got)
	}
}

func FuzzParseScript(f *testing.F) {
	f.Add([]byte(script))
	f.Add([]byte(modtest.Compile(script)))
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, call := range godot.ParseScript(file).Calls("add", 2) {
			if len(call) != 2 || len(call[0]) > 4096 {
				t.Errorf("a call has the arguments %.100q", call)
			}
		}
	})
}
