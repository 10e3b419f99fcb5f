package report

import (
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
		Row(Text("=a|b <i>[[c]]\n{{d}}"), Percent(0.125)).
		Row(Text("plain"), Percent(math.NaN())).Main = true
	r.Notes = []Note{{Message: message.Name("- a_b _c_")}}
	return r
}

func TestFormatsKeepTextAsText(t *testing.T) {
	r := awkward()
	for _, c := range []struct {
		write func(io.Writer) error
		want  string
	}{
		{r.Sheets()[0].WriteCSV, "Name,Chance (fraction)\n\"'=a|b <i>[[c]]\n{{d}}\",0.125\nplain,\n"},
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
! Value
|-
| Wait || data-sort-value="130.0000" | 2.2 min
|}

=== Fish ===

{| class="wikitable sortable"
! Name
! Chance
|-
| =a&#124;b &lt;i&gt;&#91;&#91;c&#93;&#93; &#123;&#123;d&#125;&#125; || 12.5%
|-
| plain || unknown
|}

=== Notes ===

* &#45; a_b _c_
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
