package fish

import (
	"cmp"
	"context"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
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

		return withRules(game, func(_ context.Context, g *fish.Game, rules *fish.Rules) (*appraiseAnswer, error) {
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
			var err error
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
			weight := shown(c.Kg, f.Decimals(kg))
			a.measure(f, rules, listedAs(rules, s))
			if sized != fish.Tiny {
				a.check(f, g, rules, s, weight, build.Stats().MaxKg)
			} else if kg.Given() && !weight.Fits(fish.Range{Low: a.WeightKg, High: a.WeightKg}) {
				f.Note("Every Tiny of a species has the same weight and price, so {--weight} is not used.")
			}
			if tier, err := rules.Rarity(s.Rarity); err == nil && tier.NeverMutates && a.name != s.Name {
				a.neverMutates = tier.Name
			}
			a.noteDisputes(f, listedAs(rules, s))
			return a, nil
		})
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

	name                string
	bigCatch            float64
	coins               fish.Range
	ownRange, gameRange allowedWeights // under the chosen rule set, and by the game's own data
	atRodLimit          bool
	seenWeights         bool   // whether the range is only what players have seen
	neverMutates        string // its rarity, if it was given a mutation that it cannot have
}

// allowedWeights is what a rule set lets a catch weigh, held against the weight given.
type allowedWeights struct {
	kg              fish.Range
	known, excludes bool
}

func allowedUnder(rules *fish.Rules, s fish.Species, size fish.Size, weight fish.Shown) allowedWeights {
	w, err := weightsOf(rules, listedAs(rules, s), size, 0)
	return allowedWeights{w.Kg, err == nil, err == nil && !weight.Fits(w.Kg)}
}

func (w allowedWeights) Message() message.Message { return span(w.kg.Low, w.kg.High, kilos) }

func weightsOf(rules *fish.Rules, s fish.Species, size fish.Size, bigCatch float64) (fish.Weights, error) {
	normal, err := s.Kg()
	if err != nil {
		return fish.Weights{}, err
	}
	return rules.Weights(normal, size, bigCatch, 0)
}

// measure works out how big the catch is for its kind.
func (a *appraiseAnswer) measure(f *question.Form, rules *fish.Rules, s fish.Species) {
	a.MinKg, a.MaxKg, a.RangeFraction, a.HeavierThan = question.Unknown(), question.Unknown(), question.Unknown(), question.Unknown()
	a.coins, _ = s.Coins()
	w, err := weightsOf(rules, s, a.Size, a.bigCatch)
	if err != nil {
		f.Note("Its size cannot be compared, since %s gives no weights for such a catch.", rulesets.Name(rules.ID()))
		return
	}
	noteWikiWeights(f, s)
	a.MinKg, a.MaxKg, a.seenWeights = question.Maybe(w.Kg.Low), question.Maybe(w.Kg.High), s.Source == "wiki"
	if a.Size == fish.Tiny {
		a.WeightKg = w.Kg.Low
	} else if w.Kg.High > w.Kg.Low {
		a.RangeFraction, a.HeavierThan = question.Maybe(w.Kg.Fraction(a.WeightKg)), question.Maybe(w.CDF(a.WeightKg))
	}
}

// check finds whether the weight can be caught, and suggests a size that would explain one that cannot.
func (a *appraiseAnswer) check(f *question.Form, g *fish.Game, rules *fish.Rules, s fish.Species, weight fish.Shown, rodMax float64) {
	a.ownRange, a.gameRange = allowedUnder(rules, s, a.Size, weight), allowedUnder(g.Datamine(), s, a.Size, weight)
	a.atRodLimit = a.Size == fish.Normal && rodMax > 0 && rodMax < a.ownRange.kg.High && weight.Fits(fish.Range{Low: rodMax, High: rodMax})
	if !a.gameRange.excludes || a.atRodLimit {
		return
	}
	for _, size := range []fish.Size{fish.Normal, fish.Huge, fish.Tiny} {
		if !allowedUnder(g.Datamine(), s, size, weight).excludes {
			f.Note("In the game, a %s one can weigh that: give {--size %s} if it was.", title(size), size)
		}
	}
}

// noteDisputes says why the price parts from the game's.
func (a *appraiseAnswer) noteDisputes(f *question.Form, listed fish.Species) {
	switch {
	case !a.known() || a.Rules == fish.Datamine:
	case a.Size == fish.Tiny && a.steps.Fraction < 0:
		f.Note("The Appraiser's page prices a Tiny as if it weighed 0 kg. The game was seen to pay a Tiny its species' lowest price.")
	case a.Size == fish.Huge && a.Rules == fish.Documented:
		f.Note("A Huge fish's price is disputed. The one sale on record fits the game's own data: {--rules datamine} goes by that.")
	case listed.Confidence == "disputed" && a.byGame().known():
		f.Note(disputedPrices)
	}
}

const disputedPrices = "The Appraiser's prices are probably out of date. The few sales on record fit the game's own data: {--rules datamine} goes by that."
