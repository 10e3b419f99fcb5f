package fish

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/question/shared/trips"
	"github.com/creel-calc/creel/internal/report"
)

type simulateAnswer struct {
	Rules string `json:"rules"`
	SetupView
	MoneyPerHour float64 `json:"money_per_hour" doc:"The same as net_money_per_hour, since fishing costs nothing."`
	trips.Played
	OtherRules []simulateOpinion `json:"other_rules" doc:"The exact figures under the other rule sets."`
	question.Noted
}

type simulateOpinion struct {
	Rules        string  `json:"rules"`
	MoneyPerHour float64 `json:"money_per_hour"`
	XPPerHour    float64 `json:"xp_per_hour"`
}

func (o simulateOpinion) opinion() (string, message.Message) {
	return o.Rules, report.Money(o.MoneyPerHour).Message()
}

func simulateQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/simulate", Title: "Simulate a trip",
		Summary: "Play a build out with the game's dice, beside the exact figures",
		Help: "Rolls the day, the weather and every catch under one rule set. It shows how far a single hour strays from the average, " +
			"and can write the catches as a log for {\"creel fish fit\"}. One seed gives the same result on any number of cores.",
		Examples: []string{
			"creel fish simulate --rules datamine --rod \"Fortunate Rod\" --line lucky --spot open_sea --hours 500",
			"creel fish simulate --rod sunleaf_rod --casts 1000 --seed 7",
		},
	}, func(f *question.Form) question.Func[*simulateAnswer] {
		setupIn, tripIn, gameIn := setupInputs(f), trips.Declare(f), gameInputs(f)
		return withRules(gameIn, func(ctx context.Context, g *fish.Game, rules *fish.Rules) (*simulateAnswer, error) {
			setup, err := setupIn.get(g)
			if err != nil {
				return nil, err
			}
			a := &simulateAnswer{Rules: rules.ID(), SetupView: viewSetup(setup), OtherRules: []simulateOpinion{}}
			if err := a.play(ctx, f, g, rules, tripIn); err != nil {
				return nil, err
			}
			for _, other := range otherRules(g, rules) {
				// An override can leave another set unplayable, which is no fault of this one.
				if _, exact, err := prepareOuting(g, other, setup); err == nil {
					a.OtherRules = append(a.OtherRules, simulateOpinion{other.ID(), exact.Money, exact.XP})
				}
			}
			noteSimulated(f, rules)
			noteHourly(f, setup.Play)
			return a, nil
		})
	})
}

func prepareOuting(g *fish.Game, rules *fish.Rules, setup fish.Setup) (*fish.Outing, fish.Expected, error) {
	outing, err := g.Outing(rules, setup)
	if err != nil {
		return nil, fish.Expected{}, err
	}
	exact, err := outing.Expected()
	return outing, exact, err
}

func (a *simulateAnswer) play(ctx context.Context, f *question.Form, g *fish.Game, rules *fish.Rules, in trips.Input) error {
	outing, exact, err := prepareOuting(g, rules, a.setup)
	if err != nil {
		return err
	}
	trip, err := in.Get(exact.Bites)
	if err != nil {
		return err
	}
	species := outing.Species()
	log, flush := castLog(in.Log.Get(), species, a.SetupView)
	summary, err := outing.Play(ctx, trip, log)
	if err = cmp.Or(err, flush()); err != nil {
		return err
	}
	catches, biting := make([]trips.Counted, len(species)), 0.0
	for i, s := range species {
		catches[i] = trips.Counted{ID: s.ID, Name: s.Name, Count: summary.Hooked[i], Expected: exact.Chances[i] * float64(summary.Casts)}
		biting += exact.Chances[i]
	}
	a.Played = trips.NewPlayed(f, trip, summary, trips.ExactHour{NetMoney: exact.Money, XP: exact.XP, Catches: exact.Bites * biting}, catches)
	a.MoneyPerHour = a.NetMoneyPerHour
	return nil
}

// castLog returns what writes each cast to w, which is nil if w is.
func castLog(w io.Writer, species []fish.Species, v SetupView) (write func(*fish.Cast) error, flush func() error) {
	if w == nil {
		return nil, func() error { return nil }
	}
	to := catchlog.Target{Writer: w, Ending: question.Ending(w), Names: []string{v.Rod, v.Line, v.Bobber, v.Enchant, v.Spot}}
	for _, s := range species {
		to.Names = append(to.Names, s.ID)
	}
	out := catchlog.NewFishWriter(to)
	return func(c *fish.Cast) error {
		if c.Species == fish.NoSpecies {
			return nil
		}
		s := &species[c.Species]
		row := catchlog.FishRow{
			Fish: s.ID, WeightKg: c.Kg, Price: int(c.Price), Unpriced: !s.Sellable,
			BigCatch: c.BigCatch, RodMaxKg: c.MaxKg, Size: string(c.Size), Mutation: c.Colour,
			Rod: v.Rod, Line: v.Line, Bobber: v.Bobber, Enchant: v.Enchant, Spot: v.Spot,
		}
		if err := out.Write(row); err != nil || !c.Doubled {
			return err
		}
		row.Outcome = catchlog.Copy
		return out.Write(row)
	}, out.Flush
}

func noteSimulated(f *question.Form, rules *fish.Rules) {
	set := rules.Constants()
	if rules.ID() != fish.Datamine {
		f.Note("Real catches fit the game's own data best: play by it with {--rules datamine}.")
		f.Detail("Rarity, time, XP, weights and prices come from %s. Which species bites, how often it mutates and any missing figure "+
			"are borrowed from the game's own data.", rulesets.Name(rules.ID()))
	}
	if set.ExtendsPrice {
		f.Detail("These rules can price a Tiny, or a fish cut off by the rod, below zero. That is counted as the formula gives it.")
	}
	if set.RoundsUp {
		f.Detail("The dice round each price up, as the game does. The exact average leaves that out, so it is lower by up to a coin a fish.")
	}
}

func (a *simulateAnswer) Report() *report.Report {
	r, money := a.Describe(), a.Estimates[0]
	game, appraiser := opinions(report.Money(money.Exact), a.OtherRules)
	r.Lead = message.Sentences(message.New("%s took %s and made %s an hour. By %s, the exact average is %s.",
		report.Count(int(a.Casts), "%s cast", "%s casts"), report.Hours(a.Hours), report.Money(money.Mean), rulesets.Name(a.Rules), report.Money(money.Exact)),
		game, playWarning(a.setup.Play))
	setup := message.New("The trip was at %s, with %s.", a.setup.Spot.Name, a.gear())
	r.Sections = slices.Insert(r.Sections, 0, new(report.Section).Say("%s", message.Sentences(appraiser, setup)))
	catches := trips.CountTable(r, "Catches", "Fish", a.Catches)
	catches.Main, catches.Brief = true, 5
	return r
}
