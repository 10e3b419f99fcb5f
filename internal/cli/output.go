package cli

import (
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
	"github.com/creel-calc/creel/internal/report/terminal"
)

// output is where an answer goes, and in which format.
type output struct {
	formatName string
	json       bool
	path       string
	file       io.Writer // at path
	table      int
	format     question.Format
}

func formats() []question.Format {
	table := question.Format{ID: "table", Name: "Text", Extension: ".txt", Write: func(w io.Writer, a question.Answer) error {
		return terminal.Write(w, question.Describe(a), terminalWidth(w))
	}}
	return append([]question.Format{table}, question.Formats()...)
}

func addOutputFlags(cmd *cobra.Command) *output {
	var ids []string
	for _, format := range formats() {
		ids = append(ids, format.ID)
	}
	var out output
	flags := cmd.Flags()
	flags.StringVar(&out.formatName, "format", "", "one of "+strings.Join(ids, ", ")+"; by default table, or what the --output name ends in")
	flags.BoolVar(&out.json, "json", false, "short for --format json")
	flags.StringVarP(&out.path, "output", "o", "", "a file to write the answer to")
	flags.IntVar(&out.table, "table", 1, "which of the answer's tables a CSV holds")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(ids, cobra.ShellCompDirectiveNoFileComp)))
	return &out
}

// check settles the format before any work is done.
func (o *output) check(cmd *cobra.Command) (err error) {
	name := o.formatName
	if !cmd.Flags().Changed("format") {
		name = o.impliedFormat()
	}
	o.format, err = names.Find("format", name, formats(), func(f question.Format) []string {
		return []string{f.ID, f.Name, f.Extension}
	})
	switch {
	case err != nil:
		return err
	case o.json && o.format.ID != "json":
		return message.Errorf("{--json} and {--format %s} disagree: give one of them", name)
	case o.format.ID == "xlsx" && o.path == "" && terminalWidth(cmd.OutOrStdout()) > 0:
		return message.Errorf("a workbook cannot be shown in a terminal: add {--output FILE}.xlsx")
	case o.table != 1 && o.format.ID != "csv":
		return message.Errorf("{--table} goes with {--format} csv: the other formats hold every table")
	}
	return nil
}

func (o *output) impliedFormat() string {
	if o.json {
		return "json"
	}
	for _, format := range formats() {
		if strings.EqualFold(filepath.Ext(o.path), format.Extension) {
			return format.ID
		}
	}
	return "table"
}

// write gives the answer, and calls commit to keep the command's files. It
// does that before it prints, since a closed pipe ends the program.
func (o *output) write(cmd *cobra.Command, answer question.Answer, commit func() error) error {
	write := o.format.Write
	if o.format.ID == "csv" {
		write = func(w io.Writer, a question.Answer) error { return o.writeCSV(w, cmd.ErrOrStderr(), a) }
	}
	if o.path == "" {
		if err := commit(); err != nil {
			return err
		}
		return write(cmd.OutOrStdout(), answer)
	}
	if err := write(o.file, answer); err != nil {
		return err
	}
	if err := commit(); err != nil {
		return err
	}
	if ending := filepath.Ext(o.path); o.formatName == "" && !o.json && ending != "" && !strings.EqualFold(ending, o.format.Extension) {
		fmt.Fprintf(cmd.ErrOrStderr(), "note: no format ends in %s, so %s is plain text: for a spreadsheet use .xlsx or .csv\n", ending, o.path)
	}
	return nil
}

// writeCSV keeps the file to one rectangular table, so the notes go beside it.
func (o *output) writeCSV(w, notes io.Writer, answer question.Answer) error {
	r := question.Describe(answer)
	sheets := r.Sheets()
	if o.table < 1 || o.table > len(sheets) {
		return message.Errorf("{--table} must be from 1 to %d for this answer, not %d", len(sheets), o.table)
	}
	for _, note := range r.Notes {
		fmt.Fprintln(notes, "note:", terminal.Plain(note.String()))
	}
	return sheets[o.table-1].WriteCSV(w)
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
