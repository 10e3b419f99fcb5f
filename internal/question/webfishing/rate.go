package webfishing

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func rateQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/rate", Title: "One setup by the hour", Summary: "Money, XP and catches an hour on one setup",
		Help: "Counts the wait for a bite, the fight and the fish lost in it, the cost of bait and soda, " +
			"Coin Bags, and the cash or extra items of the lure.",
		Examples: []string{
			"creel wf rate --water ocean --bait gildedworm --lure sparkling --soda ultra",
			"creel wf rate --bait nautilus --rod-power 2 --tacklebox 10",
			"creel wf rate --bait leech --lure lucky --save examples/midgame.sav --delay 3",
		},
	}, func(f *question.Form) question.Func[*rateAnswer] {
		setupIn, playerIn := playerSetupInputs(f), playerInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*rateAnswer, error) {
			player, playerErr := playerIn.get(game)
			setup, setupErr := setupIn.forPlayer(ctx, game, playerIn.saved, player)
			if err := cmp.Or(playerErr, setupErr); err != nil {
				return nil, err
			}
			calc := game.Calculator()
			rate, err := calc.Rate(setup, player)
			if err != nil {
				return nil, err
			}
			a := &rateAnswer{HourlyView: viewHourly(game, setup, rate)}
			noteUnowned(f, player, a.SetupView)
			noteHourly(f.Note, calc, setup)
			notePace(f, game, player)
			return a, nil
		})
	})
}

type rateAnswer struct {
	HourlyView
	question.Noted
}

func (a *rateAnswer) Report() *report.Report {
	r := report.New("One setup by the hour", "With %s, you make %s and %s XP an hour.",
		a.phrase(), dollars(a.NetMoneyPerHour), report.Number(a.XPPerHour, 0)).Add("%s", a.warning())
	figures := r.Section("").
		Figure("Net money an hour", dollars(a.NetMoneyPerHour)).
		Figure("XP an hour", report.Number(a.XPPerHour, 0)).
		Figure("Catches an hour", report.Number(a.CatchesPerHour, 1)).
		Figure("Bites landed", report.Percent(a.LandingProbability))
	if a.ItemsPerHour > a.CatchesPerHour {
		figures.Figure("Items an hour", report.Number(a.ItemsPerHour, 1))
	}
	if a.RainShare > 0 && !a.Rain {
		figures.Figure("Bites in rain", shareOf(a.RainShare, 1))
	}
	a.describeMoney(r, "Where the money comes from and goes")

	total := webfishing.CastTime(a.Cast).Total()
	times := r.Table("Where the time goes", "Part of a cast", "Time", "Share")
	chart := report.Bars{Rows: []report.Bar{{Label: message.New("A cast")}}}
	for _, part := range []struct {
		label   string
		seconds float64
	}{{"Waiting for a bite", a.Cast.Wait}, {"Reeling", a.Cast.Reel}, {"Animations", a.Cast.Fixed}, {"Your delay", a.Cast.Delay}} {
		if part.seconds > 0 {
			times.Row(report.Text(part.label), report.Seconds(part.seconds), shareOf(part.seconds, total))
			chart.Series, chart.Rows[0].Values = append(chart.Series, message.Name(part.label)), append(chart.Rows[0].Values, report.Seconds(part.seconds))
		}
	}
	times.Row(report.Words("In all"), report.Seconds(total), shareOf(total, total)).Chart = chart
	times.Links = []report.Link{{Text: message.New("What bites"), Path: "webfishing/odds", Flags: a.flags()}}
	return r
}
