package fish

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

func appraiseQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/appraise", Title: "Appraise a catch", Summary: "A catch's price, and how big it is for its kind",
		Help: "Price runs in a straight line from a species' lowest weight to its top weight. Size and colour mutations then multiply it.",
		Examples: []string{
			"creel fish appraise alligator gar --weight 45 --mutation golden",
			"creel fish appraise catfish_emperor --weight 2061.9 --size huge --rules datamine",
			"creel fish appraise red melon discus --size tiny",
		},
	}, func(f *question.Form) question.Func[*appraiseAnswer] {
		name := f.Text("fish", "the species").Positional().Required().Choices(fishChoices).Sample("alligator_gar")
		kg := kgField(f, "weight", "the catch's weight, which a Tiny does not need").Sample(45).Until("fish", "size")
		size, colour := sizeField(f, "the size mutation: normal, huge or tiny"), mutationField(f, "the colour mutation")
		bonus := f.Number("sell-bonus", "a bonus on the sale").Range(-100, mostStat).Default(0).Unit("%").Advanced()
		bigCatch := statField(f, "big-catch", "the Big Catch of the catches to compare it with").Label("Big Catch").Advanced()
		game, standIn := gameInputs(f), standInInputs(f)

		return func(context.Context) (*appraiseAnswer, error) {
			g, rules, err := game.get()
			if err != nil {
				return nil, err
			}
			s, fishErr := question.Resolve(name, func(name string) (fish.Species, error) { return findFish(g, name) })
			mutation, colourErr := colourOf(g, colour)
			build, buildErr := standIn(g)
			sized, sizeErr := sizeOf(size)
			if err := cmp.Or(fishErr, sizeErr, colourErr, buildErr); err != nil {
				return nil, err
			}
			if !kg.Given() && sized != fish.Tiny {
				return nil, kg.Errorf("{--weight} is missing: give the catch's weight in kg")
			}

			c := fish.Catch{Kg: kg.Get(), Size: sized, Colour: mutation.Multiplier, SellBonusPct: bonus.Get()}
			a := &appraiseAnswer{
				Fish: s.ID, WeightKg: c.Kg, Size: sized, Mutation: mutation.ID, MutationMultiplier: mutation.Multiplier, SellBonusPct: c.SellBonusPct,
				name: catchName(s.Name, sized, mutation), bigCatch: bigCatch.Or(build.Stats().BigCatch),
			}
			if a.PriceUnder, err = priceUnder(rules, s, c); err != nil {
				return nil, err
			}
			for _, other := range otherRules(g, rules) {
				price, err := priceUnder(other, s, c)
				if err != nil {
					return nil, err
				}
				a.Others = append(a.Others, price)
			}
			a.measure(f, rules, listedAs(rules, s), shown(c.Kg, f.Decimals(kg)))
			if tier, err := rules.Rarity(s.Rarity); err == nil && tier.NeverMutates && a.name != s.Name {
				f.Note("Warning: in the game, a %s never mutates.", tier.Name)
			}
			a.warn(f, listedAs(rules, s), listedAs(g.Datamine(), s))
			return a, nil
		}
	})
}

// PriceUnder is a catch's price under one rule set.
type PriceUnder struct {
	Rules string         `json:"rules"`
	Price question.Maybe `json:"price" doc:"Null if the species' price is unknown, or no shop buys it."`

	steps      fish.Appraisal
	unsellable bool
}

func priceUnder(rules *fish.Rules, s fish.Species, c fish.Catch) (PriceUnder, error) {
	s = listedAs(rules, s)
	p := PriceUnder{Rules: rules.ID(), Price: question.Unknown(), unsellable: unsellable(s)}
	kg, kgErr := s.Kg()
	coins, coinsErr := s.Coins()
	if known := kgErr == nil && coinsErr == nil; !known || p.unsellable {
		return p, nil
	}
	steps, err := rules.Appraise(kg, coins, c)
	p.Price, p.steps = question.Maybe(steps.Coins), steps
	return p, err
}

func (p PriceUnder) known() bool { return !math.IsNaN(float64(p.Price)) }

func (p PriceUnder) opinion() (string, message.Message) {
	if p.unsellable {
		return p.Rules, message.New("cannot be sold")
	}
	return p.Rules, report.Money(float64(p.Price)).Message()
}

