package svg

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

// A graph is curves with the scales that hold them.
type graph struct {
	report.Curves
	x, y     scale
	language message.Catalog
}

func newGraph(c report.Curves, language message.Catalog) graph {
	var xs, ys []float64
	for _, series := range c.Series {
		for _, p := range series.Points {
			xs, ys = append(xs, p.X), append(ys, p.Y)
		}
	}
	for _, mark := range c.XMarks {
		xs = append(xs, mark.At)
	}
	for _, mark := range c.YMarks {
		ys = append(ys, mark.At)
	}
	// A band that ends just past the points is shown whole. One that goes on is cut.
	near := fit(c.X, xs)
	room := (near.high - near.low) / 5
	for _, band := range c.Bands {
		for _, end := range []float64{band.From, band.To} {
			if end > near.low-room && end < near.high+room {
				xs = append(xs, end)
			}
		}
	}
	return graph{c, fit(c.X, xs), fit(c.Y, ys).rounded(), language}
}

func (g graph) frame(title string) plot {
	p := plot{
		description: g.describe(title),
		xLabel:      string(g.X.Label), xTicks: g.x.ticks(), xMarks: g.x.marks(g.XMarks),
		yLabel: string(g.Y.Label), yTicks: g.y.ticks(), yMarks: g.y.marks(g.YMarks),
	}
	for _, band := range g.bands() {
		p.captions = append(p.captions, label{text: band.Label.String(), at: (band.From + band.To) / 2})
	}
	return p
}

func (s scale) marks(marks []report.Mark) []label {
	var labels []label
	for _, mark := range marks {
		if s.shows(mark.At) {
			labels = append(labels, label{text: mark.Label.String(), at: s.place(mark.At)})
		}
	}
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(a.at, b.at) })
	return labels
}

// bands returns the bands that are in view, placed on the horizontal scale.
func (g graph) bands() []report.Band {
	var placed []report.Band
	for _, band := range g.Bands {
		if band.From, band.To = g.x.place(band.From), g.x.place(band.To); band.From < band.To {
			placed = append(placed, band)
		}
	}
	return placed
}

func (g graph) names() []string {
	names := make([]string, len(g.Series))
	for i, series := range g.Series {
		names[i] = series.Name.String()
	}
	return names
}

func (g graph) visible(series report.Series) []report.Point {
	return slices.DeleteFunc(slices.Clone(series.Points), func(p report.Point) bool { return !g.x.shows(p.X) || !g.y.shows(p.Y) })
}

// line returns a series's points in a box of 100 by 100.
func (g graph) line(series report.Series) string {
	var points []string
	for _, p := range g.visible(series) {
		points = append(points, decimal(100*g.x.place(p.X))+","+decimal(100-100*g.y.place(p.Y)))
	}
	return strings.Join(points, " ")
}

// area closes a series's line along the foot of the plot.
func (g graph) area(series report.Series) string {
	points := g.visible(series)
	if len(points) == 0 {
		return ""
	}
	first, last := g.x.place(points[0].X), g.x.place(points[len(points)-1].X)
	return decimal(100*first) + ",100 " + g.line(series) + " " + decimal(100*last) + ",100"
}

func (g graph) pointText(p report.Point) string {
	return g.language.Say("%s at %s", g.y.text(p.Y), g.x.text(p.X))
}

const probes = 40

// probe reads the lines in the nth upright strip of the plot, for a tooltip.
func (g graph) probe(n int) string {
	away := func(p report.Point) float64 { return math.Abs(g.x.place(p.X) - (float64(n)+0.5)/probes) }
	var readings []string
	for _, series := range g.Series {
		if points := g.visible(series); len(points) > 0 && !series.Dots {
			nearest := slices.MinFunc(points, func(a, b report.Point) int { return cmp.Compare(away(a), away(b)) })
			readings = append(readings, strings.TrimPrefix(series.Name.String()+": ", ": ")+g.pointText(nearest))
		}
	}
	return strings.Join(readings, "\n")
}

func (g graph) describe(title string) string {
	sentences := []string{g.language.Say("%s: %s against %s", title, g.Y.Label, g.X.Label)}
	for _, series := range g.Series {
		name := cmp.Or(series.Name.String(), g.language.Say("The line"))
		switch points := g.visible(series); {
		case len(points) == 1:
			sentences = append(sentences, g.language.Say("%s is %s", name, g.pointText(points[0])))
		case len(points) > 1:
			top := slices.MaxFunc(points, func(a, b report.Point) int { return cmp.Compare(a.Y, b.Y) })
			sentences = append(sentences, g.language.Say("%s runs from %s to %s, and is highest at %s",
				name, g.pointText(points[0]), g.pointText(points[len(points)-1]), g.x.text(top.X)))
		}
	}
	return strings.Join(slices.Concat(sentences, g.x.describe(g.XMarks, g.language), g.y.describe(g.YMarks, g.language)), ". ")
}

func (s scale) describe(marks []report.Mark, language message.Catalog) []string {
	var sentences []string
	for _, mark := range marks {
		sentences = append(sentences, language.Say("%s at %s", mark.Label, s.text(mark.At)))
	}
	return sentences
}
