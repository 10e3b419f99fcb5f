package web_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestOnlyALogIsKeptAsOne(t *testing.T) {
	h := pages()
	for content, isLog := range map[string]bool{
		"":                                        false,
		"hello world":                             false,
		"h\xe9llo\nw\xf6rld":                      false,
		"My weight, in kg\n80\n":                  false,
		"fish,weight\n,\n":                        false,
		"\x89PNG\r\n\x1a\n\x00":                   false,
		"My log\n\nFish name\nCarp":               true,
		"Fish (English);kg\rCarp;3":               true,
		"ｻｶﾅ,重さ\nCarp,3\n":                        true,
		"fish;kg;price\nCarp;3;9 \x80":            true,
		"fish,kg,kg\nCarp,3,4\n":                  true,
		"f\x00i\x00s\x00h\x00\n\x00a\x00":         true,
		"\xff\xfef\x00i\x00s\x00h\x00\n\x00a\x00": true,
		shiftJISLog:                               true,
		string(workbookLog(t)):                    true,
	} {
		for _, picker := range []string{"any", "fish/log", "webfishing/history"} {
			got := reply(t, h, uploadNamed(t, "/sort/fish", picker, "a.txt", content), http.StatusOK)
			if strings.Contains(got, `"slots":["fish/log"]`) != isLog || strings.Contains(got, `"error"`) == isLog {
				t.Errorf("%.40q, chosen as %s, gives %s", content, picker, got)
			}
		}
	}
}
