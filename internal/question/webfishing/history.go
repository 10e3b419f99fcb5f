package webfishing

import (
	"context"
	_ "embed"
	"math"
	"time"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

//go:embed samples/history.csv
var sampleHistory []byte

type historyAnswer struct {
	playTotals
	Sittings   []sittingRow  `json:"sittings" doc:"Oldest first. A break of half an hour ends one."`
	Pace       *measuredPace `json:"pace" doc:"Null while there is too little to tell."`
	TimedHours float64       `json:"timed_hours" doc:"The unbroken fishing that the pace rests on."`
	Slots      []slotsAt     `json:"slots" doc:"The journal of the slot last played, each time that it grew, and now."`
	Plan       []plannedAt   `json:"plan" doc:"What the plan from the first of those saves expected."`
	question.Noted

	served, isSample bool
}

type playTotals struct {
	Hours          float64        `json:"hours" doc:"Of play, without the stretches between saves in which nothing changed."`
	Catches        int            `json:"catches" doc:"As the game counts them: with doubles, chests and buddies' fish."`
	NewSlots       int            `json:"new_slots"`
	CatchesPerHour question.Maybe `json:"catches_per_hour"`
	MoneyPerHour   question.Maybe `json:"money_per_hour" doc:"With unsold catches, and before anything spent on gear."`
}

type sittingRow struct {
	Start    time.Time `json:"start"`
	SaveSlot *int      `json:"save_slot" doc:"As the game's menu counts; null for a file of another name."`
	playTotals
}

type measuredPace struct {
	DelaySeconds float64 `json:"delay_seconds" doc:"The seconds a cast beyond the game's own, for the input delay. Never under 0."`
	Low          float64 `json:"low" doc:"Of a 95% interval."`
	High         float64 `json:"high"`
	CastSeconds  float64 `json:"cast_seconds" doc:"From one cast to the next."`
}

type slotsAt struct {
	Hours  float64 `json:"hours"`
	Filled int     `json:"filled"`
}

type plannedAt struct {
	Hours  float64 `json:"hours"`
	Low    float64 `json:"low" doc:"One player in ten has no more slots than this."`
	Median float64 `json:"median"`
	High   float64 `json:"high" doc:"One player in ten has no fewer."`
}

func historyQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/history", Title: "History and pace",
		Summary: "Your sittings, your progress against the plan, and your real pace",
		Help: "A history grows by a row at each save while {creel wf watch} or {creel serve --save auto} runs. " +
			"Your pace is the delay at which the catches in it would be expected. Breaks are left out, and buddies' fish, doubles and lost fights allowed for.",
		Examples: []string{"creel wf history --history examples/history.csv"},
	}, func(f *question.Form) question.Func[*historyAnswer] {
		file := f.File("history", "the history to read; in a terminal, or while a save is followed, by default the one in your data folder", question.FileRules{
			MaxBytes: history.MaxBytes, Extensions: []string{".csv", ".tsv", ".txt", ".xlsx"}, Find: history.Find, FindUnasked: true,
		}).Sample(question.File{Name: "an example history", Data: sampleHistory})
		soda := f.Text("soda", "the soda that you keep up, or none; by default the one whose stack changes in the saves").Choices(sodaChoices).Advanced()
		hitsPerSecond, delay := paceInputs(f)
		habitsIn := habitInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*historyAnswer, error) {
			style := history.Style{HitsPerSecond: hitsPerSecond.Get()}
			if soda.Given() {
				kept, err := question.Resolve(soda, game.Soda)
				if style.Soda = &kept.ID; err != nil {
					return nil, err
				}
			}
			h, err := history.Read(ctx, file.Get().Name, file.Get().Data)
			if err != nil {
				return nil, file.Blame(err)
			}
			if file.Get().Found {
				f.Note("Read %s.", file.Get().Name)
			}
			for _, note := range h.Notes {
				f.Note("%s", note)
			}
			pace, err := h.Pace(ctx, game, hour.New(game.Calculator(), habitsIn.get()), style)
			if err != nil {
				return nil, file.Blame(err)
			}
			a := viewHistory(h, pace)
			a.served, a.isSample = f.Served(), file.Get().IsSample
			notePaceMethod(f, pace, soda.Given())
			player := webfishing.Player{HitsPerSecond: hitsPerSecond.Get(), Delay: delay.Get()}
			return a, file.Blame(a.comparePlan(ctx, f, game, h.Trail(), player, habitsIn.get()))
		})
	})
}

