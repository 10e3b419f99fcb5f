package main

import "testing"

func TestJoinData(t *testing.T) {
	const start, custom = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01a"
	// "c" at address 6, then "ab" at 2.
	module := start + "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x01c" + "\x00\x41\x02\x0b\x02ab" + custom
	want := start + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00\x00ab\x00\x00c" + custom
	if got, err := joinData([]byte(module)); string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for _, bad := range []string{module[:len(module)-6], start + "\x0b\x04\x01\x01\x01c"} {
		if _, err := joinData([]byte(bad)); err == nil {
			t.Errorf("%q was taken for a whole module", bad)
		}
	}
}
