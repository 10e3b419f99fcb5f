package web

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

const dashboardPath = "webfishing/dashboard"

// A panel is the gist of one question's answer for the dashboard's player.
type panel struct {
	path, title, more string
	rows, columns     int // to show of the answer's main table
}

func panels() []panel {
	return []panel{
		{"webfishing/best", "Best setup now", "Compare all setups", 3, 6},
		{"webfishing/upgrade", "Next purchase", "See every purchase", 5, 4},
		{"webfishing/journal", "Your journal plan", "Open the whole plan", 6, 6},
	}
}

// A dashboard is a player at a glance. Its panels are asked for one by one, so
// that the slowest does not hold up the rest.
type dashboard struct {
	player
	example bool
}

func (d dashboard) route(path string) string {
	return completeRoute(path, url.Values{playerParam: {d.Code}})
}

func (s *site) serveDashboard(w http.ResponseWriter, r *http.Request) {
	code := s.pages[savePath].inputs(r).Get(playerParam)
	d := dashboard{s.readPlayer(r), code == ""}
	d.Code = cmp.Or(code, d.Code) // Read back with no mod, a code loses that mod's fish.
	render(w, r, s.dashboardPage(d))
}

// gameData returns the fields for the files that change every answer of the dashboard's game.
func (s *site) gameData() fieldset {
	for _, set := range (&visit{page: s.pages[savePath]}).fieldsets() {
		if set.Subject == question.AboutGame {
			return set
		}
	}
	return fieldset{}
}

func (s *site) servePanel(w http.ResponseWriter, r *http.Request) {
	all, path := panels(), r.PathValue("path")
	i := slices.IndexFunc(all, func(p panel) bool { return p.path == path })
	if i < 0 || s.pages[path] == nil {
		http.NotFound(w, r)
		return
	}
	render(w, r, s.panelBody(s.pages[path].visit(r, nil), all[i]))
}

// table returns the top left of the report's main table, or nil, and how many rows it has in all.
func (p panel) table(r *report.Report) (corner *report.Section, rows int) {
	var main *report.Section
	for _, section := range r.Sections {
		if len(section.Rows) > 0 && (main == nil || section.Main) {
			main = section
		}
	}
	if main == nil {
		return nil, 0
	}
	corner = &report.Section{Paragraphs: main.Paragraphs, Columns: main.Columns[:min(p.columns, len(main.Columns))]}
	for _, row := range main.Rows[:min(p.rows, len(main.Rows))] {
		corner.Row(row[:len(corner.Columns)]...)
	}
	return corner, len(main.Rows)
}

// journalGrid returns the report's picture of the journal, or nil.
func journalGrid(r *report.Report) report.Chart {
	for _, section := range r.Sections {
		if grid, ok := section.Chart.(report.Grid); ok {
			return grid
		}
	}
	return nil
}
