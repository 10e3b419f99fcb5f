package fish

import (
	"bytes"
	"compress/flate"
	_ "embed"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// playerFlags is a player as the values of their inputs, by name.
type playerFlags map[string][]string

// A player code is codePrefix and then, in URL-safe base64, a checksum and the
// deflated lines "name=value,value". codeDictionary makes known ids short, and any
// other is spelled out. Codes that players keep depend on it, so it never changes.
const (
	codePrefix   = "F1"
	mostCodeText = 1 << 17
)

//go:embed player_code_1.txt
var codeDictionary string

// dictionary is the same in a checkout that ends its lines otherwise.
func dictionary() []byte { return []byte(strings.ReplaceAll(codeDictionary, "\r", "")) }

func (flags playerFlags) code() string {
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(flags)) {
		text = append(text, name+"="+strings.Join(flags[name], ",")+"\n"...)
	}
	packed := bytes.NewBuffer(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(text)))
	// None of these can fail: the level is valid, and a buffer takes any write.
	w, _ := flate.NewWriterDict(packed, flate.BestCompression, dictionary())
	_, _ = w.Write(text)
	_ = w.Close()
	return codePrefix + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func readPlayerCode(code string) (playerFlags, error) {
	body, ours := strings.CutPrefix(code, codePrefix)
	switch {
	case !ours && len(code) > 2 && code[0] == codePrefix[0] && code[1] > codePrefix[1] && code[1] <= '9':
		return nil, message.Errorf("that player code comes from a newer Creel: update this one")
	case !ours:
		return nil, message.Errorf("that is not a Fish! player code, which starts with %s: get yours from {creel fish player}", codePrefix)
	}
	damaged := message.Errorf("that player code is cut short or changed: copy all of it again")
	packed, err := base64.RawURLEncoding.DecodeString(body)
	if err != nil || len(packed) < crc32.Size {
		return nil, damaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(packed[crc32.Size:]), dictionary()), mostCodeText))
	if err != nil || crc32.ChecksumIEEE(text) != binary.BigEndian.Uint32(packed) {
		return nil, damaged
	}
	flags := playerFlags{}
	for line := range strings.Lines(string(text)) {
		name, values, _ := strings.Cut(strings.TrimSpace(line), "=")
		flags[name] = strings.Split(values, ",")
	}
	return flags, nil
}
