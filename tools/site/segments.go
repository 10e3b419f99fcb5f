package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// joinData returns a wasm module with its data in one segment. Go's linker cuts
// the data at each run of zeros, into 100,000 segments whose addresses gzip
// cannot shrink, though it makes nothing of the zeros. Memory starts out the same.
func joinData(module []byte) ([]byte, error) {
	const header, dataSection = 8, 11
	in := reader{rest: module}
	joined := slices.Clone(in.bytes(header))
	for len(in.rest) > 0 {
		id := in.number()
		content := in.bytes(in.number())
		if id == dataSection {
			section := reader{rest: content}
			content = section.oneSegment()
			in.failed = in.failed || section.failed
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(content))), content...)
	}
	if in.failed {
		return nil, errors.New("the module's data is not laid out as Go's linker used to")
	}
	return joined, nil
}

// A segment starts with these, around its address.
const (
	beforeAddress = "\x00\x41" // memory 0, i32.const
	afterAddress  = "\x0b"     // end
)

func (r *reader) oneSegment() []byte {
	var memory []byte
	for range r.number() {
		r.expect(beforeAddress)
		address := r.number() // signed, but never negative
		r.expect(afterAddress)
		data := r.bytes(r.number())
		if r.failed {
			return nil
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return append(binary.AppendUvarint([]byte("\x01"+beforeAddress+"\x00"+afterAddress), uint64(len(memory))), memory...)
}

// A reader takes a module's parts from its front, and reads nothing more once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) bytes(n int) (taken []byte) {
	if n <= len(r.rest) {
		taken, r.rest = r.rest[:n], r.rest[n:]
	} else {
		r.rest, r.failed = nil, true
	}
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		size = len(r.rest) + 1
	}
	r.bytes(size)
	return int(n)
}

func (r *reader) expect(text string) {
	if string(r.bytes(len(text))) != text {
		r.rest, r.failed = nil, true
	}
}
