package language

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/question/fish"
)

var missingTo = flag.String("missing", "", "a file to write the untranslated messages to, as JSON with the place of each")

// unfinished lists the languages whose catalogs may still lack messages.
var unfinished = []string{"ja"}

// onlyWebfishing matches the files whose messages no Fish! player meets. A catalog may have them, but need not.
var onlyWebfishing = regexp.MustCompile(`webfishing|^internal/(godot|hour|offers|collection|wfplan|history|watch|steam|web/live|question/shared/mods/read)`)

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
	for _, tag := range Tags()[1:] {
		c, err := Catalog(tag)
		if err != nil {
			t.Fatal(err)
		}
		complain := t.Errorf
		if slices.Contains(unfinished, tag) {
			complain = t.Logf
		}
		for _, english := range slices.Sorted(maps.Keys(c)) {
			want, _, _ := shape(english)
			got, _, _ := shape(c[english])
			if !slices.Equal(set(want), set(got)) || c[english] == "" {
				t.Errorf("%s: %q has the arguments and references %q, but %q has %q", tag, english, want, c[english], got)
			}
			if !known[english] && places[english] == "" {
				complain("%s: %q is no longer used", tag, english)
			}
		}
		missing := maps.Clone(places)
		maps.DeleteFunc(missing, func(english message.Text, _ string) bool { return c[english] != "" || !english.HasWords() })
		if len(missing) > 0 {
			first := slices.Sorted(maps.Keys(missing))[0]
			complain("%s lacks %d messages, such as %q (%s): -missing FILE lists them", tag, len(missing), first, missing[first])
		}
		if *missingTo != "" {
			list, _ := json.MarshalIndent(missing, "", "  ") // Strings always can be.
			if err := os.WriteFile(*missingTo, list, 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func set(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

func TestMatch(t *testing.T) {
	for preferences, want := range map[string]string{
		"": "en", "C": "en", "ja_JP.UTF-8": "ja", "ja": "ja", "fr-CH, fr;q=0.9, ja;q=0.8, en;q=0.7": "ja",
		"en-US,en;q=0.9,ja;q=0.8": "en", "en;q=0.5,JA-jp": "ja", "ja;q=0": "en", "jam": "en",
	} {
		if got := Match(preferences); got != want {
			t.Errorf("%q gave %s, want %s", preferences, got, want)
		}
	}
}
