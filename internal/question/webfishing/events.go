package webfishing

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

type eventsAnswer struct {
	Minutes     float64    `json:"minutes"`
	TickSeconds float64    `json:"tick_seconds"`
	Events      []eventRow `json:"events"`
	RainShare   float64    `json:"rain_share" doc:"The share of the time in rain, for a player who stays where every cloud heads."`
	question.Noted

	rules webfishing.EventRules
}

type eventRow struct {
	ID                 string  `json:"id"`
	Name               string  `json:"name"`
	Precedence         int     `json:"precedence" doc:"1 displaces all the others on a tick."`
	PassRate           float64 `json:"pass_rate" doc:"The share of ticks on which its roll passes, in the long run."`
	MeanGapSeconds     float64 `json:"mean_gap_seconds" doc:"Between two that really appear, when meteors get fished."`
	UnfishedGapSeconds float64 `json:"unfished_gap_seconds" doc:"The same when nobody fishes them."`
	LifetimeSeconds    float64 `json:"lifetime_seconds"`
	Present            float64 `json:"present" doc:"The mean number on the map when none is fished; for all but ripples, the share of the time."`
	MeanWaitSeconds    float64 `json:"mean_wait_seconds" doc:"From a random moment until a new one appears."`
	Within             float64 `json:"probability_within" doc:"That a new one appears within the minutes given, from a random moment."`
	WithinOpening      float64 `json:"probability_within_new_lobby"`
	WithinLast         float64 `json:"probability_within_of_last" doc:"From the moment that the last one appeared."`

	event webfishing.Event
}

func eventsQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/events", Title: "World events",
		Summary: "How often ripples, meteors, rain and portals come, and how long they last",
		Help: "The host rolls for all four events every 10 seconds, and only one can appear. This gives the long-run figures, " +
			"with their order, their cooldowns and the growing chance of rain counted, and the chance of each event within some minutes.",
		Examples: []string{"creel wf events", "creel wf events --minutes 90"},
	}, func(f *question.Form) question.Func[*eventsAnswer] {
		minutes := f.Number("minutes", "how long you will wait").Range(0, 24*60).Default(30).Unit("min").Label("Within")
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*eventsAnswer, error) {
			f.Note("This is for a lobby hosted by the game: dedicated servers keep other timings.")
			f.Detail("No rain cloud can appear while a Shower Lure's is up.")
			f.Detail("Inferred: the share of time in rain, and that an event which ends on a roll is gone by that roll.")
			return viewEvents(game, minutes.Get()), nil
		})
	})
}

func viewEvents(game *webfishing.Game, minutes float64) *eventsAnswer {
	rules, seconds := game.World().Events, 60*minutes
	a := &eventsAnswer{Minutes: minutes, TickSeconds: rules.TickSeconds, rules: rules}
	for i, e := range slices.Backward(game.Events()) {
		a.Events = append(a.Events, eventRow{
			ID: string(e.ID), Name: e.Name, Precedence: i + 1, PassRate: e.PassRate,
			MeanGapSeconds: e.MeanGap, UnfishedGapSeconds: e.UnfishedGap, LifetimeSeconds: e.Lifetime, Present: e.Present(),
			MeanWaitSeconds: e.MeanWait(), Within: e.Within(seconds), WithinOpening: e.WithinOpening(seconds), WithinLast: e.WithinLast(seconds),
			event: e,
		})
		if e.ID == webfishing.RainEvent {
			a.RainShare = game.RainOverhead() / e.MeanGap
		}
	}
	return a
}

func (a *eventsAnswer) Report() *report.Report {
	ripple, meteor, rain, portal := a.Events[0], a.Events[1], a.Events[2], a.Events[3]
	window := report.Quantity(a.Minutes, 2, "min")
	r := report.New("World events", "Within %s, the chance of a new rain cloud is %s, of a meteor %s and of a Void portal %s. A ripple appears every %s.",
		window, report.Percent(rain.Within), report.Percent(meteor.Within), report.Percent(portal.Within), report.Seconds(ripple.MeanGapSeconds))

	longRun := r.Table("In the long run", "Event", "Chance a roll", "Appears every", "Lasts", "On the map")
	soon := r.Section("The chance of a new one within %s", window).Headed("Event", "From now", "In a new lobby", "After the last", "Average wait")
	for _, e := range a.Events {
		present := report.Percent(e.Present)
		if present = present.Shown("%s of the time", present); e.ID == ripple.ID {
			present = report.Quantity(e.Present, 2, "at a time")
		}
		longRun.Row(report.Text(e.Name), report.Percent(e.PassRate), report.Seconds(e.MeanGapSeconds), report.Seconds(e.LifetimeSeconds), present)
		soon.Row(report.Text(e.Name), report.Percent(e.Within), report.Percent(e.WithinOpening), report.Percent(e.WithinLast), report.Seconds(e.MeanWaitSeconds))
	}
	soon.Chart = a.curves()

	rules := a.rules
	r.Section("How they are rolled").
		Say("Every %s, all four are rolled, and only the first to pass may appear: portal, rain, meteor, ripple. A portal or cloud that "+
			"already exists stops another, but the roll still displaces the rest.", report.Seconds(rules.TickSeconds)).
		Say("Rain grows likelier: each failed roll, even under a cloud, has a %s chance of adding %s to the next, and a pass resets that to 0. Rain is local. "+
			"A player who stays where the clouds head is under one %s of the time.",
			report.Percent(rules.RainStepChance), report.Percent(rules.RainScale*rules.RainStep), report.Percent(a.RainShare)).
		Say("A meteor's %s roll starts %s into a lobby, and waits %s after each pass. It also waits while a meteor lies there, so if nobody fishes them they come every %s. "+
			"The first bite at a meteor or a ripple removes it for everyone.", report.Percent(rules.MeteorChance),
			report.Seconds(float64(rules.MeteorFirstTick)*rules.TickSeconds), report.Quantity(float64(rules.MeteorCooldownTicks)*rules.TickSeconds, 2, "s"),
			report.Seconds(meteor.UnfishedGapSeconds)).Detail = true
	return r
}

// curves leaves out ripples, which are all but certain within a minute.
func (a *eventsAnswer) curves() report.Curves {
	const points = 90
	end, minutes := max(120, a.Minutes), func(x float64) report.Cell { return report.Quantity(x, 2, "min") }
	chart := report.Curves{
		X: report.Axis{Label: "Time waited", Show: minutes}, Y: report.Axis{Label: "Chance of a new one", Show: report.Percent},
		XMarks: []report.Mark{{Label: minutes(a.Minutes).Message(), At: a.Minutes}},
	}
	for _, e := range a.Events[1:] {
		curve := report.Series{Name: message.Name(e.Name)}
		for i := range points + 1 {
			waited := end * float64(i) / points
			curve.Points = append(curve.Points, report.Point{X: waited, Y: e.event.Within(60 * waited)})
		}
		chart.Series = append(chart.Series, curve)
	}
	return chart
}
