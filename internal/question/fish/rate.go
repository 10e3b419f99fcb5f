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

func rateQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/rate", Title: "Rate a build", Summary: "One build's money and XP an hour, and what more of each stat is worth",
		Help: "Averages over the day and the spot's weather, unless {--time} or {--weather} picks one. " +
			"Shows which fish the money comes from, and what the build would earn elsewhere.",
		Examples: []string{
			"creel fish rate --rod fortunate --line lucky --bobber lucky --enchant money_maker --spot open_sea",
			"creel fish rate --rod sunleaf --buff 2 --speed-potion",
		},
	}, func(f *question.Form) question.Func[*rateAnswer] {
		in := setupInputs(f)

		return withDatamine(f, func(_ context.Context, g *fish.Game) (*rateAnswer, error) {
			if spot, err := g.Spot(in.spot.Get()); err == nil && !spot.Known() {
				return rateUnknown(g, in, spot)
			}
			setup, err := in.get(g)
			if err != nil {
				return nil, err
			}
			hour, err := g.Hour(setup)
			if err != nil {
				return nil, err
			}
			a := viewRate(f, setup, hour)
			if a.Worth, err = statWorths(g, setup); err != nil {
				return nil, err
			}
			return a, a.compareSpots(g, setup)
		})
	})
}

// rateUnknown answers for a spot whose fish are not known: with no figure there, and the other spots'.
func rateUnknown(g *fish.Game, in setupInput, spot fish.Spot) (*rateAnswer, error) {
	build, buildErr := in.build.get(g)
	play, playErr := in.play.get(g)
	if err := cmp.Or(buildErr, playErr); err != nil {
		return nil, err
	}
	in.form.Note("The weather and the fish prices at %s are not known.", spot.Name)
	setup, unknown := fish.Setup{Build: build, Spot: spot, Play: play}, math.NaN()
	a := viewRate(in.form, setup, fish.Hour{Money: unknown, XP: unknown, Cycle: fish.Cycle{Wait: unknown, Reel: unknown, Cast: unknown}})
	return a, a.compareSpots(g, setup)
}

func viewRate(f *question.Form, setup fish.Setup, hour fish.Hour) *rateAnswer {
	a := &rateAnswer{
		SetupView: viewSetup(setup), Rules: fish.Datamine, MoneyPerHour: question.Maybe(hour.Money), XPPerHour: question.Maybe(hour.XP),
		CycleView: viewCycle(hour.Cycle), Stats: setup.Build.Stats(), Worth: []statWorth{}, Earners: []rateEarner{}, Periods: []ratePeriod{},
	}
	for _, haul := range hour.Hauls {
		if haul.Money > 0 {
			a.Earners = append(a.Earners, rateEarner{haul.Species.ID, haul.Species.Name, haul.Bites, haul.Money})
		}
	}
	slices.SortStableFunc(a.Earners, func(a, b rateEarner) int { return cmp.Compare(b.MoneyPerHour, a.MoneyPerHour) })
	for _, p := range hour.Periods {
		a.Periods = append(a.Periods, ratePeriod{p.Time, p.Weather, p.Share, p.Money, p.XP})
	}
	noteHourly(f, setup.Play)
	noteGear(f, setup.Build)
	if when := activeWhen(setup.Build.Enchant); !when.IsZero() {
		f.Note("%s counts only %s.", setup.Build.Enchant.Name, when)
	}
	return a
}

type rateAnswer struct {
	SetupView
	Rules        string         `json:"rules"`
	MoneyPerHour question.Maybe `json:"money_per_hour" doc:"Null, like the other figures, at a spot whose fish are not known."`
	XPPerHour    question.Maybe `json:"xp_per_hour"`
	CycleView
	Stats   fish.Stats   `json:"stats" doc:"The build's totals, with its enchant active."`
	Worth   []statWorth  `json:"stat_worth" doc:"What more of each stat would add."`
	Earners []rateEarner `json:"earners" doc:"The species that the money comes from, most first."`
	Periods []ratePeriod `json:"periods"`
	Spots   []rateSpot   `json:"spots" doc:"The same build at every spot, richest first."`
	question.Noted
}

