package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/creel-calc/creel/internal/message"
)

// translateHelp replaces fang's help, whose headings are fixed and whose
// capitals spoil a language without spaces, and rewords what cobra adds to it.
func translateHelp(root *cobra.Command, c message.Catalog) {
	root.PersistentFlags().BoolP("help", "h", false, c.Say("show this help"))
	root.Flags().BoolP("version", "v", false, c.Say("show Creel's version"))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Short, cmd.Long = c.Say("Show any command's help"), ""
		case "completion":
			cmd.Short, cmd.Long = c.Say("Write a shell's completion script"), ""
			for _, shell := range cmd.Commands() {
				shell.Short = c.Say("Write the completion script for %s", shell.Name())
			}
		}
	}
	// fang installs its own help as it starts, so this one goes in just before any is shown.
	install := func() { root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { writeHelp(cmd, c) }) }
	root.PersistentPreRun = func(*cobra.Command, []string) { install() }
	help := root.PersistentFlags().Lookup("help")
	help.Value = watchedFlag{help.Value, install}
}

// A watchedFlag calls given when it is given.
type watchedFlag struct {
	pflag.Value
	given func()
}

func (f watchedFlag) Set(text string) error {
	f.given()
	return f.Value.Set(text)
}

func writeHelp(cmd *cobra.Command, c message.Catalog) {
	var commands, flags []string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			commands = append(commands, sub.Name()+"\t"+sub.Short)
		}
	}
	addFlag := func(f *pflag.Flag) {
		name, usage := "--"+f.Name, f.Usage
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + " " + name
		}
		if !slices.Contains([]string{"", "0", "false", "[]"}, f.DefValue) {
			usage = c.Say("%s (by default %s)", usage, f.DefValue)
		}
		flags = append(flags, name+"\t"+usage)
	}
	cmd.LocalFlags().VisitAll(addFlag)
	cmd.InheritedFlags().VisitAll(addFlag)

	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, cmp.Or(cmd.Long, cmd.Short))
	section := func(heading message.Text, lines ...string) {
		if text := strings.Join(lines, "\n"); text != "" {
			fmt.Fprintf(w, "\n%s\n  %s\n", c.Say(heading), strings.ReplaceAll(text, "\n", "\n  "))
		}
	}
	section("Usage", cmd.UseLine())
	section("Examples", cmd.Example)
	section("Commands", commands...)
	section("Flags", flags...)
	_ = w.Flush() // Only a closed pipe can fail this.
}
