package web

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

const logParam = "log"

// checkLog refuses a file that no way of reading would make a log. Other faults
// are left to the pages, which have the inputs that mend them.
func checkLog(ctx context.Context, u upload) error {
	const enough, headingRows = 1 << 18, 50
	head, err := firstRows(ctx, u.Data, enough)
	if needsFullBuild(err) {
		return err
	}
	rows := headingRows
	if isZip(u.Data) {
		rows = enough // The log may be on a later sheet.
	}
	// A table in another encoding has headings that cannot be read until its owner names that.
	undecoded := (!utf8.ValidString(head) || strings.ContainsAny(head, "\x00\x1b")) && strings.ContainsAny(head, ",;\t")
	if undecoded || hasSpeciesColumn(head, rows) {
		return nil
	}
	return message.Errorf("%s is not a catch log, so it was not used: a log has a column headed “fish” or “species”, and a row for each catch", u.Name)
}

// hasSpeciesColumn reports whether one of the first rows has that heading, and another row follows.
func hasSpeciesColumn(text string, rows int) bool {
	split := func(text, marks string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks, r) })
	}
	lines := slices.DeleteFunc(split(text, "\r\n"), func(line string) bool { return strings.Trim(line, ",;\t| ") == "" })
	return slices.ContainsFunc(lines[:max(0, min(rows, len(lines)-1))], func(line string) bool {
		return slices.ContainsFunc(split(line, ",;\t|([（［【"), catchlog.HeadsSpecies)
	})
}

// logSlotOf returns the slot of the log that an input says how to read, or "".
func (p *page) logSlotOf(param *question.Param) string {
	if log := p.param(logParam); log != nil && slices.Contains([]string{"encoding", "ignore-columns", "skip-bad-rows"}, param.Name) {
		return strings.Join(p.slotsFor(log), "")
	}
	return ""
}

// askWithoutBadLog answers a checklist whose log cannot be read, since the log only adds ticks.
func (v *visit) askWithoutBadLog(ctx context.Context) {
	param := v.param(v.faulty())
	if !v.isChecklist || param == nil || len(v.files[logParam]) == 0 || needsFullBuild(v.err) {
		return
	}
	if param.Name == logParam || v.logSlotOf(param) != "" {
		v.logFault = message.New("Your log is left out here. %s", v.errorText())
		v.files = maps.Clone(v.files)
		delete(v.files, logParam)
		v.ask(ctx)
	}
}
