package godot

import (
	"encoding/binary"
	"iter"
	"math"
)

// A Value is a variant that [Decode] has checked, still in its encoded form.
// Asking it for a type that it is not gives false, or an empty sequence. The
// zero Value stands for one that is absent.
type Value struct{ data []byte }

// Exists reports whether v came from a file.
func (v Value) Exists() bool { return len(v.data) > 0 }

// IsDictionary reports whether v has [Value.Fields].
func (v Value) IsDictionary() bool { return v.is(typeDictionary) }

// IsArray reports whether v has [Value.Items].
func (v Value) IsArray() bool { return v.is(typeArray) }

// Number returns an int or a float of either width. The game mixes them freely.
func (v Value) Number() (float64, bool) {
	wide := len(v.data) == 3*word
	switch {
	case v.is(typeInt) && wide:
		return float64(int64(binary.LittleEndian.Uint64(v.data[word:]))), true
	case v.is(typeInt):
		return float64(int32(v.word(1))), true
	case v.is(typeFloat) && wide:
		return math.Float64frombits(binary.LittleEndian.Uint64(v.data[word:])), true
	case v.is(typeFloat):
		return float64(math.Float32frombits(v.word(1))), true
	}
	return 0, false
}

// Text returns a string.
func (v Value) Text() (string, bool) {
	return string(v.text()), v.is(typeString)
}

// Items yields the elements of an array.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for s := v.contents(typeArray); s.left() > 0; {
			if !yield(s.value()) {
				return
			}
		}
	}
}

// Fields yields the keys and values of a dictionary, in the file's order.
func (v Value) Fields() iter.Seq2[Value, Value] {
	return func(yield func(key, value Value) bool) {
		for s := v.contents(typeDictionary); s.left() > 0; {
			if !yield(s.value(), s.value()) {
				return
			}
		}
	}
}

// Pick reads a dictionary once and stores the value of each wanted key. As in
// the engine, the last of a repeated key wins.
func (v Value) Pick(wanted map[string]*Value) {
	for key, value := range v.Fields() {
		if place, ok := wanted[string(key.text())]; ok {
			*place = value
		}
	}
}

func (v Value) is(kind uint32) bool { return v.Exists() && v.word(0)&0xffff == kind }

func (v Value) word(index int) uint32 { return binary.LittleEndian.Uint32(v.data[index*word:]) }

func (v Value) text() []byte {
	if !v.is(typeString) {
		return nil
	}
	return v.data[2*word:][:v.word(1)]
}

// contents returns a scanner at the first value inside a container.
func (v Value) contents(kind uint32) scanner {
	if !v.is(kind) {
		return scanner{}
	}
	return scanner{data: v.data, at: 2 * word}
}
