package web

import (
	"net/http"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

const (
	// quickKey asks for only what to do now, from a question that has nowParam.
	quickKey = "_quick"
	nowParam = "now"
)

// A panel is the gist of one question's answer for the dashboard's player.
type panel struct {
	path  string
	title message.Text
	rows  int // to show of the answer's main table
}

// addDashboard gives a game its dashboard: its first page, the plan, laid out to
// be read at a glance, and then the gist of other answers.
func (s *site) addDashboard(g *game) {
	g.panels = slices.DeleteFunc(g.panels, func(each panel) bool { return s.pages[each.path] == nil })
	if len(g.goals) == 0 {
		return
	}
	p := *g.goals[0].pages[0]
	p.Path, p.Title, p.plan = g.path+"/dashboard", "Dashboard", g.goals[0].pages[0]
	s.pages[p.Path], g.dashboard = &p, &p
}

// servePanel takes the build from the dashboard's inputs, since one that came in
// its address does not follow the player. Its other inputs are the plan's own.
func (s *site) servePanel(w http.ResponseWriter, r *http.Request, p panel) {
	r = r.Clone(r.Context())
	r.URL.RawQuery = only(r.URL.Query(), s.pages[p.path].game.build).Encode()
	v := s.pages[p.path].visit(r, nil)
	render(w, r.WithContext(v.speaking(r.Context())), s.panelBody(v, p))
}

// table returns the top of the report's main table, or nil.
func (p panel) table(r *report.Report) *report.Section {
	var main *report.Section
	for _, section := range r.Sections {
		if len(section.Rows) > 0 && (main == nil || section.Main) {
			main = section
		}
	}
	if main == nil || p.rows == 0 {
		return nil
	}
	return &report.Section{Columns: main.Columns, Rows: main.Rows[:min(p.rows, len(main.Rows))]}
}
