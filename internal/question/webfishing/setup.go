package webfishing

import (
	"cmp"
	"context"
	"strings"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
	"github.com/creel-calc/creel/webfishing/save"
)

// A setupInput is where and with what to fish.
type setupInput struct {
	form                    *question.Form
	water, bait, lure, soda *question.Field[string]
	rain, ripple            *question.Field[bool]
}

// defaultBait is on the hook when neither an input nor a save says what is.
const defaultBait = "cricket"

// playerSetupInputs leaves the bait and the lure to the player's save.
func playerSetupInputs(f *question.Form) *setupInput {
	in := gearInputs(f, "; by default the one selected in your save")
	in.water.Default(string(webfishing.Lake))
	return in
}

// speciesSetupInputs is for a question about one species, which [setupInput.whereItLives] finds the water for.
func speciesSetupInputs(f *question.Form, gearDefault message.Text) *setupInput {
	in := gearInputs(f, gearDefault)
	in.water.Formerly(string(webfishing.Lake))
	return in
}

func gearInputs(f *question.Form, gearDefault message.Text) *setupInput {
	in := openSetupInputs(f, gearDefault)
	in.soda.Default("none")
	in.bait.Formerly(defaultBait)
	in.lure.Formerly(webfishing.BareHook)
	return in
}

// openSetupInputs has no defaults. gearDefault ends the help of the bait and the lure.
func openSetupInputs(f *question.Form, gearDefault message.Text) *setupInput {
	defer f.Group("Setup", question.AboutQuestion)()
	return &setupInput{
		form:   f,
		water:  f.Text("water", "where to fish: lake, ocean, void or meteor").Choices(waterChoices),
		bait:   f.Text("bait", "the bait on the hook%s", gearDefault).Choices(baitChoices),
		lure:   f.Text("lure", "the lure on the line%s", gearDefault).Choices(lureChoices),
		soda:   f.Text("soda", "the soda kept active").Choices(sodaChoices),
		rain:   f.Switch("rain", "stand in rain"),
		ripple: f.Switch("ripple", "cast into a ripple"),
	}
}

// get returns the setup, with its gear given by id.
func (in *setupInput) get(game *webfishing.Game) (webfishing.Setup, error) {
	bait, err := game.Bait(cmp.Or(in.bait.Get(), defaultBait))
	if err != nil {
		return webfishing.Setup{}, in.bait.Blame(err)
	}
	return in.with(game, bait)
}

// forPlayer is get for a player who may have a save. A bait or a lure that was not
// given is then the one selected in it. If the bait has run out, it is the one
// that earns the most.
func (in *setupInput) forPlayer(ctx context.Context, game *webfishing.Game, saved *save.Save, p webfishing.Player) (webfishing.Setup, error) {
	s, err := in.get(game)
	if err != nil || saved == nil || in.bait.Given() && in.lure.Given() {
		return s, err
	}
	if !in.lure.Given() && p.HasLure(saved.Selected.Lure) {
		s.Lure = cmp.Or(saved.Selected.Lure, webfishing.BareHook)
	}
	switch {
	case in.bait.Given():
	case p.HasBait(saved.Selected.Bait):
		s.Bait = saved.Selected.Bait
	default:
		c := plan.Conditions{Waters: []webfishing.Water{s.Water}, Rain: s.Rain, Ripple: s.Ripple, Lure: &s.Lure, Soda: &s.Soda}
		ranking, err := plan.Best(ctx, game.RoughCalculator(), p, plan.Money, c)
		if err != nil {
			return s, err
		}
		s.Bait = ranking[0].Setup.Bait
	}
	in.form.Note("The setup starts from the gear in your save: {--bait} and {--lure} try others.")
	return s, nil
}

// whereItLives moves a setup whose water was not given to the water of a species, if there is one.
func (in *setupInput) whereItLives(game *webfishing.Game, speciesID string, s webfishing.Setup) webfishing.Setup {
	species, _ := game.SpeciesByID(speciesID)
	moved := s
	moved.Water = hour.Home(species.Table).Water
	if _, err := game.Rig(moved, game.NewPlayer()); err != nil || in.water.Given() { // Not every water has ripples.
		return s
	}
	return moved
}

// noteUnowned says which parts of a setup the player would have to buy.
func noteUnowned(f *question.Form, p webfishing.Player, v SetupView) {
	if !p.HasBait(v.Bait) {
		f.Note("This player has no license for %s yet.", v.baitName)
	}
	if !p.HasLure(v.Lure) {
		f.Note("This player does not own the %s yet.", v.lureName)
	}
}

