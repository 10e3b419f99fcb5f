package compat

import (
	"bytes"
	"encoding/gob"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

const module = "github.com/creel-calc/creel"

func TestGoAPI(t *testing.T) {
	current := publicPackages(t)
	for _, broken := range brokenPromises(readExport(t, "go.export"), current) {
		t.Errorf("go.export promises otherwise: %s", broken)
	}
	promise(t, "go.export", export(t, current))
}

// brokenPromises lists the changes that could stop a program written for the released packages.
func brokenPromises(released, current []*types.Package) []string {
	report := apidiff.ModuleChanges(
		&apidiff.Module{Path: module, Packages: released},
		&apidiff.Module{Path: module, Packages: current})
	var broken []string
	for _, change := range report.Changes {
		if !change.Compatible && !onlyRenamed(change.Message, current) {
			broken = append(broken, change.Message)
		}
	}
	return broken
}

var qualifiedName = regexp.MustCompile(`[\w./-]+\.\w+`)

// onlyRenamed reports whether a change is only of a type's name, where the old
// name stays as an alias. apidiff sees that within a package, but not from another.
func onlyRenamed(change string, current []*types.Package) bool {
	resolved := qualifiedName.ReplaceAllStringFunc(change, func(name string) string {
		for _, p := range current {
			if typeName, ok := p.Scope().Lookup(strings.TrimPrefix(name, p.Path()+".")).(*types.TypeName); ok {
				return types.Unalias(typeName.Type()).String()
			}
		}
		return name
	})
	_, both, _ := strings.Cut(resolved, ": changed from ")
	before, after, found := strings.Cut(both, " to ")
	return found && resolved != change && before == after
}

func publicPackages(t *testing.T) []*types.Package {
	t.Helper()
	listed, err := packages.Load(&packages.Config{Mode: packages.NeedName}, module+"/...")
	if err != nil {
		t.Fatal(err)
	}
	var paths []string
	for _, p := range listed {
		if p.Name != "main" && !strings.Contains(p.PkgPath, "/internal/") {
			paths = append(paths, p.PkgPath)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes}, paths...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("cannot load the packages:", err)
	}
	var public []*types.Package
	for _, p := range loaded {
		public = append(public, p.Types)
	}
	return public
}

// An exportedPackage holds a package's types as the compiler exports them.
type exportedPackage struct {
	Path  string
	Types []byte
}

func export(t *testing.T, public []*types.Package) []byte {
	t.Helper()
	var all []exportedPackage
	for _, p := range public {
		var data bytes.Buffer
		// An empty file set leaves out positions, which would change with every edit.
		if err := gcexportdata.Write(&data, token.NewFileSet(), p); err != nil {
			t.Fatal(err)
		}
		all = append(all, exportedPackage{p.Path(), data.Bytes()})
	}
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(all); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func readExport(t *testing.T, file string) []*types.Package {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var all []exportedPackage
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&all); err != nil {
		t.Fatal(err)
	}
	var released []*types.Package
	imports := map[string]*types.Package{}
	for _, stored := range all {
		p, err := gcexportdata.Read(bytes.NewReader(stored.Types), token.NewFileSet(), imports, stored.Path)
		if err != nil {
			t.Fatal(err)
		}
		released = append(released, p)
	}
	return released
}
