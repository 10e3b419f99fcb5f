package explain

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/report"
)

func ruleSetTopics() []topic {
	return []topic{{
		id: "rule-sets", title: "The three rule sets", summary: "The sources on Fish! disagree, so each is kept as a rule set of its own.",
		terms:   []string{"Credits & Disclaimer", "engine accuracy", "documented", "appraiser", "datamine", "sources"},
		related: []string{"sine-curve", "mutations", "luck-engine"}, source: fishSources, fish: ruleSets,
		confidence: "the few real catches on record favour the game's own data; what patches have changed since is unknown",
		explore:    []report.Link{try("One catch under all three", "fish/appraise", "alligator_gar", "weight", "45", "rules", "datamine")},
	}}
}

func ruleSets(s *report.Section, g *fish.Game) error {
	s.Say("{--rules documented} is what the Fish! Appraiser's page says, and {--rules appraiser} is what its calculator works out, which is not always the same. " +
		"Both were fitted to remarks by the developers, TrickForge, and to catches that players reported.")
	s.Say("{--rules datamine} is the game's own data, a month older than that page. Only it says which species bites, so money by the hour rests on it.")
	return byRules(s, g, "Rule set", []report.Cell{report.Words("Wait at no attraction"), report.Words("A Huge's price")}, func(rules *fish.Rules) ([]report.Cell, error) {
		set := rules.Constants()
		return []report.Cell{report.Seconds(set.WaitSeconds), report.Times(set.HugePrice)}, nil
	})
}
