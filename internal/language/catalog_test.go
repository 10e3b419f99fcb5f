package language_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/question/fish"
)

var (
	tidy       = flag.Bool("tidy", false, "sort each catalog, and drop the messages that are no longer used")
	showPlaces = flag.Bool("places", false, "say where each missing message is used")
)

const howToTidy = `run "go test ./internal/language -tidy"`

// onlyWebfishing matches the files whose messages no Fish! player meets. A catalog may have them, but need not.
var onlyWebfishing = regexp.MustCompile(`webfishing|^internal/(godot|hour|offers|collection|wfplan|history|watch|steam|web/live|cli/watch|question/shared/mods/read)`)

// needed returns each message that a Fish! player can meet, with a place where it is used.
func needed(t *testing.T) map[message.Text]string {
	places := map[message.Text]string{}
	for _, u := range sourceUses(t) {
		if !onlyWebfishing.MatchString(u.place) && places[u.format] == "" {
			places[u.format] = u.place
		}
	}
	for _, q := range catalog.Questions() {
		if !strings.HasPrefix(q.Path, "webfishing/") {
			for _, p := range q.Params() {
				places[p.Label] = "the label of " + p.String()
				// A short list is of words, such as the weathers, where a long one is of the game's names.
				if p.Choices != nil && !p.Repeated && len(p.Choices()) <= 5 {
					places[message.Text(p.Name)] = "the error for an unknown choice of " + p.String()
					for _, c := range p.Choices() {
						places[message.Text(cmp.Or(c.Name, c.ID))] = "a choice of " + p.String()
					}
				}
			}
		} else { // The first page and the help list them.
			places[q.Title], places[q.Summary] = q.Path, q.Path
		}
	}
	for _, words := range fish.Prose() {
		places[message.Text(words)] = "the Fish! tables"
	}
	return places
}

func TestCatalogs(t *testing.T) {
	places, known := needed(t), map[message.Text]bool{}
	for _, u := range sourceUses(t) {
		known[u.format] = true
	}
	unused := func(english, _ message.Text) bool { return !known[english] && places[english] == "" }
	for _, tag := range language.Tags()[1:] {
		c, err := language.Catalog(tag)
		if err != nil {
			t.Fatal(err)
		}
		if *tidy {
			maps.DeleteFunc(c, unused)
			if err := os.WriteFile(tag+".json", stored(c), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if !bytes.Equal(bytes.ReplaceAll(language.File(tag), []byte("\r"), nil), stored(c)) {
			t.Errorf("%s.json is not one sorted entry a line: %s", tag, howToTidy)
		}
		if c.Tag() != tag {
			t.Errorf(`%s.json translates "en" as %q, which is not its tag`, tag, c.Tag())
		}
		var stale strings.Builder
		for _, english := range slices.Sorted(maps.Keys(c)) {
			if err := compare(english, c[english]); err != nil {
				t.Errorf("%s.json: %v", tag, err)
			}
			if unused(english, "") {
				fmt.Fprintf(&stale, "\n%s", entry(english, c[english]))
			}
		}
		if stale.Len() > 0 {
			t.Errorf("%s.json has messages that are no longer used; to drop them, %s:%s", tag, howToTidy, &stale)
		}
		if missing := missingEntries(c, places); missing != "" {
			t.Errorf("%s.json lacks messages; paste these after its first line, translate them, and %s:%s", tag, howToTidy, missing)
		}
	}
}

// missingEntries returns the needed messages that a catalog lacks, as lines to paste into it.
func missingEntries(c message.Catalog, places map[message.Text]string) string {
	var missing strings.Builder
	for _, english := range slices.Sorted(maps.Keys(places)) {
		if _, has := c[english]; !has && english.HasWords() {
			fmt.Fprintf(&missing, "\n%s,", entry(english, ""))
			if *showPlaces {
				fmt.Fprint(&missing, " ", places[english])
			}
		}
	}
	return missing.String()
}

// compare checks that a translation has the arguments and references of its English, in any order.
func compare(english, translation message.Text) error {
	want, _, _ := shape(english)
	got, _, _ := shape(translation)
	switch {
	case translation == "":
		return fmt.Errorf("%q has an empty translation", english)
	case !slices.Equal(set(want), set(got)):
		return fmt.Errorf("%q has the arguments and references %q, but %q has %q", english, want, translation, got)
	}
	return nil
}

func TestCompare(t *testing.T) {
	const english = "%s of %d: see {--delay}"
	for translation, matches := range map[message.Text]bool{
		"{--delay}: %[2]d, %[1]s": true, "": false, "%s {--delay}": false, "%d %s {--delay}": false,
		"%s %d": false, "%s %d {--luck}": false, "%s %d %s {--delay}": false,
	} {
		if err := compare(english, translation); (err == nil) != matches {
			t.Errorf("%q gave %v", translation, err)
		}
	}
}

// stored returns a catalog as its file holds it, which keeps changes easy to merge.
func stored(c message.Catalog) []byte {
	var lines []string
	for _, english := range slices.Sorted(maps.Keys(c)) {
		lines = append(lines, "  "+entry(english, c[english]))
	}
	return []byte("{\n" + strings.Join(lines, ",\n") + "\n}\n")
}

func entry(english, translation message.Text) string {
	quote := func(text message.Text) string {
		var b strings.Builder
		encoder := json.NewEncoder(&b)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(text) // A string always can be.
		return strings.TrimSpace(b.String())
	}
	return quote(english) + ": " + quote(translation)
}

func set(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

func TestMatch(t *testing.T) {
	for preferences, want := range map[string]string{
		"": "en", "C": "en", "ja_JP.UTF-8": "ja", "ja": "ja", "fr-CH, fr;q=0.9, ja;q=0.8, en;q=0.7": "ja",
		"en-US,en;q=0.9,ja;q=0.8": "en", "en;q=0.5,JA-jp": "ja", "ja;q=0": "en", "jam": "en",
	} {
		if got := language.Match(preferences); got != want {
			t.Errorf("%q gave %s, want %s", preferences, got, want)
		}
	}
}
