package webfishing

import (
	"cmp"
	"context"
	"io"

	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/trips"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

type simulateAnswer struct {
	SetupView
	trips.Played
	Qualities []trips.Counted `json:"qualities"`
	World     *simulatedWorld `json:"world" doc:"Null unless the world's clock ran."`
	question.Noted
}

type simulatedWorld struct {
	TravelSeconds float64 `json:"travel_seconds"`
	Ripples       int64   `json:"ripples"`
	Meteors       int64   `json:"meteors"`
	CastsInRain   int64   `json:"casts_in_rain"`
	StayingPut    float64 `json:"staying_put_money_per_hour" doc:"The exact net money an hour in one dry spot."`
}

type simulateInput struct {
	form   *question.Form
	setup  *setupInput
	trip   trips.Input
	world  *question.Field[bool]
	habits *habitInput
	player *playerInput
}

func simulateQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/simulate", Title: "Simulate a trip",
		Summary: "Play a setup out with the game's dice, beside the exact figures",
		Help: "Rolls every bite check, draw, quality rung and yank spot, and buys bait and soda as they run out. It shows how far a " +
			"single hour strays from the mean. With {--world}, events come on their 10-second clock, and the player goes to ripples " +
			"and meteors: to every ripple that they can, unless {--ripples} says how many. One seed gives the same result on any number of cores.",
		Examples: []string{
			"creel wf simulate --bait nautilus --lure sparkling --hours 1000",
			"creel wf simulate --casts 50000 --world --travel 30 --seed 7",
		},
	}, func(f *question.Form) question.Func[*simulateAnswer] {
		in := simulateInput{form: f, setup: playerSetupInputs(f), trip: trips.Declare(f)}
		end := f.Group("Trip", question.AboutQuestion)
		in.world = f.Switch("world", "run the world's events, and go to ripples and meteors").Label("World clock")
		end()
		in.habits, in.player = eventHabitInputs(f), playerInputs(f)
		return withGame(f, in.answer)
	})
}

func (in simulateInput) answer(ctx context.Context, game *webfishing.Game) (*simulateAnswer, error) {
	player, playerErr := in.player.get(game)
	setup, setupErr := in.setup.forPlayer(ctx, game, in.player.saved, player)
	if err := cmp.Or(playerErr, setupErr); err != nil {
		return nil, err
	}
	var roaming *webfishing.Roaming
	if in.world.Get() {
		roaming = in.habits.roaming()
	} else if in.habits.given() {
		in.form.Note("Habits such as the travel time count only with {--world}.")
	}
	outing, err := game.Outing(setup, player, roaming)
	if err != nil {
		return nil, in.world.Blame(err)
	}
	stayingPut, err := game.Rate(setup, player)
	if err != nil {
		return nil, err
	}
	trip, err := in.trip.Get(stayingPut.Bites)
	if err != nil {
		return nil, err
	}

	log, flush := castLog(in.trip.Log.Get(), game, setup)
	tally, err := outing.Play(ctx, trip, log)
	if err = cmp.Or(err, flush()); err != nil {
		return nil, err
	}
	exact, err := tally.Expected()
	if err != nil {
		return nil, err
	}

	var catches []trips.Counted
	for i, s := range game.AllSpecies() {
		catches = append(catches, trips.Counted{ID: s.ID, Name: s.Name, Count: tally.Species[i], Expected: exact.Species[i]})
	}
	a := &simulateAnswer{SetupView: viewSetup(game, setup)}
	a.Played = trips.NewPlayed(in.form, trip, tally.Summary, trips.ExactHour{NetMoney: exact.NetMoney, XP: exact.XP, Catches: exact.Catches}, catches)
	for q, grade := range game.Grades() {
		a.Qualities = append(a.Qualities, trips.Counted{ID: grade.ID, Name: grade.Name, Count: tally.Qualities[q], Expected: exact.Qualities[q]})
	}
	if roaming != nil {
		a.World = &simulatedWorld{roaming.Travel, tally.Ripples, tally.Meteors, tally.InRain, stayingPut.NetMoney}
	}
	in.note(game, setup, player)
	return a, nil
}

func (in simulateInput) note(game *webfishing.Game, setup webfishing.Setup, player webfishing.Player) {
	f := in.form
	notePace(f, game, player)
	f.Detail("Bait is refilled before it runs short. Refills round up, so they can cost $1 more than the exact figure allows.")
	noteHourly(f.Note, game.Calculator(), setup)
	if in.world.Get() {
		f.Note("The player reaches a ripple or a meteor in %s ({--travel}, a guess), and finds every ripple in the %s.", report.Seconds(in.habits.travel.Get()), setup.Water)
		f.Detail("The exact figures are for this trip's own numbers of ripples, meteors and casts in rain.")
	}
}

// castLog returns what writes each cast to w, which is nil if w is.
func castLog(w io.Writer, game *webfishing.Game, setup webfishing.Setup) (write func(*webfishing.Cast) error, flush func() error) {
	if w == nil {
		return nil, func() error { return nil }
	}
	species, grades := game.AllSpecies(), game.Grades()
	to := catchlog.Target{Writer: w, Ending: question.Ending(w), Names: []string{setup.Bait, setup.Lure}}
	for _, s := range species {
		to.Names = append(to.Names, s.ID)
	}
	out := catchlog.NewWebfishingWriter(to)
	return func(c *webfishing.Cast) error {
		if c.Species == webfishing.NoSpecies {
			return nil
		}
		row := catchlog.WebfishingRow{
			Species: species[c.Species].ID, Quality: grades[c.Quality].ID, SizeCm: c.Size, Price: c.Price,
			Water: string(c.Water), Bait: setup.Bait, Lure: setup.Lure, Rain: c.Rain, Ripple: c.Ripple,
		}
		if c.Landed == 0 {
			row.Outcome = catchlog.Lost
		}
		if err := out.Write(row); err != nil || c.Landed < 2 {
			return err
		}
		row.Outcome = catchlog.Copy
		return out.Write(row)
	}, out.Flush
}

func (a *simulateAnswer) Report() *report.Report {
	r, money := a.Describe(), a.Estimates[0]
	r.Add("%s with %s took %s and made %s an hour; the exact average is %s.",
		report.Count(int(a.Casts), "%s cast", "%s casts"), a.phrase(), report.Hours(a.Hours), report.Money(money.Mean), report.Money(money.Exact))
	if w := a.World; w != nil {
		r.Section("The world").
			Figure("Casts into a ripple", report.Int(int(w.Ripples))).
			Figure("Casts at a meteor", report.Int(int(w.Meteors))).
			Figure("Casts in rain", report.Int(int(w.CastsInRain))).
			Figure("An hour in one dry spot instead", report.Money(w.StayingPut))
	}
	trips.CountTable(r, "Qualities", "Quality", a.Qualities).Detail = true
	catches := trips.CountTable(r, "Catches", "Species", a.Catches)
	catches.Main, catches.Detail = true, true
	return r
}
