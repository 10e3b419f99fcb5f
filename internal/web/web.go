// Package web is Creel's pages: one handler, which `creel serve` mounts and
// the static site calls in a worker.
//
// A question's page is built from its inputs and its report, so a new question
// needs no code here. The handler keeps nothing between requests. The browser
// holds the player and the files, and a page's address holds everything else.
//
// GET gives a whole page. The script in assets then POSTs to /answer for the
// part that changes with the inputs, since a file cannot go in an address.
package web

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/creel-calc/creel/internal/heavy"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report/svg"
)

//go:generate go tool templ generate -path ..

const ownFilesOnly = "default-src 'none'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; script-src 'self'"

// ContentSecurityPolicy is all that the pages need: their own files, and nothing inline.
const ContentSecurityPolicy = ownFilesOnly + "; frame-ancestors 'none'"

// staticPolicy goes in a meta element, since a file host sets no headers.
const staticPolicy = ownFilesOnly + " 'wasm-unsafe-eval'"

//go:embed assets
var assets embed.FS

// A site is the pages of a list of questions.
type site struct {
	pages map[string]*page
	games []*game
	// static puts routes after a #. A file host then needs one file for all of
	// them, and is never sent their inputs.
	static bool
	// tag names the language that its links carry, and catalog holds it. Both are empty for English that nobody chose.
	tag     string
	catalog message.Catalog
	live    *Live // nil unless a save is followed
	// ranks gives the place of each rarity and quality by its name, so that a table sorts them as the game does.
	ranks func() map[string]int
}

// Handler serves the pages of these questions, at the root of a host.
func Handler(questions []question.Question) http.Handler {
	return inEachLanguage(questions, false, func(s *site) http.Handler { return s.served() })
}

// served returns the routes with those that the static site leaves to its file host.
func (s *site) served() *http.ServeMux {
	mux := s.routes()
	mux.HandleFunc("GET /assets/", serveAsset)
	mux.HandleFunc("GET /assets/charts.css", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/css; charset=utf-8")
		_, _ = io.WriteString(w, svg.Stylesheet) // Only a client that has left can fail this.
	})
	return mux
}

func newSite(questions []question.Question, static bool, tag string, catalog message.Catalog) *site {
	s := &site{pages: map[string]*page{}, games: games(), static: static, tag: tag, catalog: catalog}
	for _, q := range questions {
		s.pages[q.Path] = &page{Question: q, params: q.Params(), site: s}
	}
	s.ranks = sync.OnceValue(s.rankNames)
	for _, g := range s.games {
		g.arrange(questions, s.pages)
		s.addDashboard(g)
	}
	return s
}

func (s *site) rankNames() map[string]int {
	ranks := map[string]int{}
	for _, p := range s.pages {
		if param := cmp.Or(p.param("rarity"), p.param("quality")); param != nil && strings.HasSuffix(p.Path, "/unlucky") {
			for place, c := range choicesOf(param) {
				ranks[c.Name] = place
			}
		}
	}
	return ranks
}

func (s *site) routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { render(w, r, s.home()) })
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", htmlType)
		w.WriteHeader(http.StatusNotFound)
		_ = s.notFound().Render(r.Context(), w) // Only a client that has left can fail this.
	})
	for _, g := range s.games {
		mux.HandleFunc("GET /"+g.path, func(w http.ResponseWriter, r *http.Request) { render(w, r, s.hub(g)) })
		for _, p := range g.panels {
			mux.HandleFunc("POST /panel/"+p.path, func(w http.ResponseWriter, r *http.Request) { s.servePanel(w, r, p) })
		}
	}
	for path, p := range s.pages {
		mux.HandleFunc("GET /"+path, func(w http.ResponseWriter, r *http.Request) { s.servePage(w, r, p) })
		mux.HandleFunc("POST /answer/"+path, func(w http.ResponseWriter, r *http.Request) { s.serveAnswer(w, r, p) })
		mux.HandleFunc("POST /download/"+path, p.serveDownload)
		mux.HandleFunc("POST /output/"+path, p.serveOutput)
	}
	if s.pages[savePath] != nil {
		mux.HandleFunc("POST /player", s.servePlayer)
	}
	mux.HandleFunc("POST /sort/{game...}", serveSort)
	return mux
}

// href returns the address of a route, such as "fish/luck?luck=100".
func (s *site) href(route string) templ.SafeURL { return s.address(inLanguage(route, s.tag)) }

// address is href for a route that has its language already.
func (s *site) address(route string) templ.SafeURL {
	if s.static {
		return templ.SafeURL("#/" + route)
	}
	return templ.SafeURL("/" + route)
}

func (s *site) asset(name string) string {
	if s.static {
		return "assets/" + name
	}
	return "/assets/" + name
}

const htmlType = "text/html; charset=utf-8"

func render(w http.ResponseWriter, r *http.Request, c templ.Component) {
	// A page whose work ran out of time must still say so.
	send(w, r, htmlType, func(body io.Writer) error { return c.Render(context.WithoutCancel(r.Context()), body) })
}

// send replies with all that write writes, or else with its error.
func send(w http.ResponseWriter, r *http.Request, mediaType string, write func(io.Writer) error) {
	var body bytes.Buffer
	if err := write(&body); err != nil {
		refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", "no-store")
	_, _ = body.WriteTo(w) // Only a client that has left can fail this.
}

func refuse(w http.ResponseWriter, r *http.Request, err error) {
	status := http.StatusBadRequest
	if needsFullBuild(err) {
		status = http.StatusNotImplemented
	} else if errors.Is(err, heavy.ErrBusy) {
		status = http.StatusServiceUnavailable
	}
	http.Error(w, tr(r.Context(), "%s", err), status)
}
