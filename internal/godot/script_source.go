package godot

import "strings"

// sourceScript splits a script's text into tokens.
func sourceScript(text string) Script {
	var s Script
	for l := (lexer{text: text + "\n"}); l.text != ""; {
		switch c := l.text[0]; {
		case c == '#':
			l.while(func(c byte) bool { return c != '\n' })
		case c == '"' || c == '\'':
			content := l.scriptString()
			s.Strings, s.tokens = append(s.Strings, content), append(s.tokens, token{content, true})
		case l.accept("\\\n") || l.accept("\\\r\n"): // The line goes on.
		case c != '\n' && isSpace(c):
			l.text = l.text[1:]
		case l.accept("+="):
			s.tokens = append(s.tokens, token{text: "+="})
		case l.accept("=="):
			s.tokens = append(s.tokens, token{text: "=="})
		default:
			written := l.identifier()
			if written == "" {
				written, l.text = l.text[:1], l.text[1:]
			}
			s.tokens = append(s.tokens, token{text: written})
		}
	}
	return s
}

// scriptString reads a string in single, double or triple quotes. One that is
// never closed runs to the end of the script.
func (l *lexer) scriptString() string {
	quote := l.text[:1]
	if strings.HasPrefix(l.text, `"""`) {
		quote = `"""`
	}
	l.accept(quote)
	var content strings.Builder
	for l.text != "" && !l.accept(quote) {
		switch {
		case !l.accept(`\`):
			content.WriteByte(l.text[0])
			l.text = l.text[1:]
		case l.accept("'"):
			content.WriteByte('\'')
		default:
			_ = l.escape(&content) // A bad escape is left out.
		}
	}
	return Text(content.String())
}
