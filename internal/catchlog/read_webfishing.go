package catchlog

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/internal/sheet"
	"github.com/creel-calc/creel/webfishing"
)

// The columns of a WEBFISHING log.
const (
	wfSpecies = nameColumn + iota
	wfQuality
	wfOutcome
	wfWater
	wfBait
	wfLure
	wfRain
	wfRipple
	wfCount
)

// A WebfishingBite is one row of a WEBFISHING log, or its bites of one quality.
type WebfishingBite struct {
	Row     sheet.Row
	Species *webfishing.Species
	Quality webfishing.Quality // Normal for a blank cell
	Lost    bool
	Setup   webfishing.Setup
	Count   int // of such bites, at least 1
	// HasQuality says that the log has a column of qualities, or a column for each.
	HasQuality bool
}

// ReadWebfishing reads a WEBFISHING log. usual supplies whatever a row does not
// say about its setup.
func ReadWebfishing(ctx context.Context, src Source, g *webfishing.Game, usual webfishing.Setup) (Log[WebfishingBite], error) {
	isQuality := func(cell string) bool {
		_, err := g.Quality(cell)
		return err == nil
	}
	columns := []sheet.Column{
		wfSpecies: {Names: append([]string{"species", "fish"}, otherSpeciesNames...), Required: true},
		wfQuality: {Names: []string{"quality", "grade", "品質"}, LooseNames: []string{"rarity", "variant", "tier", "type", "レア度"}, Holds: isQuality},
		wfOutcome: outcomeColumn(),
		wfWater:   {Names: []string{"water"}},
		wfBait:    {Names: []string{"bait"}},
		wfLure:    {Names: []string{"lure", "hook"}},
		wfRain:    {Names: []string{"rain", "raining"}},
		wfRipple:  {Names: []string{"ripple"}},
		wfCount:   countColumn(countNames, looseCountNames...),
	}
	for _, grade := range g.Grades() {
		columns = append(columns, countColumn([]string{grade.ID, grade.Name}))
	}
	species := newLookup(wfSpecies, func(name string) (*webfishing.Species, error) {
		s, err := g.Species(name)
		return &s, err
	})
	qualities, outcomes := newLookup(wfQuality, g.Quality), newLookup(wfOutcome, findOutcome)
	waters, baits, lures := newLookup(wfWater, webfishing.FindWater), newLookup(wfBait, g.Bait), newLookup(wfLure, g.Lure)
	parse := func(row sheet.Row) (WebfishingBite, error) {
		outcome, outcomeErr := outcomes.in(row)
		if outcome == Copy {
			return WebfishingBite{}, errCopy
		}
		s, speciesErr := species.required(row)
		quality, qualityErr := qualities.in(row)
		water, waterErr := waters.in(row)
		bait, baitErr := baits.in(row)
		lure, lureErr := lures.in(row)
		rain, rainErr := yesOrNo(row, wfRain, usual.Rain)
		ripple, rippleErr := yesOrNo(row, wfRipple, usual.Ripple)
		setup := webfishing.Setup{
			Water: cmp.Or(water, usual.Water), Bait: cmp.Or(bait.ID, usual.Bait), Lure: cmp.Or(lure.ID, usual.Lure), Rain: rain, Ripple: ripple,
		}
		return WebfishingBite{Row: row, Species: s, Quality: quality, Lost: outcome == Lost, Setup: setup, HasQuality: row.Has(wfQuality)},
			cmp.Or(speciesErr, qualityErr, outcomeErr, waterErr, baitErr, lureErr, rainErr, rippleErr)
	}
	return format[WebfishingBite]{columns, wfCount, true, parse, WebfishingBite.part}.read(ctx, src)
}

func (b WebfishingBite) part(s share) (WebfishingBite, error) {
	if b.Count = s.count; s.kind == noKind {
		return b, nil
	}
	if !b.Row.Blank(wfQuality) && b.Quality != webfishing.Quality(s.kind) {
		return b, b.Row.Errorf(wfCount+1+s.kind, "the row names another quality: correct one of the two")
	}
	b.Quality, b.HasQuality = webfishing.Quality(s.kind), true
	return b, nil
}

// yesOrNo reads a column of ticks, in which a blank is a no.
func yesOrNo(row sheet.Row, column int, absent bool) (bool, error) {
	if !row.Has(column) || row.Blank(column) {
		return absent && !row.Has(column), nil
	}
	yes, ok := tick(row.Text(column))
	if !ok {
		return false, row.Errorf(column, "%.40q is neither yes nor no: write one of those", row.Text(column))
	}
	return yes, nil
}