type appraiseAnswer struct {
	Fish               string    `json:"fish"`
	WeightKg           float64   `json:"weight_kg"`
	Size               fish.Size `json:"size"`
	Mutation           string    `json:"mutation"`
	MutationMultiplier float64   `json:"mutation_multiplier"`
	SellBonusPct       float64   `json:"sell_bonus_pct"`
	PriceUnder
	MinKg         question.Maybe `json:"min_kg" doc:"The lowest weight of a catch of this size."`
	MaxKg         question.Maybe `json:"max_kg" doc:"The top weight of a catch of this size."`
	RangeFraction question.Maybe `json:"range_fraction" doc:"Where the weight lies between min_kg (0) and max_kg (1)."`
	HeavierThan   question.Maybe `json:"heavier_than" doc:"The share of catches of this species and size that weigh no more."`
	Others        []PriceUnder   `json:"others" doc:"The price under the other rule sets."`
	question.Noted

	name     string
	bigCatch float64
	coins    fish.Range
}

// measure works out how big the catch is for its kind.
func (a *appraiseAnswer) measure(f *question.Form, rules *fish.Rules, s fish.Species, weight fish.Shown) {
	a.MinKg, a.MaxKg, a.RangeFraction, a.HeavierThan = question.Unknown(), question.Unknown(), question.Unknown(), question.Unknown()
	a.coins, _ = s.Coins()
	normal, err := s.Kg()
	var w fish.Weights
	if err == nil {
		w, err = rules.Weights(normal, a.Size, a.bigCatch, 0)
	}
	if err != nil {
		f.Note("How big it is for its kind cannot be said: %v.", err)
		return
	}
	noteWikiWeights(f, s)
	a.MinKg, a.MaxKg = question.Maybe(w.Kg.Low), question.Maybe(w.Kg.High)
	if a.Size == fish.Tiny {
		a.WeightKg = w.Kg.Low
		return
	}
	if w.Kg.High > w.Kg.Low {
		a.RangeFraction, a.HeavierThan = question.Maybe(w.Kg.Fraction(a.WeightKg)), question.Maybe(w.CDF(a.WeightKg))
	}
	if !weight.Fits(w.Kg) {
		f.Note("Warning: %s is outside the %s that the %s rules allow this catch. Check the weight and {--size}; the price is what the formula gives there.",
			kilos(a.WeightKg), span(w.Kg.Low, w.Kg.High, kilos), rules.ID())
	}
}

// warn notes where the price is known to part from the game's.
func (a *appraiseAnswer) warn(f *question.Form, listed, inGame fish.Species) {
	paid := message.New("its species' floor price")
	if i := slices.IndexFunc(a.Others, func(p PriceUnder) bool { return p.Rules == fish.Datamine && p.known() }); i >= 0 {
		paid = message.New("its species' floor price, which makes this one %s", report.Money(float64(a.Others[i].Price)))
	}
	switch {
	case !a.known() || a.Rules == fish.Datamine:
	case a.Price < 0 && a.Size == fish.Tiny:
		f.Note("Warning: the price is negative because the formula continues the price line down to 0 kg. The game was seen to pay a Tiny %s.", paid)
	case a.Size == fish.Tiny && a.steps.Fraction < 0:
		f.Note("A Tiny's price is disputed: the game was seen to pay %s.", paid)
	case a.Size == fish.Huge && a.Rules == fish.Documented:
		f.Note("A Huge fish's price is disputed: the one recorded sale fits the datamine rules.")
	case listed.Confidence == "disputed" && inGame.PriceFloor != nil:
		f.Note("This species' figures are disputed. Recorded sales fit the game's own table, which the datamine rules use.")
	}
}

func (a *appraiseAnswer) Report() *report.Report {
	_, price := a.opinion()
	lead := message.Text("%s, %s, sells for %[4]s under the %[3]s rules.")
	switch {
	case a.unsellable:
		lead = "%s, %s, cannot be sold under the %s rules."
	case !a.known():
		lead = "%s, %s, has no known price under the %s rules."
	}
	r := report.New("Appraisal", lead, a.name, kilos(a.WeightKg), a.Rules, price).Add("%s", disagreement(price, a.Others))
	if a.known() {
		s := r.Section("The price").
			Figure("Base sell range", report.Words("%s", span(a.coins.Low, a.coins.High, report.Money))).
			Figure("At this weight", report.Money(a.steps.Base))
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
	s := r.Section("Its size").Figure("Weight range", report.Words("%s", span(float64(a.MinKg), float64(a.MaxKg), kilos)))
	if !math.IsNaN(float64(a.RangeFraction)) {
		s.Figure("Place in the range", report.Percent(float64(a.RangeFraction)))
		share := report.Percent(float64(a.HeavierThan))
		s.Figure("As heavy as", share.Shown("%s of catches at %s Big Catch", share, report.Short(a.bigCatch)))
	}
	return r
}
