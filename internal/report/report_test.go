package report

import (
	"bytes"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/message"
)

// awkward has a name that each format would otherwise read as its own markup.
func awkward() *Report {
	r := New("Odds", "# One *fish*.")
	r.Section("").Figure("Wait", Seconds(130))
	r.Table("Fish", "Name", "Chance").
		Row(Text("=a|b <i>[[c]]\n\u202e{{d}}"), Percent(0.125)).
		Row(Text("plain"), Percent(math.NaN())).Main = true
	r.Source.Command.Path = "fish/odds"
	r.Notes = []Note{{Message: message.Name("- a_b _c_")}}
	return r
}

func TestFormatsKeepTextAsText(t *testing.T) {
	r := awkward()
	for _, c := range []struct {
		write func(io.Writer) error
		want  string
	}{
		{r.Sheets()[0].WriteCSV, "Name,Chance (fraction)\n'=a|b <i>[[c]] {{d}},0.125\nplain,\n"},
		{r.Sheets()[1].WriteCSV, "Figure,Value,Unit\nWait,130,seconds\n"},
		{r.WriteMarkdown, `## Odds

\# One \*fish\*.

| Figure | Value |
| --- | ---: |
| Wait | 2.2 min |

### Fish

| Name | Chance |
| --- | ---: |
| =a\|b &lt;i&gt;\[\[c\]\] {{d}} | 12.5% |
| plain | unknown |

### Notes

- \- a_b \_c\_
`},
		{r.WriteWiki, `== Odds ==

&#35; One *fish*.

{| class="wikitable sortable"
! Figure
! data-sort-type="number" | Value
|-
| Wait || data-sort-value="130" | 2.2 min
|}

=== Fish ===

{| class="wikitable sortable"
! Name
! data-sort-type="number" | Chance
|-
| =a&#124;b &lt;i&gt;&#91;&#91;c&#93;&#93; &#123;&#123;d&#125;&#125; || data-sort-value="0.125" | 12.5%
|-
| plain || unknown
|}

=== Notes ===

* &#45; a_b _c_

<small>Source: Creel.<ref>Source: Creel. Command: <code>creel fish odds --format wiki</code></ref></small>
`},
	} {
		var got strings.Builder
		if err := c.write(&got); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(c.want, got.String()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestLinkCommandKeepsNamesInert(t *testing.T) {
	link := Link{Path: "webfishing/target", Arg: "Golden Bass", Flags: map[string]string{"rain": "true", "lure": "$(a)'b"}}
	if got, want := link.Command(), `creel wf target "Golden Bass" --lure '$(a)'\''b' --rain`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestHintsAreLeftOutForThoseWithNoTerminal(t *testing.T) {
	for format, want := range map[message.Text]string{
		"Seed %s: {--seed %[1]s} repeats it. So.": "Seed --a. b. So.",
		"Loses %s ({--delay}) a cast.":            "Loses --a. b a cast.",
		"See {creel wf mod} for why.":             "",
		"It is 1.5 kg. Give {--rules datamine}.":  "It is 1.5 kg.",
		"最良の場所です：{--spot}で変更できます。続き（{--delay}）。":  "最良の場所です。続き。",
	} {
		if got := withoutHints(message.New(format, "--a. b")); got != want {
			t.Errorf("%s gave %q, want %q", format, got, want)
		}
	}
}

func TestWikiLinksOnlyTheGamesNames(t *testing.T) {
	r := New("Gear", "Gear.")
	r.Table("", "Rod", "Fish").Row(Text("Sunleaf"), Text("Cod")).Row(Text("Other"), Text("Cod]] x"))
	r.Source.Linked = []string{"Sunleaf Rod", "Cod"}
	var got strings.Builder
	if want := "| [[Sunleaf Rod|Sunleaf]] || [[Cod]]\n|-\n| Other || Cod&#93;&#93; x\n"; r.WriteWiki(&got) != nil || !strings.Contains(got.String(), want) {
		t.Errorf("no %q in\n%s", want, &got)
	}
}

func TestCSVGivesEachUnitAColumn(t *testing.T) {
	r := New("Events", "Events.")
	r.Table("", "Event", "Present").Row(Text("Ripple ×2"), Number(4, 0)).Row(Text("Rain"), Percent(0.25))
	var got bytes.Buffer
	if want := "Event,Present,Present (fraction)\nRipple ×2,4,\nRain,,0.25\n"; r.Sheets()[0].WriteCSV(&got) != nil || got.String() != want {
		t.Errorf("got %q, want %q", &got, want)
	}
	if plain := []byte("a,b\n"); !bytes.HasPrefix(ForExcel(got.Bytes()), []byte("\xef\xbb\xbfEvent")) || !bytes.Equal(ForExcel(plain), plain) {
		t.Error("a file must be marked as UTF-8 only if it is not ASCII")
	}
}

func TestShortFitsAChatMessage(t *testing.T) {
	for _, name := range []string{"@everyone", strings.Repeat("🐟*", 200), strings.Repeat("🐟*", 2000)} {
		r := New("Odds", "Catch %s.", name)
		table := r.Table("", "Fish", "Chance")
		for range 50 {
			table.Row(Text(name), Percent(0.5))
		}
		var got strings.Builder
		err := r.WriteShort(&got)
		if text := got.String(); err != nil || length(text) > 1900 || !strings.HasPrefix(text, "Catch ") || strings.Contains(text, "@everyone") {
			t.Errorf("%v: %d characters: %.100s", err, length(text), text)
		}
	}
}
