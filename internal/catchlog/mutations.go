package catchlog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// mutations are a size and a colour, either of which may be unset. Players call
// both mutations, and write them in either column or together: "Huge, Golden".
type mutations struct {
	size   fish.Size
	colour *fish.Mutation
}

func (m mutations) and(other mutations) (mutations, error) {
	both := mutations{cmp.Or(m.size, other.size), cmp.Or(m.colour, other.colour)}
	if other.size != "" && other.size != both.size || other.colour != nil && other.colour.ID != both.colour.ID {
		return both, message.Errorf("a fish has at most one size and one colour: remove the other")
	}
	return both, nil
}

// MeansNoMutation reports whether a word is one that players use for a fish with no size or colour.
func MeansNoMutation(word string) bool {
	return slices.Contains([]string{string(fish.Normal), fish.None, "no", "regular", "なし", "無し", "通常", "普通", "ノーマル"}, names.Key(word))
}

func mutationsIn(g *fish.Game, text string) (all mutations, err error) {
	var rest []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,;+/&\u00a0、・", r) }) {
		switch key := names.Key(word); {
		case key == string(fish.Huge), key == string(fish.Tiny):
			if all, err = all.and(mutations{size: fish.Size(key)}); err != nil {
				return all, err
			}
		case key != "and" && !MeansNoMutation(word):
			rest = append(rest, word)
		}
	}
	if len(rest) == 0 {
		return all, nil
	}
	colour, err := g.Mutation(strings.Join(rest, " "))
	if err != nil {
		return all, message.Errorf("it is neither a size (normal, huge or tiny) nor a colour: %w", err)
	}
	all.colour = &colour
	return all, nil
}
