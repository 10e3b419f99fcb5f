package godot

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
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
	text string
	line int
}

func (l *lexer) literal() (Literal, error) {
	l.skipSpace()
	switch {
	case l.text == "":
		return Literal{}, errors.New("the last key has no value")
	case l.accept(`"`):
		text, err := l.quoted()
		return Literal{Kind: String, Text: text}, err
	case l.text[0] == '-' || isDigit(l.text[0]):
		return l.number(), nil
	case l.text[0] == '[' || l.text[0] == '{':
		return Literal{}, l.skipBrackets()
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
	l.skipSpace()
	if arguments := *l; name != "" && arguments.accept("(") {
		if arguments.skipSpace(); name == "ExtResource" {
			return Literal{Kind: External, Number: arguments.number().Number}, l.skipBrackets()
		}
		return Literal{}, l.skipBrackets()
	}
	*l = start
	return Literal{}, fmt.Errorf(`%.40q is not a value: write text in "quotes", 0.5 for a half, and true or false in lower case`,
		l.while(func(c byte) bool { return c > ' ' }))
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
			return "", errors.New(`a string is never closed: inside text, write \" for a quote`)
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
			return errors.New(`\u must be followed by four hex digits`)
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

// skipBrackets steps over a bracketed value and everything nested in it.
func (l *lexer) skipBrackets() error {
	const openers, closers = "([{", ")]}"
	start := l.line
	var due []byte
	for ; l.text != ""; l.skipSpace() {
		c := l.text[0]
		l.text = l.text[1:]
		switch opener := strings.IndexByte(openers, c); {
		case c == '"':
			if _, err := l.quoted(); err != nil {
				return err
			}
		case opener >= 0:
			if due = append(due, closers[opener]); len(due) > MaxDepth {
				return fmt.Errorf("values are nested more than %d deep", MaxDepth)
			}
		case strings.IndexByte(closers, c) >= 0:
			if want := due[len(due)-1]; c != want {
				return fmt.Errorf("found %q where %q was due", c, want)
			}
			if due = due[:len(due)-1]; len(due) == 0 {
				return nil
			}
		}
	}
	l.line = start
	return errors.New("a bracket is never closed")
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
