package catchlog

import (
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

// A Tally counts the rows that something is true of, to tell the user once.
type Tally struct {
	rows        int
	first, last sheet.Row
}

// Add counts a row, unless it was the last one counted.
func (t *Tally) Add(row sheet.Row) {
	if row == t.last {
		return
	}
	if t.rows++; t.rows == 1 {
		t.first = row
	}
	t.last = row
}

// Note returns a sentence whose first argument says which rows, or none if no row was counted.
func (t *Tally) Note(format message.Text, args ...any) []message.Message {
	if t.rows == 0 {
		return nil
	}
	rows := t.first.Place()
	if t.rows > 1 {
		rows = message.New("%s rows, from %s on", report.Int(t.rows), rows)
	}
	return []message.Message{message.New(format, append([]any{rows}, args...)...)}
}
