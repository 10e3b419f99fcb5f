package fish

import (
	"cmp"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/fit"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

type fitAnswer struct {
	Rules       string         `json:"rules"`
	StepKg      float64        `json:"step_kg" doc:"What the weights were taken to be rounded to."`
	Species     []fittedFish   `json:"species" doc:"The most caught first."`
	Flagged     []flaggedRow   `json:"flagged" doc:"The rows that cannot be true under these rules. A server sends at most 10,000."`
	FlaggedRows int            `json:"flagged_rows" doc:"How many such rows there are."`
	Support     []rulesSupport `json:"rule_sets"`
	question.Noted

	mostListed    int  // of the flagged rows
	mostlySkipped bool // whether most rows could not be read
}

type fittedFish struct {
	ID         *string           `json:"id" doc:"Null for a fish that is not in the database."`
	Name       string            `json:"name"`
	Catches    int               `json:"catches" doc:"Its catches in the log, flagged ones included."`
	MinKg      fittedValue       `json:"min_kg"`
	MaxKg      fittedValue       `json:"max_kg"`
	PriceFloor fittedValue       `json:"price_floor"`
	PriceCeil  fittedValue       `json:"price_ceil"`
	Advice     []message.Message `json:"advice" doc:"Why a value is loose, undetermined or at odds with the database, and what would help."`

	used []fit.Catch // less what the fit left out
}

type fittedValue struct {
	Estimate question.Maybe `json:"estimate" doc:"Null if the log does not determine it."`
	Low      question.Maybe `json:"low" doc:"The 95% interval's lower end; with no estimate, what the log still proves, or null."`
	High     question.Maybe `json:"high"`
	Algebra  question.Maybe `json:"algebra" doc:"What the lightest and heaviest catch alone give."`
	Database question.Maybe `json:"database"`
}

type flaggedRow struct {
	Line    int             `json:"line"`
	Place   message.Message `json:"place" doc:"The line, or the row and sheet."`
	Fish    string          `json:"fish"`
	Reason  message.Message `json:"reason"`
	LeftOut bool            `json:"left_out" doc:"False if only its price is left out, and its weight is used."`

	row *catchlog.Weighing
}

type rulesSupport struct {
	ID        string  `json:"id"`
	Supported bool    `json:"supported" doc:"False if another set explains the log at least 1,000 times better."`
	Flagged   int     `json:"flagged" doc:"How many rows it cannot explain, among the first 250 of each species."`
	LogOdds   float64 `json:"log_odds" doc:"The natural logarithm of the log's chance under it, over that under the best."`
}

func newFittedValue(i fit.Interval, algebra float64, database *float64) fittedValue {
	v := fittedValue{question.Maybe(i.Estimate), question.Maybe(i.Low), question.Maybe(i.High), question.Maybe(algebra), maybe(database)}
	if !i.Determined() && i.Low == 0 {
		v.Low = question.Unknown()
	}
	return v
}

func (v fittedValue) determined() bool { return !math.IsNaN(float64(v.Estimate)) }

// disputes reports whether the database has a value, and the log rules it out.
func (v fittedValue) disputes() bool { return v.Database < v.Low || v.Database > v.High }

func (s fittedFish) values() [4]fittedValue {
	return [4]fittedValue{s.MinKg, s.MaxKg, s.PriceFloor, s.PriceCeil}
}

// add takes over the species' catches, and drops from them what the fit left out.
func (a *fitAnswer) add(logged *loggedFish, listed fish.Species, r fit.Result) {
	s := fittedFish{
		ID: question.OrNull(logged.ID), Name: logged.Name, Catches: len(logged.rows), Advice: []message.Message{},
		MinKg:      newFittedValue(r.MinKg, r.Algebra.MinKg, listed.MinKg),
		MaxKg:      newFittedValue(r.MaxKg, r.Algebra.MaxKg, listed.MaxKg),
		PriceFloor: newFittedValue(r.PriceFloor, r.Algebra.PriceFloor, listed.PriceFloor),
		PriceCeil:  newFittedValue(r.PriceCeil, r.Algebra.PriceCeil, listed.PriceCeil),
	}
	for _, advice := range r.Advice {
		s.Advice = append(s.Advice, r.Message(advice))
	}
	leftOut := make([]bool, len(logged.rows))
	s.used = logged.catches
	for i, flag := range r.Flags {
		leftOut[flag.Catch], s.used[flag.Catch].Coins = !flag.WeightUsed, nil
		row := logged.rows[flag.Catch]
		if i > 0 && row == logged.rows[r.Flags[i-1].Catch] { // A row with a count is many catches.
			continue
		}
		if a.FlaggedRows++; len(a.Flagged) < a.mostListed {
			a.Flagged = append(a.Flagged, flaggedRow{row.Row.Line, row.Row.Place(), s.Name, r.Message(flag.Reason), !flag.WeightUsed, row})
		}
	}
	var outside catchlog.Tally
	kg, unknown := listed.Kg()
	s.used = s.used[:0]
	for i, c := range logged.catches {
		if leftOut[i] {
			continue
		}
		s.used = append(s.used, c)
		// A rod too weak for the fish shows its own limit.
		possible := fish.Range{Low: min(kg.Low, cmp.Or(c.RodMaxKg, kg.Low)), High: kg.High}
		if c.Size == fish.Normal && unknown == nil && !(fish.Shown{Kg: c.Kg, Step: a.StepKg}).Fits(possible) {
			outside.Add(logged.rows[i].Row)
		}
	}
	s.Advice = append(s.Advice, outside.Note("Used, though outside the database's %[2]s: %[1]s.", span(kg.Low, kg.High, kilos))...)
	a.Species = append(a.Species, s)
}

// ruleSets splits the rule sets' ids by whether the log supports them.
func (a *fitAnswer) ruleSets() (supported, rejected []string) {
	for _, s := range a.Support {
		if s.Supported {
			supported = append(supported, s.ID)
		} else {
			rejected = append(rejected, s.ID)
		}
	}
	return supported, rejected
}
