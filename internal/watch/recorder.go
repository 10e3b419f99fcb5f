package watch

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/outfile"
	"github.com/creel-calc/creel/webfishing"
)

// mostWaiting is how many rows are kept while the history cannot be written: some days of play.
const mostWaiting = 1000

// A recorder adds each change to a history.
type recorder struct {
	path    string
	game    *webfishing.Game
	latest  map[int]history.Row // by slot, as the file was when it was opened
	waiting []history.Row
	fault   error
}

func openRecorder(ctx context.Context, g *webfishing.Game, path string) (*recorder, error) {
	if err := outfile.CheckNotSave(path); err != nil {
		return nil, err
	}
	data, err := history.Load(path)
	if err != nil {
		return nil, err
	}
	h, err := history.Read(ctx, path, data)
	if err != nil {
		return nil, err
	}
	r := &recorder{path: path, game: g, latest: map[int]history.Row{}}
	for _, row := range h.Rows {
		r.latest[row.Slot] = row
	}
	if err := history.Append(path); err != nil {
		return nil, message.Errorf("cannot add to the history: %w", err)
	}
	return r, nil
}

// record adds a change. A row that cannot be written, as while a spreadsheet
// holds the file, waits for the next call or for flush.
func (r *recorder) record(c *Change) {
	row, isNew := c.Row, true
	if last, found := r.latest[row.Slot]; found && row.Event == history.Started {
		row, isNew = c.Resuming(r.game, last), !row.SameProgress(last)
	}
	if isNew {
		r.waiting = append(slices.Delete(r.waiting, 0, max(0, len(r.waiting)+1-mostWaiting)), row)
	}
	r.flush()
}

// flush tries again to write the rows that wait.
func (r *recorder) flush() {
	if len(r.waiting) == 0 {
		return
	}
	if r.fault = history.Append(r.path, r.waiting...); r.fault == nil {
		r.waiting = nil
	}
}

// trouble says why rows are waiting, if any are.
func (r *recorder) trouble() message.Message {
	if r.fault == nil {
		return message.Message{}
	}
	return message.New("The history cannot be written, so its new rows wait: close any program that has it open (%s).", r.fault)
}
