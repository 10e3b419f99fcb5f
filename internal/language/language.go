// Package language holds the translations: for each language, one JSON file in
// this folder, named by its tag, that maps English formats to that language's.
// Its entry for "English" is the language's own name.
package language

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/creel-calc/creel/internal/message"
)

// English is the tag of the language that the messages are written in.
const English = "en"

// Offers reports whether there is a language for a tag such as "ja" or "ja-JP".
func Offers(tag string) bool { return slices.Contains(Tags(), base(tag)) }

// Name returns what a language calls itself.
func Name(tag string) string {
	c, _ := Catalog(tag) // Without a catalog it is English.
	return c.Say("English")
}

var catalogs sync.Map // by tag, those read so far

// Catalog returns the catalog of a language, given by a tag such as "ja" or "ja-JP".
func Catalog(tag string) (message.Catalog, error) {
	base := base(tag)
	if base == English {
		return nil, nil
	}
	if !Offers(tag) {
		return nil, message.Errorf("unknown language %.40q: choose %s", tag, message.Or(Tags()))
	}
	if c, ok := catalogs.Load(base); ok {
		return c.(message.Catalog), nil
	}
	var c message.Catalog
	if err := json.Unmarshal(File(base), &c); err != nil {
		return nil, message.Errorf("the catalog for %q cannot be read: %w", base, err)
	}
	catalogs.Store(base, c)
	return c, nil
}

// Match returns the tag of the first language on offer in an Accept-Language
// header or a locale such as ja_JP.UTF-8, or else [English].
func Match(preferences string) string {
	// x/text/language would do this, but adds much to the static site's download.
	best, most := English, 0.0
	for wish := range strings.SplitSeq(preferences, ",") {
		tag, weight, weighted := strings.Cut(strings.ReplaceAll(wish, " ", ""), ";q=")
		q := 1.0
		if weighted {
			q, _ = strconv.ParseFloat(weight, 64) // What cannot be read is not wanted.
		}
		if q > most && Offers(tag) {
			best, most = base(tag), q
		}
	}
	return best
}

// base returns the language of a tag or a locale: "ja" for ja-JP and ja_JP.UTF-8.
func base(tag string) string {
	if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
		tag = tag[:end]
	}
	return strings.ToLower(tag)
}
