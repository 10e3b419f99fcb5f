package godot

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// PackMagic is how a pack starts.
const PackMagic = "GDPC"

// ErrTooManyEntries reports a pack that lists more files than its reader allows.
var ErrTooManyEntries = errors.New("the pack lists too many files")

// A PackEntry says where in a pack one file lies. Packs are not compressed.
type PackEntry struct {
	Path         string // res://...
	Offset, Size int64
}

// ReadPack reads the list of files at the start of a pack of the given size,
// and nothing else. Every entry that it returns lies within the pack.
func ReadPack(pack io.ReaderAt, size int64, mostEntries int) ([]PackEntry, error) {
	// The header is the magic, the format, three version numbers, 16 reserved words and the count.
	const formatAt, countAt, headerSize = word, 21 * word, 22 * word
	list := bufio.NewReader(io.NewSectionReader(pack, 0, size))
	header, err := readBytes(list, headerSize)
	if err != nil {
		return nil, err
	}
	format, count := binary.LittleEndian.Uint32(header[formatAt:]), binary.LittleEndian.Uint32(header[countAt:])
	switch {
	case string(header[:word]) != PackMagic:
		return nil, message.Errorf("it is not a Godot pack")
	case format != 1:
		return nil, message.Errorf("it is a pack of format %d, and the game's Godot 3 loads only format 1", format)
	case int64(count) > int64(mostEntries):
		return nil, ErrTooManyEntries
	}
	var entries []PackEntry
	for range count {
		entry, err := readPackEntry(list, uint64(size))
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func readPackEntry(list io.Reader, packSize uint64) (PackEntry, error) {
	// After the path come an offset, a size, and an MD5 sum that the engine never checks.
	const longestPath, afterPath = 1024, 8 + 8 + 16
	field, err := readBytes(list, word)
	if err != nil {
		return PackEntry{}, err
	}
	length := binary.LittleEndian.Uint32(field)
	if length > longestPath {
		return PackEntry{}, message.Errorf("its list of files is damaged: a path is over %d bytes long", longestPath)
	}
	if field, err = readBytes(list, int(length)+afterPath); err != nil {
		return PackEntry{}, err
	}
	path, _, _ := strings.Cut(string(field[:length]), "\x00")
	offset, size := binary.LittleEndian.Uint64(field[length:]), binary.LittleEndian.Uint64(field[length+8:])
	if offset > packSize || size > packSize-offset {
		return PackEntry{}, message.Errorf("%w: %.80q lies past its end", ErrCutShort, path)
	}
	return PackEntry{Text(path), int64(offset), int64(size)}, nil
}

func readBytes(r io.Reader, count int) ([]byte, error) {
	data := make([]byte, count)
	_, err := io.ReadFull(r, data)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = ErrCutShort
	}
	return data, err
}
