package message_test

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/message"
)

func TestEnglishIsWhatFmtWouldPrint(t *testing.T) {
	for want, m := range map[string]message.Message{
		`"abc" is 5% of 1.50`:   message.New("%.3q is %d%% of %.2f", "abcdef", 5, 1.5),
		"50% and 90% sure":      message.New("50% and 90% sure"),
		"b before a":            message.New("%[2]s before %[1]s", "a", "b"),
		"a, b or c":             message.Or([]string{"a", "b", "c"}),
		"One. Two.":             message.Sentences(message.New("One."), message.Message{}, message.New("Two.")),
		`send {"bait": "worm"}`: message.New(`send {"bait": "worm"}`),
		"give --to 3, not 4":    message.New("give {--to %d}, not %d", 3, 4),
	} {
		if got := m.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyTheFormatMakesReferences(t *testing.T) {
	inner := message.Errorf(`give {--rules %s} or see {"creel explain"}`, "datamine")
	got := message.Of(message.Errorf("%s: %w", "{--bait} %s", inner)).Spans(nil)
	want := []message.Span{
		{Kind: message.WordsKind, Text: "{--bait} %s"}, {Kind: message.WordsKind, Text: ": "}, {Kind: message.WordsKind, Text: "give "},
		{Kind: message.InputKind, Text: "--rules datamine"}, {Kind: message.WordsKind, Text: " or see "}, {Kind: message.CommandKind, Text: `"creel explain"`},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACatalogTranslatesNestedMessagesButNotNames(t *testing.T) {
	language := message.Catalog{"%s in %s": "%[2]sで%[1]s", "rain": "雨"}
	if got := message.New("%s in %s", "rain", message.Text("rain")).In(language); got != "雨でrain" {
		t.Errorf("got %q", got)
	}
}

func TestErrorfWraps(t *testing.T) {
	if err := message.Errorf("read %s: %w", "x", fs.ErrNotExist); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v does not wrap its cause", err)
	}
}
