package steam

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestLibrariesIncludeThoseThatSteamLists(t *testing.T) {
	root := t.TempDir()
	t.Setenv("ProgramFiles(x86)", root)
	for system, own := range map[string]string{"windows": "Steam", "linux": "snap/steam/common/.local/share/Steam"} {
		own = filepath.Join(root, own)
		if err := os.MkdirAll(filepath.Join(own, "steamapps"), 0o755); err != nil {
			t.Fatal(err)
		}
		const list = `"libraryfolders" { "1" { "path"		"D:\\Games" } }`
		if err := os.WriteFile(filepath.Join(own, "steamapps/libraryfolders.vdf"), []byte(list), 0o644); err != nil {
			t.Fatal(err)
		}
		if got := Libraries(system, root); !slices.Contains(got, own) || !slices.Contains(got, `D:\Games`) {
			t.Errorf("on %s: %q", system, got)
		}
	}
}
