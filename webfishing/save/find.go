package save

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/steam"
)

// Find returns the path of the save that the game would load on this machine:
// the slot last used, or else the newest slot, or else the save of v1.08. It
// looks where Windows, Proton (under Flatpak and Snap too) and the macOS port
// keep them. The error lists the folders that it tried.
func Find() (string, error) {
	home, _ := os.UserHomeDir() // With no home there are just fewer folders to try.
	return findIn(folders(runtime.GOOS, home, os.Getenv("APPDATA")))
}

// A Slot is where the game keeps one of its four saves.
type Slot struct {
	Number       int    // as the game's menu counts, from 1
	File, Backup string // paths; the game writes both, and loads Backup if File cannot be read
}

// SlotAt returns the slot whose file or backup a path names, or the zero Slot for any other name.
func SlotAt(path string) Slot {
	folder, name := filepath.Split(path)
	if slot, ok := slotOf(name); ok && (name == slotFile(slot) || name == backupFile(slot)) {
		return Slot{slot + 1, folder + slotFile(slot), folder + backupFile(slot)}
	}
	return Slot{}
}

func folders(system, home, appData string) []string {
	const (
		game   = "app_userdata/webfishing_2_newver"
		proton = "steamapps/compatdata/3146520/pfx/drive_c/users/steamuser/AppData/Roaming"
	)
	var found []string
	add := func(parts ...string) {
		if folder := filepath.Join(append(parts, game)...); parts[0] != "" && !slices.Contains(found, folder) {
			found = append(found, folder)
		}
	}
	switch system {
	case "windows":
		add(appData, "Godot")
		add(home, "AppData/Roaming/Godot")
	case "darwin":
		add(home, "Library/Application Support/Godot")
	default:
		for _, library := range steam.Libraries(system, home) {
			add(library, proton, "Godot")
		}
		add(home, ".local/share/godot")
	}
	return found
}

func findIn(folders []string) (string, error) {
	// An older kind of file stays on disk once it is converted, so it counts
	// only when no folder has a newer kind.
	for _, choose := range []func(folder string) string{
		currentSlot,
		func(folder string) string { return filepath.Join(folder, legacyFile) },
		func(folder string) string { return filepath.Join(folder, encryptedFile) },
	} {
		if path := newest(lists.Map(folders, choose)...); path != "" {
			return path, nil
		}
	}
	return "", fmt.Errorf("found no WEBFISHING save: give the path of one, such as %s. The folders tried:\n  %s",
		slotFile(0), strings.Join(folders, "\n  "))
}

// currentSlot returns the slot that a folder's settings name, or else its newest, or "".
func currentSlot(folder string) string {
	slots := make([]string, slotCount)
	for slot := range slots {
		if slots[slot] = newest(filepath.Join(folder, slotFile(slot))); slots[slot] == "" {
			slots[slot] = newest(filepath.Join(folder, backupFile(slot)))
		}
	}
	var last godot.Value
	if settings, err := godot.Decode(readSmall(filepath.Join(folder, settingsFile))); err == nil {
		settings.Pick(map[string]*godot.Value{"last_loaded_slot": &last})
	}
	if slot, ok := lastSlot(last); ok && slots[slot] != "" {
		return slots[slot]
	}
	return newest(slots...)
}

// newest returns the last written of the files that exist, or "".
func newest(paths ...string) string {
	var best string
	var written time.Time
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && (best == "" || info.ModTime().After(written)) {
			best, written = path, info.ModTime()
		}
	}
	return best
}

// readSmall returns a file that only guides the search, or nothing.
func readSmall(path string) []byte {
	const largest = 1 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return nil
	}
	data, _ := os.ReadFile(path)
	return data
}
