package cpu

import (
	"runtime"

	"gonum.org/v1/gonum/floats"
)

// AddScaled is [floats.AddScaled]. In wasm it takes eight terms at a time, since there
// each turn of a loop costs more than its sums.
func AddScaled(to []float64, times float64, from []float64) {
	if runtime.GOARCH == "wasm" {
		for ; len(to) >= 8; to, from = to[8:], from[8:] {
			t, f := (*[8]float64)(to), (*[8]float64)(from)
			t[0], t[1], t[2], t[3] = t[0]+times*f[0], t[1]+times*f[1], t[2]+times*f[2], t[3]+times*f[3]
			t[4], t[5], t[6], t[7] = t[4]+times*f[4], t[5]+times*f[5], t[6]+times*f[6], t[7]+times*f[7]
		}
	}
	floats.AddScaled(to, times, from)
}
