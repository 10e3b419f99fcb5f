package question

import (
	"strconv"
	"strings"
)

// Decimals returns how many decimals a number was typed with. It tells 1.00,
// which stands for 0.995 to 1.005, from 1.
func (f *Form) Decimals(field *Field[float64]) int {
	if !field.given {
		return 0
	}
	return DecimalsOf(f.request.Text[field.param.Name][0])
}

// DecimalsOf returns how many decimals a number is written with.
func DecimalsOf(number string) int {
	digits, exponent, _ := strings.Cut(strings.ToLower(strings.TrimSpace(number)), "e")
	_, decimals, _ := strings.Cut(digits, ".")
	shift, _ := strconv.Atoi(exponent) // 0 if there is none
	return max(0, len(decimals)-shift)
}
