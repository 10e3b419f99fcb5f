package mod

import (
	"bytes"
	"regexp"

	"github.com/creel-calc/creel/internal/godot"
)

const zipMagic = "PK\x03\x04"

// modText matches a resource's header, a script's first line or its call to
// Lure, a manifest's key, or one of Hatchery's headings on the first line.
var modText = regexp.MustCompile(`\[gd_resource|(?m:^extends )|add_content\s*\(|"(PackPath|AssemblyPath)"|(?i:\A[^\n#]*(item.name|loot.(table|weight)))`)

// Recognize reports whether a file's content is that of a mod's file: a pack,
// a zip that is not a workbook, a resource, a script, a manifest or Hatchery's CSV.
func Recognize(data []byte) bool {
	const enough = 4096
	switch {
	case bytes.HasPrefix(data, []byte(godot.PackMagic)), bytes.HasPrefix(data, []byte(godot.CompiledMagic)):
		return true
	case bytes.HasPrefix(data, []byte(zipMagic)):
		return !bytes.Contains(data, []byte("xl/workbook."))
	}
	return modText.Match(data[:min(len(data), enough)])
}
