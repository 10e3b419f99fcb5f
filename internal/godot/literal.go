package godot

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/creel-calc/creel/internal/message"
)

// A Kind is the sort of value that a [Literal] holds.
type Kind int

// The kinds. Other is whatever no item's rules need: arrays, colours and so on.
const (
	Other Kind = iota
	Bool
	Number
	String
	External // ExtResource( id ), with the id as its Number
)

// A Literal is a value written in a text resource.
type Literal struct {
	Kind   Kind
	Bool   bool
	Number float64
	Text   string
	// Windows1252 says that a string was not UTF-8, so that its Text may be garbled.
	Windows1252 bool
}

// Whole returns the number that the engine takes a header's id or format for,
// which may be in quotes.
func (v Literal) Whole() float64 {
	if v.Kind == String {
		digits := lexer{text: v.Text}
		v = digits.number()
	}
	return math.Trunc(v.Number)
}

// Text decodes what Hatchery and its users write: UTF-8, or else the
// Windows-1252 that Hatchery takes from a Western Windows.
func Text(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	text, _ := charmap.Windows1252.NewDecoder().String(raw) // Every byte has a reading.
	return text
}

// A lexer holds the text still to be read, and the line that it starts on.
type lexer struct {
	text     string
	line     int
	depth    int // of the brackets that are open
	declared map[reference]bool
}

// A reference is what ExtResource( 1 ) or SubResource( 1 ) refers to.
type reference struct {
	constructor string
	id          float64
}

// ParseValue reads the value at the start of text as the engine would, and
// returns what is left after it.
func ParseValue(text string) (value Literal, rest string, err error) {
	l := lexer{text: text, line: 1}
	value, err = l.literal()
	l.skipSpace()
	return value, l.text, err
}

