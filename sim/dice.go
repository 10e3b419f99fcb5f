package sim

import (
	"math/bits"
	"math/rand/v2"
)

// Dice are one seeded stream of PCG random numbers. They are not safe for
// concurrent use: each chunk of work has its own.
//
// Dice implement [rand.Source]. Their own methods reach the generator without
// an interface call, which would cost as much as the number itself.
type Dice struct {
	pcg rand.PCG
}

// NewDice returns the numbered stream of a seed.
func NewDice(seed, stream uint64) *Dice {
	d := new(Dice)
	d.reset(seed, stream)
	return d
}

// reset scatters both halves of the state, because PCG states that differ
// only by a small count give related numbers.
func (d *Dice) reset(seed, stream uint64) {
	high := scatter(seed)
	low := scatter(high + stream)
	d.pcg.Seed(high^scatter(low), low)
}

// scatter is the SplitMix64 step, a bijection.
func scatter(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 returns the stream's next number.
func (d *Dice) Uint64() uint64 { return d.pcg.Uint64() }

// Float returns a uniform number in [0, 1).
func (d *Dice) Float() float64 { return float64(int64(d.pcg.Uint64()>>11)) * 0x1p-53 }

// Pass reports success with chance p.
func (d *Dice) Pass(p float64) bool { return d.Float() < p }

// Between returns a uniform number in [low, high).
func (d *Dice) Between(low, high float64) float64 { return low + (high-low)*d.Float() }

// Below returns a uniform whole number in [0, n), for n > 0. Its bias is
// under n in 2⁶⁴.
func (d *Dice) Below(n int) int {
	high, _ := bits.Mul64(d.pcg.Uint64(), uint64(n))
	return int(high)
}

// Normal returns a standard normal number.
func (d *Dice) Normal() float64 { return rand.New(&d.pcg).NormFloat64() }
