package compat

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/creel-calc/creel/"

func TestGoAPI(t *testing.T) {
	listed, err := packages.Load(&packages.Config{Mode: packages.NeedName}, module+"...")
	if err != nil {
		t.Fatal(err)
	}
	var public []string
	for _, p := range listed {
		if p.Name != "main" && !strings.Contains(p.PkgPath, "/internal/") {
			public = append(public, p.PkgPath)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes}, public...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("cannot load the packages:", err)
	}
	var facts []string
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				facts = append(facts, objectFacts(object)...)
			}
		}
	}
	checkRecord(t, "go.txt", facts)
}

func objectFacts(object types.Object) []string {
	name := qualifier(object.Pkg()) + "." + object.Name()
	switch object := object.(type) {
	case *types.TypeName:
		return typeFacts(name, object.Type())
	case *types.Const:
		return []string{name + " const " + spelt(object.Type())}
	}
	return []string{name + " " + spelt(object.Type())}
}

func typeFacts(name string, t types.Type) []string {
	var facts []string
	if fields, ok := t.Underlying().(*types.Struct); ok {
		facts = append(facts, name+" type struct")
		for field := range fields.Fields() {
			if field.Exported() {
				facts = append(facts, name+"."+field.Name()+" field "+spelt(field.Type()))
			}
		}
	} else {
		// An interface is one fact, since a new method breaks those who implement it.
		facts = append(facts, name+" type "+spelt(t.Underlying()))
	}
	onValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		kind := "method"
		if onValue.Lookup(nil, method.Obj().Name()) == nil {
			kind = "pointer method"
		}
		if method.Obj().Exported() {
			facts = append(facts, fmt.Sprintf("%s.%s %s %s", name, method.Obj().Name(), kind, spelt(method.Type())))
		}
	}
	return facts
}

// spelt leaves out the names of a function's parameters, which may change freely.
func spelt(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, qualifier)
	}
	list := func(tuple *types.Tuple, variadic bool) string {
		var parts []string
		for v := range tuple.Variables() {
			parts = append(parts, spelt(v.Type()))
		}
		if last := len(parts) - 1; variadic {
			parts[last] = "..." + strings.TrimPrefix(parts[last], "[]")
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	return "func" + list(signature.Params(), signature.Variadic()) + " " + list(signature.Results(), false)
}

func qualifier(p *types.Package) string { return strings.TrimPrefix(p.Path(), module) }
