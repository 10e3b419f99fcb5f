package fish

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/internal/message"
)

// MaxIndexes is how many area indexes give luck.
const MaxIndexes = 5

// A Setup is a build in use at a spot.
type Setup struct {
	Build Build
	Spot  Spot
	Play  Play
}

// Play is all that bears on a catch besides the gear and the place. The zero
// Play fishes round the clock in any weather, with no boost.
type Play struct {
	// Time and Weather, where set, keep to that part of the day or that weather.
	Time    Time
	Weather Weather
	Pool    Pool
	// LuckBuff is the sum of a luck potion and a world boost, or 0 with neither.
	// Moonrain adds its own.
	LuckBuff    float64
	SpeedPotion bool
	Indexes     int     // completed area indexes
	PerfectPct  float64 // the share of catches that are perfect
}

func (p Play) check() error {
	return cmp.Or(
		oneOf(message.New("the time"), cmp.Or(p.Time, Day), Times()...), oneOf(message.New("the weather"), cmp.Or(p.Weather, Clear), Weathers()...),
		require(p.Weather != Moonrain || cmp.Or(p.Time, Night) == Night, "moonrain falls only at night"),
		inRange("the luck buff", p.LuckBuff, 0, maxMultiplier), inRange("the number of indexes", float64(p.Indexes), 0, MaxIndexes),
		inRange("the pool's luck", p.Pool.LuckMultiplier, 0, maxMultiplier), inRange("the pool's mutation rate", p.Pool.MutationMultiplier, 0, maxMultiplier),
		inRange("the share of perfect catches", p.PerfectPct, 0, 100),
	)
}

func (b Build) check() error {
	return cmp.Or(b.Rod.Stats.check(), b.Line.Stats.check(), b.Bobber.Stats.check(), b.Enchant.check(),
		require(b.Rod.MaxKg > 0, "a build needs a rod with a weight limit above 0"))
}

// Luck returns what the gear's luck points come to in a weather.
func (g *Game) Luck(points float64, p Play, weather Weather) Luck {
	luck := Luck{points + float64(p.Indexes)*g.data.World.IndexLuck, p.LuckBuff, p.Pool.LuckMultiplier}
	if weather == Moonrain {
		luck.Buff += g.data.World.MoonrainBuff
	}
	return luck
}

// Attraction returns what the gear's attraction comes to: a speed potion halves the wait.
func (p Play) Attraction(points float64) float64 {
	if p.SpeedPotion {
		return (points + 100) / 2
	}
	return points
}

// A Period is a condition, with the share of the fishing time that it takes.
type Period struct {
	Condition
	Share float64
}

// Periods splits the time at a spot by time of day and weather, keeping to
// those that play names. The shares add up to 1. The error is an [ErrUnknown]
// if the spot's weather is.
func (g *Game) Periods(spot Spot, play Play) ([]Period, error) {
	named := require(spot.ID != "" || spot.Area != "", "a setup needs a spot: take one from Game.Spot")
	if err := cmp.Or(play.check(), named, spot.check()); err != nil {
		return nil, err
	}
	if !spot.Known() {
		return nil, &unknownError{message.New("the weather and the fish prices at %s are not known: choose another spot", spot.Name)}
	}
	var periods []Period
	total := 0.0
	for _, time := range Times() {
		for _, weather := range Weathers() {
			c := Condition{time, weather}
			if share := g.data.World.share(spot, c, play); share > 0 {
				periods, total = append(periods, Period{c, share}), total+share
			}
		}
	}
	for i := range periods {
		periods[i].Share /= total
	}
	return periods, require(total > 0, "that time and weather never come together")
}

// share returns a condition's part of the fishing time, in proportion. A
// weather that play asks for counts even where it is never drawn.
func (w World) share(spot Spot, c Condition, play Play) float64 {
	if cmp.Or(play.Time, c.Time) != c.Time || cmp.Or(play.Weather, c.Weather) != c.Weather {
		return 0
	}
	ofDay, moonrain := 1.0, 0.0
	if play.Time == "" {
		ofDay = []float64{w.MorningShare, w.DayShare, w.EveningShare, w.NightShare}[slices.Index(Times(), c.Time)]
	}
	if c.Time == Night {
		moonrain = w.MoonrainShare
	}
	switch {
	case c.Weather == Moonrain:
		return ofDay * moonrain
	case play.Weather != "":
		return ofDay * (1 - moonrain)
	}
	pct := []float64{*spot.ClearPct, *spot.RainyPct, *spot.FoggyPct, spot.StormyPct}[slices.Index(Weathers(), c.Weather)]
	return ofDay * (1 - moonrain) * pct / 100
}
