package builds

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/prob"
)

// A PeriodRate is how often a catch comes in an hour of one time and weather.
type PeriodRate struct {
	fish.Period
	PerHour float64
}

// Wait returns the hours until a catch, given its rate in each period fished.
func Wait(w fish.World, periods []PeriodRate) prob.Rota {
	var rota prob.Rota
	shares := []float64{w.MorningShare, w.DayShare, w.EveningShare, w.NightShare}
	for i, time := range fish.Times() {
		if part := slices.DeleteFunc(slices.Clone(periods), func(p PeriodRate) bool { return p.Time != time }); len(part) > 0 {
			rota = append(rota, steadyRate(part, shares[i]*w.DaySeconds/3600, w.WeatherSeconds/3600))
		}
	}
	return rota
}

// steadyRate returns the steady rate that is as likely to fail for a whole part of
// the day as its weathers are. That is below their mean rate, since catches
// bunch in good weather: moonrain lasts the night, and each other weather until the next draw.
func steadyRate(part []PeriodRate, hours, weatherHours float64) prob.Shift {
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