func viewHistory(h history.History, pace history.Pace) *historyAnswer {
	sittings := h.Sittings()
	a := &historyAnswer{
		playTotals: totalsOf(history.Total(sittings)), TimedHours: pace.Timed.Hours(),
		Sittings: []sittingRow{}, Slots: []slotsAt{}, Plan: []plannedAt{},
	}
	for _, s := range sittings {
		a.Sittings = append(a.Sittings, sittingRow{s.Start, question.OrNull(s.Slot), totalsOf(s)})
	}
	if pace.Known {
		a.Pace = &measuredPace{max(0, pace.Delay), max(0, pace.Low), max(0, pace.High), pace.CastSeconds}
	}
	return a
}

func totalsOf(s history.Sitting) playTotals {
	hours := s.Played.Hours()
	t := playTotals{hours, s.Catches, s.NewSlots, question.Unknown(), question.Unknown()}
	if s.Played >= time.Minute {
		t.CatchesPerHour, t.MoneyPerHour = question.Maybe(float64(s.Catches)/hours), question.Maybe(float64(s.Earned)/hours)
	}
	return t
}

func notePaceMethod(f *question.Form, pace history.Pace, sodaGiven bool) {
	if !pace.Known {
		return
	}
	f.Note("The pace rests on %s of unbroken fishing, with %s left out as breaks or next to them. A stop of under three minutes or so counts as delay.",
		report.Hours(pace.Timed.Hours()), report.Hours(pace.Breaks.Hours()))
	if pace.Buddies {
		f.Note("Your buddies are taken to be out and tended. If they were not, the delay is too long: give {--no-buddies}.")
	}
	if !pace.Soda && !sodaGiven {
		f.Note("The saves show no soda being drunk. If you keep one up, the delay is too short: give {--soda}.")
	}
	f.Detail("The game's own seconds a cast are inferred from its animations, so the delay takes up any error in them.")
}

// comparePlan sets the journal's growth beside the plan from its first save. how has the player's hit rate and delay.
func (a *historyAnswer) comparePlan(ctx context.Context, f *question.Form, game *webfishing.Game, trail history.Trail, how webfishing.Player, habits hour.Habits) error {
	last := len(trail.Points) - 1
	for i, point := range trail.Points {
		if i == 0 || i == last || point.Filled > trail.Points[i-1].Filled {
			a.Slots = append(a.Slots, slotsAt(point))
		}
	}
	if last < 0 || trail.Points[last].Hours == 0 {
		return nil
	}
	first, err := save.FromCode(game, trail.From.Player)
	if err != nil || trail.From.Filled >= first.Progress(game.AllSpecies()).Slots {
		return err
	}
	first.Player.HitsPerSecond, first.Player.Delay = how.HitsPerSecond, how.Delay
	plan, err := wfplan.New(ctx, game, wfplan.Request{Save: first, Goal: wfplan.All, Habits: habits, Seed: 1})
	if err != nil {
		return err
	}
	filled := float64(trail.From.Filled)
	for _, p := range plan.TimelineTo(trail.Points[last].Hours) {
		a.Plan = append(a.Plan, plannedAt{p.Hours, math.Round(filled + p.Low), math.Round(filled + p.Median), math.Round(filled + p.High)})
	}
	if trail.Unseen > 0 {
		f.Note("About %s of play was not recorded. Its length is estimated from the catches made in it.", report.Hours(trail.Unseen))
	}
	f.Detail("The plan is for every achievement, from the first save recorded, with your habits and a delay of %s ({--delay}).", report.Seconds(how.Delay))
	return nil
}
