package web_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/modtest"
)

func TestDroppingModsAsTheyAreInstalled(t *testing.T) {
	const mods = "../../cmd/creel/testdata/mods/"
	read := func(name string) []byte {
		data, err := os.ReadFile(mods + name)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	profile := filepath.Join(t.TempDir(), "Default")
	for folder, from := range map[string]string{"GDWeave/mods": "packed", "GDWeave/disabled_mods": "metal"} {
		if err := os.CopyFS(filepath.Join(profile, folder), os.DirFS(mods+from)); err != nil {
			t.Fatal(err)
		}
	}
	b := newTab(t, served(t))
	b.open("webfishing/mod")
	b.dropPath(profile, "#lead")
	b.expect("#lead", "Mud Loach is 4.841%")

	pack := modtest.Files{"res://mods/Demo.North/reed_vole.tres": string(read("lure_side/mod/reed_vole.tres"))}.Pack()
	b.drop("North.zip", []byte(modtest.Files{"GDWeave/mods/North/North.pck": pack}.Zip()), "#lead")
	b.expect("#lead", "2 fish")

	b.open("webfishing/save")
	for _, name := range []string{"webfishing_save_slot_0.sav", "webfishing_lure_save_slot_0.sav"} {
		b.drop(name, read("lure_side/"+name), "#lead")
	}
	b.expect("main", "$1,126")
	b.expect("main", "Lure forgets mod fish")
}
