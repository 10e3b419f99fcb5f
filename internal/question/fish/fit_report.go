package fish

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// A fitQuantity is one of the four values of [fittedFish.values].
type fitQuantity struct {
	name                         message.Text
	show                         func(float64) report.Cell
	fewestDecimals, mostDecimals float64
}

func fitQuantities() [4]fitQuantity {
	return [4]fitQuantity{{"Min kg", kilos, 1, 3}, {"Max kg", kilos, 1, 3}, {"Min price", report.Money, 0, 1}, {"Max price", report.Money, 0, 1}}
}

// cells shows a value's estimate, interval and algebra to the same decimals,
// enough for two digits of the interval's width, and then the database's value.
func (q fitQuantity) cells(v fittedValue) []report.Cell {
	decimals := q.fewestDecimals
	if v.determined() {
		decimals = min(max(1-math.Floor(math.Log10(float64(v.High-v.Low))), q.fewestDecimals), q.mostDecimals)
	}
	cell := func(x question.Maybe, otherwise message.Text) report.Cell {
		if !isFinite(x) {
			return report.Missing(otherwise)
		}
		return q.show(float64(x)).Shown("%s", report.Number(float64(x), int(decimals)))
	}
	database := cell(v.Database, "-")
	if exact := report.Quantity(float64(v.Database), int(q.mostDecimals), "").Text; !database.Missing && len(strings.TrimSpace(exact)) > len(database.Text) {
		database = database.Shown("%s", strings.TrimSpace(exact)) // It is not an estimate, to be rounded.
	}
	if v.disputes() {
		database = database.Shown("*%s", database)
	}
	return []report.Cell{cell(v.Estimate, "unknown"), cell(v.Low, "-"), cell(v.High, "-"), cell(v.Algebra, "-"), database}
}

func isFinite(x question.Maybe) bool { return math.Abs(float64(x)) < math.Inf(1) }

func (a *fitAnswer) Report() *report.Report {
	r := a.lead().Add("%s", a.verdict())
	a.Species[0].addCharts(r)
	a.addEstimates(r)
	a.addAdvice(r)
	a.addFlagged(r)
	return r
}

func (a *fitAnswer) lead() *report.Report {
	top := a.Species[0]
	lead := message.Text("Under the %s rules, %s of %s cannot determine its weight limits.")
	if top.MinKg.determined() && top.MaxKg.determined() {
		lead = "Under the %s rules, %[3]s weighs about %[4]s, going by %[2]s."
		if top.PriceFloor.determined() && top.PriceCeil.determined() {
			lead = "Under the %s rules, %[3]s weighs about %[4]s and sells for %[5]s, going by %[2]s."
		}
	}
	r := report.New("Fit of a catch log", lead, a.Rules, report.Count(top.Catches, "%s catch", "%s catches"), top.Name,
		span(float64(top.MinKg.Estimate), float64(top.MaxKg.Estimate), kilos),
		span(math.Round(float64(top.PriceFloor.Estimate)), math.Round(float64(top.PriceCeil.Estimate)), report.Money))
	if others := len(a.Species) - 1; others > 0 {
		r.Add("The table has %s other species too.", report.Int(others))
	}
	if len(a.Flagged) > 0 {
		r.Add("%s cannot be true.", report.Count(len(a.Flagged), "%s row", "%s rows"))
	}
	return r
}

// verdict says which rule sets the log supports.
func (a *fitAnswer) verdict() message.Message {
	supported, rejected := a.ruleSets()
	switch {
	case len(rejected) == 0:
		return message.New("The log cannot tell the rule sets apart: a few Tiny and Huge catches with their prices would.")
	case slices.Contains(supported, a.Rules):
		return message.New("The log supports %s over %s.", message.And(supported), message.And(rejected))
	}
	return message.New("But the log supports %s, not %s: trust the fit with {--rules %s} instead.", message.Or(supported), a.Rules, supported[0])
}

func (a *fitAnswer) addEstimates(r *report.Report) {
	table := r.Table("Estimates with 95% intervals", "Fish", "Rows", "Value", "Estimate", "Low", "High", "Algebra", "Database")
	table.Main = true
	table.Say("Algebra takes the lightest and heaviest catch for the true extremes.")
	disputed := false
	for _, s := range a.Species {
		name, rows, values := report.Text(s.Name), report.Int(s.Catches), s.values()
		if !slices.ContainsFunc(values[:], func(v fittedValue) bool { return v.determined() || v.disputes() }) {
			none := report.Missing("-")
			table.Row(name, rows, report.Words("All"), report.Missing("unknown"), none, none, none, none)
			continue
		}
		for i, v := range values {
			if q := fitQuantities()[i]; isFinite(v.Low) || isFinite(v.High) {
				table.Row(append([]report.Cell{name, rows, report.Words(q.name)}, q.cells(v)...)...)
				disputed = disputed || v.disputes()
			}
		}
	}
	if disputed {
		table.Say("* The database's value is outside the interval, as a right one is about 1 time in 20.")
	}
}

