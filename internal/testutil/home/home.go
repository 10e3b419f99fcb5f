// Package home keeps tests out of the real user's folders.
package home

import "testing"

// Empty gives a test a home folder of its own on any system, so that it finds no real save and writes no real history.
func Empty(t *testing.T) string {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME"} {
		t.Setenv(name, home)
	}
	return home
}
