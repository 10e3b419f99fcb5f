package web

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

const (
	// completeKey marks an address that holds every input: one that it lacks was
	// left empty, and is not filled from the player or a sample. Its value is the
	// version of the address's format.
	completeKey = "v"
	// linkVersion differs from 1 only in the defaults: see [question.Param.Former].
	linkVersion = "2"
	// argumentKey stands for a page's positional input, in a link from a page
	// that does not know its name.
	argumentKey = "_"
	// samplesKey lists the inputs that still show their samples, when a page is drawn again.
	samplesKey = "_samples"
	// ownKey marks an address that this browser made for its own player, who may have moved on since.
	ownKey = "_own"
)

// inputs returns the text inputs that an address stands for.
//
// The address always wins. If it is not complete, the player fills its gaps, and
// then the samples do: all of them for a bare address, and otherwise only those
// that are required or listed, since a sample may contradict an input.
func (p *page) inputs(query url.Values, pl player) url.Values {
	complete, values := query.Has(completeKey), url.Values{}
	bare := !query.Has(samplesKey)
	own := query.Has(ownKey)
	if !own && query.Has(playerParam) && query.Get(playerParam) != pl.mine.Get(playerParam) {
		pl = player{} // Someone else's code is not mixed with the visitor's inputs.
	}
	var unfilled []*question.Param
	for _, param := range p.params {
		texts, given := query[param.Name]
		if param.Positional && query.Has(argumentKey) {
			texts, given = query[argumentKey], true
		}
		switch bare = bare && !given; {
		case !isTyped(param):
		case own && p.role(param) != noRole:
			values[param.Name] = p.valueFor(pl, param)
		case !given && query.Get(completeKey) == "1":
			values[param.Name] = tidy(param, param.Former)
		case given || complete:
			values[param.Name] = tidy(param, texts)
		case param.Name == "enchant" && p.hasOtherRod(query, pl): // The player's enchant stays on their own rod.
		case p.role(param) != noRole:
			values[param.Name] = p.valueFor(pl, param)
		default:
			unfilled = append(unfilled, param)
		}
	}
	for _, param := range unfilled {
		listed := slices.Contains(strings.Split(query.Get(samplesKey), ","), param.Name)
		if (bare || listed || param.Required) && !p.isMoot(param, values) {
			values[param.Name] = tidy(param, param.Sample)
		}
	}
	maps.DeleteFunc(values, func(_ string, texts []string) bool { return len(texts) == 0 })
	return values
}

// hasOtherRod reports whether an address names a rod in place of the one that the player has in hand.
func (p *page) hasOtherRod(query url.Values, pl player) bool {
	rod := p.param("rod")
	if rod == nil || !query.Has(rod.Name) {
		return false
	}
	held := p.valueFor(pl, rod)
	return len(held) > 0 && !sameValues(held, tidy(rod, query[rod.Name]))
}

// showsSample reports whether an input holds its sample, which then gives way to the user's own inputs.
func (p *page) showsSample(param *question.Param, values url.Values) bool {
	return holdsSample(param, values) && !p.isMoot(param, values)
}

func holdsSample(param *question.Param, values url.Values) bool {
	return len(param.Sample) > 0 && slices.Equal(values[param.Name], tidy(param, param.Sample))
}

// isMoot reports whether the user has given an input that an input's sample gives way to.
func (p *page) isMoot(param *question.Param, values url.Values) bool {
	return slices.ContainsFunc(p.params, func(other *question.Param) bool {
		return slices.Contains(param.SampleUntil, other.Name) && len(values[other.Name]) > 0 && !holdsSample(other, values)
	})
}

// ignored returns the names in an address that the page has no use for.
func (p *page) ignored(query url.Values) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(query)), func(name string) bool {
		param := p.param(name)
		return query.Get(name) == "" || name == completeKey || name == languageKey || strings.HasPrefix(name, "_") || param != nil && isTyped(param)
	})
}

func isTyped(p *question.Param) bool {
	return p.Kind != question.FileKind && p.Kind != question.OutputKind
}

// tidy drops what is empty and turns names into ids, which outlast a renaming.
func tidy(p *question.Param, texts []string) []string {
	if len(texts) == 0 {
		return nil
	}
	if p.Repeated {
		texts = strings.Split(strings.Join(texts, ","), ",")
	}
	choices := choicesOf(p)
	var kept []string
	for _, text := range texts {
		text = strings.TrimSpace(text)
		if i := indexByName(choices, text); i >= 0 && !p.Search {
			text = choices[i].ID
		}
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// choicesOf returns an input's choices, with the id in place of a name that two share.
func choicesOf(p *question.Param) []question.Choice {
	if p.Choices == nil {
		return nil
	}
	choices := slices.Clone(p.Choices())
	uses, seen := map[string]int{}, map[string]bool{}
	for _, c := range choices {
		if !seen[c.ID] { // A choice may be listed under two headings.
			uses[c.Name]++
		}
		seen[c.ID] = true
	}
	for i, c := range choices {
		if c.Name == "" || uses[c.Name] > 1 {
			choices[i].Name = c.ID
		}
	}
	return choices
}

// completeRoute returns the route that opens a page on exactly these inputs.
func completeRoute(path string, values url.Values) string {
	return strings.TrimSuffix(path+"?"+completeKey+"="+linkVersion+"&"+values.Encode(), "&")
}

// linkRoute returns the route of a report's link. A terminal needs the player's
// code in it, but on the pages the player follows by itself.
func linkRoute(link report.Link) string {
	values := flagsOf(link)
	values.Del(playerParam)
	if link.Arg != "" {
		values.Set(argumentKey, link.Arg)
	}
	return strings.TrimSuffix(link.Path+"?"+values.Encode(), "?")
}

func flagsOf(link report.Link) url.Values {
	values := url.Values{}
	for name, value := range link.Flags {
		values.Set(name, value)
	}
	return values
}
