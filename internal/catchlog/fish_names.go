package catchlog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/names"
)

// fishFinder matches whole names only: a fish need not be listed, so "Gar" may
// well not be the Alligator Gar.
func fishFinder(g *fish.Game) func(string) (*FishName, error) {
	const longestName = 200
	known, data := map[string]*FishName{}, g.Data()
	for _, s := range slices.Concat(data.Species, data.DatamineSpecies) {
		name := known[names.Key(s.ID)]
		if name == nil || name.ID != s.ID {
			name = &FishName{s.ID, s.Name}
		}
		known[names.Key(s.ID)] = name
		if known[names.Key(s.Name)] == nil {
			known[names.Key(s.Name)] = name
		}
	}
	return func(text string) (*FishName, error) {
		if len(text) > longestName {
			return nil, fmt.Errorf("no name is %d characters long: shorten it", len(text))
		}
		key := cmp.Or(names.Key(text), text)
		for _, ending := range []string{"", "s", "es"} {
			if name := known[strings.TrimSuffix(key, ending)]; name != nil && (ending == "" || name.ID != "") {
				return name, nil
			}
		}
		known[key] = &FishName{Name: strings.Join(strings.Fields(text), " ")}
		return known[key], nil
	}
}

// mutations are a size and a colour, either of which may be unset. Players call
// both mutations, and write them in either column or together: "Huge, Golden".
type mutations struct {
	size   fish.Size
	colour *fish.Mutation
}

func (m mutations) and(other mutations) (mutations, error) {
	both := mutations{cmp.Or(m.size, other.size), cmp.Or(m.colour, other.colour)}
	if other.size != "" && other.size != both.size || other.colour != nil && other.colour.ID != both.colour.ID {
		return both, errors.New("a fish has at most one size and one colour: remove the other")
	}
	return both, nil
}

func mutationsIn(g *fish.Game, text string) (all mutations, err error) {
	var rest []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,;+/&\u00a0", r) }) {
		switch key := names.Key(word); key {
		case string(fish.Huge), string(fish.Tiny):
			if all, err = all.and(mutations{size: fish.Size(key)}); err != nil {
				return all, err
			}
		case string(fish.Normal), fish.None, "no", "regular", "and":
		default:
			rest = append(rest, word)
		}
	}
	if len(rest) == 0 {
		return all, nil
	}
	colour, err := g.Mutation(strings.Join(rest, " "))
	if err != nil {
		return all, fmt.Errorf("not a size (normal, huge or tiny), and an %w", err)
	}
	all.colour = &colour
	return all, nil
}
