package fish

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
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
	if exact := numeral.Trimmed(float64(v.Database), int(q.mostDecimals)); !database.Missing && len(exact) > len(database.Text) {
		database = database.Shown("%s", exact) // It is not an estimate, to be rounded.
	}
	if v.disputes() {
		database = database.Shown("*%s", database)
	}
	return []report.Cell{cell(v.Estimate, "unknown"), cell(v.Low, "-"), cell(v.High, "-"), cell(v.Algebra, "-"), database}
}

func isFinite(x question.Maybe) bool { return math.Abs(float64(x)) < math.Inf(1) }

func (a *fitAnswer) Report() *report.Report {
	r := report.New("Fit of a catch log", "%s", a.Species[0].finding(rulesets.Name(a.Rules)))
	supported, rejected := a.ruleSets()
	if a.FlaggedRows > 0 {
		r.Add(message.Plural(a.FlaggedRows, "%s row cannot be true.", "%s rows cannot be true."), report.Int(a.FlaggedRows))
	}
	if a.mostlySkipped {
		r.Add("Most of the log could not be read: see the notes.")
	}
	switch {
	case len(rejected) == 0:
		r.Section("").Say("The log cannot tell the rule sets apart: a few Tiny and Huge catches with their prices would.").Detail = true
	case slices.Contains(supported, a.Rules):
		r.Section("").Say("The log fits %s, and not %s.", message.And(lists.Map(supported, rulesets.Name)), message.Or(lists.Map(rejected, rulesets.Name)))
	default:
		r.Section("").Say("%s", r.Lead)
		r.Lead = message.New("Do not trust the estimates below: the log fits %s, and not %s. Give {--rules %s}.",
			rulesets.Name(supported[0]), rulesets.Name(a.Rules), supported[0])
	}
	a.Species[0].addCharts(r)
	a.addEstimates(r)
	addAdvice(r, "What to check or catch next", a.Species[:1])
	addAdvice(r, "The same for the other fish", a.Species[1:]).Detail = true
	a.addFlagged(r)
	return r
}

func (s fittedFish) finding(source message.Message) message.Message {
	catches := report.Count(len(s.used), "%s catch", "%s catches")
	kg := span(float64(s.MinKg.Estimate), float64(s.MaxKg.Estimate), kilos)
	switch {
	case !s.MinKg.determined() || !s.MaxKg.determined():
		return message.New("The weight limits of %s cannot be told from %s.", s.Name, catches)
	case !s.PriceFloor.determined() || !s.PriceCeil.determined():
		return message.New("%s weighs about %s, going by %s and %s.", s.Name, kg, catches, source)
	}
	coins := span(math.Round(float64(s.PriceFloor.Estimate)), math.Round(float64(s.PriceCeil.Estimate)), report.Money)
	return message.New("%s weighs about %s and sells for %s, going by %s and %s.", s.Name, kg, coins, catches, source)
}

func (a *fitAnswer) addEstimates(r *report.Report) {
	table := r.Table("Estimates with 95% intervals", "Fish", "Catches", "Value", "Estimate", "Low", "High", "Algebra", "Database")
	table.Main, table.Brief = true, 8
	if a.FlaggedRows > 0 {
		table.Brief = 4 // to leave them room on a screen
	}
	table.Say("The true value is between Low and High 19 times in 20. Algebra goes by the lightest and heaviest catch alone.")
	disputed, disputedInBrief := false, false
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
				if v.disputes() {
					disputed, disputedInBrief = true, disputedInBrief || len(table.Rows) <= table.Brief
				}
			}
		}
	}
	if disputed {
		r.Section("").Say("* The database's value is outside Low to High, as even a right one is 1 time in 20.").Detail = !disputedInBrief
	}
}

// addAdvice gives each piece of advice once, with the fish that it is for.
func addAdvice(r *report.Report, title message.Text, species []fittedFish) *report.Section {
	var order []message.Message
	fishFor := map[string][]string{}
	for _, s := range species {
		for _, advice := range s.Advice {
			key := advice.String()
			if fishFor[key] = append(fishFor[key], s.Name); len(fishFor[key]) == 1 {
				order = append(order, advice)
			}
		}
	}
	if len(order) == 0 {
		return &report.Section{}
	}
	section := r.Section(title)
	for _, advice := range order {
		section.Say("%s: %s", message.And(fishFor[advice.String()]), advice)
	}
	return section
}

func (a *fitAnswer) addFlagged(r *report.Report) {
	const mostSaid, mostListed = 2, 50
	if a.FlaggedRows == 0 {
		return
	}
	first := r.Section("Rows that cannot be true")
	for _, f := range a.Flagged[:min(len(a.Flagged), mostSaid)] {
		if f.LeftOut {
			first.Say("Left out, %s (%s): %s.", f.Place, f.Fish, f.Reason)
		} else {
			first.Say("Used without its price, %s (%s): %s.", f.Place, f.Fish, f.Reason)
		}
	}
	table := r.Table("Each such row", "Where", "Catch", "Weight", "Price", "Left out", "Why")
	table.Detail = true
	for _, f := range a.Flagged[:min(len(a.Flagged), mostListed)] {
		leftOut := report.Words("the row")
		if !f.LeftOut {
			leftOut = report.Words("its price")
		}
		table.Row(report.Words("%s", f.Place), report.Text(catchName(f.Fish, f.row.Size, *f.row.Mutation)), kilos(f.row.Kg), report.Money(f.row.Coins),
			leftOut, report.Words("%s", f.Reason))
	}
	if a.FlaggedRows > mostListed {
		table.Say("The table has %d of %s, and the JSON has more.", mostListed, report.Int(a.FlaggedRows))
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
	if len(catches.Series[len(catches.Series)-1].Points) > 0 {
		r.Section("%s: the catches, and where the limits may lie", s.Name).Chart = catches
	}
	r.Section("%s: the intervals", s.Name).Chart = intervals
}

// plot places the catches by price or, with no price line, by rank.
func (s fittedFish) plot() (report.Axis, []report.Series) {
	const mostDots = 300
	priced := !slices.ContainsFunc([]fittedValue{s.MinKg, s.MaxKg, s.PriceFloor, s.PriceCeil}, func(v fittedValue) bool { return !v.determined() })
	var points []report.Point
	for _, c := range s.used {
		if c.Size != fish.Normal {
			continue
		}
		if !priced {
			points = append(points, report.Point{X: c.Kg})
		} else if c.Coins != nil {
			points = append(points, report.Point{X: c.Kg, Y: *c.Coins / c.Colour})
		}
	}
	slices.SortFunc(points, func(a, b report.Point) int { return cmp.Compare(a.X, b.X) })
	dots := report.Series{Name: message.New("Your catches"), Dots: true}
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
