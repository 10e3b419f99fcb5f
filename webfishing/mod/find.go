package mod

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/steam"
)

// Find returns the path of the game's own mods folder on this machine or, if no
// mod is installed there, that of a mod manager's profile. If there are several
// profiles, or none, the error lists them, or the folders that it tried.
func Find() (string, error) {
	home, _ := os.UserHomeDir() // With no home there are just fewer folders to try.
	var games []string
	for _, library := range steam.Libraries(runtime.GOOS, home) {
		games = append(games, filepath.Join(library, "steamapps/common/WEBFISHING"))
	}
	return findIn(games, profileFolders(home))
}

// profileFolders returns where r2modman, the Thunderstore app and Gale keep their profiles.
func profileFolders(home string) []string {
	var folders []string
	add := func(parent, child string) {
		if parent != "" {
			folders = append(folders, filepath.Join(parent, child, "profiles"))
		}
	}
	settings, _ := os.UserConfigDir()
	add(settings, "r2modmanPlus-local/WEBFISHING")
	if runtime.GOOS == "windows" {
		add(settings, "Thunderstore Mod Manager/DataFolder/WEBFISHING")
		add(settings, "com.kesomannen.gale/webfishing")
	} else {
		add(home, ".local/share/com.kesomannen.gale/webfishing")
	}
	return folders
}

func findIn(games, profileFolders []string) (string, error) {
	const mods = "GDWeave/mods"
	var tried, empty, profiles []string
	for _, game := range games {
		folder := filepath.Join(game, mods)
		if entries, err := os.ReadDir(folder); len(entries) > 0 {
			return folder, nil
		} else if err == nil {
			empty = append(empty, folder)
		}
		tried = append(tried, folder)
	}
	for _, parent := range profileFolders {
		entries, _ := os.ReadDir(parent) // Few players have more than one manager.
		for _, profile := range entries {
			folder := filepath.Join(parent, profile.Name(), mods)
			if installed, _ := os.ReadDir(folder); len(installed) > 0 {
				profiles = append(profiles, folder)
			}
		}
	}
	if len(profiles) > 1 {
		return "", message.Errorf("found mods in several profiles: give the path of the one that you play.\n  %s", strings.Join(profiles, "\n  "))
	}
	if found := slices.Concat(profiles, empty); len(found) > 0 {
		return found[0], nil
	}
	return "", message.Errorf("found no WEBFISHING mods: give the path of a GDWeave/mods folder, or of a mod manager's profile. The folders tried:\n  %s",
		strings.Join(slices.Concat(tried, profileFolders), "\n  "))
}
