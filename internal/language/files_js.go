package language

import (
	"maps"
	"slices"
)

// files holds the catalogs that the page has fetched. The engine carries none,
// so that a reader downloads only their own.
var files = map[string][]byte{}

// Add offers another language.
func Add(tag string, file []byte) { files[tag] = file }

// Tags lists the languages on offer, English first.
func Tags() []string { return append([]string{English}, slices.Sorted(maps.Keys(files))...) }

// File returns a language's catalog as it is stored, or nil.
func File(tag string) []byte { return files[tag] }
