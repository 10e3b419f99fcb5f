package explain

import (
	"slices"
	"strings"
	"testing"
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
