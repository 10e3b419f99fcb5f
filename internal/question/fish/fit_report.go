package fish

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// A fitQuantity is one of the four values of [fittedFish.values].
type fitQuantity struct {
	name                         string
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
	cell := func(x question.Maybe, otherwise string) report.Cell {
		if !isFinite(x) {
			return report.Missing(otherwise)
		}
		return q.show(float64(x)).Shown(report.Number(float64(x), int(decimals)).Text)
	}
	database := cell(v.Database, "-")
	if exact := report.Quantity(float64(v.Database), int(q.mostDecimals), "").Text; !database.Missing && len(strings.TrimSpace(exact)) > len(database.Text) {
		database = database.Shown(strings.TrimSpace(exact)) // It is not an estimate, to be rounded.
	}
	if v.disputes() {
		database = database.Shown("*" + database.Text)
	}
	return []report.Cell{cell(v.Estimate, "unknown"), cell(v.Low, "-"), cell(v.High, "-"), cell(v.Algebra, "-"), database}
}

func isFinite(x question.Maybe) bool { return math.Abs(float64(x)) < math.Inf(1) }

func (a *fitAnswer) Report() *report.Report {
	r := report.New("Fit of a catch log", "%s%s", a.lead(), a.verdict())
	a.Species[0].addCharts(r)
	a.addEstimates(r)
	a.addAdvice(r)
	a.addFlagged(r)
	return r
}

func (a *fitAnswer) lead() string {
	top := a.Species[0]
	finding := fmt.Sprintf("%s of %s cannot determine its weight limits", report.Count(top.Catches, "catch", "catches"), top.Name)
	if top.MinKg.determined() && top.MaxKg.determined() {
		finding = fmt.Sprintf("%s weighs about %s", top.Name, span(float64(top.MinKg.Estimate), float64(top.MaxKg.Estimate), kilos))
		if top.PriceFloor.determined() && top.PriceCeil.determined() {
			finding += " and sells for " + span(math.Round(float64(top.PriceFloor.Estimate)), math.Round(float64(top.PriceCeil.Estimate)), report.Money)
		}
		finding += ", going by " + report.Count(top.Catches, "catch", "catches")
	}
	lead := fmt.Sprintf("Under the %s rules, %s.", a.Rules, finding)
	if others := len(a.Species) - 1; others > 0 {
		lead += fmt.Sprintf(" The table has %s too.", report.Count(others, "other species", "other species"))
	}
	if len(a.Flagged) > 0 {
		lead += fmt.Sprintf(" %s cannot be true.", report.Count(len(a.Flagged), "row", "rows"))
	}
	return lead
}

// verdict says which rule sets the log supports, after a space.
func (a *fitAnswer) verdict() string {
	supported, rejected := a.ruleSets()
	switch {
	case len(rejected) == 0:
		return " The log cannot tell the rule sets apart: a few Tiny and Huge catches with their prices would."
	case slices.Contains(supported, a.Rules):
		return fmt.Sprintf(" The log supports %s over %s.", report.Join(supported, "and"), report.Join(rejected, "and"))
	}
	return fmt.Sprintf(" But the log supports %s, not %s: trust the fit with --rules %s instead.", report.Join(supported, "or"), a.Rules, supported[0])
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
			table.Row(name, rows, report.Text("All"), report.Missing("unknown"), none, none, none, none)
			continue
		}
		for i, v := range values {
			if q := fitQuantities()[i]; isFinite(v.Low) || isFinite(v.High) {
				table.Row(append([]report.Cell{name, rows, report.Text(q.name)}, q.cells(v)...)...)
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
		section.Say("%s. %s", report.Join(fishFor[advice], "and"), advice)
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
		marks := slices.DeleteFunc([]report.Mark{{Label: "algebra", At: float64(v.Algebra)}, {Label: "database", At: float64(v.Database)}},
			func(m report.Mark) bool { return math.IsNaN(m.At) })
		intervals.Rows = append(intervals.Rows, report.Interval{
			Label: q.name, Marks: marks,
			Low: q.show(float64(v.Low)), Estimate: q.show(float64(v.Estimate)), High: q.show(float64(v.High)),
		})
		if i < 2 {
			catches.Bands = append(catches.Bands, report.Band{Label: q.name, From: float64(v.Low), To: float64(v.High)})
		}
	}
	if len(intervals.Rows) == 0 {
		return
	}
	catches.Y, catches.Series = s.plot()
	if len(s.plain) > 0 {
		r.Section(s.Name + ": the catches, and where the limits may lie").Chart = catches
	}
	r.Section(s.Name + ": the intervals").Chart = intervals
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
	dots := report.Series{Name: "Catches", Dots: true}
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
	fitted := report.Series{Name: "Fitted prices", Points: []report.Point{
		{X: float64(s.MinKg.Estimate), Y: float64(s.PriceFloor.Estimate)}, {X: float64(s.MaxKg.Estimate), Y: float64(s.PriceCeil.Estimate)},
	}}
	return report.Axis{Label: "Price without mutations", Show: report.Money}, []report.Series{fitted, dots}
}
