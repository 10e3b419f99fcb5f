package godot

import (
	"regexp"
	"strings"
)

// CompiledMagic is how a compiled script starts.
const CompiledMagic = "GDSC"

// The numbering of tokens in version 13 of the compiled form, which Godot 3.5 writes.
const (
	compiledVersion = 13
	nameToken       = 1
	constantToken   = 2
)

var signOf = map[uint64]string{
	16: "+", 23: "=", 24: "+=", 41: "for", 48: "func", 58: "const", 59: "var",
	76: "[", 77: "]", 78: "{", 79: "}", 80: "(", 81: ")", 82: ",", 83: ";", 86: ":", 89: "\n",
}

var resourcePath = regexp.MustCompile(`[a-z]{3}://[^\x00-\x1f]*?\.tres`)

// compiledScript reads four tables: names, constants, line numbers and tokens.
// Of a script in any other form, only the paths of resources can be seen.
func compiledScript(file []byte) Script {
	var script Script
	s := scanner{data: file, at: len(CompiledMagic)}
	version, nameCount, constantCount, lineCount, tokenCount := s.word(), s.word(), s.word(), s.word(), s.word()
	var names, constants []token
	for ; nameCount > 0 && s.err == nil; nameCount-- {
		names = append(names, token{text: s.maskedName()})
	}
	for ; constantCount > 0 && s.err == nil; constantCount-- {
		var constant token
		if value := s.value(); s.err == nil && value.is(typeString) {
			constant.text, constant.isString = value.Text()
			script.Strings = append(script.Strings, constant.text)
		}
		constants = append(constants, constant)
	}
	s.skip(lineCount * 2 * word)
	for ; tokenCount > 0 && s.need(1); tokenCount-- {
		switch kind, index := s.compiledToken(); {
		case kind == nameToken && index < uint64(len(names)):
			script.tokens = append(script.tokens, names[index])
		case kind == constantToken && index < uint64(len(constants)):
			script.tokens = append(script.tokens, constants[index])
		default:
			script.tokens = append(script.tokens, token{text: signOf[kind]})
		}
	}
	if s.err != nil || s.left() > 0 || version != compiledVersion {
		return Script{Strings: resourcePath.FindAllString(string(file), -1)}
	}
	return script
}

// maskedName reads a name, which is stored with some bits of each byte flipped.
func (s *scanner) maskedName() string {
	const mask = 0xb6
	length := s.word()
	if !s.need(length) {
		return ""
	}
	name := make([]byte, length)
	for i := range name {
		name[i] = s.data[s.at+i] ^ mask
	}
	s.skip(length)
	return strings.TrimRight(string(name), "\x00")
}

// compiledToken reads a token: one byte, or a word if that byte's top bit is set.
func (s *scanner) compiledToken() (kind, index uint64) {
	const long = 0x80
	if first := s.data[s.at]; first&long == 0 {
		s.at++
		return uint64(first), 0
	}
	whole := s.word()
	return whole & (long - 1), whole >> 8
}
