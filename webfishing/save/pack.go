package save

import (
	"encoding/binary"
	"slices"
	"strings"
)

// appendSet packs ids as two blobs: a bit for each of the usual ids, without
// trailing zeros, and then any others spelt out, each ended by a NUL.
func appendSet(out []byte, ids, usual []string) []byte {
	var bits, others []byte
	for _, id := range ids {
		if i := slices.Index(usual, id); i >= 0 {
			bits = append(bits, make([]byte, max(0, i/8+1-len(bits)))...)
			bits[i/8] |= 1 << (i % 8)
		} else if id != "" {
			others = append(append(others, id...), 0)
		}
	}
	return appendBlob(appendBlob(out, bits), others)
}

func appendBlob(out, blob []byte) []byte {
	return append(binary.AppendVarint(out, int64(len(blob))), blob...)
}

// An unpacker reads a code's bytes. Past a fault it gives zero values.
type unpacker struct {
	data   []byte
	broken bool
}

func (u *unpacker) number() int {
	n, size := binary.Varint(u.data)
	if size <= 0 {
		*u = unpacker{broken: true}
		return 0
	}
	u.data = u.data[size:]
	return int(n)
}

// count reads a number that must lie from 0 to most.
func (u *unpacker) count(most int) int {
	n := u.number()
	if n < 0 || n > most {
		*u = unpacker{broken: true}
		return 0
	}
	return n
}

func (u *unpacker) blob() []byte {
	size := u.number()
	if size < 0 || size > len(u.data) {
		*u = unpacker{broken: true}
		return nil
	}
	blob := u.data[:size]
	u.data = u.data[size:]
	return blob
}

func (u *unpacker) set(usual []string) []string {
	var ids []string
	bits := u.blob()
	for i, id := range usual {
		if i/8 < len(bits) && bits[i/8]&(1<<(i%8)) != 0 {
			ids = append(ids, id)
		}
	}
	return slices.AppendSeq(ids, strings.FieldsFuncSeq(string(u.blob()), func(r rune) bool { return r == 0 }))
}
