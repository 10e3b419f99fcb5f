package catalog

import (
	"context"
	"errors"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/report/terminal"
)

var badNumber = regexp.MustCompile(`\bNaN\b|\bInf\b|%!`)

// TestEverySampleInEveryFormat holds each question to what all the faces rely on.
func TestEverySampleInEveryFormat(t *testing.T) {
	for _, q := range Questions() {
		t.Run(q.Path, func(t *testing.T) {
			t.Parallel()
			answer := askSample(t.Context(), t, q)
			checkShortViews(t, question.Describe(answer))
			fromFile := slices.ContainsFunc(q.Params(), func(p *question.Param) bool { return p.SampleFiles != nil })
			if lead := question.Describe(answer).Lead.String(); strings.HasPrefix(lead, "An example:") != fromFile {
				t.Errorf("only an answer from a sample file should say that it is an example: %s", lead)
			}
			checkNoNilList(t, "answer", reflect.ValueOf(answer))
			for _, format := range question.Formats() {
				var text strings.Builder
				var w io.Writer = &text
				if format.ID == "xlsx" {
					w = io.Discard
				}
				if err := format.Write(w, answer); err != nil || badNumber.MatchString(text.String()) {
					t.Errorf("as %s: %v\n%s", format.ID, err, &text)
				}
			}
		})
	}
}

func askSample(ctx context.Context, t *testing.T, q question.Question) question.Answer {
	request := question.Request{Text: map[string][]string{}, Files: map[string][]question.File{}}
	for _, p := range q.Params() {
		request.Text[p.Name], request.Files[p.Name] = p.Sample, p.SampleFiles
	}
	answer, err := q.Ask(ctx, request)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

var terminalHint = regexp.MustCompile(`--[a-z]+|creel [a-z]+`)

// checkShortViews holds a report to one screen, one chat message and a headline of about 25 words.
func checkShortViews(t *testing.T, r *report.Report) {
	const screenLines, screenWidth, mostWords, chatLength = 35, 80, 30, 1900
	var screen, chat, wiki strings.Builder
	if err := errors.Join(terminal.WriteBrief(&screen, r, screenWidth), r.WriteShort(&chat), r.WriteWiki(&wiki)); err != nil {
		t.Fatal(err)
	}
	if lines := strings.Count(screen.String(), "\n"); lines > screenLines && !r.Lookup {
		t.Errorf("the short view has %d lines:\n%s", lines, &screen)
	}
	if brief, _ := r.Brief(); slices.ContainsFunc(brief.Sections, func(s *report.Section) bool { return len(s.Rows) > 0 }) && !strings.Contains(screen.String(), "───") {
		t.Errorf("the short view has no room for its main table:\n%s", &screen)
	}
	if words := len(strings.Fields(r.Lead.String())); words == 0 || words > mostWords {
		t.Errorf("the headline has %d words: %s", words, r.Lead)
	}
	if length := utf8.RuneCountInString(chat.String()); length > chatLength || strings.Contains(chat.String(), "\n|") {
		t.Errorf("the chat message has %d characters, or a table:\n%s", length, &chat)
	}
	body, _, _ := strings.Cut(wiki.String(), "<ref>")
	if hint := terminalHint.FindString(body); hint != "" && !strings.Contains(body, "<pre>") {
		t.Errorf("the wikitext holds the hint %q", hint)
	}
}

var (
	typed        = regexp.MustCompile(`creel [ -~]+|--[a-z-]+( \w+)?|\((fresh|salt) water\)|\b(of the|Stick and)\b`)
	englishWords = regexp.MustCompile(`\b[a-z]+ [a-z]+\b.*|%!.*|.*MISSING.*`)
)

// TestFishAnswersLeaveNoEnglish finds text that reaches a report without being a message.
func TestFishAnswersLeaveNoEnglish(t *testing.T) {
	japanese, err := language.Catalog("ja")
	if err != nil {
		t.Fatal(err)
	}
	for _, q := range Questions() {
		if !strings.HasPrefix(q.Path, "fish/") {
			continue
		}
		t.Run(q.Path, func(t *testing.T) {
			t.Parallel()
			r := question.Describe(askSample(message.WithCatalog(t.Context(), japanese), t, q))
			checkShortViews(t, r)
			var text strings.Builder
			if err := terminal.Write(&text, r, 0); err != nil {
				t.Fatal(err)
			}
			if left := englishWords.FindAllString(typed.ReplaceAllString(text.String(), "_"), 3); left != nil {
				t.Errorf("English is left: %q", left)
			}
		})
	}
}

// checkNoNilList finds a list that JSON would write as null, which means "unknown".
func checkNoNilList(t *testing.T, path string, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		checkNoNilList(t, path, v.Elem())
	case reflect.Slice:
		if v.IsNil() {
			t.Errorf("%s is a nil list", path)
		}
		for i := range v.Len() {
			checkNoNilList(t, path+"[]", v.Index(i))
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if tag := field.Tag.Get("json"); (field.IsExported() || field.Anonymous) && tag != "-" && !strings.Contains(tag, ",omit") {
				checkNoNilList(t, path+"."+field.Name, value)
			}
		}
	}
}
