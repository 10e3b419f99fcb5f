package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// The help puts the first word of each summary in title case, which would show "XP" as "Xp".
func TestSummariesSurviveTitleCase(t *testing.T) {
	check := func(where, summary string) {
		word, _, _ := strings.Cut(summary, " ")
		if shown := cases.Title(language.AmericanEnglish).String(word); word != "" && shown[1:] != word[1:] {
			t.Errorf("%s: the help would show %q as %q: start with another word", where, word, shown)
		}
	}
	var walk func(*cobra.Command)
	walk = func(cmd *cobra.Command) {
		check(cmd.CommandPath(), cmd.Short)
		cmd.Flags().VisitAll(func(f *pflag.Flag) { check(cmd.CommandPath()+" --"+f.Name, f.Usage) })
		for _, sub := range cmd.Commands() {
			walk(sub)
		}
	}
	walk(Root())
}
