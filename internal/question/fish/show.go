package fish

import (
	"math"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// kilos shows a weight, with more decimals for a light one.
func kilos(kg float64) report.Cell {
	switch {
	case math.Abs(kg) < 10:
		return report.Quantity(kg, 3, "kg")
	case math.Abs(kg) < 1000:
		return report.Quantity(kg, 2, "kg")
	}
	return report.Quantity(kg, 1, "kg")
}

// span shows a range in words. Either end may be unknown or infinite.
func span(low, high float64, show func(float64) report.Cell) message.Message {
	noLow, noHigh := math.IsInf(low, 0) || math.IsNaN(low), math.IsInf(high, 0) || math.IsNaN(high)
	switch {
	case noLow && noHigh:
		return message.New("unknown")
	case noLow:
		return message.New("up to %s", show(high))
	case noHigh:
		return message.New("%s or more", show(low))
	case show(low).Text == show(high).Text:
		return show(low).Message()
	}
	return message.New("%s to %s", strings.TrimSuffix(show(low).Text, " kg"), show(high)).As(message.FigureKind)
}

// maybe turns a figure of the tables, nil if unknown, into one of an answer.
func maybe(figure *float64) question.Maybe {
	if figure == nil {
		return question.Unknown()
	}
	return question.Maybe(*figure)
}

// title capitalises an id of one or two words: "open_sea" is "Open Sea".
func title[T ~string](id T) string {
	parts := strings.Split(string(id), "_")
	for i, part := range parts {
		if letters := []rune(part); len(letters) > 0 {
			parts[i] = strings.ToUpper(string(letters[0])) + string(letters[1:])
		}
	}
	return strings.Join(parts, " ")
}

// catchName names a catch as the game does: "Huge Golden Cod".
func catchName(name string, size fish.Size, colour fish.Mutation) string {
	if colour.ID != fish.None && colour.ID != "" {
		name = colour.Name + " " + name
	}
	if size != fish.Normal {
		name = title(size) + " " + name
	}
	return name
}

// CycleView is the mean time of one catch in an answer.
type CycleView struct {
	CycleSeconds   question.Maybe `json:"cycle_seconds"`
	WaitSeconds    question.Maybe `json:"wait_seconds"`
	ReelSeconds    question.Maybe `json:"reel_seconds"`
	CastSeconds    question.Maybe `json:"cast_seconds"`
	CatchesPerHour question.Maybe `json:"catches_per_hour"`
}

func viewCycle(c fish.Cycle) CycleView {
	return CycleView{question.Maybe(c.Seconds()), question.Maybe(c.Wait), question.Maybe(c.Reel), question.Maybe(c.Cast), question.Maybe(c.PerHour())}
}

// addTo adds the cycle's parts, as figures and as one bar.
func (v CycleView) addTo(r *report.Report) *report.Section {
	seconds := func(s question.Maybe) report.Cell {
		c := report.Quantity(float64(s), 2, "s")
		if number, known := strings.CutSuffix(c.Text, " s"); known {
			return c.Shown("%s s", number)
		}
		return c
	}
	parts := []report.Cell{seconds(v.WaitSeconds), seconds(v.ReelSeconds), seconds(v.CastSeconds)}
	s := r.Section("One catch, on average").
		Figure("Wait", parts[0]).Figure("Reel", parts[1]).Figure("Cast", parts[2]).Figure("Total", seconds(v.CycleSeconds))
	s.Chart = report.Bars{Series: []message.Message{message.New("Wait"), message.New("Reel"), message.New("Cast")}, Rows: []report.Bar{{Label: message.New("Cycle"), Values: parts}}}
	return s
}
