package discrete

import (
	"math"
	"math/bits"
	"math/cmplx"

	"gonum.org/v1/gonum/dsp/fourier"
)

// SumAtMost returns the chance that n independent draws add up to no more than
// limit, where one draw is k with chances[k]. Values past the limit may be left
// out. The error is about 1e-9 for n up to 10,000.
//
// It raises the draw's Fourier transform to the power n. Damping the chances by
// rᵏ first keeps large sums from wrapping around, so the work depends on the
// limit alone.
func SumAtMost(chances []float64, n, limit int) float64 {
	if limit < 0 {
		return 0
	}
	const wrapped = 1e-9 // what damping leaves of a sum that wraps around
	size := 4 << bits.Len(uint(limit))
	damping := math.Log(wrapped) / float64(size)

	damped := make([]float64, size)
	for k, chance := range chances[:min(len(chances), limit+1)] {
		damped[k] = chance * math.Exp(damping*float64(k))
	}
	fft := fourier.NewFFT(size)
	waves := fft.Coefficients(nil, damped)
	for i, wave := range waves {
		waves[i] = cmplx.Pow(wave, complex(float64(n), 0))
	}
	total := 0.0
	for k, chance := range fft.Sequence(damped, waves)[:limit+1] {
		total += chance * math.Exp(-damping*float64(k))
	}
	return min(max(total/float64(size), 0), 1)
}
