package fish

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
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
	r := report.New("Big Catch and weight", "%s", message.Sentences(a.weighs(), a.rodWarning()))
	below := disagreement(ours, a.Others)
	if a.Consistent != nil {
		r.Lead, below = a.verdict(), message.Sentences(a.weighs(), below)
	}
	r.Paragraph(below)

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
	spread.Detail = true
	for _, share := range []float64{0.1, 0.25, 0.5, 0.75, 0.9} {
		spread.Row([]report.Cell{report.Percent(share), percentile(a.curve.At(share)), kilos(a.capped.At(share))}[:len(s.Columns)]...)
	}
	for _, pile := range a.PileUps {
		spread.Say("%s of catches weigh exactly %s.", report.Percent(pile.Chance), kilos(pile.Kg))
	}
	return r
}

func (a *weightAnswer) weighs() message.Message {
	points, source := report.Short(a.BigCatch).Signed(), rulesets.Name(a.Rules)
	switch {
	case a.unweighed != nil:
		return message.New("%s at %s Big Catch lies at %s of its weight range, %s on average, by %s.",
			a.name, points, span(a.FloorFraction, a.CeilingFraction, percentile), percentile(a.MeanFraction), source)
	case a.FloorKg == a.CeilingKg:
		return message.New("%s at %s Big Catch always weighs %s, by %s.", a.name, points, kilos(float64(a.FloorKg)), source)
	}
	return message.New("%s at %s Big Catch weighs %s, %s on average, by %s.",
		a.name, points, span(float64(a.FloorKg), float64(a.CeilingKg), kilos), kilos(float64(a.MeanKg)), source)
}

func (a *weightAnswer) rodWarning() message.Message {
	if !a.RodHidesRange {
		return message.Message{}
	}
	return message.New("The rod's limit hides its true top, %s.", kilos(float64(a.MaxKg)))
}

// verdict says whether the observed catch is possible.
func (a *weightAnswer) verdict() message.Message {
	exact := func(kg float64) report.Cell { return report.Quantity(kg, 5, "kg") }
	weights, limit := a.observed.Range(), float64(a.RodMaxKg)
	seen, possible := span(weights.Low, weights.High, exact), span(float64(a.FloorKg), float64(a.CeilingKg), exact)
	switch {
	case !*a.Consistent:
		return message.Sentences(message.New("Impossible: the catch shown weighs %s, and catches run from %s.", seen, possible), a.rodWarning())
	case a.RodHidesRange && a.observed.Fits(fish.Range{Low: limit, High: limit}):
		return message.New("Consistent, but %s is the rod's limit, not the fish's: it reaches %s with a stronger rod.", kilos(limit), kilos(float64(a.MaxKg)))
	}
	return message.Sentences(message.New("Consistent: the catch shown weighs %s, and catches run from %s.", seen, possible), a.rodWarning())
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
		return message.New("The roll is raised to the power %s, so Big Catch moves the average, but sets no floor or ceiling.", report.Short(power))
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
