package compat

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/creel-calc/creel/internal/cli"
)

func TestCommands(t *testing.T) {
	checkRecord(t, "commands.txt", commandFacts(cli.Root()))
}

func commandFacts(cmd *cobra.Command) []string {
	path := cmd.CommandPath()
	facts := []string{path}
	for _, alias := range cmd.Aliases {
		facts = append(facts, path+" alias "+alias)
	}
	if cmd.ValidateArgs([]string{"argument"}) == nil {
		facts = append(facts, path+" takes an argument")
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		facts = append(facts, path+" --"+flag.Name+" "+flag.Value.Type())
		if flag.Shorthand != "" {
			facts = append(facts, path+" -"+flag.Shorthand+" is --"+flag.Name)
		}
	})
	for _, sub := range cmd.Commands() {
		facts = append(facts, commandFacts(sub)...)
	}
	return facts
}
