package web

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	inputName        = regexp.MustCompile(`\B--[a-z]+(-[a-z]+)*( FILE)?|^[A-Z]{3,}\b`)
	commandWithFlags = regexp.MustCompile(`creel( [a-z]+)+ --`)
	commandName      = regexp.MustCompile(`"?creel (wf|fish)( solve)? [a-z]+"?( --)?`)
	figure           = regexp.MustCompile(`[-+]?\$\d([\d,.]*\d)?|\b(\d[\d,.]* to )?\d([\d,.]*\d)?(%| (XP|h|min|s|kg|cm)\b)`)
)

// A phrase is a stretch of a sentence, which may stand out or lead to a page.
type phrase struct {
	text, path string
	strong     bool
}

// phrases splits text around each match of pattern, which mark turns into a phrase.
func phrases(text string, pattern *regexp.Regexp, mark func(match string) phrase) []phrase {
	var parts []phrase
	done := 0
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		parts, done = append(parts, phrase{text: text[done:at[0]]}, mark(text[at[0]:at[1]])), at[1]
	}
	return append(parts, phrase{text: text[done:]})
}

// emphasise makes amounts, chances and times stand out.
func emphasise(text string) []phrase {
	return phrases(text, figure, func(match string) phrase { return phrase{text: match, strong: true} })
}

// linkCommands turns the bare name of a command into a link to its page.
func (s *site) linkCommands(text string) []phrase {
	toPath := strings.NewReplacer(`"`, "", "creel wf ", "webfishing/", "creel ", "", " ", "/")
	return phrases(text, commandName, func(match string) phrase {
		if p := s.pages[toPath.Replace(match)]; p != nil {
			return phrase{text: p.Title, path: p.Path}
		}
		return phrase{text: match}
	})
}

// reword names inputs as the page labels them, where a message names them as
// the command line does. A message that quotes a whole command stays as it is.
func (p *page) reword(text string) string {
	if commandWithFlags.MatchString(text) {
		return text
	}
	return inputName.ReplaceAllStringFunc(text, func(match string) string {
		for _, param := range p.params {
			if param.String() != strings.TrimSuffix(match, " FILE") {
				continue
			}
			if p.isSave(param) {
				return "a save"
			}
			return "“" + param.Label + "”"
		}
		return match
	})
}

// sentence gives a message a capital and a full stop. A first word that looks
// like a file's name keeps its case.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	if word, _, _ := strings.Cut(text, " "); !strings.ContainsAny(word, "._") {
		text = capital(text)
	}
	if !strings.ContainsAny(text[len(text)-1:], ".?!") {
		text += "."
	}
	return text
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
