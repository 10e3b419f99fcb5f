package fish

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

func weightQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/weight", Title: "Big Catch and weight", Summary: "The weight curve under Big Catch, with its floor and ceiling",
		Help: "The game rolls a hidden number from 0 to 1, and a curve turns it into a fraction of the species' weight range. " +
			"Big Catch bends that curve, and the rod's limit caps it. Without a fish, the answer is in fractions.",
		Examples: []string{
			"creel fish weight --big-catch -90",
			"creel fish weight alligator gar --big-catch 90 --roll 0.25 --rod-max 70",
			"creel fish weight manta ray --rod fortunate --rules datamine",
			"creel fish weight --min 0.1 --max 1.11 --big-catch -90 --observed 1.00",
		},
	}, func(f *question.Form) question.Func[*weightAnswer] {
		name := f.Text("fish", "the species").Positional().Choices(fishChoices).Sample("alligator_gar").Until("min", "max")
		bigCatch := statField(f, "big-catch", "the Big Catch points").Label("Big Catch").Sample(60).Until(buildParts()...)
		roll := f.Number("roll", "the hidden roll, from 0 to 1").Range(0, 1).Default(0.5).Slider().Label("Hidden roll")
		rodMax := rodMaxField(f)
		size := sizeField(f, "the size mutation: normal, huge or tiny")
		low, high := kgField(f, "min", "the lowest weight, in place of the database's").Label("Lowest weight").Advanced(),
			kgField(f, "max", "the top weight, in place of the database's").Label("Top weight").Advanced()
		observed := kgField(f, "observed", "a catch's weight as shown, to check that it is possible").Advanced()
		game, standIn := gameInputs(f), standInInputs(f)

		return withRules(game, func(_ context.Context, g *fish.Game, rules *fish.Rules) (*weightAnswer, error) {
			var w weighing
			build, buildErr := standIn(g)
			var err error
			w.size, err = sizeOf(size)
			err = cmp.Or(lookUp(name, func(name string) (fish.Species, error) { return findFish(g, name) }, &w.species), err, buildErr)
			if err != nil {
				return nil, err
			}
			w.bigCatch, w.roll, w.rodMax = bigCatch.Or(build.Stats().BigCatch), roll.Get(), rodMax.Or(build.Stats().MaxKg)
			w.low, w.high = low, high
			if !name.Given() && low.Given() != high.Given() {
				return nil, high.Errorf("give both {--min} and {--max}, or name a fish")
			}
			if !name.Given() && !low.Given() && w.size == fish.Tiny {
				return nil, size.Errorf("a Tiny has one weight and no curve: name a fish to see that weight")
			}

			a, err := w.answer(g, rules)
			if err != nil {
				return nil, high.Blame(err)
			}
			a.warn(f, rules, w)
			if observed.Given() {
				return a, observed.Blame(a.check(shown(observed.Get(), f.Decimals(observed))))
			}
			return a, nil
		})
	})
}

// rodMaxField declares --rod-max, for which a build can stand in.
func rodMaxField(f *question.Form) *question.Field[float64] {
	return f.Number("rod-max", "the rod's Max Weight; no limit unless a build gives it").Range(0.001, mostKg).Unit("kg").Label("Rod's limit")
}

// A weighing is the question, apart from its rule set.
type weighing struct {
	species                fish.Species
	low, high              *question.Field[float64]
	size                   fish.Size
	bigCatch, roll, rodMax float64
}