// conditions returns the parts of the setup that were given, as limits on a search.
func (in *setupInput) conditions(game *webfishing.Game) (plan.Conditions, error) {
	c := plan.Conditions{Rain: in.rain.Get(), Ripple: in.ripple.Get()}
	s, err := in.get(game)
	if in.water.Given() {
		c.Waters = []webfishing.Water{s.Water}
	}
	ifGiven := func(field *question.Field[string], id string) *string {
		if field.Given() {
			return &id
		}
		return nil
	}
	c.Bait, c.Lure, c.Soda = ifGiven(in.bait, s.Bait), ifGiven(in.lure, s.Lure), ifGiven(in.soda, s.Soda)
	return c, err
}

// with is get for a bait chosen by the question.
func (in *setupInput) with(game *webfishing.Game, bait webfishing.Bait) (webfishing.Setup, error) {
	water, waterErr := webfishing.FindWater(cmp.Or(in.water.Get(), string(webfishing.Lake)))
	lure, lureErr := question.Resolve(in.lure, game.Lure)
	soda, sodaErr := question.Resolve(in.soda, game.Soda)
	if err := cmp.Or(in.water.Blame(waterErr), lureErr, sodaErr); err != nil {
		return webfishing.Setup{}, err
	}
	setup := webfishing.Setup{Water: water, Bait: bait.ID, Lure: lure.ID, Soda: soda.ID, Rain: in.rain.Get(), Ripple: in.ripple.Get()}
	_, err := game.Rig(setup, game.NewPlayer())
	return setup, in.ripple.Blame(err)
}

// A SetupView is a setup in an answer: ids for JSON, and names for a report.
type SetupView struct {
	Water  string  `json:"water"`
	Bait   string  `json:"bait"`
	Lure   string  `json:"lure"`
	Soda   *string `json:"soda" doc:"Null for no soda."`
	Rain   bool    `json:"rain"`
	Ripple bool    `json:"ripple"`

	baitName, lureName, sodaName string
}

// viewSetup takes a setup that the game has already accepted.
func viewSetup(game *webfishing.Game, s webfishing.Setup) SetupView {
	bait, _ := game.Bait(s.Bait)
	lure, _ := game.Lure(s.Lure)
	soda, _ := game.Soda(s.Soda)
	v := SetupView{
		Water: string(cmp.Or(s.Water, webfishing.Lake)), Bait: bait.ID, Lure: lure.ID, Rain: s.Rain, Ripple: s.Ripple,
		baitName: bait.Name, lureName: lure.Name, sodaName: "none",
	}
	if soda.ID != "" {
		v.Soda, v.sodaName = &soda.ID, soda.Name
	}
	return v
}

// phrase reads "Crickets and the Bare Hook in the lake".
func (v SetupView) phrase() string {
	gear := []string{v.baitName, "the " + v.lureName}
	if v.Soda != nil {
		gear = append(gear, v.sodaName)
	}
	return message.And(gear).String() + " " + v.place()
}

// place reads "in a ripple in the ocean, in rain".
func (v SetupView) place() string {
	place := "in the " + v.Water
	switch webfishing.Water(v.Water) {
	case webfishing.Void:
		place = "in the Void"
	case webfishing.Meteor:
		place = "at a meteor"
	}
	if v.Ripple {
		place = "in a ripple " + place
	}
	if v.Rain {
		place += ", in rain"
	}
	return place
}

// cells fills the columns Water, Bait, Lure and Soda.
func (v SetupView) cells() []report.Cell {
	water := waterName(webfishing.Water(v.Water))
	if v.Ripple {
		water += " ripple"
	}
	if v.Rain {
		water += ", rain"
	}
	soda := strings.TrimPrefix(v.sodaName, "Catcher's ")
	return []report.Cell{report.Text(water), report.Text(v.baitName), report.Text(v.lureName), report.Text(soda)}
}

// flags returns the setup as the inputs of a [report.Link].
func (v SetupView) flags() map[string]string {
	flags := map[string]string{"water": v.Water, "bait": v.Bait, "lure": v.Lure}
	if v.Soda != nil {
		flags["soda"] = *v.Soda
	}
	if v.Rain {
		flags["rain"] = "true"
	}
	if v.Ripple {
		flags["ripple"] = "true"
	}
	return flags
}

func waterName(w webfishing.Water) string { return strings.ToUpper(string(w[:1])) + string(w[1:]) }
