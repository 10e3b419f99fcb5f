package webfishing

import (
	"cmp"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

// An itemInput is one catch: a species at a size and a quality.
type itemInput struct {
	form             *question.Form
	species, quality *question.Field[string]
	size             *question.Field[float64]
}

type appraisedItem struct {
	webfishing.Appraisal
	species webfishing.Species
	quality webfishing.Quality
}

func itemInputs(f *question.Form) *itemInput {
	return &itemInput{
		form:    f,
		species: f.Text("species", "the species, by name or id").Positional().Choices(speciesChoices),
		size:    f.Number("size", "the size; by default the species' average").Range(0.01, 1e9).Unit("cm"),
		quality: f.Text("quality", "the quality, from normal to alpha").Default("normal").Choices(qualityChoices),
	}
}

func (in *itemInput) get(game *webfishing.Game) (appraisedItem, error) {
	species, speciesErr := question.Resolve(in.species, game.Species)
	quality, qualityErr := question.Resolve(in.quality, game.Quality)
	if err := cmp.Or(speciesErr, qualityErr); err != nil {
		return appraisedItem{}, err
	}
	appraisal, err := game.Appraise(species, in.size.Or(species.LeastSize(1)), quality)
	if !in.size.Given() {
		in.form.Note("No {--size} was given, so this is the species' average size, %s.", centimetres(appraisal.Size))
	}
	return appraisedItem{appraisal, species, quality}, in.size.Blame(err)
}

func centimetres(size float64) report.Cell { return report.Quantity(size, 2, "cm") }
