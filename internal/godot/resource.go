package godot

import (
	"errors"
	"fmt"
	"strings"
)

// ErrNotResource reports text that does not open with a [gd_resource] header.
var ErrNotResource = errors.New("it does not start with a [gd_resource] header, so it is not a Godot resource")

// mostPairs bounds the memory that a text resource can claim. An item has 35.
const mostPairs = 100_000

// A Section is one [tag name=value ...] header and the pairs below it.
type Section struct {
	Tag        string
	Attributes map[string]Literal
	Pairs      []Pair
}

// A Pair is one key = value.
type Pair struct {
	Key   string
	Value Literal
	Line  int
	// StrayLine, if not 0, is where stray text began that ran into this key: a
	// "#" comment, or what followed a decimal comma or an unescaped quote. The
	// engine then reads a key that nothing has, so the pair is silently lost.
	// Key is the one that the author meant.
	StrayLine int
}

// ParseResource reads a text resource as Godot 3 does, quirks included, and
// refuses what Godot 3 would not load. It returns the sections in order.
func ParseResource(file []byte) ([]Section, error) {
	text, marked := strings.CutPrefix(string(file), "\ufeff")
	if marked || strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return nil, errors.New("line 1: it starts with a byte-order mark; save it as plain UTF-8")
	}
	l := lexer{text: text, line: 1}
	if l.skipSpace(); !strings.HasPrefix(l.text, "[gd_resource") {
		return nil, ErrNotResource
	}
	sections, err := l.sections()
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", l.line, err)
	}
	if format := sections[0].Attributes["format"]; format.Number > 2 {
		return nil, fmt.Errorf("line 1: format=%v is Godot 4's; save it with Godot 3", format.Number)
	}
	return sections, nil
}

func (l *lexer) sections() ([]Section, error) {
	var sections []Section
	for count := 0; count < mostPairs; count++ {
		if l.skipSpace(); l.text == "" {
			return sections, nil
		}
		if l.accept("[") {
			section, err := l.header()
			if err != nil {
				return nil, err
			}
			sections, count = append(sections, section), count+len(section.Attributes)
			continue
		}
		pair, found, err := l.pair()
		if err != nil {
			return nil, err
		}
		if last := &sections[len(sections)-1]; found {
			last.Pairs = append(last.Pairs, pair)
		}
	}
	return nil, fmt.Errorf("it holds more than %d keys", mostPairs)
}

func (l *lexer) header() (Section, error) {
	section := Section{Tag: l.identifier(), Attributes: map[string]Literal{}}
	for l.skipSpace(); !l.accept("]"); l.skipSpace() {
		name := l.identifier()
		if l.skipSpace(); name == "" || !l.accept("=") || len(section.Attributes) == mostPairs {
			return Section{}, errors.New(`a header has no closing "]"`)
		}
		value, err := l.literal()
		if err != nil {
			return Section{}, err
		}
		section.Attributes[name] = value
	}
	return section, nil
}

// pair reads up to the next "=" and the value after it. The engine takes all
// that comes before the "=" as the key, and forgives text that reaches the end.
func (l *lexer) pair() (pair Pair, found bool, err error) {
	for start := l.line; !l.accept("="); l.skipSpace() {
		if l.text == "" {
			return Pair{}, false, nil
		}
		if pair.Line != 0 {
			pair.StrayLine = start
		}
		pair.Line = l.line
		if l.accept(`"`) {
			if pair.Key, err = l.quoted(); err != nil {
				return Pair{}, false, err
			}
		} else {
			pair.Key = l.while(func(c byte) bool { return c > ' ' && c != '=' && c != '"' && c != ';' })
		}
	}
	l.skipSpace()
	valueLine := l.line
	if pair.Value, err = l.literal(); err != nil && pair.Line != 0 && valueLine > pair.Line {
		l.line, err = pair.Line, fmt.Errorf("%.40q has no value", pair.Key)
	}
	return pair, true, err
}
