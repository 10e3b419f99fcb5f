package fish

import (
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
)

// findFish finds a species in either list, so that a name means one fish under
// every rule set. Use listedAs for a rule set's figures.
func findFish(g *fish.Game, name string) (fish.Species, error) {
	all := allFish(g)
	find := func(name string) (fish.Species, error) {
		return names.Find("fish", name, all, func(s fish.Species) []string { return []string{s.ID, s.Name} })
	}
	species, err := find(name)
	typed := strings.Fields(name)
	for marks := 1; err != nil && marks < min(3, len(typed)) && isMutation(g, typed[marks-1]); marks++ {
		if plain, restErr := find(strings.Join(typed[marks:], " ")); restErr == nil {
			return species, message.Errorf("name the fish alone, as %q: a size goes in {--size}, and a colour in {--mutation}", plain.Name)
		}
	}
	return species, err
}

// allFish lists the species of both lists.
func allFish(g *fish.Game) []fish.Species {
	data := g.Data()
	all := data.Species
	for _, s := range data.DatamineSpecies {
		if !slices.ContainsFunc(data.Species, func(t fish.Species) bool { return t.ID == s.ID }) {
			all = append(all, s)
		}
	}
	return all
}

func isMutation(g *fish.Game, word string) bool {
	_, err := g.Mutation(word)
	return err == nil || slices.Contains(words(fish.Huge, fish.Tiny), names.Key(word))
}

// matching returns the rows whose id or name holds a field's text. If there are
// none, it returns what a misspelling or a plural names, or a suggestion.
func matching[T any](kind message.Text, field *question.Field[string], rows []T, spellings func(T) []string) ([]T, error) {
	found := slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return !names.Contains(field.Get(), spellings(row)...) })
	if len(found) > 0 {
		return found, nil
	}
	row, err := names.Find(kind, field.Get(), rows, spellings)
	return []T{row}, field.Blame(err)
}

// isWholeName reports whether typed is all of a name, singular or plural, and not just part of it.
func isWholeName(typed, name string) bool {
	return names.ContainsWords(typed, name) && names.ContainsWords(name, typed)
}

// listedAs returns a species as a rule set lists it: with no figures if it does not.
func listedAs(rules *fish.Rules, s fish.Species) fish.Species {
	if listed, err := rules.Species(s.ID); err == nil && listed.ID == s.ID {
		return listed
	}
	return fish.Species{ID: s.ID, Name: s.Name, Rarity: s.Rarity}
}

// unsellable reports whether the game's own list says that no shop buys a species.
func unsellable(s fish.Species) bool { return s.Live && !s.Sellable }

// rarityName returns a rarity's name from its id.
func rarityName(rules *fish.Rules, id string) string {
	if rarity, err := rules.Rarity(id); err == nil {
		return rarity.Name
	}
	return id
}

// noteWikiWeights warns of weights that are only what players saw.
func noteWikiWeights(f *question.Form, s fish.Species) {
	if s.Source == "wiki" {
		f.Note("The weights of %s are extremes that players saw, and may be of Tiny or Huge fish.", s.Name)
	}
}

// sizeField declares --size. Read it with sizeOf.
func sizeField(f *question.Form, help message.Text) *question.Field[string] {
	return f.Text("size", help).OneOf(words(fish.Normal, fish.Huge, fish.Tiny)...).Default(string(fish.Normal))
}

func sizeOf(field *question.Field[string]) (fish.Size, error) {
	if catchlog.MeansNoMutation(field.Get()) {
		return fish.Normal, nil
	}
	size, err := question.Word(field)
	return fish.Size(size), err
}

// mutationField declares --mutation. Read it with colourOf.
func mutationField(f *question.Form, help message.Text) *question.Field[string] {
	return f.Text("mutation", help).Choices(mutationChoices).Default(fish.None)
}

// colourOf returns the colour named. Players call the sizes mutations too.
func colourOf(g *fish.Game, field *question.Field[string]) (fish.Mutation, error) {
	for _, size := range words(fish.Huge, fish.Tiny) {
		if isWholeName(field.Get(), size) {
			return fish.Mutation{}, field.Errorf("%s is a size, which a fish can have beside a colour: give {--size %s}", title(size), size)
		}
	}
	if catchlog.MeansNoMutation(field.Get()) {
		return g.Mutation(fish.None)
	}
	return question.Resolve(field, g.Mutation)
}

// mostKg is far beyond any fish.
const mostKg = 1e8

// kgField declares a weight.
func kgField(f *question.Form, name string, help message.Text) *question.Field[float64] {
	return f.Number(name, help).Range(0, mostKg).Unit("kg")
}
