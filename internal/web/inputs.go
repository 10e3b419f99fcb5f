package web

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

const (
	// completeKey marks an address that holds every input: one that it lacks was
	// left empty, and is not filled from what the browser remembers. Its value
	// is the version of the address's format.
	completeKey = "v"
	// argumentKey stands for a page's positional input, in a link from a page
	// that does not know its name.
	argumentKey = "_"
	// rememberedHeader holds the browser's remembered inputs, as a query.
	rememberedHeader = "Creel-Remembered"
)

// inputs returns the text inputs that a request for the page stands for.
//
// The address always wins. If it is not complete, what the browser remembers
// fills its gaps, and then the samples do: all of them for a bare address, and
// otherwise only those that are required, since a sample may contradict an input.
func (p *page) inputs(r *http.Request) url.Values {
	query := r.URL.Query()
	for _, param := range p.params {
		if param.Positional && query.Has(argumentKey) {
			query[param.Name] = query[argumentKey]
		}
	}
	remembered, _ := url.ParseQuery(r.Header.Get(rememberedHeader)) // What cannot be read is forgotten.
	bare := !slices.ContainsFunc(p.params, func(param *question.Param) bool { return query.Has(param.Name) })
	values := url.Values{}
	for _, param := range p.params {
		if !isTyped(param) {
			continue
		}
		texts := query[param.Name]
		switch {
		case query.Has(param.Name), query.Has(completeKey):
		case p.remembers(param) && remembered.Has(param.Name):
			texts = remembered[param.Name]
		case param.Name == newGameParam && remembered.Has(playerParam):
		case bare, param.Required:
			texts = param.Sample
		}
		if texts = tidy(param, texts); len(texts) > 0 {
			values[param.Name] = texts
		}
	}
	return values
}

// ignored returns the names in an address that the page has no use for.
func (p *page) ignored(query url.Values) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(query)), func(name string) bool {
		param := p.param(name)
		return query.Get(name) == "" || name == completeKey || name == argumentKey || param != nil && isTyped(param)
	})
}

func isTyped(p *question.Param) bool {
	return p.Kind != question.FileKind && p.Kind != question.OutputKind
}

// remembers reports whether an input describes the player rather than the
// question, and so follows them from page to page.
func (p *page) remembers(param *question.Param) bool {
	switch param.Group.Subject {
	case question.AboutPlayer:
		return isTyped(param)
	case question.AboutBuild:
		return !p.takesStats() && param.Name != "spot"
	}
	return param.Name == "own"
}

// takesStats reports whether the page takes a build only in place of typed stats.
func (p *page) takesStats() bool { return p.param("luck") != nil || p.param("big-catch") != nil }

// tidy drops what is empty and turns names into ids, which outlast a renaming.
func tidy(p *question.Param, texts []string) []string {
	if p.Repeated {
		texts = strings.Split(strings.Join(texts, ","), ",")
	}
	choices := choicesOf(p)
	var kept []string
	for _, text := range texts {
		text = strings.TrimSpace(text)
		if i := slices.IndexFunc(choices, func(c question.Choice) bool { return c.Name == text }); i >= 0 {
			text = choices[i].ID
		}
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// choicesOf returns an input's choices, with the id in place of a name that
// could not be typed back: one that two share, or that a list would split.
func choicesOf(p *question.Param) []question.Choice {
	if p.Choices == nil {
		return nil
	}
	choices := slices.Clone(p.Choices())
	uses := map[string]int{}
	for _, c := range choices {
		uses[c.Name]++
	}
	for i, c := range choices {
		if c.Name == "" || uses[c.Name] > 1 || p.Repeated && strings.Contains(c.Name, ",") {
			choices[i].Name = c.ID
		}
	}
	return choices
}

// completeRoute returns the route that opens a page on exactly these inputs.
func completeRoute(path string, values url.Values) string {
	return strings.TrimSuffix(path+"?"+completeKey+"=1&"+values.Encode(), "&")
}

// linkRoute returns the route of a report's link. The player goes along with it.
func (s *site) linkRoute(link report.Link, from url.Values) string {
	values := url.Values{}
	for name, value := range link.Flags {
		values.Set(name, value)
	}
	if link.Arg != "" {
		values.Set(argumentKey, link.Arg)
	}
	if target := s.pages[link.Path]; target != nil && target.param(playerParam) != nil && from.Has(playerParam) {
		values[playerParam] = from[playerParam]
	}
	return strings.TrimSuffix(link.Path+"?"+values.Encode(), "?")
}