func (w weighing) answer(g *fish.Game, rules *fish.Rules) (*weightAnswer, error) {
	a := &weightAnswer{BigCatch: w.bigCatch, Roll: w.roll, Size: w.size, RodMaxKg: question.Unknown(), Others: []CurveUnder{}, name: message.New("A catch")}
	if w.size != fish.Normal {
		a.name = message.New("A %s catch", title(w.size))
	}
	if w.species.ID != "" {
		a.Fish, a.name = &w.species.ID, message.Name(catchName(w.species.Name, w.size, fish.Mutation{}))
	}
	if w.rodMax > 0 {
		a.RodMaxKg = question.Maybe(w.rodMax)
	}
	var err error
	if a.CurveUnder, err = w.under(rules); err != nil {
		return nil, err
	}
	for _, other := range otherRules(g, rules) {
		// --min or --max alone can cross another list's limit.
		if curve, err := w.under(other); err == nil {
			a.Others = append(a.Others, curve)
		}
	}
	return a, nil
}

// CurveUnder is the weight curve under one rule set. Its fractions are of the
// range that the curve spans, before any cut-off; its weights are after it.
type CurveUnder struct {
	Rules           string         `json:"rules"`
	Shift           float64        `json:"shift" doc:"What Big Catch adds to the roll; 0 on a power curve."`
	Power           question.Maybe `json:"power" doc:"The k of roll^k, where the curve is that and not a sine."`
	RollFraction    float64        `json:"roll_fraction" doc:"The fraction of the range at the roll, which the Appraiser calls the percentile."`
	FloorFraction   float64        `json:"floor_fraction"`
	CeilingFraction float64        `json:"ceiling_fraction"`
	MeanFraction    float64        `json:"mean_fraction"`
	MinKg           question.Maybe `json:"min_kg" doc:"The bottom of the true range."`
	MaxKg           question.Maybe `json:"max_kg" doc:"The top of the true range."`
	FloorKg         question.Maybe `json:"floor_kg"`
	CeilingKg       question.Maybe `json:"ceiling_kg"`
	RollKg          question.Maybe `json:"roll_kg"`
	MeanKg          question.Maybe `json:"mean_kg"`
	PileUps         []fish.Atom    `json:"pile_ups" doc:"Exact weights that have a chance of their own."`

	curve           fish.Curve
	capped, natural fish.Weights // with and without the rod's limit
	// unweighed says why there are no weights, or is nil if there are.
	unweighed error
}

func (w weighing) under(rules *fish.Rules) (CurveUnder, error) {
	curve, err := rules.Curve(w.bigCatch)
	if err != nil {
		return CurveUnder{}, err
	}
	// A size can have a curve of its own, whatever the species.
	if sized, err := rules.Weights(fish.Range{}, w.size, w.bigCatch, 0); err == nil {
		curve = sized.Curve
	}
	unknown := question.Unknown()
	c := CurveUnder{
		Rules: rules.ID(), Power: unknown, PileUps: []fish.Atom{}, curve: curve,
		MinKg: unknown, MaxKg: unknown, FloorKg: unknown, CeilingKg: unknown, RollKg: unknown, MeanKg: unknown,
	}
	switch c.unweighed = w.weigh(rules, &c); {
	case c.unweighed == nil:
		c.PileUps = append(c.PileUps, c.capped.Atoms()...)
		c.MinKg, c.MaxKg, c.MeanKg = question.Maybe(c.natural.Kg.Low), question.Maybe(c.natural.Kg.High), question.Maybe(c.capped.Mean())
		c.FloorKg, c.CeilingKg, c.RollKg = question.Maybe(c.capped.At(0)), question.Maybe(c.capped.At(1)), question.Maybe(c.capped.At(w.roll))
	case !errors.Is(c.unweighed, fish.ErrUnknown):
		return c, c.unweighed
	}
	c.Shift, c.MeanFraction = c.curve.Shift(), c.curve.Mean()
	c.FloorFraction, c.CeilingFraction, c.RollFraction = c.curve.At(0), c.curve.At(1), c.curve.At(w.roll)
	if power, ok := c.curve.Power(); ok {
		c.Power = question.Maybe(power)
	}
	return c, nil
}

