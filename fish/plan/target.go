package plan

import (
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/prob"
)

// A Hunt is a setup's prospects of one kind of catch.
type Hunt struct {
	Setup   fish.Setup
	Chance  float64 // a bite, over the day and the weather
	PerHour float64
	// Hours is the wait for the first, for a player who starts at a random
	// moment and fishes on through every time of day and weather.
	Hours prob.Rota
	// Periods says how the prospects vary.
	Periods []Prospect
}

// A Prospect is the odds of a catch in one time of day and weather.
type Prospect struct {
	fish.Period
	Chance, PerHour float64
}

// Target works out how soon a setup brings a wanted catch. If it never does,
// [Obstacles] says why.
func Target(g *fish.Game, s fish.Setup, want fish.Want) (Hunt, error) {
	hour, err := g.Hour(s)
	if err != nil {
		return Hunt{}, err
	}
	h := Hunt{Setup: s}
	for _, period := range hour.Periods {
		s.Play.Time, s.Play.Weather = period.Time, period.Weather
		perHour, err := g.PerHour(s, want)
		if err != nil {
			return Hunt{}, err
		}
		h.PerHour += period.Share * perHour
		h.Periods = append(h.Periods, Prospect{period.Period, perHour / period.Cycle.PerHour(), perHour})
	}
	h.Chance = h.PerHour / hour.Cycle.PerHour()

	day, err := g.Periods(s.Spot, fish.Play{})
	hours := map[fish.Time]float64{}
	for _, period := range day {
		hours[period.Time] += period.Share * g.World().DaySeconds / 3600
	}
	for _, time := range fish.Times() {
		if part := filter(h.Periods, func(p Prospect) bool { return p.Time == time }); len(part) > 0 {
			h.Hours = append(h.Hours, steadyRate(part, hours[time], g.World().WeatherSeconds/3600))
		}
	}
	return h, err
}

// steadyRate returns the steady rate that is as likely to fail for a whole part of
// the day as its weathers are. That is below their mean rate, since catches
// bunch in good weather: moonrain lasts the night, and each other weather until the next draw.
func steadyRate(part []Prospect, hours, weatherHours float64) prob.Shift {
	var whole, drawn, inOneWeather, success float64
	for _, p := range part {
		whole += p.Share
		if p.Weather == fish.Moonrain {
			success -= p.Share * math.Expm1(-p.PerHour*hours)
		} else {
			drawn += p.Share
			inOneWeather -= p.Share * math.Expm1(-p.PerHour*weatherHours)
		}
	}
	if drawn > 0 {
		success -= drawn * math.Expm1(hours/weatherHours*math.Log1p(-inOneWeather/drawn))
	}
	const almostSure = 1 - 1e-9 // beyond it the logarithm loses its digits
	if success/whole > almostSure {
		mean := 0.0
		for _, p := range part {
			mean += p.Share / whole * p.PerHour
		}
		return prob.Shift{Length: hours, Rate: mean}
	}
	return prob.Shift{Length: hours, Rate: -math.Log1p(-success/whole) / hours}
}
