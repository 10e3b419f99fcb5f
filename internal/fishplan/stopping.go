package fishplan

import (
	"cmp"
	"slices"
	"sort"
)

// A roll is what one kind of relic can give.
type roll struct {
	values []float64 // rising
	// below[i] is the chance of a value before i, and above[i] the sum of chance
	// times value from i on.
	below, above []float64
}

func newRoll(values, odds []float64) roll {
	var order []int
	for i, chance := range odds {
		if chance > 0 {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	r := roll{below: make([]float64, len(order)+1), above: make([]float64, len(order)+1)}
	for i, e := range order {
		r.values, r.below[i+1] = append(r.values, values[e]), r.below[i]+odds[e]
	}
	for i, e := range slices.Backward(order) {
		r.above[i] = r.above[i+1] + odds[e]*values[e]
	}
	return r
}

// orElse returns the mean of a roll that is kept only if it beats fallback.
func (r *roll) orElse(fallback float64) float64 {
	i := sort.SearchFloat64s(r.values, fallback)
	return r.below[i]*fallback + r.above[i]
}

// mostHands is how many different handfuls of relics a stopping solves together.
const mostHands = 400_000

// A stopping is the best way to roll some relics. A roll overwrites the enchant,
// so only the relics left matter, and not what came before:
//
//	value(relics) = max over kinds k of the mean of max(roll of k, value(relics less one k))
//
// with a value of 0 for none. Past mostHands, the surplus of the largest piles is
// rolled first. The value is then exact for that order.
type stopping struct {
	rolls         []roll
	held, surplus []int // by kind
	strides       []int // of each kind's count, in values and next
	values        []float64
	next          []uint16 // the kind to roll
}

// newStopping solves for the relics in hand, and for up to extra more of each kind.
func newStopping(rolls []roll, inHand, extra []int) *stopping {
	s := &stopping{rolls: rolls, held: slices.Clone(inHand), surplus: make([]int, len(rolls))}
	hands := func() float64 {
		product := 1.0
		for kind, n := range s.held {
			product *= float64(n + extra[kind] + 1)
		}
		return product
	}
	for hands() > mostHands && slices.Max(s.held) > 0 {
		largest := slices.Index(s.held, slices.Max(s.held))
		s.held[largest]--
		s.surplus[largest]++
	}
	size := 1
	for kind, n := range s.held {
		s.strides, size = append(s.strides, size), size*(n+extra[kind]+1)
	}
	s.values, s.next = make([]float64, size), make([]uint16, size)
	counts := make([]int, len(rolls))
	for hand := 1; hand < size; hand++ {
		for kind := range counts { // count up, as an odometer does
			if counts[kind]++; counts[kind] <= s.held[kind]+extra[kind] {
				break
			}
			counts[kind] = 0
		}
		s.values[hand] = -1
		for kind, n := range counts {
			if n == 0 {
				continue
			}
			// Of equal choices, the earlier and commoner relic is spent first.
			if value := rolls[kind].orElse(s.values[hand-s.strides[kind]]); value > s.values[hand]*(1+1e-13) {
				s.values[hand], s.next[hand] = value, uint16(kind)
			}
		}
	}
	return s
}

// A turn is one roll of a rule: the kind of relic, and the least value to stop at.
type turn struct {
	kind    int
	atLeast float64
}

// rule returns the rolls in order, and their value, with more relics of each kind.
func (s *stopping) rule(more []int) (turns []turn, value float64) {
	hand := 0
	for kind, n := range s.held {
		hand += (n + more[kind]) * s.strides[kind]
	}
	value = s.values[hand]
	for kind, n := range slices.Backward(s.surplus) {
		for range n {
			turns, value = append(turns, turn{kind, value}), s.rolls[kind].orElse(value)
		}
	}
	slices.Reverse(turns)
	for hand > 0 {
		kind := int(s.next[hand])
		hand -= s.strides[kind]
		turns = append(turns, turn{kind, s.values[hand]})
	}
	return turns, value
}
