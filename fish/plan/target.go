package plan

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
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
	var rates []builds.PeriodRate
	for _, period := range hour.Periods {
		s.Play.Time, s.Play.Weather = period.Time, period.Weather
		perHour, err := g.PerHour(s, want)
		if err != nil {
			return Hunt{}, err
		}
		rates = append(rates, builds.PeriodRate{Period: period.Period, PerHour: perHour})
		h.PerHour += period.Share * perHour
		h.Periods = append(h.Periods, Prospect{period.Period, perHour / period.Cycle.PerHour(), perHour})
	}
	h.Chance, h.Hours = h.PerHour/hour.Cycle.PerHour(), builds.Wait(g.World(), rates)
	return h, nil
}
