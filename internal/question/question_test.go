package question_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/testutil/questiontest"
)

func ask(t *testing.T, query string, files ...question.File) (question.Answer, error) {
	text, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return questiontest.Questions()[0].Ask(t.Context(), question.Request{Text: text, Files: map[string][]question.File{"save": files}})
}

func TestInputsAreRead(t *testing.T) {
	for query, want := range map[string]string{
		"name=+pike+":              `"name":"pike"`,
		"name=a":                   `"rod_power":3,"power_given":false,"weight":null`,
		"name=a&rod-power=0":       `"rod_power":0,"power_given":true`,
		"name=a&rod-power=1,200":   `"rod_power":1200`,
		"name=a&rod-power=1e3":     `"rod_power":1000`,
		"name=a&weight=-0.5":       `"weight":-0.5`,
		"name=a&rain=true":         `"rain":true`,
		"name=a&own=x,+y,&own=z":   `"own":"x+y+z"`,
		"name=a&rain=false&own=,,": `"notes":["Nothingwascomputed."]`,
	} {
		var got strings.Builder
		answer, err := ask(t, query)
		if err == nil {
			err = question.WriteJSON(&got, answer)
		}
		if err != nil || !strings.Contains(strings.Join(strings.Fields(got.String()), ""), want) {
			t.Errorf("%s gave %s, %v; want %s", query, &got, err, want)
		}
	}
}

func TestBadInputsNameTheirField(t *testing.T) {
	for _, c := range []struct{ query, param, want string }{
		{"rain=true", "name", "NAME is missing: give a fish"},
		{"name=a&name=b", "name", "given 2 times"},
		{"name=a&rod-power=-1", "rod-power", "from 0 to 8,000, not -1"},
		{"name=a&rod-power=1.5", "rod-power", "a whole number"},
		{"name=a&rod-power=1,5", "rod-power", "a whole number"},
		{"name=a&weight=1,250", "weight", "two ways"},
		{"name=a&weight=NaN", "weight", "must be a number"},
		{"name=a&weight=-Inf", "weight", "must be a number"},
		{"name=a&weight=1e300", "weight", "must be from"},
		{"name=a&rain=maybe", "rain", "true or false"},
		{"name=a&save=x.sav", "save", "not its path"},
		{"name=a&own=" + strings.Repeat("x,", 1001), "own", "at most 1000"},
	} {
		_, err := ask(t, c.query)
		if input, ok := errors.AsType[*question.InputError](err); !ok || input.Param != c.param || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40s gave %v, want %q at %s", c.query, err, c.want, c.param)
		}
	}
}

func TestFileSizeLimit(t *testing.T) {
	if _, err := ask(t, "name=a", question.File{Name: "x", Data: make([]byte, 8)}); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := ask(t, "name=a", question.File{Name: "x", Data: make([]byte, 9)}); err == nil || !strings.Contains(err.Error(), "x is too large") {
		t.Errorf("past the limit: %v", err)
	}
}
