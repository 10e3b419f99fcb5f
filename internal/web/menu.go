package web

import (
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

const glossaryPath = "explain"

// A game is one half of the site.
type game struct {
	path, name string
	pitch      message.Text
	goals      []goal
	panels     []panel
	dashboard  *page

	// playerPath is the page about the player, who comes from a save if hasSave.
	playerPath string
	hasSave    bool
	// These name the player's inputs, beside those that a question says are about the player.
	progress, build, habits []string
	// owning has the pages that count the build among the gear owned, each with the player's inputs that it asks for first.
	owning map[string][]string
	// checklists names the pages whose point is to tick the first of those inputs.
	checklists   []string
	playerParams []*question.Param
}

func (g *game) param(name string) *question.Param { return named(g.playerParams, name) }

// A goal is something that a player wants to do, and the pages that help.
type goal struct {
	title message.Text
	names []string // the questions' paths within the game
	pages []*page
}

func games() []*game {
	wants := func(title message.Text, names ...string) goal { return goal{title: title, names: names} }
	return []*game{{
		path: "webfishing", name: "WEBFISHING",
		pitch: "Find the water, bait and lure that pay best, what to buy next, and the quickest way through the journal.",
		goals: []goal{
			wants("Plan ahead", "plan", "upgrade", "journal", "rank", "history"),
			wants("Earn more", "best", "rate", "buddies"),
			wants("Catch what you need", "target", "odds", "lures", "quality", "reel"),
			wants("Try your luck", "unlucky", "simulate", "scratch", "chests"),
			wants("Look it up", "species", "price", "events", "shop"),
			wants("Use your own files", "save", "mod"),
		},
		panels:     []panel{{"webfishing/best", "The most money with what you own", 3}},
		playerPath: savePath, hasSave: true,
		habits: []string{"delay", "hits-per-second", "follow-rain", "no-buddies", "lobby", "ripples", "travel"},
	}, {
		path: "fish", name: "Fish!",
		pitch: "For the VRChat world: search every rod, line, bobber and enchant, appraise a catch, and fit your own log.",
		goals: []goal{
			wants("Plan ahead", "plan", "upgrade", "enchant", "index", "player"),
			wants("Earn more", "best", "rate", "xp"),
			wants("Catch what you need", "target", "odds", "luck", "weight"),
			wants("Try your luck", "unlucky", "simulate", "scrap"),
			wants("Look it up", "appraise", "species", "gear"),
			wants("Work out true numbers", "fit", "solve/max", "solve/min", "solve/price"),
		},
		panels:     []panel{{"fish/enchant", "Keep or roll", 0}, {"fish/index", "Your indexes", 0}},
		playerPath: "fish/player",
		progress:   []string{"own", "money", "level", "relics", "caught", "indexes", "areas", playerParam},
		build:      []string{"rod", "line", "bobber", "enchant"},
		habits:     []string{"rules", "era", "perfect", "buff", "speed-potion"},
		owning: map[string][]string{
			"plan": {"own", "money", "level"}, "upgrade": {"own", "money"}, "best": {"own", "money"},
			"enchant": {"relics"}, "index": {"caught"}, "player": {"own", "money", "level", "relics", "areas", "caught", "indexes"},
		},
		checklists: []string{"player", "index"},
	}}
}

// arrange gives each goal its pages. The last goal takes those that none names.
func (g *game) arrange(questions []question.Question, pages map[string]*page) {
	add := func(to *goal, p *page) {
		if p != nil && p.game == nil {
			p.game, to.pages = g, append(to.pages, p)
			name := strings.TrimPrefix(p.Path, g.path+"/")
			p.featured, p.ownsBuild = g.owning[name]
			p.isChecklist = slices.Contains(g.checklists, name)
			for _, param := range p.playerParams() {
				if g.param(param.Name) == nil {
					g.playerParams = append(g.playerParams, param)
				}
			}
		}
	}
	for i, goal := range g.goals {
		for _, name := range goal.names {
			add(&g.goals[i], pages[g.path+"/"+name])
		}
	}
	for _, q := range questions {
		if strings.HasPrefix(q.Path, g.path+"/") {
			add(&g.goals[len(g.goals)-1], pages[q.Path])
		}
	}
	g.goals = slices.DeleteFunc(g.goals, func(goal goal) bool { return len(goal.pages) == 0 })
}

// highlights returns the first page of each goal.
func (g *game) highlights() []*page {
	var pages []*page
	for _, goal := range g.goals {
		pages = append(pages, goal.pages[0])
	}
	return pages
}

// general returns the pages that belong to neither game.
func (s *site) general() []*page {
	var pages []*page
	for _, p := range s.pages {
		if p.game == nil {
			pages = append(pages, p)
		}
	}
	slices.SortFunc(pages, func(a, b *page) int { return strings.Compare(a.Path, b.Path) })
	return pages
}
