package webfishing

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

type chestsAnswer struct {
	SetupView
	Cosmetics     int           `json:"cosmetics" doc:"How many cosmetics chests can hold."`
	Unowned       int           `json:"unowned"`
	Probability   float64       `json:"probability" doc:"That a bite is a chest, and is landed."`
	ChestsPerHour float64       `json:"chests_per_hour"`
	Wanted        chestGoal     `json:"wanted"`
	All           chestGoal     `json:"all"`
	Kinds         []cosmeticRow `json:"kinds"`
	question.Noted

	rules webfishing.ChestRules
}

type chestGoal struct {
	Count      int               `json:"count"`
	MeanChests float64           `json:"mean_chests"`
	MeanBites  question.Maybe    `json:"mean_bites"`
	MeanHours  question.Maybe    `json:"mean_hours"`
	Chances    []waits.Milestone `json:"chances"`

	hours huntHours
}

type cosmeticRow struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// huntHours is a chest hunt's length in hours, at a steady pace of bites.
type huntHours struct {
	bites   webfishing.ChestHunt
	perHour float64
}

func (h huntHours) Mean() float64                   { return h.bites.Mean() / h.perHour }
func (h huntHours) CDF(hours float64) float64       { return h.bites.CDF(hours * h.perHour) }
func (h huntHours) Quantile(chance float64) float64 { return h.bites.Quantile(chance) / h.perHour }

type chestsInput struct {
	form            *question.Form
	unowned, wanted *question.Field[int]
	chance          waits.Chance
	setup           *setupInput
	player          *playerInput
}

func chestsQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/chests", Title: "Treasure chests",
		Summary: "Chests, bites and hours to a wanted cosmetic, and to all of them",
		Help: "A chest gives a cosmetic that you do not own yet, each as likely as the next, so there are no duplicates. " +
			"Give your save or say how many you still lack, and how many of those you want.",
		Examples: []string{"creel wf chests", "creel wf chests --unowned 60 --wanted 3 --lure magnet --bait worms"},
	}, func(f *question.Form) question.Func[*chestsAnswer] {
		in := chestsInput{
			form:    f,
			unowned: f.Int("unowned", "how many of the chests' cosmetics you lack; by default those that your save lacks, or all 182"),
			wanted:  f.Int("wanted", "how many particular ones you want").Default(1),
			chance:  waits.DeclareChance(f), setup: playerSetupInputs(f), player: playerInputs(f),
		}
		return withGame(f, in.answer)
	})
}

func (in chestsInput) answer(ctx context.Context, game *webfishing.Game) (*chestsAnswer, error) {
	player, playerErr := in.player.get(game)
	setup, setupErr := in.setup.forPlayer(ctx, game, in.player.saved, player)
	levels, chanceErr := in.chance.Levels()
	if err := cmp.Or(playerErr, setupErr, chanceErr); err != nil {
		return nil, err
	}
	rig, rigErr := game.Rig(setup, player)
	rate, rateErr := game.Rate(setup, player)
	if err := cmp.Or(rigErr, rateErr); err != nil {
		return nil, err
	}

	world := game.World()
	a := &chestsAnswer{SetupView: viewSetup(game, setup), Cosmetics: world.ChestCosmetics(), rules: world.Chest}
	for _, group := range world.Cosmetics {
		a.Kinds = append(a.Kinds, cosmeticRow{group.ID, group.Name, group.Count})
	}
	one, _ := game.ChestHunt(&rig, 1, 1) // its error comes again below
	a.Probability, a.ChestsPerHour = one.Chance(), one.Chance()*rate.Bites*(1+rig.Lure.DoubleChance)
	left, known := in.player.asSave(game, player).ChestCosmeticsLeft(game)
	if !known {
		left = a.Cosmetics
	}
	if a.Unowned = in.unowned.Or(left); a.Unowned == 0 {
		a.Wanted.Chances, a.All.Chances = []waits.Milestone{}, []waits.Milestone{}
		return a, nil
	}
	all, allErr := game.ChestHunt(&rig, a.Unowned, a.Unowned)
	wanted, wantedErr := game.ChestHunt(&rig, a.Unowned, in.wanted.Get())
	if err := cmp.Or(in.unowned.Blame(allErr), in.wanted.Blame(wantedErr)); err != nil {
		return nil, err
	}
	goal := func(count int, hunt webfishing.ChestHunt) chestGoal {
		hours := huntHours{hunt, rate.Bites}
		return chestGoal{count, hunt.MeanChests(), question.Maybe(hunt.Mean()), question.Maybe(hours.Mean()), waits.Milestones(levels, hunt, hours), hours}
	}
	a.Wanted, a.All = goal(in.wanted.Get(), wanted), goal(a.Unowned, all)
	if !in.unowned.Given() && !known {
		in.form.Note("All %d cosmetics count as missing: give your save, or {--unowned}.", a.Cosmetics)
	}
	for _, lure := range game.Lures() {
		if lure.ChestChance > rig.Lure.ChestChance && setup.Water != webfishing.Meteor {
			in.form.Note("The %s is quicker: it makes %s of bites chests.", lure.Name, report.Percent(lure.ChestChance))
		}
	}
	notePace(in.form, game, player)
	return a, nil
}

