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
		Confidence: t.confidence, Related: t.related, section: s, explore: t.explore,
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
	if len(a.Entries) > 1 {
		var titles []message.Text
		for _, e := range a.Entries {
			titles = append(titles, e.Title)
		}
		r = report.New("Glossary", "%d entries fit: %s.", len(titles), message.And(titles))
	}
	r.Lookup = true
	for _, e := range a.Entries {
		body := *e.section
		r.Sections = append(r.Sections, body.Titled("%s (%s)", e.Title, gameName(e.Game)))
		footer := r.Section("").Say("Source: %s. Confidence: %s.", e.Source, e.Confidence)
		footer.Links = slices.Clone(e.explore)
		for _, t := range topics() {
			if slices.Contains(e.Related, t.id) {
				footer.Links = append(footer.Links, report.Link{Text: message.New("See also %s", t.title), Path: "explain", Arg: t.id})
			}
		}
	}
	return r
}

func (a *answer) indexReport() *report.Report {
	r := report.New("Glossary", "%d entries on how the two games work. Each gives the rule, its figures and its source.", len(a.Entries))
	var section *report.Section
	for i, e := range a.Entries {
		if i == 0 || a.Entries[i-1].Game != e.Game {
			section = r.Section("%s", gameName(e.Game))
		}
		section.Links = append(section.Links, try(e.Title, "explain", e.ID))
	}
	return r
}
