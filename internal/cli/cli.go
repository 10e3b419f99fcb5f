// Package cli is Creel's command line: one command a question.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"syscall"

	"charm.land/fang/v2"
	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/report"
)

// version is set by the linker in a release.
var version string

// Main runs the command that the process was given, and returns its exit code.
func Main() int {
	cobra.EnableCommandSorting = false
	translation, err := chooseLanguage(os.Args[1:], terminalWidth(os.Stdout) > 0)
	if err != nil {
		fmt.Fprintln(os.Stderr, "creel:", report.Clean(err.Error()))
		return 1
	}
	ctx := message.WithCatalog(context.Background(), translation)
	root := newRoot(ctx)
	if translation != nil {
		translateHelp(root, translation)
	}
	if len(os.Args) == 1 && mousetrap.StartedByExplorer() {
		root.SetArgs(doubleClickArgs(defaultAddress))
	}
	cobra.MousetrapHelpText = "" // cobra would otherwise refuse to run from a double-click
	err = fang.Execute(ctx, root,
		fang.WithVersion(Version()),
		fang.WithNotifySignal(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP),
		fang.WithErrorHandler(func(w io.Writer, _ fang.Styles, err error) {
			if errors.Is(err, context.Canceled) {
				err = message.Errorf("stopped before the answer was ready")
			}
			fmt.Fprintln(w, "creel:", report.CleanLines(message.Of(err).In(translation)))
		}))
	switch {
	case errors.Is(err, context.Canceled):
		return 130 // as a shell reports Ctrl-C
	case err != nil:
		return 1
	}
	return 0
}

// Version returns the release's version, or what the build knows of its source.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "0.1.0-dev"
}

// Root returns the whole tree of commands, in English.
func Root() *cobra.Command { return newRoot(context.Background()) }

func newRoot(ctx context.Context) *cobra.Command {
	root := group(ctx, "creel", "Exact odds, prices and plans for WEBFISHING and VRChat's Fish!",
		"creel wf plan --save auto", `creel fish appraise "alligator gar" --weight 45`, "creel explain ripple", "creel serve")
	root.SetFlagErrorFunc(explainFlagError)
	root.PersistentFlags().String("lang", "", message.Say(ctx, "the language of prose: %s; on a screen, by default your system's", message.Or(language.Tags())))
	webfishing := group(ctx, "webfishing", "What to fish in WEBFISHING, with what, and what to buy (wf for short)",
		"creel wf plan --save auto", "creel wf best --save auto", "creel wf odds --bait nautilus --lure sparkling")
	webfishing.Aliases = []string{"wf"}
	fish := group(ctx, "fish", "Prices, weights, luck and gear in VRChat's Fish!",
		"creel fish best --budget 100000", "creel fish luck --luck 250")
	solve := group(ctx, "solve", "Work a fish's true limits and prices out from a few catches",
		"creel fish solve max --observed 1.00 --min 0.1 --big-catch -90")
	root.AddCommand(webfishing, fish)
	groups := map[string]*cobra.Command{"": root, "webfishing/": webfishing, "fish/": fish, "fish/solve/": solve}
	questions := catalog.Questions()
	for _, q := range questions {
		parent := q.Path[:strings.LastIndex(q.Path, "/")+1]
		groups[parent].AddCommand(questionCommand(ctx, q))
	}
	webfishing.AddCommand(watchCommand(questions))
	fish.AddCommand(solve)
	root.AddCommand(serveCommand(questions, message.CatalogOf(ctx)))
	return root
}

// group returns a command that only holds others. Left to itself, cobra would
// answer a misspelt subcommand with the help and a clean exit.
func group(ctx context.Context, name string, summary message.Text, examples ...string) *cobra.Command {
	return &cobra.Command{
		Use:                name,
		Short:              message.Say(ctx, summary),
		Example:            strings.Join(examples, "\n"),
		Args:               unknownCommand,
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true}, // the misspelt command is the better error
		RunE: func(cmd *cobra.Command, _ []string) error {
			for _, arg := range os.Args[1:] {
				if strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--lang") {
					return message.Errorf("%.60s needs a command before it: %q lists them", arg, cmd.CommandPath()+" --help")
				}
			}
			return cmd.Help()
		},
	}
}

func unknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var known, deeper []string
	for _, sub := range cmd.Commands() {
		known = append(known, sub.Name())
		if found, _, err := sub.Find(args[:1]); err == nil && found != sub {
			deeper = append(deeper, fmt.Sprintf("%q", found.CommandPath()))
		}
	}
	if len(deeper) > 0 {
		return message.Errorf("unknown command %.60q: try %s", args[0], message.Or(deeper))
	}
	if nearest, ok := names.Nearest(args[0], known); ok {
		return message.Errorf("unknown command %.60q: did you mean %q?", args[0], nearest)
	}
	return message.Errorf("unknown command %.60q: %q lists them", args[0], cmd.CommandPath()+" --help")
}
