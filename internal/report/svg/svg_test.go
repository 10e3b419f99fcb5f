package svg

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

func TestTicksAreRound(t *testing.T) {
	for _, c := range []struct {
		axis      report.Axis
		low, high float64
		want      []string
	}{
		{report.Axis{Show: report.Percent}, 0.02, 0.99, []string{"0%", "20%", "40%", "60%", "80%", "100%"}},
		{report.Axis{Show: report.Money}, -120, 260, []string{"-$200", "-$100", "$0", "$100", "$200", "$300"}},
		{report.Axis{Show: report.Seconds}, 0, 1700, []string{"0 s", "10 min", "20 min", "30 min"}},
		{report.Axis{Log: true}, 0.5, 2000, []string{"1", "10", "100", "1,000"}},
	} {
		var got []string
		for _, tick := range fit(c.axis, []float64{c.low, c.high}).rounded().ticks() {
			got = append(got, tick.text)
		}
		if !cmp.Equal(got, c.want) {
			t.Errorf("from %g to %g: %q, want %q", c.low, c.high, got, c.want)
		}
	}
}

func TestLabelsNeverTouch(t *testing.T) {
	labels := []label{{text: "Floor", at: 0}, {text: "This roll", at: 0.1}, {text: "Mean", at: 0.12}, {text: "Ceiling", at: 1}}
	for _, in := range layouts() {
		stacked, _ := stack(labels, in)
		for i, a := range stacked {
			for _, b := range stacked[i+1:] {
				if a.lane == b.lane && a.left(in)+a.width() > b.left(in) {
					t.Errorf("%s: %s runs into %s", in.class, a.text, b.text)
				}
			}
		}
	}
}

func TestDraw(t *testing.T) {
	const name = "<i>Koi"
	flat := []report.Point{{X: 0, Y: 2}, {X: 1, Y: math.NaN()}, {X: math.Inf(1), Y: 2}, {X: 4, Y: 2}}
	for want, chart := range map[string]report.Chart{
		`x="25.00%" width="75.00%"`: report.Bars{Series: []message.Message{message.New(name), message.New("b")}, Rows: []report.Bar{
			{Label: message.New(name), Values: []report.Cell{report.Int(1), report.Int(3)}},
			{Values: []report.Cell{report.Missing("never"), report.Int(0)}},
		}},
		`points="0.00,33.33 100.00,33.33"`: report.Curves{Series: []report.Series{{Name: message.New(name), Points: flat}, {}}},
		`<line class="mark" x1="75.00%"`: report.Histogram{
			Bins:  []report.Bin{{From: 0, To: 1, Share: 0.5}, {From: 1, To: 11, Share: 0.5}},
			Marks: []report.Mark{{Label: message.New(name), At: 6}},
		},
		`aria-label="Open: Alpha. Caught: Normal"`: report.Grid{
			Columns: []string{"Normal", "Alpha"}, States: []string{"Open", "Caught"},
			Rows: []report.GridRow{{Label: name, States: []int{1, 0}}},
		},
		`x2="100.00%" y1="9"`: report.Intervals{Rows: []report.Interval{
			{Label: name, Low: report.Int(1), Estimate: report.Int(2), High: report.Missing("unknown")},
		}},
	} {
		var drawn strings.Builder
		if err := Draw(name, chart).Render(t.Context(), &drawn); err != nil {
			t.Fatal(err)
		}
		got := drawn.String()
		if !strings.Contains(got, want) || strings.Contains(got, name) || strings.Contains(got, "NaN") || strings.Contains(got, "Inf") {
			t.Errorf("%T lacks %s, or holds raw markup or a number that is none:\n%s", chart, want, got)
		}
	}
}
