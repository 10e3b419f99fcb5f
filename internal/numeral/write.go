package numeral

import (
	"math"
	"strconv"
	"strings"
)

// Grouped writes x with commas before thousands, and a fixed count of decimals: 1,234.50.
func Grouped(x float64, decimals int) string {
	if math.Abs(x) >= 1e15 {
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
	// People round a half up; the nudge makes 35.625 do so from either side in binary.
	scale := math.Pow10(decimals)
	x = math.Round(x*scale*(1+1e-15)) / scale
	if x == 0 {
		x = 0 // not -0
	}
	// x/text/message would do this, but adds much to the static site's download.
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	whole, _, _ := strings.Cut(text, ".")
	for at := len(whole) - 3; at > strings.Count(whole, "-"); at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Trimmed is [Grouped] without the zeros that end the decimals: 1,234.5.
func Trimmed(x float64, mostDecimals int) string {
	text := Grouped(x, mostDecimals)
	if !strings.Contains(text, ".") || strings.Contains(text, "e") {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}
