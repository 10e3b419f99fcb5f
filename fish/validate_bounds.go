package fish

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/creel-calc/creel/internal/message"
)

// These bounds lie far beyond anything in the game, and keep every result finite.
const (
	maxStat       = 1e6
	maxMultiplier = 1000
	maxExponent   = 10
	maxKg         = 1e9
	maxCoins      = 1e12
	maxSeconds    = 1e6
	leastDivisor  = 1e-6
)

// within says so unless low <= value <= high, which NaN never is. A string names
// a key of the tables, and is the same in every language.
func within[Name string | message.Text](what Name, value, low, high float64) error {
	if value >= low && value <= high {
		return nil
	}
	plain := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	return message.Errorf("%s must be from %s to %s, not %v", what, plain(low), plain(high), value)
}

// inRange is within for a figure that is named in words.
func inRange(what message.Text, value, low, high float64) error {
	return within(what, value, low, high)
}

// withinIfKnown is within for a figure that may be unknown.
func withinIfKnown(what string, value *float64, low, high float64) error {
	if value == nil {
		return nil
	}
	return within(what, *value, low, high)
}

func oneOf[Name string | message.Message, T ~string](what Name, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return message.Errorf("%s must be one of %q, not %q", what, slices.Clone(choices), value)
}

func require(holds bool, problem message.Text) error {
	if holds {
		return nil
	}
	return message.Errorf(problem)
}

func (r Range) checkKg() error {
	return r.check("the lowest weight", "the highest weight", maxKg)
}

func (r Range) checkCoins() error {
	return r.check("the lowest price", "the highest price", maxCoins)
}

func (r Range) check(lowest, highest message.Text, most float64) error {
	if r.Low >= 0 && r.Low <= r.High && r.High <= most {
		return nil
	}
	return cmp.Or(within(lowest, r.Low, 0, most), within(highest, r.High, 0, most),
		message.Errorf("%s, %v, is above the highest, %v", lowest, r.Low, r.High))
}
