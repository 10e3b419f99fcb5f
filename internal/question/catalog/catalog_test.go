package catalog

import (
	"io"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/question"
)

var badNumber = regexp.MustCompile(`\bNaN\b|\bInf\b|%!`)

// TestEverySampleInEveryFormat holds each question to what all the faces rely on.
func TestEverySampleInEveryFormat(t *testing.T) {
	for _, q := range Questions() {
		t.Run(q.Path, func(t *testing.T) {
			t.Parallel()
			request := question.Request{Text: map[string][]string{}, Files: map[string][]question.File{}, Served: true}
			for _, p := range q.Params() {
				request.Text[p.Name], request.Files[p.Name] = p.Sample, p.SampleFiles
			}
			answer, err := q.Ask(t.Context(), request)
			if err != nil {
				t.Fatal(err)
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
