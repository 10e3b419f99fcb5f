package webfishing

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/discrete"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/logs"
	"github.com/creel-calc/creel/webfishing"
)

// A loggedSetup is the catches that a log has on one setup.
type loggedSetup struct {
	setup   webfishing.Setup
	odds    []webfishing.SpeciesOdds
	catches int
}

func (in unluckyInput) fromLog(ctx context.Context, game *webfishing.Game, wanted sought, usual webfishing.Setup) (*logs.Luck, error) {
	log, err := in.readBites(ctx, game, usual)
	if err != nil {
		return nil, err
	}
	bites, run := log.Entries, logs.Run{Uncounted: log.Skipped, Setup: message.New("the log's setups")}
	setups, err := in.setupsOf(game, bites, &run)
	if err != nil {
		return nil, err
	}
	got := map[string][webfishing.QualityCount]int{}
	for _, bite := range bites {
		counts := got[bite.Species.ID]
		counts[bite.Quality] += bite.Count
		got[bite.Species.ID] = counts
	}
	look := func(s sought) logs.Look {
		l := logs.Look{ID: s.id, Name: message.Name(s.name)}
		for species, counts := range got {
			for q, count := range counts {
				if s.is(species, webfishing.Quality(q)) {
					l.Got += count
				}
			}
		}
		for _, setup := range setups {
			l.Trials = append(l.Trials, discrete.Trials{N: setup.catches, Chance: s.chance(setup.odds)})
		}
		return l
	}
	for _, s := range game.AllSpecies() {
		run.Looks = append(run.Looks, look(sought{s.ID, s.Name, s.ID, webfishing.AllQualities}))
	}
	for q := webfishing.Normal; q.Valid() && bites[0].HasQuality; q++ {
		run.Looks = append(run.Looks, look(soughtQuality(game, q)))
	}
	if wanted.id != "" {
		run.Wanted = new(look(wanted))
	}
	if len(setups) == 1 {
		run.Setup = message.Name(viewSetup(game, setups[0].setup).phrase())
	}
	return in.run.FromLog(ctx, run)
}

// readBites returns the log's fish and junk, of which there is at least one.
func (in unluckyInput) readBites(ctx context.Context, game *webfishing.Game, usual webfishing.Setup) (catchlog.Log[catchlog.WebfishingBite], error) {
	file := in.run.Log
	log, err := logs.Read(ctx, file, game, func(ctx context.Context, src catchlog.Source, game *webfishing.Game) (catchlog.Log[catchlog.WebfishingBite], error) {
		return catchlog.ReadWebfishing(ctx, src, game, usual)
	})
	if err != nil {
		return log, err
	}
	var others catchlog.Tally
	bites := slices.DeleteFunc(log.Entries, func(b catchlog.WebfishingBite) bool {
		if !b.Species.InJournal() {
			others.Add(b.Row)
		}
		return !b.Species.InJournal()
	})
	file.Note(others.Note("Not counted, being chests, coin bags or finds: %s."))
	switch {
	case len(bites) == 0:
		return log, file.Errorf("%s has no fish or junk: chests, coin bags and finds are not counted", file.Get().Name)
	case in.quality.Given() && !bites[0].HasQuality:
		return log, in.quality.Errorf(`%s has no column headed "quality": add one, or leave out {--quality}`, file.Get().Name)
	case !slices.ContainsFunc(bites, func(b catchlog.WebfishingBite) bool { return b.Lost }):
		in.form.Detail("The odds are those of what bites. If hard fish got away and are not in the log, they look rarer than they were.")
	}
	if slices.ContainsFunc(bites, func(b catchlog.WebfishingBite) bool { return b.HasQuality != bites[0].HasQuality }) {
		return log, file.Errorf(`only some sheets of %s give the quality: add a column headed "quality" to the others`, file.Get().Name)
	}
	log.Entries = bites
	return log, nil
}

// setupsOf sorts the bites by setup, and counts them into run.
func (in unluckyInput) setupsOf(game *webfishing.Game, bites []catchlog.WebfishingBite, run *logs.Run) ([]*loggedSetup, error) {
	var setups []*loggedSetup
	var misfits catchlog.Tally
	type possibility struct {
		setup   *loggedSetup
		species string
	}
	calc, bySetup, possible := game.Calculator(), map[webfishing.Setup]*loggedSetup{}, map[possibility]*webfishing.SpeciesOdds{}
	for _, bite := range bites {
		s := bySetup[bite.Setup]
		if s == nil {
			catch, err := calc.Catch(bite.Setup)
			if err != nil {
				return nil, in.run.Log.Errorf("%s: %s: %w", in.run.Log.Get().Name, bite.Row.Place(), err)
			}
			if len(setups) == logs.MostSetups {
				return nil, in.run.TooManySetups()
			}
			s = &loggedSetup{setup: bite.Setup, odds: catch.Species()}
			bySetup[bite.Setup], setups = s, append(setups, s)
			for i := range s.odds {
				possible[possibility{s, s.odds[i].Species.ID}] = &s.odds[i]
			}
		}
		s.catches += bite.Count
		run.Catches += bite.Count
		if odds := possible[possibility{s, bite.Species.ID}]; odds == nil || bite.HasQuality && odds.ByQuality[bite.Quality] == 0 {
			misfits.Add(bite.Row)
			run.Impossible += bite.Count
		}
	}
	in.run.Log.Note(misfits.Note("Impossible on their setup, so check the water, the bait and the rain: %s."))
	return setups, nil
}