// addAdvice gives each piece of advice once, with the fish that it is for.
func (a *fitAnswer) addAdvice(r *report.Report) {
	var order []string
	fishFor := map[string][]string{}
	for _, s := range a.Species {
		for _, advice := range s.Advice {
			if fishFor[advice] = append(fishFor[advice], s.Name); len(fishFor[advice]) == 1 {
				order = append(order, advice)
			}
		}
	}
	if len(order) == 0 {
		return
	}
	section := r.Section("What to check or catch next")
	for _, advice := range order {
		section.Say("%s. %s", message.And(fishFor[advice]), advice)
	}
}

func (a *fitAnswer) addFlagged(r *report.Report) {
	const mostListed = 50
	if len(a.Flagged) == 0 {
		return
	}
	table := r.Table("Rows that cannot be true, and are left out", "Where", "Catch", "Weight", "Price", "Why")
	for _, f := range a.Flagged[:min(len(a.Flagged), mostListed)] {
		table.Row(report.Text(f.Place), report.Text(catchName(f.Fish, f.row.Size, *f.row.Mutation)), kilos(f.row.Kg), report.Money(f.row.Coins), report.Text(f.Reason))
	}
	if len(a.Flagged) > mostListed {
		table.Say("These are the first %d of %s. The JSON lists them all.", mostListed, report.Int(len(a.Flagged)))
	}
}

// addCharts draws one species' intervals, and its catches between its limits.
func (s fittedFish) addCharts(r *report.Report) {
	var intervals report.Intervals
	catches := report.Curves{X: report.Axis{Label: "Weight", Show: kilos}}
	for i, v := range s.values() {
		if !v.determined() {
			continue
		}
		q := fitQuantities()[i]
		marks := slices.DeleteFunc([]report.Mark{{Label: message.New("algebra"), At: float64(v.Algebra)}, {Label: message.New("database"), At: float64(v.Database)}},
			func(m report.Mark) bool { return math.IsNaN(m.At) })
		intervals.Rows = append(intervals.Rows, report.Interval{
			Label: q.name, Marks: marks,
			Low: q.show(float64(v.Low)), Estimate: q.show(float64(v.Estimate)), High: q.show(float64(v.High)),
		})
		if i < 2 {
			catches.Bands = append(catches.Bands, report.Band{Label: message.New(q.name), From: float64(v.Low), To: float64(v.High)})
		}
	}
	if len(intervals.Rows) == 0 {
		return
	}
	catches.Y, catches.Series = s.plot()
	if len(s.plain) > 0 {
		r.Section("%s: the catches, and where the limits may lie", s.Name).Chart = catches
	}
	r.Section("%s: the intervals", s.Name).Chart = intervals
}

// plot places the catches by price or, with no price line, by rank.
func (s fittedFish) plot() (report.Axis, []report.Series) {
	const mostDots = 300
	priced := !slices.ContainsFunc([]fittedValue{s.MinKg, s.MaxKg, s.PriceFloor, s.PriceCeil}, func(v fittedValue) bool { return !v.determined() })
	var points []report.Point
	for _, c := range s.plain {
		if !priced {
			points = append(points, report.Point{X: c.Kg})
		} else if c.Coins != nil {
			points = append(points, report.Point{X: c.Kg, Y: *c.Coins / c.Colour})
		}
	}
	slices.SortFunc(points, func(a, b report.Point) int { return cmp.Compare(a.X, b.X) })
	dots := report.Series{Name: message.New("Catches"), Dots: true}
	for i, p := range points {
		if !priced {
			p.Y = float64(i+1) / float64(len(points))
		}
		if i%(1+len(points)/mostDots) == 0 || i == len(points)-1 {
			dots.Points = append(dots.Points, p)
		}
	}
	if !priced {
		return report.Axis{Label: "Catches this light", Show: report.Percent}, []report.Series{dots}
	}
	fitted := report.Series{Name: message.New("Fitted prices"), Points: []report.Point{
		{X: float64(s.MinKg.Estimate), Y: float64(s.PriceFloor.Estimate)}, {X: float64(s.MaxKg.Estimate), Y: float64(s.PriceCeil.Estimate)},
	}}
	return report.Axis{Label: "Price without mutations", Show: report.Money}, []report.Series{fitted, dots}
}
