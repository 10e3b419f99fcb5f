package save

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
)

// The files in the game's folder.
const (
	slotCount     = 4
	settingsFile  = "webfishing_general_data.sav"
	legacyFile    = "webfishing_migrated_data.save"
	encryptedFile = "webfishing_data.save"
)

func slotFile(slot int) string   { return fmt.Sprintf("webfishing_save_slot_%d.sav", slot) }
func backupFile(slot int) string { return fmt.Sprintf("webfishing_backup_save_slot_%d.backup", slot) }

var slotInName = regexp.MustCompile(`(?i)save_slot_([0-3])\b[^/\\]*$`)

// slotOf returns the slot that a file's name gives, counted from 0 as there.
func slotOf(name string) (slot int, ok bool) {
	if match := slotInName.FindStringSubmatch(name); match != nil {
		return int(match[1][0] - '0'), true
	}
	return 0, false
}

// MenuName returns what the game's menu calls the slot in a file of this name:
// "Save Slot 1" for webfishing_save_slot_0.sav. It is empty for other names.
func MenuName(name string) string {
	if slot, ok := slotOf(name); ok {
		return menuName(slot)
	}
	return ""
}

func menuName(slot int) string { return fmt.Sprint("Save Slot ", slot+1) }

// decode returns a file's root dictionary, or says what the file is instead.
func decode(name string, data []byte) (godot.Value, error) {
	var none godot.Value
	switch {
	case len(data) > MaxBytes:
		return none, fmt.Errorf("%s is over the limit of %d MB, and no save comes near that: %s", name, MaxBytes>>20, chooseSlot(name))
	case len(data) == 0:
		return none, fmt.Errorf("%s is empty: %s", name, tryTwin(name))
	case godot.IsEncrypted(data):
		return none, fmt.Errorf("%s is an old encrypted save: start the game once, which converts it, then choose %s", name, slotFile(0))
	case len(bytes.TrimLeft(data, "\x00")) == 0:
		return none, fmt.Errorf("%s holds only zeros, as a crash can leave it: %s", name, tryTwin(name))
	case len(data) >= godot.HeaderSize && !godot.HoldsDictionary(data):
		return none, notASave(name)
	}
	root, err := godot.Decode(data)
	switch {
	case errors.Is(err, godot.ErrCutShort):
		return none, fmt.Errorf("%s: %w, perhaps because the game was writing it: %s", name, err, tryTwin(name))
	case err != nil:
		return none, fmt.Errorf("%s is damaged: %w; %s", name, err, tryTwin(name))
	}
	return root, nil
}

// checkKind refuses the files that lie beside a slot and share its encoding.
func (r *reader) checkKind(name string) error {
	switch journal := r.keys["journal"].Exists(); {
	case journal && r.keys["money"].Exists():
		return nil
	case journal:
		return fmt.Errorf("%s is the Lure mod loader's file, which holds only modded content: %s", name, chooseSlot(name))
	case !r.keys["last_loaded_slot"].Exists():
		return notASave(name)
	}
	advice := "choose a slot beside it, such as " + slotFile(0)
	if slot, ok := lastSlot(*r.keys["last_loaded_slot"]); ok {
		advice = fmt.Sprintf("choose %s (%s), the last slot used", slotFile(slot), menuName(slot))
	}
	return fmt.Errorf("%s is the game's settings file, and holds no progress: %s", name, advice)
}

func lastSlot(v godot.Value) (int, bool) {
	slot, ok := number(v, 0, slotCount-1)
	return int(slot), ok
}

func notASave(name string) error {
	return fmt.Errorf("%s is not a WEBFISHING save: %s", name, chooseSlot(name))
}

func chooseSlot(name string) string {
	slot, ok := slotOf(name)
	if ok && strings.HasSuffix(name, slotFile(slot)) {
		return tryTwin(name)
	}
	return "choose a slot's file, such as " + slotFile(slot)
}

// tryTwin points to the other of the two copies that the game writes.
func tryTwin(name string) string {
	slot, ok := slotOf(name)
	switch {
	case !ok:
		return "try the backup that the game keeps beside each slot, such as " + backupFile(0)
	case strings.HasSuffix(name, backupFile(slot)):
		return "try the slot that this is the backup of, " + slotFile(slot)
	}
	return "try the backup beside it, " + backupFile(slot)
}
