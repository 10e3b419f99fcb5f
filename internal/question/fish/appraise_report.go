package fish

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

// differsMuch reports whether two prices are over a tenth apart.
func differsMuch(a, b float64) bool { return math.Abs(a-b) > 0.1*min(math.Abs(a), math.Abs(b)) }

func (a *appraiseAnswer) Report() *report.Report {
	lead, quotesGame := a.lead()
	r := report.New("Appraisal", "%s", lead)
	if a.neverMutates != "" {
		r.Add("Check the mutation: a %s never has one.", a.neverMutates)
	}
	_, price := a.opinion()
	game, rest := opinions(price, a.Others)
	if !quotesGame {
		rest = message.Sentences(game, rest)
	}
	r.Paragraph(rest)
	if a.known() {
		a.addPrice(r)
	}
	s := r.Section("Its size").Figure("Weight range", report.Words("%s", span(float64(a.MinKg), float64(a.MaxKg), kilos)))
	if !math.IsNaN(float64(a.RangeFraction)) && !a.ownRange.excludes {
		s.Figure("Place in the range", report.Percent(float64(a.RangeFraction)))
		share := report.Percent(float64(a.HeavierThan))
		s.Figure("As heavy as", share.Shown("%s of catches at %s Big Catch", share, report.Short(a.bigCatch)))
	}
	return r
}

// lead returns the headline, and whether it gives the price by the game's own data.
func (a *appraiseAnswer) lead() (lead message.Message, quotesGame bool) {
	kg, game, sale := kilos(a.WeightKg), a.byGame(), a.sale()
	own, inGame := a.ownRange, a.gameRange
	switch {
	case a.atRodLimit:
		return message.Sentences(sale, message.New("That weight is the rod's limit, not the fish's own.")), false
	case own.excludes && a.seenWeights:
		return message.Sentences(sale, message.New("Check the weight: players have seen only %s.", own)), false
	case own.excludes && (inGame.excludes || !inGame.known):
		return message.New("%s cannot be caught at %s: it weighs %s by %s. Check the weight and the size.", a.name, kg, own, rulesets.Name(a.Rules)), false
	case inGame.excludes:
		return message.Sentences(sale, message.New("Check the weight: by the game's own data it is %s.", inGame)), false
	case a.Rules == fish.Datamine:
		if slices.ContainsFunc(a.Others, func(p PriceUnder) bool { return differsMuch(float64(p.Price), float64(a.Price)) }) {
			return message.Sentences(sale, message.New("The Appraiser differs, but real sales support the game's data.")), true
		}
		return sale, true
	}
	expect := message.New("Expect %s: real sales support the game's own data.", report.Money(float64(game.Price)))
	switch {
	case !game.known() && !game.unsellable:
		return sale, false
	case game.known() && own.excludes:
		return message.Sentences(message.New("%s cannot weigh %s by %s, but it can in the game.", a.name, kg, rulesets.Name(a.Rules)), expect), true
	case game.known() && (!a.known() || differsMuch(float64(a.Price), float64(game.Price))):
		return message.Sentences(sale, expect), true
	}
	_, price := a.opinion()
	second, _ := opinions(price, a.Others)
	return message.Sentences(sale, second), true
}

// sale gives the price under the chosen rule set.
func (a *appraiseAnswer) sale() message.Message {
	kg, price, source := kilos(a.WeightKg), report.Money(float64(a.Price)), rulesets.Name(a.Rules)
	switch {
	case a.unsellable:
		return message.New("%s, %s, cannot be sold.", a.name, kg)
	case !a.known():
		return message.New("%s, %s, has no known price by %s.", a.name, kg, source)
	case a.Price < 0:
		return message.New("%s, %s, comes to %s by %s, but no real price is negative.", a.name, kg, price, source)
	}
	return message.New("%s, %s, sells for %s by %s.", a.name, kg, price, source)
}

// byGame returns the price by the game's own data.
func (a *appraiseAnswer) byGame() PriceUnder {
	if i := slices.IndexFunc(a.Others, func(p PriceUnder) bool { return p.Rules == fish.Datamine }); i >= 0 {
		return a.Others[i]
	}
	return a.PriceUnder
}

func (a *appraiseAnswer) addPrice(r *report.Report) {
	s := r.Section("The price").
		Figure("Base sell range", report.Words("%s", span(a.coins.Low, a.coins.High, report.Money))).
		Figure("At this weight", report.Money(a.steps.Base))
	if a.ownRange.excludes || a.Price < 0 {
		s.Say("This is only what the formula gives at that weight.")
	}
	for _, step := range []struct {
		label message.Text
		times float64
	}{{"Size", a.steps.SizeMultiplier}, {"Colour", a.MutationMultiplier}, {"Sell bonus", 1 + a.SellBonusPct/100}} {
		if step.times != 1 {
			s.Figure(step.label, report.Times(step.times))
		}
	}
	s.Figure("Price", report.Money(float64(a.Price)))
}
