// Package explain is the glossary: each mechanic of both games in words, with
// figures that the engine works out as it is asked.
package explain

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/mods"
	"github.com/creel-calc/creel/internal/question/shared/overrides"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

// A topic is an entry of the glossary before its figures are worked out.
type topic struct {
	id             string
	title, summary message.Text
	// terms are the headings that other pages give it, and players' own words for it.
	terms []string
	// names lists the things in the game that it covers, and lookUp is the question that tells more of one.
	names      func() []string
	lookUp     string
	related    []string // ids
	source     message.Text
	confidence message.Text
	explore    []report.Link

	// One of these writes the rule and its figures.
	webfishing func(*report.Section, *webfishing.Game) error
	fish       func(*report.Section, *fish.Game) error
}

func (t topic) spellings() []string {
	return slices.Concat([]string{t.id, string(t.title)}, t.terms, pageTerms(t.id))
}

// namesIn returns a topic's names from one of a game's tables.
func namesIn[Game, Row any](game func() Game, table func(Game) []Row, name func(Row) string) func() []string {
	return func() (all []string) {
		for _, row := range table(game()) {
			all = append(all, name(row))
		}
		return all
	}
}

func topics() []topic { return slices.Concat(webfishingTopics(), fishTopics()) }

func webfishingTopics() []topic {
	return slices.Concat(catchTopics(), priceTopics(), eventTopics(), progressTopics(), gearTopics(), goalTopics())
}

func fishTopics() []topic {
	return slices.Concat(weightTopics(), earningTopics(), buildTopics(), fishProgressTopics(), ruleSetTopics())
}

// underHeading returns the topics of a heading that spans a whole game, or nil.
func underHeading(term string) []topic {
	switch names.Key(term) {
	case "mechanicsglossary", "questions", "webfishing":
		return webfishingTopics()
	case "statsfornerdsmathengine", "statsfornerds", "mathengine":
		return fishTopics()
	case "glossary":
		return topics()
	}
	return nil
}

// Question returns `creel explain`.
func Question() question.Question {
	return question.New(question.About{
		Path: "explain", Title: "Glossary", Summary: "How a mechanic works, with its figures and its source",
		Help:     "The entry that fits the term best comes first, then any others. With no term, this lists them all.",
		Examples: []string{"creel explain", "creel explain ripple", "creel explain big catch", "creel explain size value bands --format wiki"},
	}, func(f *question.Form) question.Func[*answer] {
		term := f.Text("term", "a heading of the glossary, or an everyday word").Positional().Search().Choices(func() []question.Choice {
			return lists.Map(topics(), func(t topic) question.Choice { return question.Choice{ID: t.id, Name: string(t.title)} })
		})
		mods, overrides := mods.Declare(f), overrides.Declare(f)
		load := games{
			sync.OnceValues(func() (*webfishing.Game, error) { return mods.Game(overrides.Webfishing) }),
			sync.OnceValues(func() (*fish.Game, error) { return overrides.Fish(fish.Default()) }),
		}
		return func(context.Context) (*answer, error) {
			found, err := question.Resolve(term, search)
			if err != nil {
				return nil, err
			}
			a := &answer{index: term.Get() == ""}
			for _, t := range found {
				e, err := write(t, load)
				if err != nil {
					return nil, message.Errorf("%s: %w", t.title, err)
				}
				a.Entries = append(a.Entries, e)
			}
			return a, nil
		}
	})
}

// search returns every topic that has the term's words or, failing that, its letters.
func search(term string) ([]topic, error) {
	if term == "" {
		return topics(), nil
	}
	if found := underHeading(term); found != nil {
		return found, nil
	}
	// Part of a thing's name counts only if no entry's own words fit.
	for _, fits := range []struct{ words, name func(string, ...string) bool }{
		{names.ContainsWords, isName}, {names.ContainsWords, names.ContainsWords}, {names.Contains, isName}, {names.Contains, names.Contains},
	} {
		var named, others []topic
		for _, t := range topics() {
			switch {
			case names.Key(term) == names.Key(t.id), names.Key(term) == names.Key(string(t.title)):
				named = append(named, t)
			case names.Key(term) == "":
			case fits.words(term, t.spellings()...):
				others = append(others, t)
			case t.names != nil && fits.name(term, t.names()...):
				others = append(others, t.about(term))
			}
		}
		slices.SortStableFunc(others, func(a, b topic) int { return cmp.Compare(a.distance(term), b.distance(term)) })
		if found := slices.Concat(named, others); len(found) > 0 {
			return found, nil
		}
	}
	if found := searchTranslations(term); len(found) > 0 {
		return found, nil
	}
	var known []string
	for _, t := range topics() {
		known = slices.Concat(known, t.spellings(), strings.Fields(string(t.title)))
	}
	if nearest, ok := names.Nearest(term, known); ok {
		return nil, message.Errorf("unknown term %.60q: did you mean %q?", term, strings.ToLower(nearest))
	}
	return nil, message.Errorf(`unknown term %.60q: {"creel explain"} lists them`, term)
}

func isName(term string, all ...string) bool {
	return slices.ContainsFunc(all, func(name string) bool { return names.Key(name) == names.Key(term) })
}

// distance is least for a topic with the term in its title, and then for the one
// that covers a thing of that name among the fewest others.
func (t topic) distance(term string) int {
	switch {
	case names.ContainsWords(term, string(t.title)):
		return 0
	case t.names != nil && isName(term, t.names()...):
		return len(t.names())
	}
	return math.MaxInt
}

// searchTranslations returns the topics that have the term in their title, and then in their summary, in any language.
func searchTranslations(term string) []topic {
	var named, titled, others []topic
	for _, tag := range language.Tags() {
		c, _ := language.Catalog(tag) // One that cannot be read has no words to find.
		for _, t := range topics() {
			switch title := string(c[t.title]); {
			case names.Key(term) == "":
			case names.Key(title) == names.Key(term):
				named = append(named, t)
			case names.Contains(term, title):
				titled = append(titled, t)
			case names.Contains(term, string(c[t.summary])):
				others = append(others, t)
			}
		}
	}
	return slices.Concat(named, titled, others)
}

// about returns the topic with a link to one of the things that it covers.
func (t topic) about(name string) topic {
	if t.lookUp != "" {
		t.explore = append([]report.Link{try("Look it up", t.lookUp, name)}, t.explore...)
	}
	return t
}

// games loads each game when an entry first needs it.
type games struct {
	webfishing func() (*webfishing.Game, error)
	fish       func() (*fish.Game, error)
}

func write(t topic, load games) (entry, error) {
	section := &report.Section{}
	if t.fish != nil {
		game, err := load.fish()
		if err == nil {
			err = t.fish(section, game)
		}
		return newEntry(t, "fish", section), err
	}
	game, err := load.webfishing()
	if err == nil {
		err = t.webfishing(section, game)
	}
	return newEntry(t, "webfishing", section), err
}

// try links to a question. flags alternate names and values.
func try(text message.Text, path, arg string, flags ...string) report.Link {
	link := report.Link{Text: message.New(text), Path: path, Arg: arg, Flags: map[string]string{}}
	for pair := range slices.Chunk(flags, 2) {
		link.Flags[pair[0]] = pair[1]
	}
	return link
}
