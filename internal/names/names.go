// Package names finds a thing by what a person typed: its id or its name, in
// any letter case or width, singular or plural, with any spacing, punctuation or accents.
package names

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hbollon/go-edlib"
	"golang.org/x/text/unicode/norm"

	"github.com/creel-calc/creel/internal/message"
)

const (
	// longestName keeps the edit distances cheap whatever was pasted in.
	longestName = 200
	// mostListed is how many ids an error spells out.
	mostListed = 16
	// mostNamed is how many it gives with their names.
	mostNamed = 5
	// nearMiss is the least similarity, from 0 to 1, that earns a suggestion.
	nearMiss = 0.6
)

// Find returns the one item that typed names. kind is the word for the items
// in errors, such as "bait". spellings gives an item's id, then its name and
// any aliases.
//
// An exact id wins, then a whole spelling, then its singular or plural, then
// whole words of a spelling ("sparkling" for "Sparkling Lure"). Several matches
// are an error that lists them; none is an error that suggests the nearest.
func Find[T any](kind message.Text, typed string, items []T, spellings func(T) []string) (T, error) {
	for _, item := range items {
		if spellings(item)[0] == typed {
			return item, nil
		}
	}
	var none T
	if len(typed) > longestName {
		return none, message.Errorf("unknown %s: no name is %d characters long", kind, len(typed))
	}
	want := words(typed)
	for _, matches := range []func(have, want []string) bool{sameLetters, sameButPlural, containsWords} {
		var found []T
		for _, item := range items {
			if len(want) > 0 && slices.ContainsFunc(spellings(item), func(s string) bool { return matches(words(s), want) }) {
				found = append(found, item)
			}
		}
		switch {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1:
			ambiguous := &AmbiguousError{says: message.New("%s %q is ambiguous: choose %s", kind, typed, list(found, spellings))}
			for _, item := range found {
				all := spellings(item)
				ambiguous.Candidates = append(ambiguous.Candidates, Candidate{all[0], all[min(1, len(all)-1)]})
			}
			return none, ambiguous
		}
	}
	return none, unknown(kind, typed, items, spellings)
}

// An AmbiguousError is for a name that fits several things.
type AmbiguousError struct {
	Candidates []Candidate
	says       message.Message
}

// A Candidate is one thing that a name may mean.
type Candidate struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (e *AmbiguousError) Error() string { return e.says.String() }

// Message keeps the wording for a face to render.
func (e *AmbiguousError) Message() message.Message { return e.says }

// Key reduces a name to what tells it from others: folded letters and digits.
func Key(name string) string { return strings.Join(words(name), "") }

// Contains reports whether part occurs in any of the spellings, ignoring case,
// spacing, punctuation and a plural ending. It is the test for a search box.
func Contains(part string, spellings ...string) bool {
	return ContainsWords(part, spellings...) ||
		slices.ContainsFunc(spellings, func(spelling string) bool { return strings.Contains(Key(spelling), Key(part)) })
}

// ContainsWords is Contains for whole words only.
func ContainsWords(part string, spellings ...string) bool {
	want := words(part)
	return slices.ContainsFunc(spellings, func(spelling string) bool { return containsWords(words(spelling), want) })
}

// Nearest returns the candidate that typed most resembles, if any is close.
func Nearest(typed string, candidates []string) (string, bool) {
	best, bestScore := "", float32(0)
	if want := Key(typed); len(want) <= longestName {
		for _, candidate := range candidates {
			score, err := edlib.StringsSimilarity(want, Key(candidate), edlib.OSADamerauLevenshtein)
			if err == nil && score > bestScore {
				best, bestScore = candidate, score
			}
		}
	}
	return best, bestScore >= nearMiss
}

func unknown[T any](kind message.Text, typed string, items []T, spellings func(T) []string) error {
	var all []string
	for _, item := range items {
		all = append(all, spellings(item)...)
	}
	if nearest, ok := Nearest(typed, all); ok {
		return message.Errorf("unknown %s %q: did you mean %q?", kind, typed, nearest)
	}
	// A slip in one word of a longer name, "sparklng" for "Sparkling Lure", or a
	// whole name among other words, "Alpha Huge Salmon".
	word, slip := Nearest(typed, words(strings.Join(all, " ")))
	near := slices.DeleteFunc(slices.Clone(items), func(item T) bool {
		return !slices.ContainsFunc(spellings(item), func(s string) bool {
			return slip && slices.Contains(words(s), word) || Key(s) != "" && ContainsWords(s, typed)
		})
	})
	switch {
	case len(near) > 0:
		return message.Errorf("unknown %s %q: did you mean %s?", kind, typed, list(near, spellings))
	case len(items) > 3*mostListed:
		return message.Errorf("unknown %s %q: none of the %d is called anything like it; try one word of the name", kind, typed, len(items))
	}
	return message.Errorf("unknown %s %q: choose %s", kind, typed, list(items, spellings))
}

// list spells out ids, each with its name if the id does not show it.
func list[T any](items []T, spellings func(T) []string) message.Message {
	var quoted []message.Message
	for _, item := range items[:min(len(items), mostListed)] {
		all := spellings(item)
		if len(all) > 1 && len(items) <= mostNamed && !Contains(all[1], all[0]) {
			quoted = append(quoted, message.New("%q (%s)", all[0], all[1]))
		} else {
			quoted = append(quoted, message.New("%q", all[0]))
		}
	}
	if more := len(items) - len(quoted); more > 0 {
		quoted = append(quoted, message.New("one of %d more", more))
	}
	return message.Or(quoted)
}

// words splits a name into folded words. An apostrophe joins: "God's" is "gods".
func words(name string) []string {
	name = strings.ReplaceAll(strings.ReplaceAll(plain(name), "'", ""), "’", "")
	// x/text/cases would fold these too, but adds 80 kB to the static site.
	name = strings.ReplaceAll(strings.ToLower(strings.ToUpper(name)), "ß", "ss")
	return strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r)
	})
}

// plain takes the accents off letters, and makes full-width ones narrow. The
// voicing marks of kana stay, since they tell one word from another.
func plain(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return name
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFKD.String(name)))
}

func sameLetters(have, want []string) bool {
	return strings.Join(have, "") == strings.Join(want, "")
}

func sameButPlural(have, want []string) bool {
	return sameNoun(strings.Join(have, ""), strings.Join(want, ""))
}

func containsWords(have, want []string) bool {
	for start := 0; start+len(want) <= len(have); start++ {
		if slices.EqualFunc(have[start:start+len(want)], want, sameNoun) {
			return true
		}
	}
	return false
}

func sameNoun(a, b string) bool {
	return slices.Contains(singulars(a), b) || slices.Contains(singulars(b), a)
}

// singulars returns a word and each singular that it could be the plural of.
func singulars(word string) []string {
	forms := []string{word}
	for _, ending := range [...][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"i", "us"}} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok && stem != "" {
			forms = append(forms, stem+ending[1])
		}
	}
	return forms
}
