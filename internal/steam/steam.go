// Package steam finds the folders in which Steam keeps games.
package steam

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var libraryPath = regexp.MustCompile(`"path"\s+"([^"]+)"`)

// Libraries returns Steam's own folders on a system, named as by runtime.GOOS,
// and the other libraries that those list. Not all of them need exist.
func Libraries(system, home string) []string {
	var libraries []string
	add := func(library string) {
		if !slices.Contains(libraries, library) {
			libraries = append(libraries, library)
		}
	}
	for _, own := range ownFolders(system, home) {
		add(own)
		list, _ := os.ReadFile(filepath.Join(own, "steamapps/libraryfolders.vdf")) // Most of these folders do not exist.
		for _, match := range libraryPath.FindAllSubmatch(list, -1) {
			add(filepath.Clean(strings.ReplaceAll(string(match[1]), `\\`, `\`)))
		}
	}
	return libraries
}

func ownFolders(system, home string) []string {
	var folders []string
	add := func(parent string, children ...string) {
		for _, child := range children {
			if parent != "" {
				folders = append(folders, filepath.Join(parent, child))
			}
		}
	}
	switch system {
	case "windows":
		add(os.Getenv("ProgramFiles(x86)"), "Steam")
		add(os.Getenv("ProgramFiles"), "Steam")
	case "darwin":
		add(home, "Library/Application Support/Steam")
	default:
		const flatpak = ".var/app/com.valvesoftware.Steam/"
		add(home, ".local/share/Steam", ".steam/steam", flatpak+".local/share/Steam", flatpak+"data/Steam", "snap/steam/common/.local/share/Steam")
	}
	return folders
}
