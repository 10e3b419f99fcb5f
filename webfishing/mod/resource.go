package mod

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/message"
)

const itemScript = "item_resource.gd"

// readResource reads a .tres file. The error is errNoFish if it is not an item.
func readResource(file File) (item, error) {
	sections, err := godot.ParseResource(file.Data)
	if errors.Is(err, godot.ErrNotResource) {
		return item{}, message.Errorf("%s: %w", file.Name, err)
	} else if err != nil {
		return item{}, message.Errorf("%s would not load in the game: %w", file.Name, err)
	}
	external := map[float64]string{}
	var pairs []godot.Pair
	for _, section := range sections {
		switch section.Tag {
		case "ext_resource":
			external[section.Attributes["id"].Whole()] = section.Attributes["path"].Text
		case "resource":
			pairs = append(pairs, section.Pairs...)
		}
	}
	pathOf := func(pair godot.Pair, key string) string {
		if pair.Key != key || pair.Value.Kind != godot.External {
			return ""
		}
		return external[pair.Value.Number]
	}
	script := slices.IndexFunc(pairs, func(pair godot.Pair) bool { return strings.HasSuffix(pathOf(pair, "script"), itemScript) })
	if script < 0 {
		return item{}, errNoFish
	}
	it := newItem(file.Name)
	it.path, it.resourceID = file.Name, stem(file.Name)
	if lost := pairs[script]; lost.StrayLine != 0 {
		it.refuse("%s, and without its script it is not an item", strayText(lost))
	}
	for i, pair := range pairs {
		if id, _, ok := splitModPath(pathOf(pair, "icon")); ok {
			it.modID = id
		}
		it.take(pair, i < script)
	}
	return it, nil
}

// take sets a property as the engine would, or warns that it would not.
func (it *item) take(pair godot.Pair, beforeScript bool) {
	properties := it.properties()
	i := slices.IndexFunc(properties, func(p property) bool { return p.key == pair.Key })
	switch {
	case pair.StrayLine != 0:
		it.warn(`In the game, %s. Look for a decimal comma, a "#" comment or an unescaped quote.`, strayText(pair))
	case i < 0:
		if meant, ok := misspelt(pair.Key, properties); ok {
			it.warn("The game ignores %q on line %d: did you mean %s?", pair.Key, pair.Line, meant)
		}
	case beforeScript:
		it.warn("The game drops %s on line %d, as it comes before the script line: move it below.", pair.Key, pair.Line)
	default:
		it.set(properties[i], pair)
	}
}

func (it *item) set(p property, pair godot.Pair) {
	switch value := pair.Value; {
	case p.text != nil && value.Kind == godot.String:
		*p.text = value.Text
		if p.text == &it.name {
			it.garbled = value.Windows1252
		}
	case p.number != nil && value.Kind == godot.Number:
		*p.number = value.Number
		it.statesSellValue = it.statesSellValue || p.key == sellValueKey
	case p.truth != nil && value.Kind == godot.Bool:
		*p.truth = value.Bool
	case p.truth != nil && value.Kind == godot.Number:
		*p.truth = value.Number != 0
	case it.broken: // One reason is enough.
	case p.text != nil:
		it.refuse(`%s on line %d must be text in "quotes"`, p.key, pair.Line)
	case p.number != nil:
		it.refuse("%s on line %d must be a number, without quotes", p.key, pair.Line)
	default:
		it.refuse("%s on line %d must be true or false, without quotes", p.key, pair.Line)
	}
}

func strayText(pair godot.Pair) string {
	return fmt.Sprintf("stray text on line %d swallows %.40q on line %d", pair.StrayLine, pair.Key, pair.Line)
}

// misspelt allows only a slip or two, as an item has many keys that are of no concern here.
func misspelt(key string, properties []property) (meant string, ok bool) {
	const lettersPerSlip = 5
	for _, p := range properties {
		slips := min(2, len(p.key)/lettersPerSlip)
		if len(key) <= len(p.key)+slips && edlib.OSADamerauLevenshteinDistance(strings.ToLower(key), p.key) <= slips {
			return p.key, true
		}
	}
	return "", false
}
