package report

import (
	"math"
	"testing"
)

func TestCellText(t *testing.T) {
	for _, c := range []struct {
		cell Cell
		want string
	}{
		{Int(-100), "-100"},
		{Number(-1234567.891, 2), "-1,234,567.89"},
		{Int(13054), "13,054"},
		{Number(35.625, 2), "35.63"},
		{Number(-0.001, 1), "0.0"},
		{Short(0.45400), "0.454"},
		{Short(19067.4), "19,067"},
		{Quantity(69.990, 2, "cm"), "69.99 cm"},
		{Times(1.8), "×1.8"},
		{Money(31.229), "$31.23"},
		{Money(-1200.4), "-$1,200"},
		{Money(5).Signed(), "+$5"},
		{Percent(0.05), "5%"},
		{Percent(0.9999999), ">99.99%"},
		{Percent(1), "100%"},
		{Chance(1 / 13054.0), "0.007660% (1 in 13,054)"},
		{Chance(0), "0%"},
		{Seconds(27.94), "27.9 s"},
		{Seconds(498), "8.3 min"},
		{Hours(1234.5), "1,235 h"},
		{Money(math.NaN()), "unknown"},
		{Hours(math.Inf(1)), "never"},
	} {
		if c.cell.Text != c.want {
			t.Errorf("got %q, want %q", c.cell.Text, c.want)
		}
	}
}
