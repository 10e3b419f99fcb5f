package cli

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/catalog"
)

// questionCommand makes the command that asks q.
func questionCommand(ctx context.Context, q question.Question) *cobra.Command {
	params, typed, language := q.Params(), map[string][]string{}, q.Language(ctx)
	cmd := &cobra.Command{
		Use:               path.Base(q.Path),
		Short:             language.Say(q.Summary),
		Long:              strings.TrimSpace(language.Say("%s.", q.Summary) + "\n\n" + language.Say(q.Help)),
		Example:           strings.Join(q.Examples, "\n"),
		Args:              noArguments(params),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var positional *question.Param
	for _, p := range params {
		if p.Positional {
			positional = p
			addArgument(cmd, p, language)
		} else {
			addFlag(cmd, p, typed, language)
		}
	}
	out := addOutputFlags(cmd, language)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > 0 && positional.Kind == question.TextKind && !positional.Repeated:
			typed[positional.Name] = []string{strings.Join(args, " ")} // a name needs no quotes
		case len(args) > 0:
			typed[positional.Name] = args
		}
		return ask(cmd, q, params, typed, out)
	}
	return cmd
}

func ask(cmd *cobra.Command, q question.Question, params []*question.Param, typed map[string][]string, out *output) error {
	if err := out.check(cmd); err != nil {
		return err
	}
	var files userFiles
	defer files.discard()
	request, err := files.request(params, typed)
	if err == nil && out.path != "" {
		out.file, err = files.create(out.path)
	}
	if err != nil {
		return err
	}
	bar := progress{w: cmd.ErrOrStderr(), label: message.Say(cmd.Context(), "Working (Ctrl-C stops)")}
	request.Progress, request.LinkNames, request.Version = bar.update, out.links, Version()
	request.LinkPaths = func(question string) []string { return gameDataFlags(question, typed) }
	answer, err := q.Ask(cmd.Context(), request)
	bar.clear()
	if err != nil {
		out.listCandidates(cmd, err)
		return err
	}
	return out.write(cmd, answer, files.commit)
}

// gameDataFlags repeats the mods and overrides in force, so that a suggested command is about the same game.
func gameDataFlags(path string, typed map[string][]string) []string {
	var words []string
	for _, q := range catalog.Questions() {
		if q.Path != path {
			continue
		}
		for _, p := range q.Params() {
			for _, file := range typed[p.Name] {
				if p.Group.Subject == question.AboutGame {
					words = append(words, p.String(), file)
				}
			}
		}
	}
	return words
}

func addArgument(cmd *cobra.Command, p *question.Param, language message.Catalog) {
	cmd.Args, cmd.ValidArgsFunction = cobra.ArbitraryArgs, completion(p)
	cmd.Long += "\n\n" + language.Say("%s is %s.", p, p.Help)
	if p.Required {
		cmd.Use += " " + p.String()
	} else {
		cmd.Use += " [" + p.String() + "]"
	}
}

func noArguments(params []*question.Param) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		if err := question.MisplacedFile(params, args[0]); err != nil {
			return err
		}
		return message.Errorf("%s takes only flags, not %.60q: %s", cmd.CommandPath(), args[0], strayHint(args[0]))
	}
}

// strayHint guesses what a word outside any flag was meant for.
func strayHint(word string) message.Text {
	if slices.Contains([]string{"true", "false", "yes", "no"}, strings.ToLower(word)) {
		return "a switch, such as {--json}, is on when it is given"
	}
	return "put quotes around a value that has spaces"
}
