package webfishing

import (
	"cmp"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// A setupInput is where and with what to fish.
type setupInput struct {
	water, bait, lure, soda *question.Field[string]
	rain, ripple            *question.Field[bool]
}

func setupInputs(f *question.Form) *setupInput {
	in := setupInputsWithoutDefaultBait(f)
	in.bait.Default("cricket")
	return in
}

func setupInputsWithoutDefaultBait(f *question.Form) *setupInput {
	defer f.Group("Setup", question.AboutQuestion)()
	return &setupInput{
		water:  f.Text("water", "where to fish: lake, ocean, void or meteor").Default(string(webfishing.Lake)).Choices(waterChoices),
		bait:   f.Text("bait", "the bait on the hook").Choices(baitChoices),
		lure:   f.Text("lure", "the lure on the line").Default(webfishing.BareHook).Choices(lureChoices),
		soda:   f.Text("soda", "the soda kept active").Default("none").Choices(sodaChoices),
		rain:   f.Switch("rain", "stand in rain"),
		ripple: f.Switch("ripple", "cast into a ripple"),
	}
}

// get returns the setup, with its gear given by id.
func (in *setupInput) get(game *webfishing.Game) (webfishing.Setup, error) {
	bait, err := question.Resolve(in.bait, game.Bait)
	if err != nil {
		return webfishing.Setup{}, err
	}
	return in.with(game, bait)
}

// conditions returns the parts of the setup that were given, as limits on a search.
func (in *setupInput) conditions(game *webfishing.Game) (plan.Conditions, error) {
	c := plan.Conditions{Rain: in.rain.Get(), Ripple: in.ripple.Get()}
	bait, err := game.Baits()[0], error(nil)
	if in.bait.Given() {
		bait, err = question.Resolve(in.bait, game.Bait)
	}
	s, setupErr := in.with(game, bait)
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
	return c, cmp.Or(err, setupErr)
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
