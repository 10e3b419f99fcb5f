// Package modtest makes the files of an installed WEBFISHING mod, for tests.
package modtest

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Files holds content by path.
type Files map[string]string

func (f Files) paths() []string { return slices.Sorted(maps.Keys(f)) }

// Pack returns the files as a Godot 3.5 pack.
func (f Files) Pack() string {
	const headerSize, afterPath = 88, 32
	offset := headerSize
	for path := range f {
		offset += len(blob(path)) + afterPath
	}
	list, content := "GDPC"+words(1, 3, 5, 2)+strings.Repeat("\x00", 64)+words(len(f)), ""
	for _, path := range f.paths() {
		list += words(len(padded(path))) + padded(path) + words(offset+len(content), 0, len(f[path]), 0, 0, 0, 0, 0)
		content += f[path]
	}
	return list + content
}

// Zip returns the files as a zip.
func (f Files) Zip() string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, path := range f.paths() {
		entry, _ := archive.Create(path) // Nothing fails in memory.
		_, _ = entry.Write([]byte(f[path]))
	}
	_ = archive.Close()
	return out.String()
}

var (
	scriptToken = regexp.MustCompile(`"[^"]*"|\w+|\S|\n`)
	// The numbers that Godot 3.5 gives to keywords and signs.
	tokenNumbers = map[string]int{
		"in": 6, "+": 16, "%": 20, "=": 23, "for": 41, "func": 48, "extends": 51, "const": 58, "var": 59,
		"[": 76, "]": 77, "(": 80, ")": 81, ",": 82, ".": 84, ":": 86, "\n": 89,
	}
)

// Compile returns a simple script, with no comments or numbers, as a .gdc file.
func Compile(source string) string {
	const name, constant, long, stringType = 1, 2, 0x80, 4
	var names, constants, tokens []string
	for _, text := range scriptToken.FindAllString(source, -1) {
		if number, ok := tokenNumbers[text]; ok {
			tokens = append(tokens, string(rune(number)))
		} else if text[0] == '"' {
			tokens = append(tokens, words(len(constants)<<8|long|constant))
			constants = append(constants, words(stringType)+blob(strings.Trim(text, `"`)))
		} else {
			masked := []byte(padded(text + "\x00"))
			for i := range masked {
				masked[i] ^= 0xb6
			}
			tokens = append(tokens, words(len(names)<<8|long|name))
			names = append(names, blob(string(masked)))
		}
	}
	return "GDSC" + words(13, len(names), len(constants), 0, len(tokens)) + strings.Join(slices.Concat(names, constants, tokens), "")
}

func padded(text string) string { return text + strings.Repeat("\x00", -len(text)&3) }
func blob(text string) string   { return words(len(text)) + padded(text) }

func words(values ...int) string {
	var out []byte
	for _, value := range values {
		out = binary.LittleEndian.AppendUint32(out, uint32(value))
	}
	return string(out)
}