func (w weighing) weigh(rules *fish.Rules, c *CurveUnder) error {
	s := listedAs(rules, w.species)
	if w.low.Given() {
		s.MinKg = new(w.low.Get())
	}
	if w.high.Given() {
		s.MaxKg = new(w.high.Get())
	}
	kg, err := s.Kg()
	if err != nil {
		return err
	}
	var errs [2]error
	c.capped, errs[0] = rules.Weights(kg, w.size, w.bigCatch, w.rodMax)
	c.natural, errs[1] = rules.Weights(kg, w.size, w.bigCatch, 0)
	return cmp.Or(errs[:]...)
}

type weightAnswer struct {
	Fish     *string        `json:"fish"`
	Size     fish.Size      `json:"size"`
	BigCatch float64        `json:"big_catch"`
	Roll     float64        `json:"roll"`
	RodMaxKg question.Maybe `json:"rod_max_kg"`
	CurveUnder
	RodHidesRange bool         `json:"rod_hides_range" doc:"Whether the rod's limit keeps catches under what Big Catch allows."`
	Consistent    *bool        `json:"consistent" doc:"Whether some possible weight rounds to the one observed; null without one."`
	Others        []CurveUnder `json:"others" doc:"The curve under the other rule sets."`
	question.Noted

	name     message.Message
	observed fish.Shown
}

func (a *weightAnswer) warn(f *question.Form, rules *fish.Rules, w weighing) {
	set := rules.Constants()
	if set.MaxBigCatch != nil && a.BigCatch > *set.MaxBigCatch {
		f.Note("Big Catch counts only up to %v by %s.", *set.MaxBigCatch, rulesets.Name(a.Rules))
	}
	if plain := (fish.Curve{}).Mean(); a.BigCatch > 0 && a.MeanFraction < plain && a.Size == fish.Normal {
		f.Note("This much Big Catch gives lighter fish than none, since the game uses another curve at exactly 0.")
	}
	if a.BigCatch != 0 && !set.PowerCurve {
		f.Note("This curve is disputed: in the game's own data, Big Catch sets no floor or ceiling. {--rules datamine} goes by that.")
	}
	if a.unweighed != nil {
		if a.Fish != nil || w.low.Given() {
			f.Note("Only shares of the range are given, since %s has no weights for such a catch.", rulesets.Name(a.Rules))
		}
		return
	}
	noteWikiWeights(f, listedAs(rules, w.species))
	if a.RodHidesRange = a.capped.At(1) < a.natural.At(1); !a.RodHidesRange {
		return
	}
	if set.RodSqueezes {
		f.Note("The rod's %s limit squeezes every catch under it. Solving from these catches would find the rod, not the fish.", kilos(w.rodMax))
	} else {
		f.Note("The rod's %s limit cuts off %s of catches. Solving from these catches would find the rod, not the fish.",
			kilos(w.rodMax), report.Percent(a.PileUps[len(a.PileUps)-1].Chance))
	}
	switch {
	case set.RodSqueezes && a.natural.Kg.Low > w.rodMax:
		f.Note("Its lowest weight is above the limit, so it bites only if luck extends the rod's reach.")
	case !set.RodSqueezes && (a.Size == fish.Huge || a.natural.Kg.Low > w.rodMax):
		f.Note("That the limit applies to a Huge fish, or to one that is always above it, is inferred.")
	}
}

// check says whether a catch could have been shown with this weight.
func (a *weightAnswer) check(observed fish.Shown) error {
	if a.unweighed != nil {
		return message.Errorf("{--observed} needs a weight range: name a fish whose weights are known, or give {--min} and {--max}")
	}
	a.observed, a.Consistent = observed, new(observed.Fits(fish.Range{Low: float64(a.FloorKg), High: float64(a.CeilingKg)}))
	return nil
}

// shown returns a weight as it was typed. The game shows one decimal, so 5 is 5.0.
func shown(kg float64, decimals int) fish.Shown {
	return fish.Shown{Kg: kg, Step: math.Pow10(-max(1, decimals))}
}
