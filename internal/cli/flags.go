package cli

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
)

// A typedFlag keeps what was typed, for the question to check as it does for every face.
type typedFlag struct {
	param *question.Param
	typed map[string][]string
}

func (f typedFlag) String() string { return f.param.Default }

func (f typedFlag) Type() string {
	return [...]string{
		question.TextKind: "name", question.NumberKind: "number", question.IntKind: "int",
		question.SwitchKind: "bool", question.FileKind: "path", question.OutputKind: "path",
	}[f.param.Kind]
}

// Set lets a later flag replace an earlier one, as scripts that add to a base command expect.
func (f typedFlag) Set(text string) error {
	if !f.param.Repeated {
		delete(f.typed, f.param.Name)
	}
	f.typed[f.param.Name] = append(f.typed[f.param.Name], text)
	return nil
}

func addFlag(cmd *cobra.Command, p *question.Param, typed map[string][]string, language message.Catalog) {
	usage := p.Help
	if p.Unit != "" {
		usage = message.New("%s (unit: %s)", usage, p.Unit)
	}
	if p.Required {
		usage = message.New("%s (required)", usage)
	}
	cmd.Flags().SortFlags = false
	flag := cmd.Flags().VarPF(typedFlag{p, typed}, p.Name, "", usage.In(language))
	if p.Kind == question.SwitchKind {
		flag.NoOptDefVal = "true"
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(p.Name, completion(p)))
}

func completion(p *question.Param) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if p.Kind == question.FileKind || p.Kind == question.OutputKind {
			return nil, cobra.ShellCompDirectiveDefault
		}
		var offers []cobra.Completion
		if p.Choices != nil {
			for _, choice := range p.Choices() {
				offers = append(offers, cobra.CompletionWithDesc(choice.ID, choice.Name))
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = message.Errorf("flag needs an argument: %s", message.Input(missing.GetFlag().Name))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		err = message.Errorf("%s cannot be %.40q", message.Input(invalid.GetFlag().Name), invalid.GetValue())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if unknown.GetSpecifiedShortnames() == "" {
			err = message.Errorf("unknown flag: --%s", unknown.GetSpecifiedName())
		} else {
			err = message.Errorf("unknown shorthand flag: '%s' in -%s", unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames())
		}
		var known []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
		if nearest, ok := names.Nearest(unknown.GetSpecifiedName(), known); ok {
			return message.Errorf("%w: did you mean --%s?", err, nearest)
		}
		if cmd.Use != cmd.Name() {
			return message.Errorf("%w: the usage is %q, and {--help} lists the flags", err, cmd.UseLine())
		}
	}
	return message.Errorf("%w: see %q", err, cmd.CommandPath()+" --help")
}
