package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/report/terminal"
)

// output is where an answer goes, and in which format.
type output struct {
	formatName     string
	json           bool
	path           string
	file           io.Writer // at path
	table          int       // 0 for the whole answer
	details, links bool
	format         question.Format
}

func (o *output) formats() []question.Format {
	table := question.Format{ID: "table", Name: "Text", Extension: ".txt", Write: func(w io.Writer, a question.Answer) error {
		if o.details {
			return terminal.Write(w, question.Describe(a), terminalWidth(w))
		}
		return terminal.WriteBrief(w, question.Describe(a), terminalWidth(w))
	}}
	return append([]question.Format{table}, question.Formats()...)
}

func addOutputFlags(cmd *cobra.Command, language message.Catalog) *output {
	var out output
	var ids []string
	for _, format := range out.formats() {
		ids = append(ids, format.ID)
	}
	flags := cmd.Flags()
	flags.BoolVar(&out.details, "details", false, language.Say("show every table and note"))
	flags.StringVar(&out.formatName, "format", "", language.Say("one of %s; by default table, or what the {--output} name ends in", message.List(ids)))
	flags.BoolVar(&out.json, "json", false, language.Say("short for {--format json}"))
	flags.StringVarP(&out.path, "output", "o", "", language.Say("a file to write the answer to"))
	flags.IntVar(&out.table, "table", 0, language.Say("give only this table, counting from 1; a CSV holds the first unless told otherwise"))
	flags.BoolVar(&out.links, "links", false, language.Say("in wikitext, link the names of fish, gear and places"))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(ids, cobra.ShellCompDirectiveNoFileComp)))
	return &out
}

// check settles the format before any work is done.
func (o *output) check(cmd *cobra.Command) (err error) {
	name := o.formatName
	if !cmd.Flags().Changed("format") {
		name = o.impliedFormat()
	}
	o.format, err = names.Find("format", name, o.formats(), func(f question.Format) []string {
		if f.ID == "short" { // "md" means the whole answer.
			return []string{f.ID}
		}
		return []string{f.ID, string(f.Name), f.Extension}
	})
	switch {
	case err != nil:
		return err
	case o.json && o.format.ID != "json":
		return message.Errorf("{--json} and {--format %s} disagree: give one of them", name)
	case o.format.ID == "xlsx" && o.path == "" && terminalWidth(cmd.OutOrStdout()) > 0:
		return message.Errorf("a workbook cannot be shown in a terminal: add {--output FILE.xlsx}")
	case o.links && o.format.ID != "wiki":
		return message.Errorf("{--links} goes with {--format wiki}")
	}
	return nil
}

func (o *output) impliedFormat() string {
	if o.json {
		return "json"
	}
	for _, format := range o.formats() {
		if strings.EqualFold(filepath.Ext(o.path), format.Extension) {
			return format.ID
		}
	}
	return "table"
}

// write gives the answer, and calls commit to keep the command's files. It
// does that before it prints, since a closed pipe ends the program.
func (o *output) write(cmd *cobra.Command, answer question.Answer, commit func() error) error {
	if cmd.Flags().Changed("table") {
		table, err := question.Table(answer, o.table)
		if err != nil {
			return err
		}
		answer = table
	}
	language := message.CatalogOf(cmd.Context())
	if o.format.ID == "csv" { // A CSV is one rectangular table, so the notes go beside it.
		for _, note := range question.Describe(answer).Notes {
			fmt.Fprintln(cmd.ErrOrStderr(), report.Clean(language.Say("note: %s", note)))
		}
	}
	if o.path == "" {
		if err := commit(); err != nil {
			return err
		}
		return o.format.Write(cmd.OutOrStdout(), answer)
	}
	if err := o.format.WriteFile(o.file, answer); err != nil {
		return err
	}
	if err := commit(); err != nil {
		return err
	}
	if ending := filepath.Ext(o.path); o.formatName == "" && !o.json && ending != "" && !strings.EqualFold(ending, o.format.Extension) {
		fmt.Fprintln(cmd.ErrOrStderr(), language.Say("note: no format ends in %s, so %s is plain text: for a spreadsheet use .xlsx or .csv", ending, o.path))
	}
	return nil
}

// listCandidates tells a program that asked for JSON what an ambiguous name may mean.
func (o *output) listCandidates(cmd *cobra.Command, err error) {
	if ambiguous, ok := errors.AsType[*names.AmbiguousError](err); ok && o.format.ID == "json" {
		detail := message.Of(err).In(message.CatalogOf(cmd.Context()))
		_ = json.NewEncoder(cmd.OutOrStdout()).Encode(map[string]any{"detail": detail, "candidates": ambiguous.Candidates}) // The error is told anyway.
	}
}

// terminalWidth returns the columns of w, or 0 if it is not a terminal.
func terminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok {
		return 0
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return 0
	}
	return width
}
