package save

import (
	"fmt"
	"iter"
	"path/filepath"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/webfishing"
)

// LureForgets says what the Lure mod loader does to the journal.
const LureForgets = "Lure forgets mod fish in the journal at each start, so the journal achievements need every mod fish in one sitting, or the mods switched off."

// IsLureFile reports whether data is the file in which the Lure mod loader
// keeps a slot's modded items. Like a slot it has a journal, but it has no money.
func IsLureFile(data []byte) bool {
	var journal, money godot.Value
	root, _ := godot.Decode(data) // A file that does not decode has no keys.
	root.Pick(map[string]*godot.Value{"journal": &journal, "money": &money})
	return journal.Exists() && !money.Exists()
}

// LurePath returns where Lure keeps the modded items of the slot or backup at a
// path, or "" if the name is no slot's. Only a modded game has the file.
func LurePath(slotPath string) string {
	slot, ok := slotOf(slotPath)
	name := fmt.Sprintf("webfishing_lure_save_slot_%d.sav", slot)
	if !ok || strings.EqualFold(filepath.Base(slotPath), name) {
		return ""
	}
	return filepath.Join(filepath.Dir(slotPath), name)
}

// ReadWithLure is [Read] for a slot and Lure's file beside it, whose items join
// the inventory as they do when the game starts. Its journal does not come back
// then, so it is not counted. If the file cannot be used, a warning says why.
func ReadWithLure(g *webfishing.Game, name string, data []byte, lureName string, lureData []byte) (*Save, error) {
	lure := readLureFile(lureName, lureData)
	if slot, ok := slotOf(name); ok {
		if other, ok := slotOf(lureName); ok && other != slot {
			lure = lureFile{warning: fmt.Sprintf("%s is left out, as it belongs to %s and the save is %s.", lureName, menuName(other), menuName(slot))}
		}
	}
	return readWith(g, name, data, lure)
}

// A lureFile is what a slot takes from Lure's file. The zero lureFile adds nothing.
type lureFile struct {
	items     []godot.Value
	caughtAny bool
	warning   string
}

func readLureFile(name string, data []byte) lureFile {
	if len(data) > MaxBytes || !IsLureFile(data) {
		return lureFile{warning: name + " is damaged or is not Lure's file, so the inventory lacks any modded items."}
	}
	var inventory, journal godot.Value
	root, _ := godot.Decode(data) // IsLureFile has checked it.
	root.Pick(map[string]*godot.Value{"inventory": &inventory, "journal": &journal})
	var lure lureFile
	for item := range inventory.Items() {
		if lure.items = append(lure.items, item); len(lure.items) > mostListed {
			return lureFile{warning: fmt.Sprintf("%s is left out, as it is over the limit of %d items.", name, mostListed)}
		}
	}
	for _, table := range journal.Fields() {
		for _, value := range table.Fields() {
			entry, _, _ := readEntry(value)
			lure.caughtAny = lure.caughtAny || entry.Count > 0
		}
	}
	return lure
}

// heldItems yields the slot's items, then those of Lure's that the slot does not hold too.
func (r *reader) heldItems() iter.Seq[godot.Value] {
	type identity struct {
		id  string
		ref uint32
	}
	identify := func(item godot.Value) identity {
		var id, ref godot.Value
		item.Pick(map[string]*godot.Value{"id": &id, "ref": &ref})
		name, _ := id.Text()
		return identity{name, reference(ref)}
	}
	return func(yield func(godot.Value) bool) {
		inSlot := map[identity]bool{}
		for item := range r.list("inventory") {
			if len(r.lure.items) > 0 {
				inSlot[identify(item)] = true
			}
			if !yield(item) {
				return
			}
		}
		for _, item := range r.lure.items {
			if !inSlot[identify(item)] && !yield(item) {
				return
			}
		}
	}
}

func (r *reader) warnOfLure() {
	if r.lure.warning != "" {
		r.save.warn("%s", r.lure.warning)
	}
	if r.lure.caughtAny {
		r.save.warn(LureForgets)
	}
}