func (l *lexer) literal() (Literal, error) {
	l.skipSpace()
	switch {
	case l.text == "":
		return Literal{}, message.Errorf("the last key has no value")
	case l.accept(`"`):
		start := l.text
		text, err := l.quoted()
		return Literal{Kind: String, Text: text, Windows1252: !utf8.ValidString(start[:len(start)-len(l.text)])}, err
	case l.text[0] == '-' || isDigit(l.text[0]):
		return l.number(), nil
	case l.accept("#"): // a colour
		l.while(func(c byte) bool { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f' })
		return Literal{}, nil
	case l.accept("["):
		_, err := l.list("]", false)
		return Literal{}, err
	case l.accept("{"):
		_, err := l.list("}", true)
		return Literal{}, err
	}
	return l.named()
}

// named reads a constant, or a constructor such as Vector2( 1, 2 ).
func (l *lexer) named() (Literal, error) {
	start := *l
	name := l.identifier()
	switch name {
	case "true", "false":
		return Literal{Kind: Bool, Bool: name == "true"}, nil
	case "inf":
		return Literal{Kind: Number, Number: math.Inf(1)}, nil
	case "inf_neg":
		return Literal{Kind: Number, Number: math.Inf(-1)}, nil
	case "nan":
		return Literal{Kind: Number, Number: math.NaN()}, nil
	case "null", "nil":
		return Literal{}, nil
	}
	if l.skipSpace(); name != "" && l.accept("(") {
		return l.constructor(name)
	}
	*l = start
	return Literal{}, message.Errorf(`%.40q is not a value: write text in "quotes", 0.5 for a half, and true or false in lower case`,
		l.while(func(c byte) bool { return c > ' ' }))
}

// constructors holds those that Godot 3 knows, under their old names too, each
// with its count of numbers. A count of 0 is not checked.
var constructors = map[string]int{
	"Vector2": 2, "Vector3": 3, "Rect2": 4, "Plane": 4, "Quat": 4, "Color": 4, "Transform": 12,
	"Transform2D": 6, "Matrix32": 6, "AABB": 6, "Rect3": 6, "Basis": 9, "Matrix3": 9,
	"ExtResource": 1, "SubResource": 1, "RID": 0, "Resource": 0, "NodePath": 0, "Object": 0,
	"ByteArray": 0, "IntArray": 0, "FloatArray": 0, "StringArray": 0, "Vector2Array": 0, "Vector3Array": 0, "ColorArray": 0,
	"PoolByteArray": 0, "PoolIntArray": 0, "PoolRealArray": 0, "PoolStringArray": 0,
	"PoolVector2Array": 0, "PoolVector3Array": 0, "PoolColorArray": 0,
}

// constructor reads the arguments that follow a name and its opening bracket.
func (l *lexer) constructor(name string) (Literal, error) {
	wanted, known := constructors[name]
	if !known {
		return Literal{}, message.Errorf("Godot 3 has no type %.40q: check its spelling, or save the file with Godot 3", name)
	}
	l.skipSpace()
	first := *l
	if name == "Object" { // It starts with a bare word, its class.
		l.identifier()
		l.skipSpace()
		l.accept(",")
	}
	numbers, err := l.list(")", name == "Object")
	switch id := first.number().Number; {
	case err != nil:
		return Literal{}, err
	case wanted > 0 && numbers != wanted:
		return Literal{}, message.Errorf(message.Plural(wanted, "%s takes %d number, without quotes", "%s takes %d numbers, without quotes"), name, wanted)
	case strings.HasSuffix(name, "Resource") && wanted == 1 && !l.declared[reference{name, id}]:
		return Literal{}, message.Errorf("%s( %v ) is not declared above: add its header, or correct the id", name, id)
	case name == "ExtResource":
		return Literal{Kind: External, Number: id}, nil
	}
	return Literal{}, nil
}

// list reads values, or "key: value" pairs, up to a closing bracket. It
// returns how many of them are numbers.
func (l *lexer) list(closer string, keyed bool) (numbers int, err error) {
	if l.depth++; l.depth > MaxDepth {
		return 0, message.Errorf("values are nested more than %d deep", MaxDepth)
	}
	start := l.line
	for isKey := keyed; ; isKey = keyed && !isKey {
		if l.skipSpace(); l.text == "" {
			l.line = start
			return 0, message.Errorf("a bracket is never closed")
		}
		if isKey == keyed && l.accept(closer) {
			l.depth--
			return numbers, nil
		}
		value, err := l.literal()
		if err != nil {
			return 0, err
		}
		if value.Kind == Number {
			numbers++
		}
		switch l.skipSpace(); {
		case l.text == "":
		case isKey && !l.accept(":"):
			return 0, message.Errorf("found %.1q where %q was due", l.text, ":")
		case !isKey && !l.accept(",") && !strings.HasPrefix(l.text, closer):
			return 0, message.Errorf("found %.1q where a comma or %q was due", l.text, closer)
		}
	}
}

// number stops where the engine stops, so that "0,5" is 0 and then stray text.
func (l *lexer) number() Literal {
	start := l.text
	l.accept("-")
	l.while(isDigit)
	if l.accept(".") {
		l.while(isDigit)
	}
	if l.accept("e") {
		_ = l.accept("-") || l.accept("+")
		l.while(isDigit)
	}
	digits := strings.TrimRight(start[:len(start)-len(l.text)], "e+-")
	number, _ := strconv.ParseFloat(digits, 64) // As in the engine: 0 for a lone "-", infinity for too much.
	return Literal{Kind: Number, Number: number}
}

// quoted reads the rest of a string whose opening quote has been taken.
func (l *lexer) quoted() (string, error) {
	start := l.line
	var text strings.Builder
	for {
		text.WriteString(Text(l.while(func(c byte) bool { return c != '"' && c != '\\' })))
		if l.accept(`"`) {
			return text.String(), nil
		}
		if !l.accept(`\`) {
			l.line = start
			return "", message.Errorf(`a string is never closed: inside text, write \" for a quote`)
		}
		if err := l.escape(&text); err != nil {
			return "", err
		}
	}
}

// escape reads what follows a backslash. Any other character stands for itself.
func (l *lexer) escape(text *strings.Builder) error {
	if l.accept("u") {
		code, err := strconv.ParseUint(l.text[:min(4, len(l.text))], 16, 16)
		if err != nil || len(l.text) < 4 {
			return message.Errorf(`\u must be followed by four hex digits`)
		}
		l.text = l.text[4:]
		text.WriteRune(rune(code))
		return nil
	}
	const written, meant = `"\ntrbf`, "\"\\\n\t\r\b\f"
	for i := range len(written) {
		if l.accept(written[i : i+1]) {
			text.WriteByte(meant[i])
			break
		}
	}
	return nil
}

// skipSpace steps over white space and ";" comments.
func (l *lexer) skipSpace() {
	for l.while(isSpace); l.accept(";"); l.while(isSpace) {
		l.while(func(c byte) bool { return c != '\n' })
	}
}

func (l *lexer) identifier() string {
	return l.while(func(c byte) bool { return c == '_' || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' })
}

func (l *lexer) accept(prefix string) (ok bool) {
	l.text, ok = strings.CutPrefix(l.text, prefix)
	return ok
}

// while takes bytes for as long as they fit.
func (l *lexer) while(fits func(byte) bool) string {
	end := 0
	for end < len(l.text) && fits(l.text[end]) {
		end++
	}
	taken := l.text[:end]
	l.text, l.line = l.text[end:], l.line+strings.Count(taken, "\n")
	return taken
}

func isSpace(c byte) bool { return c <= ' ' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
