// Package logs holds what both games' questions about a player's own catches
// share: the log as an input, and the luck test.
package logs

import (
	"context"

	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/sheet"
)

// A LogInput is a catch log, and how to read it.
type LogInput struct {
	*question.Field[question.File]
	form     *question.Form
	encoding *question.Field[string]
	ignored  *question.Field[[]string]
	skip     *question.Field[bool]
}

// DeclareLog declares the inputs "log", --encoding, --ignore-columns and --skip-bad-rows.
func DeclareLog(f *question.Form, help message.Text) LogInput {
	files := question.FileRules{MaxBytes: catchlog.MaxBytes, Extensions: []string{".csv", ".tsv", ".txt", ".xlsx"}}
	return LogInput{
		f.File("log", help, files).Label("Catch log"), f,
		f.Text("encoding", "the text encoding of a log that is not UTF-8, such as shift_jis or windows-1252").Advanced(),
		f.List("ignore-columns", "the log's columns to leave unread, by heading or letter").Label("Columns to ignore").Advanced(),
		f.Switch("skip-bad-rows", "leave out the log's unreadable rows and name them, instead of stopping").Advanced(),
	}
}

// Read reads the log with one of package catchlog's readers, and passes on its notes.
func Read[Game, Entry any](ctx context.Context, in LogInput, g Game, read func(context.Context, catchlog.Source, Game) (catchlog.Log[Entry], error)) (catchlog.Log[Entry], error) {
	if _, err := sheet.Decode(nil, in.encoding.Get()); err != nil {
		return catchlog.Log[Entry]{}, in.encoding.Blame(err)
	}
	file := sheet.File{Name: in.Get().Name, Data: in.Get().Data, Encoding: in.encoding.Get()}
	log, err := read(ctx, catchlog.Source{File: file, SkipBadRows: in.skip.Get(), Ignored: in.ignored.Get()}, g)
	in.Note(log.Notes)
	return log, in.Blame(err)
}

// Note records notes about the log's rows.
func (in LogInput) Note(notes []message.Message) {
	for _, note := range notes {
		in.form.Note("%s", note)
	}
}
