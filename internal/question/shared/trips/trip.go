// Package trips holds the inputs and the answer that both games' simulators share.
package trips

import (
	"io"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
	"github.com/creel-calc/creel/sim"
)

// A served trip takes about a second at most, and its log fits in memory.
const (
	defaultCasts      = 100_000
	mostServedCasts   = 2_000_000
	mostServedHours   = 10_000
	mostServedLogRows = 100_000
)

// An Input is how long a simulator plays, its seed and its log.
type Input struct {
	form  *question.Form
	casts *question.Field[int]
	hours *question.Field[float64]
	seed  func() uint64
	// Log is where to write the catches, if it is given.
	Log *question.Field[io.Writer]
}

// Declare declares --casts, --hours, --seed and --log.
func Declare(f *question.Form) Input {
	defer f.Group("Trip", question.AboutQuestion)()
	return Input{
		form:  f,
		casts: f.Int("casts", "how many casts to play; by default 100,000").Range(1, sim.MaxCasts).ServedUpTo(mostServedCasts),
		hours: f.Number("hours", "how many hours to play, in place of a number of casts").Range(0.01, sim.MaxHours).ServedUpTo(mostServedHours),
		seed:  f.Seed(),
		Log:   f.Output("log", "a CSV, TSV or xlsx file to write every catch to", ".csv").AlsoAs(".tsv", ".xlsx").Label("Catch log"),
	}
}

// Get returns the trip. The pace, in casts an hour, holds a trip of some hours
// to the limits on casts.
func (in Input) Get(pace float64) (sim.Trip, error) {
	if in.casts.Given() && in.hours.Given() {
		return sim.Trip{}, in.hours.Errorf("{--casts} and {--hours} both say how long to play: give one of them")
	}
	trip := sim.Trip{Hours: in.hours.Get(), Progress: in.form.Progress}
	casts, blame := pace*trip.Hours, in.hours.Errorf
	if !in.hours.Given() {
		trip.Casts = int64(in.casts.Or(defaultCasts))
		casts, blame = float64(trip.Casts), in.casts.Errorf
	}
	most, kind := sim.MaxCasts, message.Text("a trip")
	switch served := in.form.Served(); {
	case served && in.Log.Given():
		most, kind = mostServedLogRows, "a trip with a log, outside the command line,"
	case served:
		most, kind = mostServedCasts, "a trip outside the command line"
	}
	if casts > float64(most) {
		return trip, blame("that is about %s casts, and %s may have %s: play a shorter one", report.Number(casts, 0), kind, report.Int(most))
	}
	if in.Log.Given() && casts > sheet.MaxRows/2 {
		in.form.Note("Creel reads logs of up to %s rows and %d MB, which this one may pass.", report.Int(sheet.MaxRows), sheet.MaxBytes>>20)
	}
	trip.Seed = in.seed()
	return trip, nil
}