func (a *chestsAnswer) Report() *report.Report {
	if a.Unowned == 0 {
		return report.New("Treasure chests", "You own every cosmetic that a chest can hold, so each chest now gives %s.", report.Money(float64(a.rules.SpareMoney)))
	}
	if a.Probability == 0 {
		return report.New("Treasure chests", "No chest is ever landed with %s. Chests bite in the lake, the ocean and the Void, but not at a meteor.", a.phrase())
	}
	wanted := report.Count(a.Wanted.Count, "%s wanted cosmetic", "%s wanted cosmetics")
	r := report.New("Treasure chests", "With %s, finding %s takes %s on average, and all %d that you lack %s.",
		a.phrase(), wanted, report.Hours(float64(a.Wanted.MeanHours)), a.Unowned, report.Hours(float64(a.All.MeanHours)))
	goals := []chestGoal{a.Wanted, a.All}
	if a.Wanted.Count == a.Unowned {
		goals = goals[:1]
		r = report.New("Treasure chests", "Getting every cosmetic that you lack takes %s, or %s on average with %s.",
			report.Count(a.Unowned, "%s chest", "%s chests"), report.Hours(float64(a.All.MeanHours)), a.phrase())
	}
	r.Section("").Figure("Chance a bite", report.Chance(a.Probability)).Figure("Chests an hour", report.Short(a.ChestsPerHour))

	times, bites := r.Table("How long it takes", "Goal", "Chests", "On average"), r.Table("How many bites it takes", "Goal", "On average")
	times.Main, times.Chart, bites.Detail = true, waits.ChanceCurve(a.Wanted.hours), true
	for _, m := range a.All.Chances {
		by := message.New("%s by", report.Percent(m.Chance).Text)
		times.Columns, bites.Columns = append(times.Columns, by), append(bites.Columns, by)
	}
	for i, goal := range goals {
		name := report.Words("%s", []message.Message{wanted, message.New("All %d", a.Unowned)}[i])
		inTime := []report.Cell{name, report.Short(goal.MeanChests), report.Hours(float64(goal.MeanHours))}
		inBites := []report.Cell{name, report.Number(float64(goal.MeanBites), 0)}
		for _, m := range goal.Chances {
			inTime, inBites = append(inTime, report.Hours(float64(m.Hours))), append(inBites, report.Number(float64(m.Bites), 0))
		}
		times.Row(inTime...)
		bites.Row(inBites...)
	}

	kinds := r.Table("What chests hold", "Kind", "Cosmetics")
	kinds.Detail = true
	kinds.Say("The General Store also sells %d of the %d, and each one bought shortens the hunt. Once you own them all, a chest gives %s. No shop takes one unopened.",
		a.rules.AlsoSold, a.Cosmetics, report.Money(float64(a.rules.SpareMoney)))
	for _, kind := range a.Kinds {
		kinds.Row(report.Text(kind.Name), report.Int(kind.Count))
	}
	return r
}
