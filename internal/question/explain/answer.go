package explain

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

type answer struct {
	Entries []entry `json:"entries"`
	question.Noted

	index bool
}

type entry struct {
	ID         string            `json:"id"`
	Game       string            `json:"game"`
	Title      message.Text      `json:"title"`
	Summary    message.Text      `json:"summary"`
	Rule       []message.Message `json:"rule" doc:"Paragraphs."`
	Figures    []figure          `json:"figures" doc:"The entry's figures, then the cells of its table, each labelled by row and column."`
	Source     message.Text      `json:"source"`
	Confidence message.Text      `json:"confidence"`
	Commands   []string          `json:"commands" doc:"Command lines that explore it."`
	Related    []string          `json:"related" doc:"The ids of other entries."`

	section *report.Section
	explore []report.Link
}

type figure struct {
	Label message.Message `json:"label"`
	Value question.Maybe  `json:"value"`
	Unit  string          `json:"unit"`
	Text  string          `json:"text"`
}

func newEntry(t topic, game string, s *report.Section) entry {
	e := entry{
		ID: t.id, Game: game, Title: t.title, Summary: t.summary, Rule: s.Paragraphs, Source: t.source,
		Confidence: t.confidence, Figures: []figure{}, Commands: []string{}, Related: append([]string{}, t.related...),
		section: s, explore: t.explore,
	}
	add := func(label message.Message, cell report.Cell) {
		value := question.Unknown()
		if cell.Numeric {
			value = question.Maybe(cell.Value)
		}
		e.Figures = append(e.Figures, figure{label, value, cell.Unit, cell.Text})
	}
	for _, f := range s.Figures {
		add(f.Label, f.Value)
	}
	for _, row := range s.Rows {
		for column := 1; column < len(row); column++ {
			add(message.New("%s: %s", row[0], s.Columns[column]), row[column])
		}
	}
	for _, link := range t.explore {
		e.Commands = append(e.Commands, link.Command())
	}
	return e
}

func gameName(id string) string {
	if id == "fish" {
		return "Fish!"
	}
	return "WEBFISHING"
}

func (a *answer) Report() *report.Report {
	if a.index {
		return a.indexReport()
	}
	first := a.Entries[0]
	r := report.New(first.Title, "%s", first.Summary)
	r.Lookup = true
	first.addBody(r)
	first.addSource(r.Section(""))
	first.addRelated(r)
	if others := a.Entries[1:]; len(others) > 0 {
		more := r.Section("Other entries that fit")
		for _, e := range others {
			more.Links = append(more.Links, try(e.Title, "explain", e.ID))
			body := e.addBody(r) // One section, so that a page folds the entry whole.
			body.Detail = true
			e.addSource(body)
		}
	}
	return r
}

// addBody adds the entry's rule and figures.
func (e entry) addBody(r *report.Report) *report.Section {
	body := new(*e.section).Titled("%s (%s)", e.Title, gameName(e.Game))
	r.Sections = append(r.Sections, body)
	return body
}

// addSource adds the entry's source, and the commands that explore it.
func (e entry) addSource(s *report.Section) {
	s.Say("Source: %s. Confidence: %s.", e.Source, e.Confidence).Links = e.explore
}

// addRelated adds the related entries, as a detail.
func (e entry) addRelated(r *report.Report) {
	if len(e.Related) == 0 {
		return
	}
	related := r.Section("See also")
	related.Detail = true
	for _, t := range topics() {
		if slices.Contains(e.Related, t.id) {
			related.Links = append(related.Links, try(t.title, "explain", t.id))
		}
	}
}

func (a *answer) indexReport() *report.Report {
	r := report.New("Glossary", "%d entries on how the two games work. Each gives the rule, its figures and its source.", len(a.Entries))
	r.Lookup = true
	var section *report.Section
	for i, e := range a.Entries {
		if i == 0 || a.Entries[i-1].Game != e.Game {
			section = r.Section("%s", gameName(e.Game))
		}
		section.Links = append(section.Links, try(e.Title, "explain", e.ID))
	}
	return r
}
