package webfishing

import (
	"math"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

// speciesBands is what one species sells for at each size and quality.
type speciesBands struct {
	Bands []priceBand `json:"size_bands" doc:"The price bands of one species, smallest first."`

	qualityNames []string
	curve        report.Curves
}

type priceBand struct {
	FromCM      float64 `json:"from_cm"`
	Multiplier  float64 `json:"multiplier"`
	Probability float64 `json:"probability" doc:"Of one size roll, before a lure picks."`
	Prices      []int   `json:"prices" doc:"By quality, Normal first."`
}

// rollsSize reports whether catches of a species differ in size by the usual roll.
func rollsSize(s webfishing.Species) bool {
	return s.Table.Fishable() && s.Table != webfishing.JunkTable
}

func bandsOf(game *webfishing.Game, s webfishing.Species) speciesBands {
	b := speciesBands{Bands: []priceBand{}}
	if !rollsSize(s) {
		return b
	}
	b.qualityNames = lists.Map(game.Grades(), gradeName)
	b.curve = sizeCurve(game, s)
	chartEnd := b.curve.Series[0].Points[len(b.curve.Series[0].Points)-1].X
	bands := game.SizeBands()
	for i, band := range bands {
		from, to := s.LeastSize(band.From), math.Inf(1)
		if i+1 < len(bands) {
			to = s.LeastSize(bands[i+1].From)
		}
		if from == to {
			continue
		}
		row := priceBand{FromCM: from, Multiplier: band.Multiplier, Probability: game.ChanceOfSizeAtLeast(s, from) - game.ChanceOfSizeAtLeast(s, to)}
		for q := range webfishing.Quality(webfishing.QualityCount) {
			row.Prices = append(row.Prices, game.Price(s, from, q))
		}
		b.Bands = append(b.Bands, row)
		if from < chartEnd {
			b.curve.Bands = append(b.curve.Bands, report.Band{Label: report.Times(band.Multiplier).Message(), From: from, To: min(to, chartEnd)})
		}
	}
	return b
}

// sizeCurve draws how often each size is rolled.
func sizeCurve(game *webfishing.Game, s webfishing.Species) report.Curves {
	const points, step = 80, 0.01
	rules := game.Rules().Size
	width := max(step, math.Round((rules.Mean+4.1*rules.Deviation)*s.AverageSize/points/step)*step)
	var curve report.Series
	for i := range points {
		from := step + float64(i)*width
		chance := game.ChanceOfSizeAtLeast(s, from) - game.ChanceOfSizeAtLeast(s, from+width)
		curve.Points = append(curve.Points, report.Point{X: from + (width-step)/2, Y: chance / width})
	}
	curve.Name = message.Name(s.Name)
	return report.Curves{
		X:      report.Axis{Label: "Size", Show: centimetres},
		Y:      report.Axis{Label: "Share of catches per cm", Show: report.Percent},
		Series: []report.Series{curve},
	}
}

func (b speciesBands) describe(r *report.Report, marks ...report.Mark) {
	if len(b.Bands) == 0 {
		return
	}
	table := r.Table("Price by size and quality", "Size from", "How common")
	table.Columns = append(table.Columns, message.Names(b.qualityNames)...)
	b.curve.XMarks = marks
	table.Chart = b.curve
	for _, band := range b.Bands {
		cells := []report.Cell{centimetres(band.FromCM), report.Percent(band.Probability)}
		for _, price := range band.Prices {
			cells = append(cells, report.Money(float64(price)))
		}
		table.Row(cells...)
	}
}