type rateEarner struct {
	ID           string  `json:"id"`
	Name         string  `json:"name"`
	PerHour      float64 `json:"per_hour"`
	MoneyPerHour float64 `json:"money_per_hour"`
}

type ratePeriod struct {
	Time         fish.Time    `json:"time"`
	Weather      fish.Weather `json:"weather"`
	Share        float64      `json:"share" doc:"Of the fishing time."`
	MoneyPerHour float64      `json:"money_per_hour"`
	XPPerHour    float64      `json:"xp_per_hour"`
}

type rateSpot struct {
	ID           string  `json:"id"`
	Name         string  `json:"name"`
	MoneyPerHour float64 `json:"money_per_hour"`
	XPPerHour    float64 `json:"xp_per_hour"`
}

func (a *rateAnswer) compareSpots(g *fish.Game, setup fish.Setup) error {
	for _, setup.Spot = range g.KnownSpots() {
		hour, err := g.Hour(setup)
		if err != nil {
			return err
		}
		a.Spots = append(a.Spots, rateSpot{setup.Spot.ID, setup.Spot.Name, hour.Money, hour.XP})
	}
	slices.SortStableFunc(a.Spots, func(a, b rateSpot) int { return cmp.Compare(b.MoneyPerHour, a.MoneyPerHour) })
	return nil
}

func (a *rateAnswer) Report() *report.Report {
	if !a.setup.Spot.Known() {
		r := report.New("Rate a build", "What a build earns at %s is not known.", a.setup.Spot.Name)
		a.addSpots(r)
		return r
	}
	const mostEarners = 8
	money, xp := report.Money(float64(a.MoneyPerHour)), report.Number(float64(a.XPPerHour), 0)
	r := report.New("Rate a build", "%s and %s XP an hour at %s, with %s.", money, xp, a.setup.Spot.Name, a.gear()).Add("%s", playWarning(a.setup.Play))
	r.Section("").Figure("Money an hour", money).Figure("XP an hour", xp).Figure("Catches an hour", report.Number(float64(a.CatchesPerHour), 1))
	a.addTo(r).Detail = true
	addWorths(r, "What more of each stat is worth", a.Worth).Brief = 4 // the rest depend on skill

	s := r.Table("Where most of the money comes from", "Fish", "One every", "Money an hour", "Share of the money")
	s.Brief = 3
	for _, e := range a.Earners[:min(mostEarners, len(a.Earners))] {
		s.Row(report.Text(e.Name), report.Hours(1/e.PerHour), wholeCoins(e.MoneyPerHour), report.Percent(e.MoneyPerHour/float64(a.MoneyPerHour)))
	}
	if len(a.Periods) > 1 {
		s = r.Table("By time and weather", "Time of day", "Weather", "Share of the time", "Money an hour", "XP an hour")
		s.Detail = true
		for _, p := range a.Periods {
			s.Row(report.Words("%s", message.Prose(title(p.Time))), report.Words("%s", message.Prose(title(p.Weather))), report.Percent(p.Share), report.Money(p.MoneyPerHour), report.Number(p.XPPerHour, 0))
		}
	}
	s = a.addSpots(r)
	s.Brief, s.Links = 3, []report.Link{{Text: message.New("What bites"), Path: "fish/odds", Flags: a.flags()}}
	return r
}

func (a *rateAnswer) addSpots(r *report.Report) *report.Section {
	s := r.Table("The same build at each spot", "Spot", "Money an hour", "XP an hour")
	for _, spot := range a.Spots {
		s.Row(report.Text(spot.Name), report.Money(spot.MoneyPerHour), report.Number(spot.XPPerHour, 0))
	}
	return s
}
