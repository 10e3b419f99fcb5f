package godot

import "bytes"

// HeaderSize is how much of a file [IsEncrypted] and [HoldsDictionary] look at.
const HeaderSize = 8

// IsEncrypted reports whether a file starts as one that Godot has encrypted.
func IsEncrypted(data []byte) bool { return bytes.HasPrefix(data, []byte("GDEC")) }

// HoldsDictionary reports whether a file starts as a stored dictionary, as saves and settings do.
func HoldsDictionary(data []byte) bool {
	return len(data) >= HeaderSize && string(data[4:HeaderSize]) == "\x12\x00\x00\x00"
}
