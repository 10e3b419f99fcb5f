package names

import (
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	items := [][]string{
		{"nautilus", "Nautiluses"},
		{"worms", "Worms"},
		{"gildedworm", "Gilded Worm"},
		{"fish_lake_bass", "Largemouth Bass"},
		{"fish_lake_golden_bass", "Golden Bass"},
		{"fish_lake_guppy", "Guppy"},
		{"sparkling_lure", "Sparkling Lure"},
		{"gods_own_luck", "God's Own Luck"},
	}
	for typed, want := range map[string]string{
		"nautilus":               "nautilus",
		"NAUTILUSES":             "nautilus",
		"worm":                   "worms",
		" gilded-worms ":         "gildedworm",
		"Guppies":                "fish_lake_guppy",
		"sparkling":              "sparkling_lure",
		"god’s own luck":         "gods_own_luck",
		"bass":                   `thing "bass" is ambiguous: choose "fish_lake_bass" (Largemouth Bass) or "fish_lake_golden_bass"`,
		"nautlus":                `unknown thing "nautlus": did you mean "nautilus"?`,
		"goldn":                  `unknown thing "goldn": did you mean "fish_lake_golden_bass"?`,
		"":                       `unknown thing "": choose "nautilus", "worms", `,
		"zzz":                    `unknown thing "zzz": choose "nautilus", "worms", `,
		strings.Repeat("x", 999): "unknown thing: no name is 999 characters long",
	} {
		item, err := Find("thing", typed, items, func(s []string) []string { return s })
		if err != nil && !strings.HasPrefix(err.Error(), want) || err == nil && item[0] != want {
			t.Errorf("Find(%.20q) = %q, %v; want %s", typed, item, err, want)
		}
	}
}

func TestContains(t *testing.T) {
	for part, want := range map[string]bool{"SHAR": true, "sharks": true, "bull-shark": true, "": true, "whale": false} {
		if got := Contains(part, "Bull Shark"); got != want {
			t.Errorf("Contains(%q) = %v, want %v", part, got, want)
		}
	}
}

func TestWidthAndAccentsDoNotMatter(t *testing.T) {
	for typed, name := range map[string]string{"ｓａｌｍｏｎ": "Salmon", "pinata fish": "Piñata　Fish", "CAFE\u0301": "café", "ｶﾞｰ": "ガー"} {
		if Key(typed) != Key(name) {
			t.Errorf("%q is not %q", typed, name)
		}
	}
	if Key("ガー") == Key("カー") {
		t.Error("kana lost their voicing")
	}
}
