package web

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/override"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/sheet"
	"github.com/creel-calc/creel/internal/workbook"
	"github.com/creel-calc/creel/webfishing/mod"
	"github.com/creel-calc/creel/webfishing/save"
)

// The browser holds each file in a slot, from which every page that takes such a file gets it.
const (
	saveSlot      = "save"
	sideSlot      = "save/side"
	modSlot       = "mod"
	overridesSlot = "overrides"
	wfLogSlot     = "webfishing/log"
	fishLogSlot   = "fish/log"
	historySlot   = "webfishing/history"
)

const modPath = "webfishing/mod"

// A slot is a kind of file, and the page that says most about one.
type slot struct {
	name, path string
	label      message.Text
}

// slots lists first those that decide where several files lead.
func slots() []slot {
	return []slot{
		{saveSlot, "webfishing/dashboard", "Save"},
		{sideSlot, savePath, "Lure’s side file"},
		{wfLogSlot, "webfishing/unlucky", "WEBFISHING log"},
		{fishLogSlot, "fish/unlucky", "Fish! log"},
		{historySlot, "webfishing/history", "History"},
		{modSlot, modPath, "Mod"},
		{overridesSlot, "overrides", "Override file"},
	}
}

// slotsFor returns the slots whose files an input gets.
func (p *page) slotsFor(param *question.Param) []string {
	switch {
	case param.Kind != question.FileKind:
		return nil
	case p.isSave(param) && p.Path == savePath:
		return []string{saveSlot, sideSlot}
	case p.isSave(param), p.Path == modPath && !param.Positional && param.Name == modSlot:
		return nil
	case p.Path == modPath && param.Positional:
		return []string{modSlot}
	case p.game == nil, param.Name == modSlot, param.Name == overridesSlot:
		return []string{param.Name}
	}
	return []string{p.game.path + "/" + param.Name}
}

// rules returns what a file picker offers for a slot, or with no name for any, and how large a choice may be.
func (s *site) rules(name string) (all question.FileRules) {
	for _, p := range s.pages {
		for _, param := range p.params {
			if name == "" || slices.Contains(p.slotsFor(param), name) {
				all.MaxBytes, all.Extensions = max(all.MaxBytes, param.Files.MaxBytes), append(all.Extensions, param.Files.Extensions...)
			}
		}
	}
	all.Extensions = slices.Compact(slices.Sorted(slices.Values(all.Extensions)))
	return all
}

// sorted is the slot of each of some files and the page that they lead to, or why they are refused.
type sorted struct {
	Slots []string `json:"slots"`
	Page  string   `json:"page"`
	Error string   `json:"error,omitempty"`
}

// serveSort tells the script what its files are. Its path ends in the game whose page they were given to, if any.
func serveSort(w http.ResponseWriter, r *http.Request) {
	reply, err := sortUploads(r)
	if needsFullBuild(err) {
		refuse(w, r, err)
		return
	} else if err != nil {
		reply.Error = sentence(message.CatalogOf(r.Context()), tr(r.Context(), "%s", err))
	}
	send(w, r, "application/json", func(body io.Writer) error { return json.NewEncoder(body).Encode(reply) })
}

func sortUploads(r *http.Request) (reply sorted, err error) {
	uploads, err := readUploads(r)
	if err != nil {
		return reply, err
	}
	for _, u := range uploads {
		name, err := slotOf(r.Context(), u, r.PathValue("game"))
		if err == nil && (name == wfLogSlot || name == fishLogSlot) {
			err = checkLog(r.Context(), u)
		}
		if err != nil {
			return reply, err
		}
		if i := slices.Index(reply.Slots, name); i >= 0 && name != modSlot {
			return reply, message.Errorf("%s and %s are the same kind of file, and only one can be used at a time: choose one", uploads[i].Name, u.Name)
		}
		reply.Slots = append(reply.Slots, name)
	}
	if i := slices.IndexFunc(slots(), func(s slot) bool { return slices.Contains(reply.Slots, s.name) }); i >= 0 {
		reply.Page = slots()[i].path
	}
	return reply, nil
}

var (
	overrideText = regexp.MustCompile(`(?m)^\W{0,3}version *=|^\s*\[+(webfishing|fish)\.`)
	// Headings that only one kind of sheet has.
	historyHeading = regexp.MustCompile(`(?i)\b(save_slot|journal_slots)\b`)
	wfHeading      = regexp.MustCompile(`(?i)\b(quality|alpha|shining|bait|lure|ripple|size_cm)\b`)
	fishHeading    = regexp.MustCompile(`(?i)\b(weight(_kg)?|kg|mutations?|bobber|enchant|spot)\b|魚|重さ`)
)

// slotOf goes by a file's content. One that is too damaged to show what it is
// goes by its name or its picker, so that the right reader says what is wrong.
func slotOf(ctx context.Context, u upload, game string) (string, error) {
	const enough = 4096
	named := func(extensions ...string) bool { return question.FileRules{Extensions: extensions}.Takes(u.Name) }
	switch {
	case strings.Contains(u.Name, "/"): // Only mods come in folders.
		return modSlot, nil
	case save.IsLureFile(u.Data):
		return sideSlot, nil
	case godot.HoldsDictionary(u.Data), godot.IsEncrypted(u.Data):
		return saveSlot, nil
	case mod.Recognize(u.Data):
		return modSlot, nil
	case overrideText.Match(u.Data), named(".toml"):
		if !override.Loaded {
			return "", workbook.ErrNotLoaded
		}
		_, err := override.Parse(u.Name, u.Data)
		return overridesSlot, err
	}
	head, err := firstRows(ctx, u.Data, enough)
	switch {
	case needsFullBuild(err):
		return "", err
	case historyHeading.MatchString(head):
		return historySlot, nil
	case named(".sav", ".backup", ".save"):
		return saveSlot, nil
	case named(".tres", ".pck", ".zip"):
		return modSlot, nil
	case wfHeading.MatchString(head) != fishHeading.MatchString(head) && (named(".xlsx") || !strings.Contains(head, "\x00")):
		return map[bool]string{true: wfLogSlot, false: fishLogSlot}[wfHeading.MatchString(head)], nil
	case slices.Contains([]string{saveSlot, modSlot, wfLogSlot, fishLogSlot}, u.field):
		return u.field, nil
	case !named(".csv", ".tsv", ".txt", ".xlsx"):
		return "", message.Errorf("%s is not a save, a mod, a catch log or an override file, so it was not used", u.Name)
	case game == "":
		return "", message.Errorf("%s does not show which game it is from: open one of that game’s pages, and drop it there", u.Name)
	}
	return game + "/log", nil
}

func isZip(data []byte) bool { return string(data[:min(len(data), 2)]) == "PK" }

// firstRows returns about this many bytes of the text with which a sheet begins.
func firstRows(ctx context.Context, data []byte, most int) (string, error) {
	if !isZip(data) {
		text, err := sheet.Decode(data[:min(len(data), most)], "")
		return string(text), err
	}
	var head strings.Builder
	err := workbook.Read(ctx, data, sheet.MaxUnpackedBytes, func(row workbook.Row) error {
		if head.WriteString(strings.Join(row.Cells, ",") + "\n"); head.Len() > most {
			return io.EOF
		}
		return nil
	})
	return head.String(), err
}
