package fish

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/fit"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/override"
	"github.com/creel-calc/creel/internal/question"
)

type fitAnswer struct {
	Rules   string         `json:"rules"`
	StepKg  float64        `json:"step_kg" doc:"What the weights were taken to be rounded to."`
	Species []fittedFish   `json:"species" doc:"The most caught first."`
	Flagged []flaggedRow   `json:"flagged" doc:"The rows that cannot be true under these rules."`
	Support []rulesSupport `json:"rule_sets"`
	question.Noted
}

type fittedFish struct {
	ID         *string     `json:"id" doc:"Null for a fish that is not in the database."`
	Name       string      `json:"name"`
	Catches    int         `json:"catches" doc:"Its rows in the log, flagged ones included."`
	MinKg      fittedValue `json:"min_kg"`
	MaxKg      fittedValue `json:"max_kg"`
	PriceFloor fittedValue `json:"price_floor"`
	PriceCeil  fittedValue `json:"price_ceil"`
	Advice     []string    `json:"advice" doc:"Why a value is loose, undetermined or at odds with the database, and what would help."`

	plain []fit.Catch // of normal size, and not flagged
}

type fittedValue struct {
	Estimate question.Maybe `json:"estimate" doc:"Null if the log does not determine it."`
	Low      question.Maybe `json:"low" doc:"The 95% interval's lower end; with no estimate, what the log still proves, or null."`
	High     question.Maybe `json:"high"`
	Algebra  question.Maybe `json:"algebra" doc:"What the lightest and heaviest catch alone give."`
	Database question.Maybe `json:"database"`
}

type flaggedRow struct {
	Line   int    `json:"line"`
	Place  string `json:"place" doc:"The line, or the row and sheet."`
	Fish   string `json:"fish"`
	Reason string `json:"reason"`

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

func (a *fitAnswer) add(logged *loggedFish, listed fish.Species, r fit.Result) {
	s := fittedFish{
		Name: logged.Name, Catches: len(logged.rows), Advice: append([]string{}, r.Advice...),
		MinKg:      newFittedValue(r.MinKg, r.Algebra.MinKg, listed.MinKg),
		MaxKg:      newFittedValue(r.MaxKg, r.Algebra.MaxKg, listed.MaxKg),
		PriceFloor: newFittedValue(r.PriceFloor, r.Algebra.PriceFloor, listed.PriceFloor),
		PriceCeil:  newFittedValue(r.PriceCeil, r.Algebra.PriceCeil, listed.PriceCeil),
	}
	if logged.ID != "" {
		s.ID = &logged.ID
	}
	flagged := make([]bool, len(logged.rows))
	for _, flag := range r.Flags {
		row := logged.rows[flag.Catch]
		a.Flagged, flagged[flag.Catch] = append(a.Flagged, flaggedRow{row.Row.Line, row.Row.Place().String(), s.Name, flag.Reason, row}), true
	}
	var outside catchlog.Tally
	kg, unknown := listed.Kg()
	for i, c := range logged.catches {
		if flagged[i] || c.Size != fish.Normal {
			continue
		}
		s.plain = append(s.plain, c)
		// A rod too weak for the fish shows its own limit.
		possible := fish.Range{Low: min(kg.Low, cmp.Or(c.RodMaxKg, kg.Low)), High: kg.High}
		if unknown == nil && !(fish.Shown{Kg: c.Kg, Step: a.StepKg}).Fits(possible) {
			outside.Add(logged.rows[i].Row)
		}
	}
	s.Advice = append(s.Advice, outside.Note("Used, though outside the database's "+span(kg.Low, kg.High, kilos).String())...)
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

// corrections says which of the fish's ranges should replace the database's.
// The prices are those at the fitted weights, so they never go without them.
func (s fittedFish) corrections() (weights, prices bool) {
	known := func(low, high fittedValue) bool { return low.Estimate <= high.Estimate }
	differs := func(low, high fittedValue) bool {
		return known(low, high) && (low.disputes() || high.disputes() || math.IsNaN(float64(low.Database+high.Database)))
	}
	weights = known(s.MinKg, s.MaxKg) && (differs(s.MinKg, s.MaxKg) || differs(s.PriceFloor, s.PriceCeil))
	return weights, weights && known(s.PriceFloor, s.PriceCeil)
}

// overrides returns the estimates as an override file, with all but the
// corrections commented out.
func (a *fitAnswer) overrides(rules *fish.Rules) override.File {
	file := override.File{Comment: fmt.Sprintf("Estimates from a catch log, under the %s rules.\nUse them with --overrides.", a.Rules)}
	keys := [4]string{"min_kg", "max_kg", "price_floor", "price_ceil"}
	for i, s := range a.Species {
		row := override.Row{Table: "fish.species", Comment: fmt.Sprintf("%s, from %d catches", s.Name, s.Catches)}
		weights, prices := s.corrections()
		on := [4]bool{weights, weights, prices, prices}
		for j, v := range s.values() {
			if v.determined() {
				row.Fields = append(row.Fields, override.Field{
					Key: keys[j], Value: math.Round(float64(v.Estimate)*1e4) / 1e4,
					Comment: fmt.Sprintf("95%%: %.6g to %.6g", v.Low, v.High), Off: !on[j],
				})
			}
		}
		switch {
		case len(row.Fields) == 0:
			continue
		case s.ID != nil:
			row.ID = *s.ID
		default:
			row.ID, row.New = newFishID(s.Name, i), true
			rarity := override.Field{Key: "rarity", Value: rules.Constants().Rarities[0].ID, Comment: "the log does not say: correct it"}
			row.Fields = append([]override.Field{{Key: "name", Value: s.Name}, rarity}, row.Fields...)
		}
		file.Rows = append(file.Rows, row)
	}
	return file
}

// newFishID spells a name as the tables spell ids, or numbers one that has no letters.
func newFishID(name string, index int) string {
	var parts []string
	for word := range strings.FieldsSeq(name) {
		if key := names.Key(word); key != "" {
			parts = append(parts, key)
		}
	}
	return cmp.Or(strings.Join(parts, "_"), fmt.Sprintf("unnamed_%d", index+1))
}
