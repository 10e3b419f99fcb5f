// Package logs holds what both games' questions about a player's own catches
// share: the log as an input, and the luck test.
package logs

import (
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// A LogInput is a catch log, and what to do about its unreadable rows.
type LogInput struct {
	*question.Field[question.File]
	form *question.Form
	skip *question.Field[bool]
}

func logFiles() question.FileRules {
	return question.FileRules{MaxBytes: catchlog.MaxBytes, Extensions: []string{".csv", ".tsv", ".txt", ".xlsx"}}
}

// DeclareLog declares the inputs "log" and --skip-bad-rows.
func DeclareLog(f *question.Form, help message.Text) LogInput {
	return LogInput{
		f.File("log", help, logFiles()).Label("Catch log"), f,
		f.Switch("skip-bad-rows", "leave out the log's unreadable rows and name them, instead of stopping").Advanced(),
	}
}

// Read reads the log with one of package catchlog's readers, and passes on its notes.
func Read[Entry any](in LogInput, read func(catchlog.Source) (catchlog.Log[Entry], error)) ([]Entry, error) {
	log, err := read(catchlog.Source{Name: in.Get().Name, Data: in.Get().Data, SkipBadRows: in.skip.Get()})
	in.Note(log.Notes)
	return log.Entries, in.Blame(err)
}

// Note records notes about the log's rows.
func (in LogInput) Note(notes []string) {
	for _, note := range notes {
		in.form.Note("%s", note)
	}
}
