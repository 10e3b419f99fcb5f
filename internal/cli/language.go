package cli

import (
	"cmp"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/message"
)

// chooseLanguage reads --lang before the commands are built, since their help is
// translated too. Without it the locale counts only for text on a person's
// screen, so that no script's output changes with the machine.
func chooseLanguage(args []string, onScreen bool) (message.Catalog, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.BoolP("help", "h", false, "")
	tag, format := flags.String("lang", "", ""), flags.String("format", "table", "")
	json, path := flags.Bool("json", false, ""), flags.StringP("output", "o", "", "")
	_ = flags.Parse(args) // The command reports what is wrong with them.
	switch {
	case flags.Changed("lang"):
		return language.Catalog(*tag)
	case onScreen && !*json && *path == "" && slices.Contains([]string{"table", "text"}, strings.ToLower(*format)):
		return language.Catalog(language.Match(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLanguage())))
	}
	return nil, nil
}
