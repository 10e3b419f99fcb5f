package fish

import (
	"errors"
	"slices"

	"github.com/creel-calc/creel/internal/message"
)

// Confidence says how well a figure is supported: "confirmed", "documented",
// "single" (one source), "inferred", "disputed" or "unknown".
type Confidence string

// Era says when something joined the game.
type Era string

// The eras.
const (
	Launch Era = "launch" // in the game on 2026-03-04
	Later  Era = "later"
	Event  Era = "event"
)

// None is the id of the absent enchant, colour or preference.
const None = "none"

// The two entries of [Species].Areas that are more than an island.
const (
	AnyArea = "any"      // bites wherever the water suits
	OpenSea = "open_sea" // also strays to the shores
)

// ErrUnknown is wrapped by errors that come from a gap in what is known about
// the game, rather than from a bad argument.
var ErrUnknown = errors.New("not known")

// An unknownError is a whole sentence that counts as [ErrUnknown].
type unknownError struct{ says message.Message }

func (e *unknownError) Error() string            { return e.says.String() }
func (e *unknownError) Message() message.Message { return e.says }
func (e *unknownError) Unwrap() error            { return ErrUnknown }

// A Species is a row of either list of fish. Nil figures are unknown.
type Species struct {
	ID             string     `csv:"id" toml:"id"`
	Name           string     `csv:"name" toml:"name"`
	Rarity         string     `csv:"rarity" toml:"rarity"`
	Areas          []string   `csv:"areas" toml:"areas"`
	Water          []string   `csv:"water" toml:"water"`
	MinKg          *float64   `csv:"min_kg" toml:"min_kg"`
	MaxKg          *float64   `csv:"max_kg" toml:"max_kg"`
	PriceFloor     *float64   `csv:"price_floor" toml:"price_floor"`
	PriceCeil      *float64   `csv:"price_ceil" toml:"price_ceil"`
	PrefersTime    Time       `csv:"prefers_time" toml:"prefers_time"`
	PrefersWeather Weather    `csv:"prefers_weather" toml:"prefers_weather"`
	Confidence     Confidence `csv:"confidence" toml:"confidence"`

	// Only the community's list has these. Source is "appraiser" or "wiki";
	// the wiki's weights are extremes that players saw.
	Era       Era      `csv:"era" toml:"era"`
	Source    string   `csv:"source" toml:"source"`
	XP        *float64 `csv:"xp" toml:"xp"`
	PerfectXP *float64 `csv:"perfect_xp" toml:"perfect_xp"`

	// Only the game's list has these. A species bites if it is Live and not
	// OnceOnly. RelicWeight, where set, is its fixed weight within its rarity.
	Live        bool     `csv:"live" toml:"live"`
	Difficulty  float64  `csv:"difficulty" toml:"difficulty"`
	NightOnly   bool     `csv:"night_only" toml:"night_only"`
	RelicWeight *float64 `csv:"relic_weight" toml:"relic_weight"`
	Sellable    bool     `csv:"sellable" toml:"sellable"`
	OnceOnly    bool     `csv:"once_only" toml:"once_only"`
}

// A Range is the values from Low to High, both included.
type Range struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// At returns the value a fraction of the way from Low to High.
func (r Range) At(fraction float64) float64 { return r.Low + float64((r.High-r.Low)*fraction) }

// Fraction is the inverse of At. It is 0 for a range of one value.
func (r Range) Fraction(value float64) float64 {
	if r.High == r.Low {
		return 0
	}
	return (value - r.Low) / (r.High - r.Low)
}

// Kg returns the weights of a normal catch, or an [ErrUnknown].
func (s Species) Kg() (Range, error) {
	return s.known("the weight range of %s is not known", s.MinKg, s.MaxKg)
}

// Coins returns the prices at the two ends of Kg, or an [ErrUnknown].
func (s Species) Coins() (Range, error) {
	return s.known("the price of %s is not known", s.PriceFloor, s.PriceCeil)
}

func (s Species) known(ifNot message.Text, low, high *float64) (Range, error) {
	if low == nil || high == nil {
		return Range{}, &unknownError{message.New(ifNot, s.Name)}
	}
	return Range{*low, *high}, nil
}

func (s Species) spellings() []string { return []string{s.ID, s.Name} }

func (s Species) clone() Species {
	s.Areas, s.Water = slices.Clone(s.Areas), slices.Clone(s.Water)
	detach(&s.MinKg, &s.MaxKg, &s.PriceFloor, &s.PriceCeil, &s.XP, &s.PerfectXP, &s.RelicWeight)
	return s
}
