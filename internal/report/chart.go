package report

import "github.com/creel-calc/creel/internal/message"

// A Chart is a [Bars], [Curves], [Histogram], [Grid] or [Intervals]. Pages draw
// all five, and a terminal draws a Histogram. A chart never holds the only copy
// of an answer, since the other formats leave it out.
type Chart interface{ chart() }

func (Bars) chart()      {}
func (Curves) chart()    {}
func (Histogram) chart() {}
func (Grid) chart()      {}
func (Intervals) chart() {}

// Bars is one horizontal bar a row, stacked when there are several series.
type Bars struct {
	Series []message.Message // the legend; empty for plain bars
	Rows   []Bar
}

// A Bar has one value a series. None is negative.
type Bar struct {
	Label  message.Message
	Values []Cell
}

// Curves is lines or dots over two axes.
type Curves struct {
	X, Y   Axis
	Series []Series
	Bands  []Band
	XMarks []Mark // upright lines
	YMarks []Mark // level lines
}

// An Axis names a direction and says how to show a value along it.
type Axis struct {
	Label message.Text
	Show  func(float64) Cell // such as [Percent] or [Hours]
	Log   bool
}

// Translate puts the label, and the values that the axis shows, into a language.
func (a *Axis) Translate(language message.Catalog) {
	a.Label.Translate(language)
	if show := a.Show; show != nil {
		a.Show = func(x float64) Cell {
			cell := show(x)
			cell.Translate(language)
			return cell
		}
	}
}

// A Series is a named line, or with Dots separate points.
type Series struct {
	Name   message.Message
	Points []Point
	Dots   bool
}

// A Point is a place in a chart's own units.
type Point struct{ X, Y float64 }

// A Band is a shaded, labelled stretch of the horizontal axis.
type Band struct {
	Label    message.Message
	From, To float64
}

// A Mark is a labelled value on an axis.
type Mark struct {
	Label message.Message
	At    float64
}

// A Histogram shows how often each range of a value occurs. Its bins are drawn
// equally wide and in order, so their ranges may grow.
type Histogram struct {
	X     Axis
	Bins  []Bin
	Marks []Mark
}

// A Bin is the share of outcomes from From up to To, or at From if they are equal.
type Bin struct{ From, To, Share float64 }

// A Grid is a table of small squares, each in one of a few states.
type Grid struct {
	Columns []string
	States  []string // the legend: first the empty state, then the filled one, then any others
	Rows    []GridRow
}

// A GridRow holds an index into States for each column. Rows of a Group are adjacent.
type GridRow struct {
	Group, Label string
	States       []int
}

// Intervals shows estimates with their uncertainty, each row on its own scale.
type Intervals struct {
	Rows []Interval
}

// An Interval is an estimate between its limits, with other values to compare it to.
type Interval struct {
	Label               message.Text
	Low, Estimate, High Cell
	Marks               []Mark
}
