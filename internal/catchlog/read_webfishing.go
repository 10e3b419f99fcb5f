package catchlog

import (
	"cmp"
	"strings"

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

// A WebfishingBite is one row of a WEBFISHING log.
type WebfishingBite struct {
	Row     sheet.Row
	Species *webfishing.Species
	Quality webfishing.Quality // Normal for a blank cell
	Lost    bool
	Setup   webfishing.Setup
}

// HasQuality reports whether the log has a column of qualities.
func (b WebfishingBite) HasQuality() bool { return b.Row.Has(wfQuality) }

// ReadWebfishing reads a WEBFISHING log. usual supplies whatever a row does not
// say about its setup.
func ReadWebfishing(src Source, g *webfishing.Game, usual webfishing.Setup) (Log[WebfishingBite], error) {
	columns := []sheet.Column{
		wfSpecies: {Names: []string{"species", "fish", "fish name", "species name", "name", "catch", "item"}, Required: true},
		wfQuality: {Names: []string{"quality", "grade"}},
		wfOutcome: {Names: []string{"outcome"}},
		wfWater:   {Names: []string{"water"}},
		wfBait:    {Names: []string{"bait"}},
		wfLure:    {Names: []string{"lure", "hook"}},
		wfRain:    {Names: []string{"rain", "raining"}},
		wfRipple:  {Names: []string{"ripple"}},
		wfCount:   countColumn(),
	}
	species := newLookup(wfSpecies, func(name string) (*webfishing.Species, error) {
		s, err := g.Species(name)
		return &s, err
	})
	qualities, outcomes := newLookup(wfQuality, g.Quality), newLookup(wfOutcome, findOutcome)
	waters, baits, lures := newLookup(wfWater, webfishing.FindWater), newLookup(wfBait, g.Bait), newLookup(wfLure, g.Lure)
	return read(src, columns, func(row sheet.Row) (WebfishingBite, error) {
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
		return WebfishingBite{row, s, quality, outcome == Lost, setup},
			cmp.Or(speciesErr, qualityErr, outcomeErr, waterErr, baitErr, lureErr, rainErr, rippleErr)
	})
}

// yesOrNo reads a column of ticks, in which a blank is a no.
func yesOrNo(row sheet.Row, column int, absent bool) (bool, error) {
	if !row.Has(column) || row.Blank(column) {
		return absent && !row.Has(column), nil
	}
	switch text := row.Text(column); strings.ToLower(text) {
	case "true", "yes", "y", "1", "x", "✓", "✔":
		return true, nil
	case "false", "no", "n", "0":
		return false, nil
	default:
		return false, row.Errorf(column, "%.40q is neither yes nor no: write one of those", text)
	}
}
