package webfishing

import "math"

// A Bonus is cash that a lure or soda pays on each landing, on top of the sale.
// The game rolls uniformly between Low and High and rounds the payment up.
type Bonus struct {
	Kind BonusKind `csv:"bonus_kind" toml:"bonus_kind"`
	Low  float64   `csv:"bonus_low" toml:"bonus_low"`
	High float64   `csv:"bonus_high" toml:"bonus_high"`
}

// A BonusKind says what a [Bonus] rolls.
type BonusKind string

// The kinds of bonus.
const (
	NoBonus      BonusKind = "none"
	FlatDollars  BonusKind = "flat_dollars"
	ShareOfWorth BonusKind = "share_of_worth" // of the item's price; at least $1
)

// pay returns the cash for an item of the given price, when the roll falls the
// fraction u of the way from Low to High.
func (b Bonus) pay(price int, u float64) int {
	roll := b.Low + u*(b.High-b.Low)
	switch b.Kind {
	case FlatDollars:
		return int(math.Ceil(roll))
	case ShareOfWorth:
		return max(1, int(math.Ceil(float64(price)*roll)))
	}
	return 0
}

// mean returns the mean payment over the roll.
func (b Bonus) mean(price int) float64 {
	switch b.Kind {
	case FlatDollars:
		return ceilRoll{b.Low, b.High}.mean()
	case ShareOfWorth:
		return max(1, ceilRoll{float64(price) * b.Low, float64(price) * b.High}.mean())
	}
	return 0
}
