package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

func luckQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/luck", Title: "Luck and rarity", Summary: "The odds of each rarity at some luck, and the yields to expect",
		Help: "Luck makes one multiplier, and each rarity's base weight is scaled by that to its own power. " +
			"Common fish have negative powers, so bad luck brings more of them.",
		Examples: []string{
			"creel fish luck --luck 500",
			"creel fish luck --luck 150 --buff 2 --pool 1.5 --rules datamine",
			"creel fish luck --rod pharaoh --line lucky --bobber lucky",
		},
	}, func(f *question.Form) question.Func[*luckAnswer] {
		points := statField(f, "luck", "the luck points").Sample(250).Until(buildParts()...)
		build := buildInputs(f)
		boosts, game, standIn := boostInputs(build.playerInput), gameInputs(f), build.standingIn()

		return withRules(game, func(_ context.Context, g *fish.Game, rules *fish.Rules) (*luckAnswer, error) {
			build, buildErr := standIn(g)
			play, boostErr := boosts.get(g)
			if err := cmp.Or(buildErr, boostErr); err != nil {
				return nil, err
			}
			l := g.Luck(points.Or(build.Stats().Luck), play, fish.Clear)
			a := &luckAnswer{Luck: l.Points, Buff: cmp.Or(l.Buff, 1), Pool: cmp.Or(l.Pool, 1), rules: rules}
			var err error
			if a.RaritiesUnder, err = raritiesUnder(rules, l); err != nil {
				return nil, err
			}
			for _, other := range otherRules(g, rules) {
				rarities, err := raritiesUnder(other, l)
				if err != nil {
					return nil, err
				}
				a.Others = append(a.Others, rarities)
			}
			if a.Multiplier == rules.Constants().LowestLuck {
				f.Note("The multiplier is at its lowest, %v: worse luck changes nothing.", a.Multiplier)
			}
			if a.Rules == fish.Datamine {
				f.Note("These are the odds of the roll. Where no fish of that rarity is in reach, a commoner one bites instead.")
			} else {
				f.Note("The Appraiser worked these odds out from the developers' remarks. For the game's own, give {--rules datamine}.")
			}
			return a, nil
		})
	})
}

// yieldCatches is the numbers of catches for which yields are shown.
func yieldCatches() []int { return []int{100, 250, 500, 1000} }

// RaritiesUnder is the odds of each rarity under one rule set.
type RaritiesUnder struct {
	Rules      string       `json:"rules"`
	Multiplier float64      `json:"luck_multiplier"`
	Rarities   []luckRarity `json:"rarities"`

	// prized is the chance of Fabled or anything rarer, relics aside.
	prized float64
}

type luckRarity struct {
	ID          string      `json:"id"`
	Name        string      `json:"name"`
	Probability float64     `json:"probability"`
	Yields      []luckYield `json:"yields"`
}

type luckYield struct {
	Catches  int     `json:"catches"`
	Expected float64 `json:"expected"`
}

// cell shows a yield, with the digits that keep a rare one from reading as none.
func (y luckYield) cell() report.Cell {
	if y.Expected < 0.1 {
		return report.Number(y.Expected, 4)
	}
	return report.Number(y.Expected, 2)
}

func raritiesUnder(rules *fish.Rules, l fish.Luck) (RaritiesUnder, error) {
	chances, err := rules.RarityOdds(l)
	if err != nil {
		return RaritiesUnder{}, err
	}
	u, tiers := RaritiesUnder{Rules: rules.ID()}, rules.Constants().Rarities
	fabled := slices.IndexFunc(tiers, func(r fish.Rarity) bool { return r.ID == "fabled" })
	for i, tier := range tiers {
		rarity := luckRarity{ID: tier.ID, Name: tier.Name, Probability: chances[i]}
		for _, catches := range yieldCatches() {
			rarity.Yields = append(rarity.Yields, luckYield{catches, float64(catches) * chances[i]})
		}
		if u.Rarities = append(u.Rarities, rarity); i >= fabled && !tier.NeverMutates {
			u.prized += chances[i]
		}
	}
	u.Multiplier, err = rules.LuckMultiplier(l)
	return u, err
}

func (u RaritiesUnder) opinion() (string, message.Message) {
	return u.Rules, report.Percent(u.prized).Message()
}

type luckAnswer struct {
	Luck float64 `json:"luck" doc:"The points, with those of completed indexes."`
	Buff float64 `json:"buff"`
	Pool float64 `json:"pool"`
	RaritiesUnder
	Others []RaritiesUnder `json:"others" doc:"The odds under the other rule sets."`
	question.Noted

	rules *fish.Rules
}

func (a *luckAnswer) Report() *report.Report {
	_, ours := a.opinion()
	r := report.New("Luck and rarity", "At %s luck (multiplier %s), %s of catches are Fabled or rarer by %s.",
		report.Short(a.Luck), report.Times(a.Multiplier), ours, rulesets.Name(a.Rules))
	addOpinions(r, ours, a.Others)
	s := r.Table("Odds, and the fish to expect in so many catches", "Rarity", "Chance")
	for _, catches := range yieldCatches() {
		s.Columns = append(s.Columns, message.New("In %s", report.Int(catches)))
	}
	for _, rarity := range a.Rarities {
		row := []report.Cell{report.Text(rarity.Name), report.Chance(rarity.Probability)}
		for _, yield := range rarity.Yields {
			row = append(row, yield.cell())
		}
		s.Row(row...)
	}
	r.Section("Rarity against luck").Chart = a.chart()
	return r
}

func (a *luckAnswer) chart() report.Curves {
	const steps = 60
	c := report.Curves{
		X: report.Axis{Label: "Luck", Show: report.Short}, Y: report.Axis{Label: "Chance a catch", Show: report.Percent, Log: true},
		XMarks: []report.Mark{{Label: message.New("Your luck"), At: a.Luck}},
	}
	for _, rarity := range a.Rarities {
		c.Series = append(c.Series, report.Series{Name: message.Name(rarity.Name)})
	}
	axis := fish.Range{Low: min(0, a.Luck), High: max(1000, a.Luck)}
	for step := range steps + 1 {
		// The odds change fastest at low luck, so the points crowd there.
		points := axis.At(float64(step*step) / (steps * steps))
		chances, _ := a.rules.RarityOdds(fish.Luck{Points: points, Buff: a.Buff, Pool: a.Pool}) // within what was checked
		for i, chance := range chances {
			if chance > 0 {
				c.Series[i].Points = append(c.Series[i].Points, report.Point{X: points, Y: chance})
			}
		}
	}
	return c
}
