package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report/terminal"
)

func ids(found []topic) []string {
	var ids []string
	for _, t := range found {
		ids = append(ids, t.id)
	}
	return ids
}

func TestTermsFindEveryEntryThatFits(t *testing.T) {
	for term, want := range map[string]string{
		"Quality (Normal → Alpha)":    "quality",
		"The quality roll":            "quality-roll",
		"quality":                     "quality quality-roll",
		"Loot weight & weight stacks": "loot-weight",
		"SCRATCH OFF":                 "scratch-offs",
		"scratchoffs":                 "scratch-offs",
		"big catch":                   "sine-curve ceiling-effect floor-effect",
		"tier":                        "fish-tier camp-tiers",
		"huge":                        "size-prefixes mutations",
		"xp":                          "player-rank cycle-time",
		"relic":                       "enchanting luck-engine",
		"Mossy Relic":                 "enchanting fish-species",
		"Sparkling Lure":              "lures fish-tier",
		"quest":                       "achievements player-rank",
		"muta":                        "mutations",
		`2. The "Ceiling Effect" (Negative Penalties)`: "ceiling-effect",
		"The Hardware Cap": "hardware-cap",
	} {
		found, err := search(term)
		if got := strings.Join(ids(found), " "); got != want || err != nil {
			t.Errorf("%q found %q, %v; want %q", term, got, err, want)
		}
	}
	for term, want := range map[string]string{"riple": `did you mean "ripple"?`, "?!": "lists them", "zzzzzz": "lists them"} {
		if _, err := search(term); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", term, err, want)
		}
	}
}

// The headings are those of the wiki's Quality page, the mechanics glossary and the Fish! Appraiser's page.
func TestPublishedHeadingsAreTerms(t *testing.T) {
	for id, headings := range map[string][]string{
		"quality":          {"Quality", "Qualities", "Sale price", "Quality sale price multipliers", "Quality (Normal → Alpha)", "Mechanics glossary"},
		"quality-roll":     {"Bait quality chances", "Technical", "The quality roll"},
		"ripple":           {"Ripple", "Duration"},
		"size-value-bands": {"Size value bands"},
		"size-prefixes":    {"Size prefixes"},
		"loot-weight":      {"Loot weight & weight stacks"},
		"fish-tier":        {"Fish tier"},
		"junk-roll":        {"Junk roll"},
		"treasure-roll":    {"Treasure roll"},
		"rain-ratchet":     {"Rain ratchet", "Cloud duration"},
		"void-portal":      {"Void portal", "Portal duration"},
		"meteor-strike":    {"Meteor strike", "Duration"},
		"reel-minigame":    {"Reel minigame"},
		"player-rank":      {"Player rank"},
		"camp-tiers":       {"Camp tiers"},
		"favored-sell":     {"Favored sell", "Favored-item sale bonus"},
		"shop-rotation":    {"Shop rotation"},
		"scratch-offs":     {"Scratch-offs", "Questions"},
		"sine-curve":       {"1. The Core Equation (Sine Curve)", "Resulting Percentile", "Specific Roll Weight", "Weight Range"},
		"ceiling-effect":   {`2. The "Ceiling Effect" (Negative Penalties)`, "True 0% to 100% Range", "True Max"},
		"floor-effect":     {`3. The "Floor Effect" (Positive Buffs)`, "True Min"},
		"reverse-algebra":  {"4. Reverse-Algebra (Solving for True Stats)", "> STATS_FOR_NERDS // Math Engine"},
		"economy-engine":   {"5. The Economy Engine (Solving True Prices)", "Base Sell Range"},
		"hardware-cap":     {"6. The Hardware Cap (Rod Weight Limits)", "Hardware Physical Limits"},
		"mutations":        {"7. Mutation Mechanics (Tiny & Huge)"},
		"luck-engine":      {"8. The Luck Engine (Exponential Scaling)", "Luck & Drop Rate Analyzer", "Expected Catch Yields", "Rarity Probabilities", "The Scale Factors"},
		"cycle-time":       {"9. Cycle Time & Expected Yields", "XP Efficiency & Farm Forecaster", "Cycle Visualizer (Average)", "XP / Hour", "Perfect XP"},
		"scrap":            {"Scrap Loot Simulator", "Drop Rate", "Simulated Results"},
		"rule-sets":        {"Credits & Disclaimer", "Engine Accuracy"},
	} {
		for _, heading := range headings {
			if found, err := search(heading); !slices.Contains(ids(found), id) {
				t.Errorf("%q found %v, %v; want %s among them", heading, ids(found), err, id)
			}
		}
	}
}

func TestEntriesLeadToEachOther(t *testing.T) {
	for _, topic := range topics() {
		if found, err := search(topic.id); err != nil || found[0].id != topic.id {
			t.Errorf("%s found %v, %v", topic.id, ids(found), err)
		}
		for _, id := range topic.related {
			if !slices.Contains(ids(topics()), id) {
				t.Errorf("%s points to %s, which is no entry", topic.id, id)
			}
		}
	}
}

func TestEveryEntryFitsOneScreen(t *testing.T) {
	for _, topic := range topics() {
		answer, err := Question().Ask(t.Context(), question.Request{Text: map[string][]string{"term": {topic.id}}})
		if err != nil {
			t.Fatal(err)
		}
		var screen strings.Builder
		if err := terminal.WriteBrief(&screen, question.Describe(answer), 80); err != nil {
			t.Fatal(err)
		}
		if lines := strings.Count(screen.String(), "\n"); lines > 35 && topic.id != "lures" { // That one is a table to look lures up in.
			t.Errorf("%s has %d lines:\n%s", topic.id, lines, &screen)
		}
	}
}
