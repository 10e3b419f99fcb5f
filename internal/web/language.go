package web

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

const (
	// languageKey holds the language in an address.
	languageKey = "lang"
	// languageHeader holds the script's choice, which has already taken the address into account.
	languageHeader = "Creel-Language"
)

// inEachLanguage gives each request to a site in its reader's language, which it builds on first use.
func inEachLanguage(questions []question.Question, static bool, routes func(*site) http.Handler) http.Handler {
	var handlers sync.Map
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tag := languageOf(r)
		catalog, err := language.Catalog(cmp.Or(tag, language.English))
		if err != nil {
			refuse(w, r, err)
			return
		}
		handler, built := handlers.Load(tag)
		if !built {
			handler, _ = handlers.LoadOrStore(tag, routes(newSite(questions, static, tag, catalog)))
		}
		w.Header().Add("Vary", "Accept-Language")
		handler.(http.Handler).ServeHTTP(w, r.WithContext(message.WithCatalog(r.Context(), catalog)))
	})
}

// languageOf returns the tag that a request's links carry. It is empty for English that nobody chose.
func languageOf(r *http.Request) string {
	if chosen := cmp.Or(r.Header.Get(languageHeader), r.URL.Query().Get(languageKey)); language.Offers(chosen) {
		return language.Match(chosen)
	}
	if tag := language.Match(r.Header.Get("Accept-Language")); tag != language.English {
		return tag
	}
	return ""
}

// inLanguage returns a route that opens in a language.
func inLanguage(route, tag string) string {
	switch {
	case tag == "":
		return route
	case strings.Contains(route, "?"):
		return route + "&" + languageKey + "=" + tag
	}
	return route + "?" + languageKey + "=" + tag
}

func (s *site) shownTag() string { return cmp.Or(s.tag, language.English) }

// language is that of the page's form and answer, which for WEBFISHING stay in English.
func (p *page) language() message.Catalog {
	return p.Language(message.WithCatalog(context.Background(), p.site.catalog))
}

// speaking returns the context in which to draw the page's own parts.
func (p *page) speaking(ctx context.Context) context.Context {
	return message.WithCatalog(ctx, p.language())
}

// tagAt returns the language of what lies inside the shell at a path.
func (s *site) tagAt(path string) string {
	if p := s.pages[path]; p != nil && p.language() == nil {
		return language.English
	}
	return s.shownTag()
}

// shownChoices returns an input's choices with their words translated. The names
// of fish and gear are in no catalog, and so stay as the game shows them.
func (p *page) shownChoices(param *question.Param) []question.Choice {
	choices, catalog := choicesOf(param), p.language()
	for i, c := range choices {
		choices[i].Name = message.Prose(c.Name).In(catalog)
	}
	return choices
}

// indexByName finds a choice by its name in any language, since a form may outlast a switch.
func indexByName(choices []question.Choice, name string) int {
	if i := slices.IndexFunc(choices, func(c question.Choice) bool { return c.Name == name || c.ID == name }); i >= 0 || len(choices) == 0 || name == "" {
		return i
	}
	for _, tag := range language.Tags() {
		catalog, _ := language.Catalog(tag) // One that cannot be read has no names to find.
		if i := slices.IndexFunc(choices, func(c question.Choice) bool { return string(catalog[message.Text(c.Name)]) == name }); i >= 0 {
			return i
		}
	}
	return -1
}
