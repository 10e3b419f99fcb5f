//go:build !js

package language

import (
	"embed"
	"strings"
)

//go:embed *.json
var files embed.FS

// Tags lists the languages on offer, English first.
func Tags() []string {
	tags := []string{English}
	entries, _ := files.ReadDir(".") // The embedded folder is always there.
	for _, entry := range entries {
		tags = append(tags, strings.TrimSuffix(entry.Name(), ".json"))
	}
	return tags
}

// File returns a language's catalog as it is stored, or nil.
func File(tag string) []byte {
	data, _ := files.ReadFile(tag + ".json")
	return data
}
