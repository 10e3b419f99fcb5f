package numeral

import (
	"fmt"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/message"
)

func TestTyped(t *testing.T) {
	plain, count, coins, kg := Quantity{}, Quantity{Whole: true}, Quantity{Unit: "coins"}, Quantity{Unit: "kg"}
	share, percent := Quantity{Share: true}, Quantity{Unit: "%"}
	for _, c := range []struct {
		text string
		as   Quantity
		want string // the value and its decimals, or part of the error
	}{
		{"100,000", count, "100000 0"},
		{"100,000", plain, "100000 0"},
		{"1 000", count, "1000 0"},
		{"1_000", count, "1000 0"},
		{"1.000.000", count, "1e+06 0"},
		{"1e3", count, "1000 0"},
		{"1.1k", coins, "1100 0"},
		{"５万", coins, "50000 0"},
		{"$1,500", coins, "1500 0"},
		{"-$1,500.50", coins, "-1500.5 2"},
		{"＄１，５００", coins, "1500 0"},
		{"1500 coins", Quantity{Unit: "$", Whole: true}, "1500 0"},
		{"４５", kg, "45 0"},
		{" 45.0 KG ", kg, "45 1"},
		{"1,5", kg, "1.5 1"},
		{"0,500", kg, "0.5 3"},
		{"1.500", kg, "1.5 3"},
		{"2,000 kg", kg, "2000 0"},
		{"2,700 cm", Quantity{Unit: "cm"}, "2700 0"},
		{"2 seconds", Quantity{Unit: "s"}, "2 0"},
		{"90%", percent, "90 0"},
		{"９０％", share, "0.9 2"},
		{"0.5%", share, "0.005 3"},

		{"1,500", kg, "write 1500 if it is in thousands, or 1.5 if it has decimals"},
		{"1.000", count, "write 1000 if it is in thousands, or 1 if it has decimals"},
		{"$1.234", coins, "or 1.2340 if"},
		{"150%", share, "at most 100%"},
		{"90%", plain, "a plain number"},
		{"$45", kg, "a number in kg"},
		{"45 lb", kg, "a number in kg"},
		{"1,2,3", count, "must be a number"},
		{"1e999", plain, "must be a number"},
		{"NaN", plain, "must be a number"},
		{"", plain, "must be a number"},
	} {
		n, err := Typed(message.Input("x"), c.text, c.as)
		if got := fmt.Sprint(n.Value, n.Decimals); err == nil && got != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q as %+v: got %s, %v; want %s", c.text, c.as, got, err, c.want)
		}
	}
}
