package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/watch"
	"github.com/creel-calc/creel/webfishing"
)

// followFlags say which save to follow, and where its history goes.
type followFlags struct {
	save, history string
	noHistory     bool
}

func addFollowFlags(cmd *cobra.Command, usualSave string) *followFlags {
	var f followFlags
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&f.save, "save", usualSave, "the path of a WEBFISHING save to follow, or \"auto\" to find it; it is only read")
	cmd.Flags().StringVar(&f.history, "history", "", "the path of the CSV that gains a row at each change; by default in your data folder")
	cmd.Flags().BoolVar(&f.noHistory, "no-history", false, "keep no history")
	return &f
}

func newSession(game *webfishing.Game, save string) *watch.Session {
	find := func() (string, error) { return save, nil }
	if strings.EqualFold(save, "auto") {
		find = watch.FindSlot
	}
	return &watch.Session{Follower: &watch.Follower{Game: game, Find: find, Clock: watch.SystemClock()}}
}

// start begins to follow the save. It also returns what the player should be told of the history.
func (f *followFlags) start(ctx context.Context, game *webfishing.Game) (*watch.Session, message.Message, error) {
	if f.noHistory && f.history != "" {
		return nil, message.Message{}, message.Errorf("{--history} and {--no-history} disagree: give one of them")
	}
	session := newSession(game, f.save)
	// The save comes first, so that a mistyped path leaves no history behind.
	if err := session.Start(); err != nil {
		return nil, message.Message{}, err
	}
	if f.noHistory {
		return session, message.New("No history is kept."), nil
	}
	path, err := f.history, error(nil)
	if path == "" {
		path, err = history.DefaultPath()
	}
	if err == nil {
		err = session.Record(ctx, path)
	}
	switch {
	case err == nil:
		return session, message.New("Each change is added to %s, which {creel wf history} reads. {--no-history} switches that off.", path), nil
	case f.history == "": // Someone who double-clicked has no flag with which to get past this.
		return session, message.New("No history is kept, because of this: %s", err), nil
	}
	return nil, message.Message{}, err
}
