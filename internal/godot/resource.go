package godot

import (
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// ErrNotResource reports text that does not open with a [gd_resource] header.
var ErrNotResource = message.Errorf("it does not start with a [gd_resource] header, so it is not a Godot resource")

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
		return nil, message.Errorf("line 1: it starts with a byte-order mark; save it as plain UTF-8")
	}
	l := lexer{text: text, line: 1, declared: map[reference]bool{}}
	if l.skipSpace(); !strings.HasPrefix(l.text, "[gd_resource") {
		return nil, ErrNotResource
	}
	sections, err := l.sections()
	if err != nil {
		return nil, message.Errorf("line %d: %w", l.line, err)
	}
	return sections, nil
}

func (l *lexer) sections() ([]Section, error) {
	var sections []Section
	for count := 0; count < mostPairs; count++ {
		if l.skipSpace(); l.text == "" {
			if sections[len(sections)-1].Tag != "resource" {
				return nil, message.Errorf("the file ends with no [resource] section")
			}
			return sections, nil
		}
		if l.accept("[") {
			section, err := l.header()
			if err == nil {
				err = l.admit(section, sections)
			}
			if err != nil {
				return nil, err
			}
			sections, count = append(sections, section), count+len(section.Attributes)
			continue
		}
		last := &sections[len(sections)-1]
		if last.Tag != "resource" && last.Tag != "sub_resource" {
			return nil, message.Errorf("only a header may follow [%s]: move this line below [resource]", last.Tag)
		}
		pair, found, err := l.pair()
		if err != nil {
			return nil, err
		}
		if found {
			last.Pairs = append(last.Pairs, pair)
		}
	}
	return nil, message.Errorf("it holds more than %d keys", mostPairs)
}

func (l *lexer) header() (Section, error) {
	section := Section{Tag: l.identifier(), Attributes: map[string]Literal{}}
	for l.skipSpace(); !l.accept("]"); l.skipSpace() {
		name := l.identifier()
		if l.skipSpace(); name == "" || !l.accept("=") || len(section.Attributes) == mostPairs {
			return Section{}, message.Errorf(`a header has no closing "]"`)
		}
		value, err := l.literal()
		if err != nil {
			return Section{}, err
		}
		section.Attributes[name] = value
	}
	return section, nil
}

// attributesOf holds the tags of a text resource, each with what its header must give.
var attributesOf = map[string][]string{
	"gd_resource": {"type"}, "ext_resource": {"path", "type", "id"}, "sub_resource": {"type", "id"}, "resource": nil,
}

// admit refuses a header that the engine would refuse, and declares its id.
func (l *lexer) admit(section Section, earlier []Section) error {
	needed, known := attributesOf[section.Tag]
	switch format := section.Attributes["format"].Whole(); {
	case !known, (section.Tag == "gd_resource") != (len(earlier) == 0):
		return message.Errorf("the tag [%.40s] is unknown here: after its first line a resource has only ext_resource, sub_resource and resource", section.Tag)
	case len(earlier) == 0 && format > 2:
		return message.Errorf("format=%v is Godot 4's; save it with Godot 3", format)
	case len(earlier) > 0 && earlier[len(earlier)-1].Tag == "resource":
		return message.Errorf("[%s] follows [resource], which must come once, and last", section.Tag)
	}
	for _, name := range needed {
		if _, ok := section.Attributes[name]; !ok {
			return message.Errorf("the [%s] header has no %s", section.Tag, name)
		}
	}
	switch id := section.Attributes["id"].Whole(); section.Tag {
	case "ext_resource":
		l.declared[reference{"ExtResource", id}] = true
	case "sub_resource":
		l.declared[reference{"SubResource", id}] = true
	}
	return nil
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
		l.line, err = pair.Line, message.Errorf("%.40q has no value", pair.Key)
	}
	return pair, true, err
}
