package outfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectOnly(t *testing.T, path, content string) {
	t.Helper()
	got, err := os.ReadFile(path)
	check(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	check(t, err)
	if string(got) != content || len(entries) != 1 {
		t.Errorf("the file holds %q among %d files, want %q alone", got, len(entries), content)
	}
}

func TestAFileChangesOnlyWhenCommitted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "answer.txt")
	check(t, os.WriteFile(path, []byte("old"), 0o600))
	for _, want := range []string{"old", "new"} {
		file, err := Create(path)
		check(t, err)
		_, err = file.Write([]byte("new"))
		check(t, err)
		if got, _ := os.ReadFile(path); string(got) != "old" {
			t.Errorf("before the commit the file holds %q", got)
		}
		if want == "new" {
			check(t, file.Commit())
		}
		file.Discard()
		expectOnly(t, path, want)
	}
	if info, _ := os.Stat(path); filepath.Separator == '/' && info.Mode().Perm() != 0o600 {
		t.Errorf("a private file became %v", info.Mode())
	}
}

func TestALinkStaysALink(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "answer.txt"), filepath.Join(t.TempDir(), "link")
	check(t, os.WriteFile(path, []byte("old"), 0o666))
	if err := os.Symlink(path, link); err != nil {
		t.Skip("no links here:", err)
	}
	file, err := Create(link)
	check(t, err)
	check(t, file.Commit())
	expectOnly(t, path, "")
}

func TestTheGamesFilesAreRefused(t *testing.T) {
	const stored = "\x08\x00\x00\x00\x12\x00\x00\x00\x00\x00\x00\x00"
	for name, content := range map[string]string{
		"renamed.txt": stored, "encrypted": "GDEC....", "half written.SAV": "", "zeros.backup": "\x00\x00", "old.save": "\x08",
	} {
		path := filepath.Join(t.TempDir(), name)
		check(t, os.WriteFile(path, []byte(content), 0o666))
		if _, err := Create(path); err == nil || !strings.Contains(err.Error(), "only ever reads") {
			t.Errorf("%s: %v", name, err)
		}
		expectOnly(t, path, content)
	}
	if _, err := Create(filepath.Join(t.TempDir(), "webfishing_save_slot_2.sav")); err == nil {
		t.Error("an empty slot's name was taken")
	}
}

func TestALinkToAnEmptySlotIsRefused(t *testing.T) {
	link := filepath.Join(t.TempDir(), "history.csv")
	if err := os.Symlink("webfishing_save_slot_2.sav", link); err != nil {
		t.Skip("no links here:", err)
	}
	if err := CheckNotSave(link); err == nil {
		t.Error("a write through the link would make a slot")
	}
}
