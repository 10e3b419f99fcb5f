package explain_test

import (
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/question/explain"
)

// The names are the pages' titles, all that they offer to pick, and the labels of the inputs that describe a player or a build.
func TestEveryNameOnThePagesIsFound(t *testing.T) {
	used := []string{"double hook", "journal", "enchant", "quest", "achievement", "payback", "player code"}
	for _, q := range catalog.Questions() {
		used = append(used, string(q.Title))
		for _, p := range q.Params() {
			if p.Group.Subject != question.AboutQuestion {
				used = append(used, string(p.Label))
			}
			if p.Choices != nil && !slices.Contains([]string{"sort", "goal", "era", "encoding"}, p.Name) {
				for _, choice := range p.Choices() {
					used = append(used, choice.Name)
				}
			}
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(used))) {
		if !explain.Finds(name) {
			t.Errorf("the glossary does not find %q: add it to an entry's terms", name)
		}
	}
}
