package fish

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

func percentile(fraction float64) report.Cell {
	c := report.Percent(fraction)
	return c.Shown("%s%%", report.Number(100*fraction, 2))
}

func (c CurveUnder) opinion() (string, message.Message) {
	if c.unweighed != nil {
		return c.Rules, message.New("%s of its range, %s on average", span(c.FloorFraction, c.CeilingFraction, percentile), percentile(c.MeanFraction))
	}
	if c.FloorKg == c.CeilingKg {
		return c.Rules, message.New("always %s", kilos(float64(c.FloorKg)))
	}
	return c.Rules, message.New("%s, %s on average", span(float64(c.FloorKg), float64(c.CeilingKg), kilos), kilos(float64(c.MeanKg)))
}

func (a *weightAnswer) Report() *report.Report {
	_, ours := a.opinion()
	r := report.New("Big Catch and weight", "%s", a.verdict()).
		Add("%s at %s Big Catch is %s, under the %s rules.", a.name, report.Short(a.BigCatch).Signed(), ours, a.Rules).Add("%s", disagreement(ours, a.Others))

	s := r.Table("The curve", "Point", "Percentile")
	s.Say("%s", a.effect())
	weighed := a.unweighed == nil
	if weighed {
		s.Headed("Weight")
	}
	switch {
	case a.capped.Kg != a.natural.Kg:
		s.Say("From floor to ceiling, percentiles are of the range that is left under the rod's limit.")
	case a.RodHidesRange:
		s.Say("Percentiles are of the range, before the rod's limit; weights are after it.")
	}
	row := func(label message.Text, fraction, kg float64, args ...any) {
		s.Row([]report.Cell{report.Words(label, args...), percentile(fraction), kilos(kg)}[:len(s.Columns)]...)
	}
	if weighed {
		row("True min", 0, float64(a.MinKg))
	}
	row("Floor", a.FloorFraction, float64(a.FloorKg))
	row("At a roll of %v", a.RollFraction, float64(a.RollKg), a.Roll)
	row("Mean", a.MeanFraction, float64(a.MeanKg))
	row("Ceiling", a.CeilingFraction, float64(a.CeilingKg))
	if weighed {
		row("True max", 1, float64(a.MaxKg))
	}
	s.Chart = a.chart()

	spread := r.Table("How catches are spread", []message.Text{"Share of catches", "Up to percentile", "Up to weight"}[:len(s.Columns)]...)
	for _, share := range []float64{0.1, 0.25, 0.5, 0.75, 0.9} {
		spread.Row([]report.Cell{report.Percent(share), percentile(a.curve.At(share)), kilos(a.capped.At(share))}[:len(s.Columns)]...)
	}
	for _, pile := range a.PileUps {
		spread.Say("%s of catches weigh exactly %s.", report.Percent(pile.Chance), kilos(pile.Kg))
	}
	return r
}

// verdict says whether the observed catch is possible, if there is one.
func (a *weightAnswer) verdict() message.Message {
	if a.Consistent == nil {
		return message.Message{}
	}
	word, weights := message.Text("Consistent"), a.observed.Range()
	if !*a.Consistent {
		word = "Impossible"
	}
	exact := func(kg float64) report.Cell { return report.Quantity(kg, 5, "kg") }
	return message.New("%s: the catch shown weighs %s, and catches run from %s.",
		word, span(weights.Low, weights.High, exact), span(float64(a.FloorKg), float64(a.CeilingKg), exact))
}

// effect says how Big Catch changes the catches.
func (a *weightAnswer) effect() message.Message {
	shift := report.Number(a.Shift, 3).Signed()
	power, isPower := a.curve.Power()
	switch {
	case a.Size == fish.Tiny && a.unweighed == nil:
		return message.New("A Tiny has one weight, whatever the roll and Big Catch.")
	case a.Size == fish.Huge && power == 1:
		return message.New("A Huge fish is drawn evenly from its range, whatever Big Catch and the rod.")
	case isPower:
		return message.New("The fraction is the roll to the power %s. Big Catch moves the mean, but sets no floor or ceiling.", report.Short(power))
	case a.Shift > 0:
		return message.New("The roll is shifted by %s, which sets a floor: no catch is under %s of the range.", shift, percentile(a.FloorFraction))
	case a.Shift < 0:
		return message.New("The roll is shifted by %s, which sets a ceiling: no catch is over %s of the range.", shift, percentile(a.CeilingFraction))
	}
	return message.New("The roll is not shifted, so Big Catch sets no floor or ceiling on the range.")
}

// chart draws weight against the roll, or the fraction if there are no weights.
func (a *weightAnswer) chart() report.Curves {
	const steps = 100
	at, plain := a.curve.At, fish.Curve{}.At
	c := report.Curves{X: report.Axis{Label: "Hidden roll", Show: report.Short}, Y: report.Axis{Label: "Of the weight range", Show: report.Percent}}
	if a.unweighed == nil {
		at, plain = a.capped.At, fish.Weights{Kg: a.natural.Kg, Cap: a.natural.Cap}.At
		c.Y = report.Axis{Label: "Weight", Show: kilos}
	}
	trace := func(name message.Text, at func(float64) float64) {
		points := make([]report.Point, steps+1)
		for i := range points {
			points[i] = report.Point{X: float64(i) / steps, Y: at(float64(i) / steps)}
		}
		c.Series = append(c.Series, report.Series{Name: message.New(name), Points: points})
	}
	trace("Your catches", at)
	if a.BigCatch != 0 || a.RodHidesRange {
		trace("No Big Catch, no limit", plain)
	}
	c.Series = append(c.Series, report.Series{Name: message.New("This roll"), Dots: true, Points: []report.Point{{X: a.Roll, Y: at(a.Roll)}}})
	c.YMarks = []report.Mark{{Label: message.New("Floor"), At: at(0)}, {Label: message.New("Ceiling"), At: at(1)}}
	if a.RodHidesRange {
		c.YMarks[1] = report.Mark{Label: message.New("Rod's limit"), At: float64(a.RodMaxKg)}
		c.YMarks = append(c.YMarks, report.Mark{Label: message.New("Ceiling without it"), At: a.natural.At(1)})
	}
	return c
}
