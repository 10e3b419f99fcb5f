package godot_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/godot"
)

const (
	firstLine    = `[gd_resource type="Resource" format=2] `
	resourceHead = firstLine + `[ext_resource path="a.gd" type="Script" id="12"] [sub_resource type="Curve" id=2]` + "\r\n[resource]\n"
)

func number(n float64) godot.Literal { return godot.Literal{Kind: godot.Number, Number: n} }

func text(s string) godot.Literal { return godot.Literal{Kind: godot.String, Text: s} }

func pairsOf(t *testing.T, body string) []godot.Pair {
	t.Helper()
	sections, err := godot.ParseResource([]byte(resourceHead + body))
	if err != nil {
		t.Fatalf("%q: %v", body, err)
	}
	return sections[len(sections)-1].Pairs
}

func TestLiterals(t *testing.T) {
	for written, want := range map[string]godot.Literal{
		`3`: number(3), `-0.5`: number(-0.5), `1e-03`: number(0.001), `inf`: number(math.Inf(1)),
		`2 ; a comment = 4`:     number(2),
		`true`:                  {Kind: godot.Bool, Bool: true},
		`false`:                 {Kind: godot.Bool},
		`ExtResource( 12 )`:     {Kind: godot.External, Number: 12},
		`"a \"b\" \\ \n\u00e9"`: text("a \"b\" \\ \né"),
		"\"two\nlines; é\"":     text("two\nlines; é"),
		"\"wait\x85\"":          {Kind: godot.String, Text: "wait…", Windows1252: true},
		"[ 1, {\n\"a]\": Vector2( 1, 2 ) ; )\n} ]": {},
		`null`: {}, `#ff0000`: {}, `[ #ff0000, SubResource( 2 ), ]`: {}, `{ 1: 2, }`: {}, `PoolByteArray(  )`: {},
		`Object(Curve,"bake_resolution":3)`: {},
	} {
		pairs := pairsOf(t, "  a="+written+"\r\n\nb = 1")
		if len(pairs) != 2 || pairs[0].Value != want || pairs[1].Key != "b" || pairs[1].StrayLine != 0 {
			t.Errorf("%s gave %+v", written, pairs)
		}
	}
}

func TestStrayTextLosesTheNextPair(t *testing.T) {
	for _, first := range []string{`a = 0,5`, `a = 0 # a remark`, `a = "a "big" fish"`} {
		want := []godot.Pair{{Key: "b", Value: number(1), Line: 4, StrayLine: 3}, {Key: "c", Value: number(2), Line: 5}}
		if diff := cmp.Diff(want, pairsOf(t, first+"\nb = 1\nc = 2\n")[1:]); diff != "" {
			t.Errorf("after %s:\n%s", first, diff)
		}
	}
}

// Godot 3 refuses each of these too, but for those that pass a limit.
func TestResourcesThatDoNotLoad(t *testing.T) {
	for file, want := range map[string]string{
		resourceHead + "a = .5":                           `line 3: ".5" is not a value`,
		resourceHead + "a = TRUE\n\nb = 1":                `line 3: "TRUE" is not a value`,
		resourceHead + "a = \nb = 1":                      `line 3: "a" has no value`,
		resourceHead + "a =":                              "line 3: the last key has no value",
		resourceHead + "a = \"open\n\n":                   "line 3: a string is never closed",
		resourceHead + `a = "\u12"`:                       "four hex digits",
		resourceHead + "a = [ 1,\n":                       "line 3: a bracket is never closed",
		resourceHead + "a = [ 1 )":                        `"]" was due`,
		resourceHead + "a = [ 1 2 ]":                      `"]" was due`,
		resourceHead + "a = { 1 2 }":                      `":" was due`,
		resourceHead + "a = { 1: }":                       "is not a value",
		resourceHead + "a = [ True ]":                     "is not a value",
		resourceHead + "a = ExtResource( 2 )":             "line 3: ExtResource( 2 ) is not declared",
		resourceHead + "a = [ SubResource( 12 ) ]":        "SubResource( 12 ) is not declared",
		resourceHead + `a = ExtResource( "12" )`:          "takes 1 number",
		resourceHead + "a = Color( 1, 0, 0 )":             "takes 4 numbers",
		resourceHead + "a = [ Vector2i( 1, 2 ) ]":         `no type "Vector2i"`,
		resourceHead + "[resource]":                       "line 3: [resource] follows [resource]",
		resourceHead + `[sub_resource type="Curve" id=3]`: "follows [resource]",
		firstLine + "[node]\n[resource]":                  "[node] is unknown",
		firstLine + firstLine + "[resource]":              "[gd_resource] is unknown",
		firstLine + "a = 1\n[resource]":                   "only a header may follow",
		firstLine + "[sub_resource id=1]\n[resource]":     "has no type",
		firstLine: "no [resource] section",
		resourceHead + "a =" + strings.Repeat("[", 1e6): "nested more than 64",
		resourceHead + strings.Repeat("a=1 ", 2e5):      "more than 100000 keys",
		resourceHead + "[sub_resource id=1":             "no closing",
		"\ufeff" + resourceHead:                         "byte-order mark",
		"[gd_resource format=3]":                        "Godot 4",
		"":                                              "not a Godot resource",
	} {
		if _, err := godot.ParseResource([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", file, err, want)
		}
	}
}

const busyResource = resourceHead + `script = ExtResource( 12 ) ; note
"quoted/key" = "a \"b\" \u00e9"
list = [ -1.5e3, { "k": Color( 1, 0, 0, 1 ) }, SubResource( 2 ), #ff0000 ]
flag = true
`

func checkResource(t *testing.T, file []byte) {
	sections, err := godot.ParseResource(file)
	switch {
	case err == nil && len(sections) == 0:
		t.Errorf("%q gave neither sections nor an error", file)
	case err != nil && !errors.Is(err, godot.ErrNotResource) && !strings.HasPrefix(err.Error(), "line "):
		t.Errorf("%q names no line", err)
	}
}

func TestParseResourceSurvivesDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		file := []byte(busyResource)
		for range 1 + random.IntN(4) {
			file[random.IntN(len(file))] = busyResource[random.IntN(len(file))]
		}
		checkResource(t, file[:len(file)-random.IntN(2)*random.IntN(len(file))])
	}
}

func FuzzParseResource(f *testing.F) {
	f.Add([]byte(busyResource))
	f.Fuzz(checkResource)
}
