package fish

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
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

// within says so unless low <= value <= high, which NaN never is.
func within(what string, value, low, high float64) error {
	if value >= low && value <= high {
		return nil
	}
	plain := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	return fmt.Errorf("%s must be from %s to %s, not %v", what, plain(low), plain(high), value)
}

// withinIfKnown is within for a figure that may be unknown.
func withinIfKnown(what string, value *float64, low, high float64) error {
	if value == nil {
		return nil
	}
	return within(what, *value, low, high)
}

func oneOf[T ~string](what string, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return fmt.Errorf("%s must be one of %q, not %q", what, choices, value)
}

func require(holds bool, problem string) error {
	if holds {
		return nil
	}
	return errors.New(problem)
}

func (r Range) check(what string, most float64) error {
	if r.Low >= 0 && r.Low <= r.High && r.High <= most {
		return nil
	}
	return cmp.Or(within("the lowest "+what, r.Low, 0, most), within("the highest "+what, r.High, 0, most),
		fmt.Errorf("the lowest %s, %v, is above the highest, %v", what, r.Low, r.High))
}
