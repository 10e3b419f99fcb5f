package save

import "github.com/creel-calc/creel/internal/godot"

// IsLureFile reports whether data is the file in which the Lure mod loader
// keeps a slot's modded items. Like a slot it has a journal, but it has no money.
func IsLureFile(data []byte) bool {
	var journal, money godot.Value
	root, _ := godot.Decode(data) // A file that does not decode has no keys.
	root.Pick(map[string]*godot.Value{"journal": &journal, "money": &money})
	return journal.Exists() && !money.Exists()
}
