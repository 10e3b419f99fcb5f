package cli

import (
	"cmp"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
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

// translateHelp rewords what cobra and fang add to the help by themselves.
func translateHelp(root *cobra.Command, c message.Catalog) {
	root.PersistentFlags().BoolP("help", "h", false, c.Say("show this help"))
	root.Flags().BoolP("version", "v", false, c.Say("show Creel's version"))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if short, ok := map[string]message.Text{"help": "Show any command's help", "completion": "Write a shell's completion script"}[cmd.Name()]; ok {
			cmd.Short = c.Say(short)
		}
	}
	root.SetOut(helpWriter{os.Stdout, strings.NewReplacer(
		"USAGE", c.Say("Usage"), "EXAMPLES", c.Say("Examples"), "COMMANDS", c.Say("Commands"), "FLAGS", c.Say("Flags"))})
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		if !cmd.HasSubCommands() && cmd.Name() != "help" {
			cmd.SetOut(os.Stdout)
		}
	}
}

// A helpWriter replaces fang's headings, which cannot be set. It is still a file, so that a terminal gets colour.
type helpWriter struct {
	*os.File
	headings *strings.Replacer
}

func (w helpWriter) Write(text []byte) (int, error) {
	_, err := w.headings.WriteString(w.File, string(text))
	return len(text), err
}
