package save

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/creel-calc/creel/internal/testutil/savetest"
)

const (
	gameFolder   = "Godot/app_userdata/webfishing_2_newver"
	protonFolder = "steamapps/compatdata/3146520/pfx/drive_c/users/steamuser/AppData/Roaming/" + gameFolder
)

// put writes a file, dated some hours ago, and returns its path.
func put(t *testing.T, data []byte, hoursOld int, parts ...string) string {
	t.Helper()
	path, when := filepath.Join(parts...), time.Now().Add(-time.Duration(hoursOld)*time.Hour)
	for _, err := range []error{os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666), os.Chtimes(path, when, when)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return path
}

func TestFindPrefersWhatTheGameWouldLoad(t *testing.T) {
	home := t.TempDir()
	folder := filepath.Join(home, ".local/share/Steam", protonFolder)
	finds := func(what, want string) {
		t.Helper()
		got, err := findIn(folders("linux", home, ""))
		if err != nil || got != want {
			t.Fatalf("%s: found %q (%v), not %q", what, got, err, want)
		}
	}
	finds("only the encrypted file", put(t, nil, 0, folder, encryptedFile))
	finds("the save of v1.08", put(t, nil, 1, folder, legacyFile))
	third := put(t, nil, 9, folder, slotFile(2))
	finds("any slot before that", third)
	first := put(t, nil, 5, folder, slotFile(0))
	finds("the newest slot", first)
	put(t, savetest.Encode(dict{"last_loaded_slot": 1}), 0, folder, settingsFile)
	finds("the newest, if the last used is gone", first)
	finds("the backup of the last used", put(t, nil, 20, folder, backupFile(1)))
	put(t, savetest.Encode(dict{"last_loaded_slot": 2}), 0, folder, settingsFile)
	finds("the last used", third)
	expect(t, "menu name", MenuName(third), "Save Slot 3")

	library := t.TempDir()
	put(t, []byte("\"libraryfolders\"\n{\n\t\"1\"\n\t{\n\t\t\"path\"\t\t\""+library+"\"\n\t}\n}\n"), 0, home, ".steam/steam/steamapps/libraryfolders.vdf")
	finds("a newer save in another library", put(t, nil, 2, library, protonFolder, slotFile(3)))
}

func TestFindKnowsEachSystem(t *testing.T) {
	for _, c := range []struct{ system, folder string }{
		{"windows", "roaming/" + gameFolder},
		{"darwin", "Library/Application Support/" + gameFolder},
		{"linux", ".var/app/com.valvesoftware.Steam/.local/share/Steam/" + protonFolder},
		{"linux", ".var/app/com.valvesoftware.Steam/data/Steam/" + protonFolder},
		{"linux", "snap/steam/common/.local/share/Steam/" + protonFolder},
		{"linux", ".local/share/godot/app_userdata/webfishing_2_newver"},
	} {
		home := t.TempDir()
		tried := folders(c.system, home, filepath.Join(home, "roaming"))
		if _, err := findIn(tried); err == nil {
			t.Fatal("found a save in an empty home")
		} else {
			expectWords(t, err.Error(), filepath.Join(home, c.folder))
		}
		want := put(t, nil, 0, home, c.folder, slotFile(0))
		got, _ := findIn(tried)
		expect(t, c.system, got, want)
	}
}

func TestSlotAt(t *testing.T) {
	third := Slot{3, "game/" + slotFile(2), "game/" + backupFile(2)}
	for path, want := range map[string]Slot{third.File: third, third.Backup: third, "copy of " + slotFile(2): {}, legacyFile: {}} {
		expect(t, path, SlotAt(path), want)
	}
}
