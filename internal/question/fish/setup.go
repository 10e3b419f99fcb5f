package fish

import (
	"cmp"
	"maps"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// setupInput is a build, a spot, and how it is played.
type setupInput struct {
	form  *question.Form
	build buildInput
	spot  *question.Field[string]
	play  playInput
}

func setupInputs(f *question.Form) setupInput {
	in := setupInput{form: f, build: buildInputs(f)}
	in.spot = spotField(f, "the place to fish; without it, the build's best")
	in.play = playInputs(in.build.playerInput)
	return in
}

func spotField(f *question.Form, help message.Text) *question.Field[string] {
	defer f.Group("Build", question.AboutBuild)()
	return f.Text("spot", help).Choices(spotChoices)
}

// spots returns the one spot that a field names, or else all that are known.
func spots(g *fish.Game, field *question.Field[string]) ([]fish.Spot, error) {
	if known := g.KnownSpots(); !field.Given() && len(known) > 0 {
		return known, nil
	}
	spot, err := question.Resolve(field, g.Spot)
	if pool, poolErr := g.Pool(field.Get()); err != nil && poolErr == nil {
		return nil, field.Errorf("the %s is a pool, which can appear at sea: give {--in-pool %s}", pool.Name, pool.ID)
	}
	if err == nil {
		_, err = g.Periods(spot, fish.Play{})
	}
	return []fish.Spot{spot}, field.Blame(err)
}

// get returns the setup, at the build's richest spot if none was named.
func (in setupInput) get(g *fish.Game) (fish.Setup, error) { return in.getFor(g, fish.Money{}) }

// getFor is get with the best spot for another goal.
func (in setupInput) getFor(g *fish.Game, goal fish.Goal) (fish.Setup, error) {
	p, err := in.play.player(g)
	if err != nil {
		return fish.Setup{}, err
	}
	build, buildErr := p.inHand(in.form, g)
	places, spotErr := p.spots(g, in.spot)
	if err := cmp.Or(buildErr, spotErr); err != nil {
		return fish.Setup{}, err
	}
	best, play := 0, p.Play
	if len(places) > 1 {
		scorer, err := g.Scorer(goal, places, play)
		if err != nil {
			return fish.Setup{}, err
		}
		scores := scorer.Score(&build)
		if best = slices.Index(scores, slices.Max(scores)); scores[best] > 0 {
			in.form.Note("No spot was given, so this is the build's best: choose another with {--spot}.")
		}
	}
	return fish.Setup{Build: build, Spot: places[best], Play: play}, nil
}

// SetupView is a build and its spot in an answer.
type SetupView struct {
	BuildView
	Spot string `json:"spot"`

	setup fish.Setup
}

func viewSetup(s fish.Setup) SetupView { return SetupView{viewBuild(s.Build), s.Spot.ID, s} }

// gear names the build in few words: a starter line or bobber goes without saying.
func (v SetupView) gear() message.Message {
	b := v.build
	return message.And(slices.DeleteFunc(partNames(b), func(name string) bool {
		return b.Line.Starter && name == b.Line.Name || b.Bobber.Starter && name == b.Bobber.Name
	}))
}

// flags returns the inputs that give this setup, for a link.
func (v SetupView) flags() map[string]string {
	flags := playFlags(v.setup.Play)
	maps.Copy(flags, v.BuildView.flags())
	flags["spot"] = v.Spot
	return flags
}
