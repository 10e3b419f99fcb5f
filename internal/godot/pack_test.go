package godot_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/testutil/modtest"
)

var packed = modtest.Files{"res://a.tres": "first", "res://mods/é/b.gdc": "second", "res://empty": ""}

func readPack(pack string) ([]godot.PackEntry, error) {
	return godot.ReadPack(strings.NewReader(pack), int64(len(pack)), 100)
}

func TestAPackListsWhereItsFilesLie(t *testing.T) {
	pack, got := packed.Pack(), modtest.Files{}
	entries, err := readPack(pack)
	for _, entry := range entries {
		got[entry.Path] = pack[entry.Offset:][:entry.Size]
	}
	if diff := cmp.Diff(packed, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestDamagedPacks(t *testing.T) {
	pack := packed.Pack()
	for length := range len(pack) {
		if _, err := readPack(pack[:length]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut to %d bytes: %v", length, err)
		}
	}
	for at, want := range map[int]string{0: "not a Godot pack", 4: "only format 1", 84: "too many", 88: "a path is over", 108: "past its end", 116: "past its end"} {
		if _, err := readPack(pack[:at] + "\xff\xff\xff\xff" + pack[at+4:]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("damaged at byte %d: got %v, want %q", at, err, want)
		}
	}
}

func FuzzReadPack(f *testing.F) {
	f.Add(packed.Pack())
	f.Fuzz(func(t *testing.T, pack string) {
		entries, _ := readPack(pack)
		for _, e := range entries {
			if e.Offset < 0 || e.Size < 0 || e.Offset+e.Size > int64(len(pack)) {
				t.Errorf("%+v lies outside a pack of %d bytes", e, len(pack))
			}
		}
	})
}
