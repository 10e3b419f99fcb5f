package buying

import (
	"iter"
	"math/bits"
)

// MostOffers is how many offers a Set can tell apart.
const MostOffers = 128

// A Set holds offers by their index in a shop. The zero Set is empty.
type Set struct{ low, high uint64 }

// Has reports whether the set holds an offer.
func (s Set) Has(offer int) bool { return s.without(only(offer)) != s }

// Adding returns the set with one more offer.
func (s Set) Adding(offer int) Set { return s.with(only(offer)) }

// All yields the offers in the set, in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [...]uint64{s.low, s.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func only(offer int) Set {
	if offer < 64 {
		return Set{low: 1 << uint(offer)}
	}
	return Set{high: 1 << uint(offer-64)}
}

func (s Set) with(t Set) Set    { return Set{s.low | t.low, s.high | t.high} }
func (s Set) without(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }
func (s Set) covers(t Set) bool { return t.without(s) == Set{} }
func (s Set) size() int         { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
