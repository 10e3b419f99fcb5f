package compat

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

func TestWhatBreaksAPromise(t *testing.T) {
	const (
		rules = `package rules; const Slots = 468; type Rod struct{ Power int }; func Cast(Rod) {}`
		plan  = `package plan; import "` + module + `/rules"; func Best(rules.Rod) []rules.Rod { return nil }`
	)
	for _, c := range []struct {
		name, from, to string
		breaks         bool
	}{
		{"a new name", "func Cast", "func Reel() {}; func Cast", false},
		{"a new field", "Power int", "Power, Speed int", false},
		{"a type renamed, with an alias", "type Rod struct", "type Rod = Pole; type Pole struct", false},
		{"a constant's value", "468", "462", true},
		{"a field's type", "Power int", "Power float64", true},
		{"a renamed type's field", "type Rod struct{ Power int }", "type Rod = Pole; type Pole struct{ Speed int }", true},
		{"a new argument", "Cast(Rod)", "Cast(Rod, int)", true},
		{"a name removed", "func Cast(Rod) {}", "", true},
	} {
		changed := strings.Replace(rules, c.from, c.to, 1)
		if broken := brokenPromises(compile(t, rules, plan), compile(t, changed, plan)); (len(broken) > 0) != c.breaks {
			t.Errorf("%s: broke %q, want a break: %v", c.name, broken, c.breaks)
		}
	}
}

// compile type-checks one-file packages, each of which may import the first.
func compile(t *testing.T, sources ...string) firstPackage {
	t.Helper()
	var done firstPackage
	for _, source := range sources {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "", source, 0)
		if err != nil {
			t.Fatal(err)
		}
		p, err := (&types.Config{Importer: done}).Check(module+"/"+file.Name.Name, files, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		done = append(done, p)
	}
	return done
}

// firstPackage answers every import with the first of its packages.
type firstPackage []*types.Package

func (f firstPackage) Import(string) (*types.Package, error) { return f[0], nil }
