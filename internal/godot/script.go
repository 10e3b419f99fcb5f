package godot

import (
	"bytes"
	"slices"
)

// A Script is as much of a GDScript file as can be known without running it.
type Script struct {
	// Strings are its string constants, in order. Comments are not among them.
	Strings []string

	tokens    []token
	constants map[string]string // the names that are given a string once, and never another
}

// A token is a string's content, or else a name, a keyword or a sign as it is written.
type token struct {
	text     string
	isString bool
}

// ParseScript reads a script's source (.gd) or its compiled form (.gdc). It
// checks no grammar, so it never fails.
func ParseScript(file []byte) Script {
	var s Script
	if bytes.HasPrefix(file, []byte(CompiledMagic)) {
		s = compiledScript(file)
	} else {
		s = sourceScript(string(file))
	}
	s.findConstants()
	return s
}

// Calls returns the first few arguments of each call of a function or method.
// An argument is "" unless it is made of strings and constants, joined by "+".
func (s Script) Calls(function string, arguments int) [][]string {
	var calls [][]string
	for i := range s.tokens {
		if !s.is(i, function) || !s.is(i+1, "(") || s.is(i-1, "func") {
			continue
		}
		call, at := make([]string, arguments), i+1
		for n := 0; n < arguments && s.is(at, "(", ","); n++ {
			call[n], at = s.expression(at+1, ",", ")")
		}
		calls = append(calls, call)
	}
	return calls
}

func (s *Script) findConstants() {
	s.constants = map[string]string{}
	assigned := map[string]int{}
	for i, name := range s.tokens {
		if s.is(i-1, "const", "var", "for") || s.is(i+1, "=", "+=") && !name.isString {
			assigned[name.text]++
		}
	}
	for i, name := range s.tokens {
		if !s.is(i-1, "const", "var") || assigned[name.text] > 1 {
			continue
		}
		for _, equals := range []int{i + 1, i + 2, i + 3} { // "a =", "a :=" or "a: String ="
			if s.is(equals, "=") && (equals == i+1 || s.is(i+1, ":")) {
				s.constants[name.text], _ = s.expression(equals+1, "\n", ";")
			}
		}
	}
}

// expression reads from a token up to one of the ends, whose index it returns too.
func (s Script) expression(start int, ends ...string) (value string, end int) {
	const mostTokens, longestValue = 100, 1024 // so that no script takes long
	known, depth := true, 0
	for end = start; end < min(len(s.tokens), start+mostTokens); end++ {
		switch t := s.tokens[end]; {
		case depth == 0 && s.is(end, ends...):
			if !known {
				value = ""
			}
			return value, end
		case s.is(end, "+", "\n"):
		case s.is(end, "(", "[", "{"):
			known, depth = false, depth+1
		case s.is(end, ")", "]", "}"):
			known, depth = false, depth-1
		case len(value)+len(t.text) > longestValue:
			known = false
		case t.isString:
			value += t.text
		default:
			value, known = value+s.constants[t.text], known && s.constants[t.text] != ""
		}
	}
	return "", len(s.tokens)
}

// is reports whether there is a token at an index, written as one of the texts.
func (s Script) is(index int, texts ...string) bool {
	return 0 <= index && index < len(s.tokens) && !s.tokens[index].isString && slices.Contains(texts, s.tokens[index].text)
}
