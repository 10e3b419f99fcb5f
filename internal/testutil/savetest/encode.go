// Package savetest makes WEBFISHING save files for tests and examples. Creel
// itself never writes a save.
package savetest

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"
)

// A Dict is a Godot dictionary with string keys. It is written in key order.
type Dict map[string]any

// Raw is a variant that is already encoded, for types that [Encode] lacks.
type Raw []byte

// Words returns the variant made of these 32-bit words.
func Words(words ...uint32) Raw { return appendWords(nil, words...) }

// Encode returns the file that Godot 3's File.store_var writes for value: nil,
// a bool, int, int64, float64, string, Dict or Raw, or a slice of any, int or
// string.
func Encode(value any) []byte {
	file := appendValue(make([]byte, 4), value)
	binary.LittleEndian.PutUint32(file, uint32(len(file)-4))
	return file
}

const wide = 1 << 16

func appendValue(out []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return appendWords(out, 0)
	case bool:
		if v {
			return appendWords(out, 1, 1)
		}
		return appendWords(out, 1, 0)
	case int:
		return appendValue(out, int64(v))
	case int64:
		if v == int64(int32(v)) {
			return appendWords(out, 2, uint32(v))
		}
		return binary.LittleEndian.AppendUint64(appendWords(out, 2|wide), uint64(v))
	case float64:
		if v == float64(float32(v)) {
			return appendWords(out, 3, math.Float32bits(float32(v)))
		}
		return binary.LittleEndian.AppendUint64(appendWords(out, 3|wide), math.Float64bits(v))
	case string:
		out = append(appendWords(out, 4, uint32(len(v))), v...)
		return append(out, make([]byte, -len(v)&3)...)
	case Dict:
		out = appendWords(out, 18, uint32(len(v)))
		for _, key := range slices.Sorted(maps.Keys(v)) {
			out = appendValue(appendValue(out, key), v[key])
		}
		return out
	case []any:
		return appendArray(out, v)
	case []int:
		return appendArray(out, v)
	case []string:
		return appendArray(out, v)
	case Raw:
		return append(out, v...)
	}
	panic(fmt.Sprintf("savetest: cannot encode a %T", value))
}

func appendArray[T any](out []byte, items []T) []byte {
	out = appendWords(out, 19, uint32(len(items)))
	for _, item := range items {
		out = appendValue(out, item)
	}
	return out
}

func appendWords(out []byte, words ...uint32) []byte {
	for _, word := range words {
		out = binary.LittleEndian.AppendUint32(out, word)
	}
	return out
}
