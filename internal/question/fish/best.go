package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

func bestQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/best", Title: "Best builds", Summary: "The builds that earn the most, each at its best spot",
		Help: "Scores every rod, line, bobber and enchant together, at every spot. With {--own} it keeps to your gear, " +
			"and {--budget} adds what that many coins can buy.",
		Examples: []string{
			"creel fish best",
			"creel fish best --goal xp --era launch --spot open_sea",
			"creel fish best --own sunleaf_rod,lucky_line,money_maker --budget 100000",
		},
	}, func(f *question.Form) question.Func[*bestAnswer] {
		goal := goalField(f)
		top := f.Int("top", "how many builds to list").Range(1, 100_000).ServedUpTo(500).Default(10)
		spot := f.Text("spot", "the one place to fish; without it, each build's best").Choices(spotChoices)
		limits, play := limitInputs(f), playInputs(playerInputs(f))

		return withDatamine(f, func(ctx context.Context, g *fish.Game) (*bestAnswer, error) {
			a := &bestAnswer{Rules: fish.Datamine, Builds: []bestBuild{}, Worth: []statWorth{}, topGiven: top.Given()}
			p, err := play.player(g)
			if err != nil {
				return nil, err
			}
			var errs [3]error
			var search plan.Search
			search, errs[0] = limits.get(g, p, p.saidGear())
			search.Goal, a.Goal, errs[1] = goalOf(goal)
			search.Spots, errs[2] = p.spots(g, spot)
			if err := cmp.Or(errs[:]...); err != nil {
				return nil, err
			}
			search.Top = top.Get()
			ranking, err := plan.Best(ctx, g, search)
			if err != nil {
				return nil, err
			}
			a.Searched, a.Spots = ranking.Builds, ranking.Spots
			if err := a.list(g, search, ranking.Picks); err != nil {
				return nil, err
			}
			noteHourly(f, search.Play)
			a.note(f, g, search)
			return a, nil
		})
	})
}

type bestAnswer struct {
	Rules    string      `json:"rules"`
	Goal     string      `json:"goal"`
	Searched int         `json:"builds_searched"`
	Spots    int         `json:"spots_searched"`
	Builds   []bestBuild `json:"builds"`
	Worth    []statWorth `json:"stat_worth" doc:"What more of each stat would add to the best build."`
	question.Noted

	topGiven bool
}

type bestBuild struct {
	SetupView
	MoneyPerHour float64        `json:"money_per_hour"`
	XPPerHour    float64        `json:"xp_per_hour"`
	Cost         question.Maybe `json:"cost" doc:"The price of the rod, line and bobber not owned; null if coins alone cannot get them. Enchants are rolled, and not priced."`
	Coins        float64        `json:"coins" doc:"The part of the cost that is coins."`
	Earned       []bestEarned   `json:"earned" doc:"The parts that are not simply sold."`
}

type bestEarned struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Obtained string `json:"obtained"`
}

// list adds the picks, with what each earns toward the other goal.
func (a *bestAnswer) list(g *fish.Game, search plan.Search, picks []plan.Pick) error {
	forXP, other := search.Goal == fish.XP{}, fish.Goal(fish.XP{})
	if forXP {
		other = fish.Money{}
	}
	scorer, err := g.Scorer(other, search.Spots, search.Play)
	if err != nil || len(picks) == 0 {
		return err
	}
	for _, pick := range picks {
		spot := slices.IndexFunc(search.Spots, func(s fish.Spot) bool { return s.ID == pick.Setup.Spot.ID })
		b := bestBuild{viewSetup(pick.Setup), pick.PerHour, scorer.Score(&pick.Setup.Build)[spot], question.Maybe(pick.Coins), pick.Coins, []bestEarned{}}
		if forXP {
			b.MoneyPerHour, b.XPPerHour = b.XPPerHour, b.MoneyPerHour
		}
		for _, part := range pick.Earned {
			b.Cost, b.Earned = question.Unknown(), append(b.Earned, bestEarned{part.ID, part.Name, part.Obtained})
		}
		a.Builds = append(a.Builds, b)
	}
	a.Worth, err = statWorths(g, picks[0].Setup)
	return err
}

func (a *bestAnswer) note(f *question.Form, g *fish.Game, search plan.Search) {
	rolled := false
	var earned []string
	for _, b := range a.Builds {
		for _, part := range b.Earned {
			if f.Detail("%s: %s.", part.Name, message.Prose(part.Obtained)); !slices.Contains(earned, part.Name) {
				earned = append(earned, part.Name)
			}
		}
		rolled = rolled || b.Enchant != fish.None && search.Owned == nil
		noteGear(f, b.build)
	}
	if len(earned) > 0 {
		f.Note("* Coins alone do not buy the %s.", message.Or(earned))
	}
	if rolled {
		f.Note("The cost leaves out enchants, which are rolled. Keep to your gear with {--own}.")
	}
	for _, spot := range g.Spots() {
		if !spot.Known() && a.Spots > 1 {
			f.Detail("%s is left out: its prices and weather are unknown.", spot.Name)
		}
	}
}

func (a *bestAnswer) Report() *report.Report {
	if len(a.Builds) == 0 {
		return report.New("Best builds", "No build earns anything within those limits.")
	}
	first := a.Builds[0]
	earns := report.Money(first.MoneyPerHour)
	if a.Goal == "xp" {
		earns = report.Quantity(first.XPPerHour, 0, "XP")
	}
	r := report.New("Best builds", "The best of %s is %s: %s an hour at %s.", report.Count(a.Searched, "%s build", "%s builds"), first.phrase(), earns, first.setup.Spot.Name).
		Add("%s", playWarning(first.setup.Play))
	s := r.Table("", "Rod", "Line", "Bobber", "Enchant", "Spot", "Money/h", "XP/h", "Cost")
	for _, b := range a.Builds {
		cost := report.Money(b.Coins)
		if len(b.Earned) > 0 {
			cost = report.Missing("%s*", cost) // so that no spreadsheet takes it for the whole cost
		}
		s.Row(append(b.cells(), report.Text(b.setup.Spot.Name), report.Money(b.MoneyPerHour), report.Number(b.XPPerHour, 0), cost)...)
	}
	if !a.topGiven {
		s.Brief = 5
	}
	s.Links = []report.Link{{Text: message.New("The best in detail"), Path: "fish/rate", Flags: first.flags()}}
	addWorths(r, "What more of each stat is worth to the best", a.Worth).Detail = true
	return r
}
