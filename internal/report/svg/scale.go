package svg

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/report"
)

// A scale places an axis's values between 0 and 1.
type scale struct {
	report.Axis
	low, high float64
}

// fit returns the smallest scale that holds every value that the axis can show.
func fit(axis report.Axis, values []float64) scale {
	s := scale{Axis: axis}
	values = slices.DeleteFunc(slices.Clone(values), func(x float64) bool { return !s.shows(x) })
	if len(values) == 0 {
		values = []float64{1}
	}
	s.low, s.high = slices.Min(values), slices.Max(values)
	switch {
	case s.low < s.high:
	case s.Log:
		s.low, s.high = s.low/2, s.high*2
	default:
		room := max(math.Abs(s.low)/2, 1)
		s.low, s.high = s.low-room, s.high+room
	}
	return s
}

// rounded widens a linear scale to whole ticks, and to zero if that is near.
func (s scale) rounded() scale {
	if s.Log {
		return s
	}
	if s.low > 0 && s.low < s.high/2 {
		s.low = 0
	}
	step := s.step()
	s.low, s.high = step*math.Floor(s.low/step+1e-9), step*math.Ceil(s.high/step-1e-9)
	return s
}

func (s scale) shows(x float64) bool {
	return !math.IsNaN(x) && !math.IsInf(x, 0) && (x > 0 || !s.Log)
}

func (s scale) place(x float64) float64 {
	x = min(max(x, s.low), s.high)
	if s.Log {
		return math.Log(x/s.low) / math.Log(s.high/s.low)
	}
	return (x - s.low) / (s.high - s.low)
}

func (s scale) text(x float64) string {
	if s.Show == nil {
		return report.Short(x).Text
	}
	return s.Show(x).Text
}

const mostTicks = 6

// step returns the round gap that gives the most ticks that fit.
func (s scale) step() float64 {
	unit := s.unit()
	least := (s.high - s.low) / unit / (mostTicks - 1)
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= least*(1-1e-9) {
			return multiple * power * unit
		}
	}
	return 10 * power * unit
}

// unit returns what ticks are round multiples of: a long time in seconds is shown in minutes or hours.
func (s scale) unit() float64 {
	switch span := s.high - s.low; {
	case s.Show == nil || s.Show(1).Unit != report.Seconds(1).Unit || span < 120:
		return 1
	case span < 2*3600:
		return 60
	}
	return 3600
}

func (s scale) ticks() []label {
	values := s.logTicks()
	if len(values) < 2 {
		values = s.linearTicks()
	}
	ticks := make([]label, len(values))
	for i, x := range values {
		ticks[i] = label{text: s.text(x), at: s.place(x)}
	}
	return slices.CompactFunc(ticks, func(a, b label) bool { return a.text == b.text })
}

func (s scale) linearTicks() []float64 {
	step := s.step()
	first := math.Ceil(s.low/step - 1e-9)
	var values []float64
	for n := range mostTicks {
		if x := (first + float64(n)) * step; x <= s.high+step*1e-9 {
			values = append(values, x)
		}
	}
	return values
}

func (s scale) logTicks() []float64 {
	if !s.Log {
		return nil
	}
	decades := math.Log10(s.high / s.low)
	multiples := []float64{1}
	if decades < 2.5 {
		multiples = []float64{1, 3}
	}
	var values []float64
	for power := math.Floor(math.Log10(s.low)); power <= math.Log10(s.high)+1e-9; power += math.Ceil(decades / mostTicks) {
		for _, multiple := range multiples {
			if x := multiple * math.Pow(10, power); x >= s.low*(1-1e-9) && x <= s.high*(1+1e-9) {
				values = append(values, x)
			}
		}
	}
	return values
}
