package language_test

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/creel-calc/creel/internal/message"
)

// A use is one place where the source has a message.
type use struct {
	format message.Text
	place  string // file and line, from the module's root
	args   int    // how many it is given there, or -1 if that is not plain
}

// uses lists every constant of the type message.Text in the program.
var uses = sync.OnceValues(func() (all []use, _ error) {
	root, _ := filepath.Abs("../..")
	config := &packages.Config{Dir: root, Mode: packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo}
	loaded, err := packages.Load(config, "./internal/...", "./fish/...", "./webfishing/...", "./prob", "./sim", "./shopping")
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return nil, p.Errors[0]
		}
		for _, file := range p.Syntax {
			given := map[ast.Expr]int{}
			ast.Inspect(file, func(n ast.Node) bool {
				if call, ok := n.(*ast.CallExpr); ok {
					countArguments(p.TypesInfo, call, given)
				}
				e, _ := n.(ast.Expr)
				tv := p.TypesInfo.Types[e]
				if tv.Value == nil || !isText(tv.Type) || strings.Contains(p.PkgPath, "testutil") {
					return true
				}
				at := p.Fset.Position(e.Pos())
				name, _ := filepath.Rel(root, at.Filename)
				u := use{message.Text(constant.StringVal(tv.Value)), fmt.Sprint(filepath.ToSlash(name), ":", at.Line), -1}
				if count, ok := given[e]; ok {
					u.args = count
				}
				all = append(all, u)
				return false
			})
		}
	}
	return all, err
})

func isText(t types.Type) bool { return strings.HasSuffix(t.String(), "internal/message.Text") }

// countArguments records how many arguments a call such as New(format, args...) gives its format.
func countArguments(info *types.Info, call *ast.CallExpr, given map[ast.Expr]int) {
	signature, ok := info.TypeOf(call.Fun).(*types.Signature)
	if !ok || !signature.Variadic() || call.Ellipsis.IsValid() {
		return
	}
	last := signature.Params().Len() - 1
	for i := last - 1; i >= 0 && signature.Params().At(last).Type().String() == "[]any"; i-- {
		if isText(signature.Params().At(i).Type()) {
			given[call.Args[i]] = len(call.Args) - last
			if method, ok := call.Fun.(*ast.SelectorExpr); ok && strings.HasSuffix(fmt.Sprint(info.TypeOf(method.X)), "catchlog.Tally") {
				given[call.Args[i]]++ // A tally puts its rows first.
			}
			return
		}
	}
}

func sourceUses(t *testing.T) []use {
	t.Helper()
	all, err := uses()
	if err != nil || len(all) < 1000 {
		t.Fatalf("found %d messages: %v", len(all), err)
	}
	return all
}

// A marker is an argument that shows which it is, and by what verb.
type marker int

func (m marker) Format(f fmt.State, verb rune) {
	fmt.Fprintf(f, "⟦%d %s⟧", int(m), fmt.FormatString(f, verb))
}

var marked = regexp.MustCompile(`⟦(\d+) [^⟧]*⟧`)

// shape returns a format's arguments and references, and its own words.
func shape(format message.Text) (parts []string, highest int, words string) {
	args := make([]any, 20)
	for i := range args {
		args[i] = marker(i + 1)
	}
	for _, span := range message.New(format, args...).Spans(nil) {
		if span.Kind == message.WordsKind {
			words += span.Text
		} else {
			parts = append(parts, strings.Trim(span.Text, `"`))
		}
		for _, match := range marked.FindAllStringSubmatch(span.Text, -1) {
			var n int
			_, _ = fmt.Sscan(match[1], &n) // The pattern matched digits.
			parts, highest = append(parts, match[0]), max(highest, n)
		}
	}
	return parts, highest, words
}

var (
	terminalHint = regexp.MustCompile(`\B--[a-z]|\bcreel [a-z]`)
	// neverOnAPage matches what only the command line says, and the one error that tells a page's reader to start it.
	neverOnAPage = regexp.MustCompile(`^internal/(cli/|server/|web/script)`)
)

// TestMessagesAreWellFormed does for messages what go vet does for fmt's formats.
func TestMessagesAreWellFormed(t *testing.T) {
	for _, u := range sourceUses(t) {
		_, highest, words := shape(u.format)
		if u.args >= 0 && highest != u.args && !neverOnAPage.MatchString(u.place) || u.args >= 0 && highest > u.args {
			t.Errorf("%s: %q takes %d arguments, and is given %d", u.place, u.format, highest, u.args)
		}
		if terminalHint.MatchString(words) && !neverOnAPage.MatchString(u.place) {
			t.Errorf("%s: %q would show a flag or a command on a page: put it in braces", u.place, u.format)
		}
	}
}
