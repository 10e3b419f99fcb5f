package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/report/terminal"
	"github.com/creel-calc/creel/internal/watch"
)

// An update is a change of the save, and the plan from there.
type update struct {
	*watch.Change
	fields planFields
	plan   *report.Report
	inFull bool // the advice is new, or has purchases to list
	alert  message.Message
}

// planFields are what an update repeats of the JSON of `wf plan`.
type planFields struct {
	Now     json.RawMessage `json:"now"`
	Hours50 *float64        `json:"hours_50"`
}

// writeUpdate gives the news and what to do.
func writeUpdate(w io.Writer, u update) error {
	news := message.Sentences(u.News(), u.Progress())
	if hours := u.fields.Hours50; hours != nil && *hours > 0 {
		news = message.Sentences(news, message.New("With usual luck, %s of play is left.", report.Hours(*hours)))
	}
	r := report.New("", "%s  %s", u.Time.Local().Format("15:04"), news)
	s, width := r.Section(""), terminalWidth(w)
	if !u.alert.IsZero() {
		s.Say(">>> %s", u.alert)
	}
	s.Say("%s", u.plan.Lead)
	if u.inFull && len(u.plan.Sections) > 0 {
		s.Figures = u.plan.Sections[0].Figures
	}
	end := "\n"
	if !u.alert.IsZero() && width > 0 {
		end = "\a\n" // the terminal's bell
	}
	err := terminal.Write(w, r, width)
	_, endErr := fmt.Fprint(w, end)
	return cmp.Or(err, endErr)
}

type updateLine struct {
	Event   history.Event    `json:"event"`
	Time    time.Time        `json:"time"`
	Summary message.Message  `json:"summary"`
	Alert   *message.Message `json:"alert"`
	Journal struct {
		Filled int `json:"filled"`
		Total  int `json:"total"`
	} `json:"journal"`
	NewSlots []slotIDs `json:"new_slots"`
	planFields
}

type slotIDs struct {
	Species string `json:"species"`
	Quality string `json:"quality"`
}

func writeUpdateJSON(w io.Writer, u update) error {
	line := updateLine{Event: u.Event, Time: u.Time, Summary: u.News(), NewSlots: []slotIDs{}, planFields: u.fields}
	line.Journal.Filled, line.Journal.Total = u.Filled, u.Slots()
	if !u.alert.IsZero() {
		line.Alert = &u.alert
	}
	for _, slot := range u.New {
		line.NewSlots = append(line.NewSlots, slotIDs{slot.Species.ID, slot.Grade.ID})
	}
	return json.NewEncoder(w).Encode(line)
}
