package godot_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/testutil/savetest"
)

func decode(t testing.TB, value any) godot.Value {
	t.Helper()
	v, err := godot.Decode(savetest.Encode(value))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// The bytes are the engine's own, so they check the encoder and the decoder.
func TestScalarsMatchTheEngine(t *testing.T) {
	for engine, value := range map[string]any{
		"02000000ffffffff":                 -1,
		"020001000000008000000000":         int64(2147483648),
		"030000000000c03f":                 1.5,
		"03000100ec51b81e85ebf13f":         1.12,
		"04000000040000006c616b65":         "lake",
		"0400000005000000776f726d73000000": "worms",
		"0400000002000000c3a90000":         "é",
		"0100000001000000":                 true,
	} {
		if got := hex.EncodeToString(savetest.Encode(value)[4:]); got != engine {
			t.Errorf("%v encodes as %s, want %s", value, got, engine)
		}
		number, isNumber := decode(t, value).Number()
		text, isText := decode(t, value).Text()
		var ok bool
		switch want := value.(type) {
		case int:
			ok = isNumber && number == float64(want)
		case int64:
			ok = isNumber && number == float64(want)
		case float64:
			ok = isNumber && number == want
		case string:
			ok = isText && text == want
		}
		if ok == (value == true) || isNumber && isText {
			t.Errorf("%v decodes as %v (%v) and %q (%v)", value, number, isNumber, text, isText)
		}
	}
}

// everyType holds one value of each type that a mod might store.
func everyType() []any {
	floats := func(header uint32, n int) savetest.Raw {
		return savetest.Words(append([]uint32{header}, slices.Repeat([]uint32{0xffffffff}, n)...)...)
	}
	packed := func(header uint32, each int) savetest.Raw {
		return savetest.Words(append([]uint32{header, 2}, slices.Repeat([]uint32{0xffffffff}, 2*each)...)...)
	}
	return []any{
		nil, true, 1, int64(1) << 40, 0.5, 0.1, "text", savetest.Dict{"a": []int{1}}, []any{},
		floats(5, 2), floats(6, 4), floats(7, 3), floats(8, 6), floats(9, 4), floats(10, 4),
		floats(11, 6), floats(12, 9), floats(13, 12), floats(14, 4),
		savetest.Words(15, 1<<31|1, 1, 0, 1, 'a', 1, 'b'), savetest.Words(16), floats(17|1<<16, 2),
		savetest.Words(18, 1<<31|1, 0, 0), savetest.Words(20, 5, 0xffffffff, 0xff),
		packed(21, 1), packed(22, 1), savetest.Words(23, 2, 2, 'a', 2, 'b'), packed(24, 2), packed(25, 3), packed(26, 4),
	}
}

func TestEveryTypeIsSkipped(t *testing.T) {
	for _, value := range everyType() {
		var after, absent godot.Value
		decode(t, savetest.Dict{"a": value, "b": "found"}).Pick(map[string]*godot.Value{"b": &after, "c": &absent})
		if text, _ := after.Text(); text != "found" || absent.Exists() {
			t.Errorf("after %v came %q", value, text)
		}
	}
}

func nested(depth int) any {
	var value any = 1
	for range depth {
		value = []any{value}
	}
	return value
}

func TestRefusals(t *testing.T) {
	raw := func(words ...uint32) []byte { return savetest.Encode(savetest.Words(words...)) }
	for want, file := range map[string][]byte{
		"ends at byte 4, before":                 {4, 0, 0, 0},
		"declared length is 0":                   make([]byte, 64),
		"ends at byte 12 of 20":                  savetest.Encode("worms")[:12],
		"at byte 4: 27 is not a type":            raw(27),
		"at byte 4: a whole object":              raw(17, 0),
		"at byte 12: a value needs 8589934588":   raw(19, 0xffffffff),
		"at byte 12: a value needs 17179869176":  raw(18, 0xffffffff),
		"at byte 12: a value needs 4294967296 b": raw(4, 0xffffffff),
		"at byte 12: a value needs 68719476720":  raw(26, 0xffffffff),
		"nested more than 64 deep":               savetest.Encode(nested(godot.MaxDepth + 1)),
	} {
		if v, err := godot.Decode(file); err == nil || !strings.Contains(err.Error(), want) || v.Exists() {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	decode(t, nested(godot.MaxDepth))
}

func TestEveryCutIsRefusedAndATailIsNot(t *testing.T) {
	file := savetest.Encode(everyType())
	for size := range file {
		if _, err := godot.Decode(file[:size]); !errors.Is(err, godot.ErrCutShort) {
			t.Fatalf("cut to %d bytes: %v", size, err)
		}
	}
	if _, err := godot.Decode(append(file, "left over"...)); err != nil {
		t.Error(err)
	}
}

func tinyValues(count int) []byte {
	return savetest.Encode(append(savetest.Words(19, uint32(count)), make([]byte, 4*count)...))
}

func TestTinyValuesCostNoMemory(t *testing.T) {
	file, count := tinyValues(100_000), 0
	allocations := testing.AllocsPerRun(1, func() {
		root, _ := godot.Decode(file)
		count = 0
		for range root.Items() {
			count++
		}
	})
	if count != 100_000 || allocations > 2 {
		t.Errorf("%d values took %v allocations", count, allocations)
	}
}

// walk asks v and everything in it for every type, and counts the values.
func walk(v godot.Value) int {
	v.Number()
	v.Text()
	count := 1
	for item := range v.Items() {
		count += walk(item)
	}
	for key, value := range v.Fields() {
		count += walk(key) + walk(value)
	}
	return count
}

func checkDecode(t *testing.T, file []byte) {
	if root, err := godot.Decode(file); err == nil && walk(root) > len(file)/4 {
		t.Errorf("more values than words in %x", file)
	} else if err != nil && !strings.Contains(err.Error(), "at byte") {
		t.Errorf("%q names no offset", err)
	}
}

func TestDecodeSurvivesDamage(t *testing.T) {
	random, whole := rand.New(rand.NewPCG(1, 2)), savetest.Encode(everyType())
	for range 20_000 {
		file := bytes.Clone(whole)
		for range 1 + random.IntN(3) {
			file[random.IntN(len(file))] = byte(random.UintN(256) >> random.IntN(8))
		}
		checkDecode(t, file)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(savetest.Encode(everyType()))
	f.Add(savetest.Encode(nested(godot.MaxDepth)))
	f.Fuzz(checkDecode)
}

func BenchmarkDecodeTinyValues(b *testing.B) {
	file := tinyValues(16_000_000)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, err := godot.Decode(file); err != nil {
			b.Fatal(err)
		}
	}
}
