package webfishing

import (
	"cmp"
	"context"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/logs"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

func unluckyQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/unlucky", Title: "Am I unlucky?", Summary: "How rare a run of catches is, from two counts or a log",
		Help: "Gives the exact share of players who get as few, or as many, of a species or a quality. " +
			"With {--log} it checks every species and quality, and allows for having looked at so many. A log has the column species, " +
			"and may have quality, outcome, water, bait, lure, rain, ripple and count; the setup flags stand in for what it lacks.",
		Examples: []string{
			"creel wf unlucky --catches 100 --got 0 --quality alpha --bait nautilus",
			`creel wf unlucky "Golden Bass" --catches 2000 --got 1 --bait nautilus`,
			"creel wf unlucky --log examples/simulated_webfishing_log.csv",
		},
	}, func(f *question.Form) question.Func[*logs.Luck] {
		in := unluckyInput{
			form:      f,
			species:   f.Text("species", "the species that you were after").Positional().Choices(speciesChoices),
			quality:   f.Text("quality", "the quality that you were after").Choices(qualityChoices).Sample("shining").Until("species", "log"),
			run:       logs.DeclareLuck(f),
			setup:     speciesSetupInputs(f, "; by default the one selected in your save"),
			readSaved: savedAloneInputs(f),
		}
		return withGame(f, in.answer)
	})
}

type unluckyInput struct {
	form             *question.Form
	species, quality *question.Field[string]
	run              logs.LuckInput
	setup            *setupInput
	readSaved        func(*webfishing.Game) (*save.Save, error)
}

// A sought is a kind of catch, with its names.
type sought struct {
	id, name, species string
	qualities         webfishing.QualitySet
}

func (in unluckyInput) answer(ctx context.Context, game *webfishing.Game) (*logs.Luck, error) {
	wanted, wantedErr := in.wanted(game)
	saved, savedErr := in.readSaved(game)
	setup, setupErr := in.setup.forPlayer(ctx, game, saved, cmp.Or(saved, &save.Save{}).Player)
	if err := cmp.Or(wantedErr, savedErr, setupErr, in.run.Check(wanted.id != "", in.species, "say what you were after: name a species, give {--quality}, or both")); err != nil {
		return nil, err
	}
	if in.run.Log.Given() {
		return in.fromLog(ctx, game, wanted, setup)
	}
	setup = in.setup.whereItLives(game, wanted.species, setup)
	catch, err := game.Catch(setup)
	if err != nil {
		return nil, err
	}
	in.form.Detail("Chests are not counted. The odds are those of what bites: if hard fish often get away, count them too.")
	if lure, _ := game.Lure(setup.Lure); lure.ShowerChance > 0 && !setup.Rain {
		in.form.Note("The %s's rain is not counted: ask about the catches in rain apart, with {--rain}.", lure.Name)
	}
	return in.run.FromCounts(wanted.id, message.Name(wanted.name), wanted.chance(catch.Species()), message.Name(viewSetup(game, setup).phrase())), nil
}

func (in unluckyInput) wanted(game *webfishing.Game) (sought, error) {
	s := sought{qualities: webfishing.AllQualities}
	if in.quality.Given() {
		quality, err := question.Resolve(in.quality, game.Quality)
		if err != nil {
			return s, err
		}
		s = soughtQuality(game, quality)
	}
	if !in.species.Given() {
		return s, nil
	}
	species, err := question.Resolve(in.species, game.Species)
	if err == nil && !species.InJournal() {
		err = in.species.Errorf("%s is not drawn like a fish, so it is not among the catches counted here: name a fish or a piece of junk", species.Name)
	}
	s.id, s.name, s.species = strings.TrimPrefix(s.id+" "+species.ID, " "), strings.TrimPrefix(s.name+" "+species.Name, " "), species.ID
	return s, err
}

func soughtQuality(game *webfishing.Game, q webfishing.Quality) sought {
	return sought{id: game.Grade(q).ID, name: game.Grade(q).Name, qualities: webfishing.QualitySet(0).With(q)}
}

func (s sought) is(species string, q webfishing.Quality) bool {
	return s.qualities.Has(q) && (s.species == "" || s.species == species)
}

// chance returns the share of catches other than chests that are of this kind.
func (s sought) chance(odds []webfishing.SpeciesOdds) float64 {
	var part, whole float64
	for i := range odds {
		o := &odds[i]
		if o.Species.ID == webfishing.TreasureChest {
			continue
		}
		for q, chance := range o.ByQuality {
			if whole += chance; s.is(o.Species.ID, webfishing.Quality(q)) {
				part += chance
			}
		}
	}
	if whole == 0 {
		return 0
	}
	return part / whole
}
