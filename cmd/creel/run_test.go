package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/cli"
	"github.com/creel-calc/creel/internal/testutil/home"
)

// inScratchClone moves to an empty folder that has the repository's examples.
func inScratchClone(t *testing.T) {
	dir := home.Empty(t)
	if err := os.CopyFS(dir+"/examples", os.DirFS("../../examples")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

var shellWord = regexp.MustCompile(`"[^"]*"|'[^']*'|#.*|\S+`)

// arguments splits a command line as a shell would, and drops the program's name.
func arguments(line string) []string {
	var words []string
	for _, word := range shellWord.FindAllString(line, -1) {
		if word[0] != '#' {
			words = append(words, strings.Trim(word, `"'`))
		}
	}
	return words[1:]
}

// needsAPlayersMachine reports whether a command line looks for the game's own save, or runs until stopped.
func needsAPlayersMachine(line string) bool {
	words := strings.Join(arguments(line), " ")
	return strings.Contains(words, "--save auto") || words == "wf save" || strings.HasPrefix(words, "serve") || strings.HasPrefix(words, "wf watch")
}

func creel(t *testing.T, args ...string) (string, error) {
	var out strings.Builder
	root := cli.Root()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&strings.Builder{})
	root.SilenceUsage = true
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}
