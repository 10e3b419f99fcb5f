// Package svg draws a report's charts as inline SVG for a page.
//
// Shapes are placed in percentages and text is never scaled, so one drawing
// reads as well on a phone as on a desktop. Colours come from classes, which
// [Stylesheet] ties to the page's theme.
package svg

import (
	_ "embed"
	"strconv"

	"github.com/a-h/templ"

	"github.com/creel-calc/creel/internal/report"
)

// Stylesheet styles the charts. The page defines --text, --muted, --line, --sunk and --card.
//
//go:embed charts.css
var Stylesheet string

// Draw returns a chart's markup. The title names it for a screen reader.
func Draw(title string, chart report.Chart) templ.Component {
	switch c := chart.(type) {
	case report.Bars:
		return bars(title, c)
	case report.Curves:
		return curves(title, c)
	case report.Histogram:
		return histogram(title, c)
	case report.Grid:
		return grid(title, c)
	case report.Intervals:
		return intervals(title, c)
	}
	return templ.NopComponent
}

// colour returns the class of the nth series.
func colour(n int) string {
	const colours = 12
	return "c" + strconv.Itoa(n%colours)
}

func percent(fraction float64) string { return decimal(100*fraction) + "%" }

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 2, 64) }
