// Package godot reads the Godot 3 formats that WEBFISHING's files use: the
// binary variant of a save, the text resource (.tres) of a mod's item, the
// script that registers it, and the pack (.pck) that holds them.
package godot

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// MaxDepth is the deepest nesting that a variant or a text resource may have. Real saves are
// 6 deep.
const MaxDepth = 64

// ErrCutShort reports a file that ends before the length that it declares.
var ErrCutShort = errors.New("the file is cut short")

// The variant types that need more than a fixed skip, by Godot's numbering.
const (
	typeInt        = 2
	typeFloat      = 3
	typeString     = 4
	typeNodePath   = 15
	typeObject     = 17
	typeDictionary = 18
	typeArray      = 19
	typeBytes      = 20
	typeStrings    = 23
	typeLast       = 26
)

const (
	word      = 4       // Everything is a whole number of 32-bit words.
	wideFlag  = 1 << 16 // In a header: the number takes 64 bits.
	countMask = 1<<31 - 1

	// wordsOf gives, by type, the words in a fixed payload or in one element of a
	// packed array.
	wordsOf = "\x00\x01\x01\x01\x00\x02\x04\x03\x06\x04\x04\x06\x09\x0c\x04\x00\x00\x00\x00\x00\x00\x01\x01\x00\x02\x03\x04"
)

// Decode checks a whole file as Godot's File.store_var writes it, a length and
// then one variant, and returns that variant. Bytes after it are ignored, as
// the engine ignores them.
//
// No tree is built. The Value is a view of file, so a file of millions of tiny
// values costs one pass and no memory.
func Decode(file []byte) (Value, error) {
	if len(file) < 2*word {
		return Value{}, fmt.Errorf("%w: it ends at byte %d, before its first value", ErrCutShort, len(file))
	}
	s := scanner{data: file}
	length := s.word()
	if length == 0 {
		return Value{}, errors.New("at byte 0: the declared length is 0")
	}
	if length > s.left() {
		return Value{}, fmt.Errorf("%w: it ends at byte %d of %d", ErrCutShort, len(file), word+length)
	}
	s.data = file[:word+length]
	root := s.value()
	if s.err != nil {
		return Value{}, s.err
	}
	return root, nil
}

// A scanner steps over variants. Its first error sticks and empties it.
type scanner struct {
	data []byte
	at   int
	err  error
}

// value steps over one variant and returns it.
func (s *scanner) value() Value {
	start := s.at
	s.skipValue(1)
	return Value{s.data[start:s.at]}
}

func (s *scanner) skipValue(depth int) {
	start := s.at
	header := s.word()
	wide := header&wideFlag != 0
	switch kind := header & 0xffff; {
	case kind == typeDictionary:
		s.skipValues(2*(s.word()&countMask), depth)
	case kind == typeArray:
		s.skipValues(s.word()&countMask, depth)
	case kind == typeString, kind == typeBytes:
		s.skipBlobs(1)
	case kind == typeStrings:
		s.skipBlobs(s.word())
	case kind == typeNodePath:
		names, subnames, _ := s.word()&countMask, s.word(), s.word()
		s.skipBlobs(names + subnames)
	case wide && (kind == typeInt || kind == typeFloat || kind == typeObject):
		s.skip(2 * word)
	case kind == typeObject:
		s.fail(start, "a whole object is stored, which the game never does")
	case kind > typeLast:
		s.fail(start, fmt.Sprintf("%d is not a type of value", kind))
	case kind > typeBytes:
		s.skip(s.word() * uint64(wordsOf[kind]) * word)
	default:
		s.skip(uint64(wordsOf[kind]) * word)
	}
}

func (s *scanner) skipValues(count uint64, depth int) {
	if depth > MaxDepth {
		s.fail(s.at, fmt.Sprintf("values are nested more than %d deep", MaxDepth))
	}
	for s.need(count * word); count > 0 && s.err == nil; count-- {
		s.skipValue(depth + 1)
	}
}

func (s *scanner) skipBlobs(count uint64) {
	for s.need(count * word); count > 0 && s.err == nil; count-- {
		s.skip((s.word() + word - 1) / word * word)
	}
}

// word reads 32 bits. They come widened, so that no sum or product overflows.
func (s *scanner) word() uint64 {
	if !s.need(word) {
		return 0
	}
	s.at += word
	return uint64(binary.LittleEndian.Uint32(s.data[s.at-word:]))
}

func (s *scanner) skip(size uint64) {
	if s.need(size) {
		s.at += int(size)
	}
}

func (s *scanner) left() uint64 { return uint64(len(s.data) - s.at) }

func (s *scanner) need(size uint64) bool {
	if size <= s.left() {
		return true
	}
	s.failShort(size)
	return false
}

func (s *scanner) failShort(size uint64) {
	s.fail(s.at, fmt.Sprintf("a value needs %d bytes, but %d are left", size, s.left()))
}

func (s *scanner) fail(offset int, problem string) {
	if s.err == nil {
		s.err = fmt.Errorf("at byte %d: %s", offset, problem)
	}
	s.at = len(s.data)
}
