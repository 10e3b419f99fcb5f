package cli

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/watch"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// watchCommand makes `wf watch`, which asks `wf plan` again at each save. Like all of WEBFISHING, it is in English.
func watchCommand(questions []question.Question) *cobra.Command {
	plan := questions[slices.IndexFunc(questions, func(q question.Question) bool { return q.Path == "webfishing/plan" })]
	params := slices.DeleteFunc(plan.Params(), func(p *question.Param) bool { return p.Name == "save" || p.Name == "player" })
	cmd := &cobra.Command{
		Use:   "watch",
		Short: "Follow your save as you play, and say when to buy or switch",
		Long: "Follow your save as you play, and say when to buy or switch.\n\n" +
			"The game saves every five minutes, and from its pause menu. Each time, this says what is new and plans again, " +
			`until you press Ctrl-C. "creel serve --save auto" does the same as a page.`,
		Example:           "creel wf watch\ncreel wf watch --goal journal --follow-rain\ncreel wf watch --save examples/midgame.sav --no-history --json",
		Args:              noArguments(plan.Params()),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	following, typed := addFollowFlags(cmd, "auto"), map[string][]string{}
	for _, p := range params {
		addFlag(cmd, p, typed, nil)
	}
	asJSON := cmd.Flags().Bool("json", false, "write one line of JSON at the start, and one at each change")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var files userFiles
		request, err := files.request(params, typed)
		if err != nil {
			return err
		}
		session, historyNote, err := following.start(cmd.Context(), webfishing.Default())
		if err != nil {
			return err
		}
		w := watcher{plan: plan, request: request, out: cmd.OutOrStdout(), errs: cmd.ErrOrStderr(), write: writeUpdate}
		if *asJSON {
			w.write = writeUpdateJSON
		}
		w.tell(message.Sentences(message.New("Creel follows %s until you press Ctrl-C.", session.Follower.Path()), historyNote))
		return session.Run(cmd.Context(), func(status watch.Status) error { return w.show(cmd.Context(), status) })
	}
	return cmd
}

// A watcher plans for each change of a save, and says what it has not said yet.
type watcher struct {
	plan      question.Question
	request   question.Request
	out, errs io.Writer
	write     func(io.Writer, update) error

	shown  watch.Status
	advice string        // the key of the last advice; empty before the first
	notes  []report.Note // of the last plan
}

func (w *watcher) tell(m message.Message) { fmt.Fprintln(w.errs, report.Clean(m.String())) }

func (w *watcher) show(ctx context.Context, status watch.Status) error {
	before := w.shown
	w.shown = status
	switch {
	case status.Trouble.Equal(before.Trouble):
	case status.Trouble.IsZero():
		w.tell(message.New("All is well again."))
	default:
		w.tell(status.Trouble)
	}
	if status.Latest == before.Latest {
		return nil
	}
	answer, err := w.ask(ctx, status.Latest)
	switch {
	case err == nil:
		return w.announce(status.Latest, answer)
	case w.advice == "" || ctx.Err() != nil: // At first, the cause may be a flag.
		return err
	}
	w.tell(message.New("There is no plan for the newest save: %s", err))
	return nil
}

// ask plans from the files as they were read, so that any mods apply to them.
func (w *watcher) ask(ctx context.Context, c *watch.Change) (question.Answer, error) {
	files := []question.File{{Name: c.Path, Data: c.Data}}
	if c.Lure != nil {
		files = append(files, question.File{Name: save.LurePath(c.Path), Data: c.Lure})
	}
	w.request.Files["save"] = files
	return w.plan.Ask(ctx, w.request)
}

func (w *watcher) announce(c *watch.Change, answer question.Answer) error {
	brief, _ := question.Describe(answer).Brief()
	for _, note := range brief.Notes {
		if !slices.ContainsFunc(w.notes, func(told report.Note) bool { return told.Equal(note.Message) }) {
			w.tell(message.New("note: %s", note.Message))
		}
	}
	fields, err := question.Fields[planFields](answer)
	if err != nil {
		return err
	}
	advice := answer.(watch.Advisor).Advice()
	u := update{Change: c, fields: fields, plan: brief, inFull: advice.Key() != w.advice || len(advice.Buy) > 0}
	if c.Continues() {
		u.alert = advice.Alert(w.advice)
	}
	w.advice, w.notes = advice.Key(), brief.Notes
	return w.write(w.out, u)
}
