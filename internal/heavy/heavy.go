// Package heavy lets work that turns out to be large wait for its turn. A
// server cannot tell it by a request's size: a small workbook may hold a million rows.
package heavy

import (
	"context"

	"github.com/creel-calc/creel/internal/message"
)

// ErrBusy is the refusal of large work whose turn did not come.
var ErrBusy = message.Errorf("the server is busy with other large files: try again in a moment, or use the command line")

// ErrStopped is what a reader is told of work that a deadline or a cancel ended.
var ErrStopped = message.Errorf("the server stopped this work: ask for less, or use the command line, which has no time limit")

type turnKey struct{}

// WithTurn returns a context in which [Wait] calls wait.
func WithTurn(ctx context.Context, wait func() error) context.Context {
	return context.WithValue(ctx, turnKey{}, wait)
}

// Wait returns when there is room for large work, or with the reason to give it
// up. Outside a server there is always room. A request may call it many times.
func Wait(ctx context.Context) error {
	if wait, ok := ctx.Value(turnKey{}).(func() error); ok {
		return wait()
	}
	return nil
}
