package fish

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

func scrapQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/scrap", Title: "Scrap loot", Summary: "What scrap rolls should give, beside one simulated run",
		Help:     "Each roll gives one of ten prizes. With {--rules datamine} the odds are the game's own; the other rule sets go by rolls that players recorded.",
		Examples: []string{"creel fish scrap --rolls 100", "creel fish scrap --rolls 5000 --rules appraiser --seed 7"},
	}, func(f *question.Form) question.Func[*scrapAnswer] {
		rolls := f.Int("rolls", "how many times to roll").Range(1, fish.MaxScrapRolls).ServedUpTo(1_000_000).Default(100)
		game, seed := gameInputs(f), f.Seed()

		return withRules(game, func(_ context.Context, g *fish.Game, rules *fish.Rules) (*scrapAnswer, error) {
			a := &scrapAnswer{Rolls: rolls.Get(), Rules: rules.ID(), Sample: rules.ScrapSample(), Seed: seed()}
			counts, err := rules.RollScrap(a.Rolls, a.Seed)
			if err != nil {
				return nil, rolls.Blame(err)
			}
			for i, odds := range scrapOdds(rules, a.Rolls) {
				if a.Prizes = append(a.Prizes, scrapPrize{odds, counts[i]}); odds.Probability > a.likeliest.Probability {
					a.likeliest = odds
				}
			}
			for _, other := range otherRules(g, rules) {
				a.Others = append(a.Others, scrapUnder{other.ID(), other.ScrapSample(), scrapOdds(other, a.Rolls), a.likeliest.ID})
			}
			if a.Sample > 0 {
				f.Note("The odds rest on a community sample of %s rolls, so those of rare prizes are rough. For the game's own, give {--rules datamine}.", report.Int(a.Sample))
			} else {
				f.Detail(usesGameData)
			}
			if a.Rules == fish.Documented {
				f.Note("The sample's Powerful Relic was added so that its chance is not zero: nobody rolled it.")
			}
			f.Detail("Scrap that is won is counted, not rolled again.")
			return a, nil
		})
	})
}

// PrizeOdds is a scrap prize's chance, and how many to expect.
type PrizeOdds struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	Probability float64 `json:"probability"`
	Expected    float64 `json:"expected"`
}

func scrapOdds(rules *fish.Rules, rolls int) []PrizeOdds {
	var all []PrizeOdds
	chances := rules.ScrapOdds()
	for i, prize := range rules.Constants().Scrap {
		all = append(all, PrizeOdds{prize.ID, prize.Name, chances[i], float64(rolls) * chances[i]})
	}
	return all
}

type scrapPrize struct {
	PrizeOdds
	Simulated int `json:"simulated"`
}

type scrapUnder struct {
	Rules  string      `json:"rules"`
	Sample int         `json:"sample"`
	Prizes []PrizeOdds `json:"prizes"`

	compared string // the prize to give an opinion on
}

func (u scrapUnder) opinion() (string, message.Message) {
	expected := 0.0
	if i := slices.IndexFunc(u.Prizes, func(p PrizeOdds) bool { return p.ID == u.compared }); i >= 0 {
		expected = u.Prizes[i].Expected
	}
	return u.Rules, scrapFigure(expected)
}

func scrapFigure(expected float64) message.Message {
	return message.New("%s times", report.Number(expected, 1))
}

type scrapAnswer struct {
	Rules  string       `json:"rules"`
	Rolls  int          `json:"rolls"`
	Seed   uint64       `json:"seed"`
	Sample int          `json:"sample" doc:"How many recorded rolls the odds rest on; 0 for the game's own table."`
	Prizes []scrapPrize `json:"prizes"`
	Others []scrapUnder `json:"others" doc:"The odds under the other rule sets."`
	question.Noted

	likeliest PrizeOdds
}

func (a *scrapAnswer) Report() *report.Report {
	ours := scrapFigure(a.likeliest.Expected)
	r := report.New("Scrap loot", message.Plural(a.Rolls, "In %s roll, expect %s most often: %s by %s.", "In %s rolls, expect %s most often: %s by %s."),
		report.Int(a.Rolls), message.Prose(a.likeliest.Name), ours, rulesets.Name(a.Rules))
	addOpinions(r, ours, a.Others)
	s := r.Table("", "Item", "Drop rate", "Expected", "Simulated")
	for _, prize := range a.Prizes {
		s.Row(report.Words("%s", message.Prose(prize.Name)), report.Chance(prize.Probability), report.Number(prize.Expected, 1), report.Int(prize.Simulated))
	}
	return r
}
