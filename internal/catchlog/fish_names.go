package catchlog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// A fishFinder matches whole names only: a fish need not be listed, so "Gar" may
// well not be the Alligator Gar.
type fishFinder struct {
	known map[string]*FishName // by key; it learns the log's own fish
	marks map[string]mutations // by the key of the word for each
}

// A markedFish is a name cell: a species, and any mutations written with it.
type markedFish struct {
	species *FishName
	mutations
}

func newFishFinder(g *fish.Game) *fishFinder {
	f := &fishFinder{known: map[string]*FishName{}, marks: map[string]mutations{}}
	data := g.Data()
	for _, s := range slices.Concat(data.Species, data.DatamineSpecies) {
		name := f.known[names.Key(s.ID)]
		if name == nil || name.ID != s.ID {
			name = &FishName{s.ID, s.Name}
		}
		f.known[names.Key(s.ID)] = name
		if f.known[names.Key(s.Name)] == nil {
			f.known[names.Key(s.Name)] = name
		}
	}
	for _, size := range []fish.Size{fish.Huge, fish.Tiny} {
		f.marks[string(size)] = mutations{size: size}
	}
	for _, colour := range data.Mutations {
		f.marks[names.Key(colour.Name)] = mutations{colour: &colour}
	}
	return f
}

// find reads "Carp", "Huge Golden Carp" or "Carp (Tiny)". A colour is taken off
// a listed fish only, since a new one may be named like the Rainbow Trout.
func (f *fishFinder) find(text string) (markedFish, error) {
	const longestName = 200
	if len(text) > longestName {
		return markedFish{}, message.Errorf("no name is %d characters long: shorten it", len(text))
	}
	words := strings.Fields(text)
	found := markedFish{}
	name := words
	// How many words to take off the start and the end, fewest first.
	for _, cut := range [...][2]int{{0, 0}, {1, 0}, {0, 1}, {2, 0}, {1, 1}, {0, 2}} {
		start, end := cut[0], len(words)-cut[1]
		if start >= end {
			continue
		}
		marks, ok := f.marksIn(slices.Concat(words[:start], words[end:]))
		if !ok {
			continue
		}
		if species := f.listed(strings.Join(words[start:end], " ")); species != nil {
			found = markedFish{species, marks}
			break
		}
		if marks.size != "" && marks.colour == nil {
			found.mutations, name = marks, words[start:end]
		}
	}
	if found.species == nil {
		found.species = f.unlisted(strings.Join(name, " "))
	}
	return found, nil
}

// marksIn reports whether the words are all mutations that one fish can have.
func (f *fishFinder) marksIn(words []string) (all mutations, ok bool) {
	for _, word := range words {
		mark, isMark := f.marks[names.Key(word)]
		both, clash := all.and(mark)
		if !isMark || clash != nil {
			return all, false
		}
		all = both
	}
	return all, true
}

func (f *fishFinder) listed(name string) *FishName {
	key := names.Key(name)
	for _, ending := range []string{"", "s", "es"} {
		if species := f.known[strings.TrimSuffix(key, ending)]; species != nil && species.ID != "" {
			return species
		}
	}
	return nil
}

func (f *fishFinder) unlisted(name string) *FishName {
	key := cmp.Or(names.Key(name), name)
	if f.known[key] == nil {
		f.known[key] = &FishName{Name: name}
	}
	return f.known[key]
}
