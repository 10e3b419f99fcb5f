package fish

import (
	"slices"

	"github.com/creel-calc/creel/internal/discrete"
	"github.com/creel-calc/creel/sim"
)

// A weatherClock runs the day and the weather. Where the play keeps to a time or a
// weather, the rest is passed over.
type weatherClock struct {
	now, partEnds, weatherEnds float64
	part                       int // of the day, as a place in Times
	moonrain                   bool
	// The time and the drawn weather, as places in Times and Weathers.
	time, weather int

	partSeconds                    [4]float64
	weathers                       discrete.Wheel
	weatherSeconds, moonrainChance float64
	// onlyTime and onlyWeather are -1 if the play takes any.
	onlyTime, onlyWeather int
}

// The places of two constants in Times and Weathers.
const nightAt, moonrainAt = 3, 4

func newClock(w *World, spot Spot, play Play) weatherClock {
	s := weatherClock{
		partSeconds:    [4]float64{w.MorningShare, w.DayShare, w.EveningShare, w.NightShare},
		weathers:       discrete.NewWheel([]float64{*spot.ClearPct, *spot.RainyPct, *spot.FoggyPct, spot.StormyPct}),
		weatherSeconds: w.WeatherSeconds, moonrainChance: w.MoonrainShare,
		onlyTime: slices.Index(Times(), play.Time), onlyWeather: slices.Index(Weathers(), play.Weather),
	}
	day := sum(s.partSeconds[:])
	for i := range s.partSeconds {
		s.partSeconds[i] *= w.DaySeconds / day
	}
	switch {
	case play.Weather == Moonrain:
		s.onlyTime, s.moonrainChance = nightAt, 1
	case play.Weather != "" && play.Time != "":
		s.moonrainChance = 0
	}
	return s
}

// start begins at a random moment of a day.
func (s *weatherClock) start(dice *sim.Dice) {
	s.now, s.partEnds, s.weatherEnds, s.part = dice.Between(0, sum(s.partSeconds[:])), 0, 0, -1
}

// catchUp plays the changes up to now, and returns the condition's place in an
// outing's tables and when it may next change.
func (s *weatherClock) catchUp(dice *sim.Dice) (condition int, until float64) {
	for s.partEnds <= s.now {
		s.part = (s.part + 1) % len(s.partSeconds)
		if s.time = s.part; s.onlyTime >= 0 {
			s.time = s.onlyTime
		}
		s.moonrain = s.time == nightAt && dice.Pass(s.moonrainChance)
		if !s.moonrain || s.onlyWeather < 0 || s.onlyWeather == moonrainAt {
			s.partEnds += s.partSeconds[s.part]
		}
	}
	for ; s.weatherEnds <= s.now; s.weatherEnds += s.weatherSeconds {
		if s.weather = s.onlyWeather; s.weather < 0 {
			s.weather = s.weathers.Spin(dice)
		}
	}
	weather := s.weather
	if s.moonrain {
		weather = moonrainAt
	}
	return s.time*(moonrainAt+1) + weather, min(s.partEnds, s.weatherEnds)
}
