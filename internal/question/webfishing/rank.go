package webfishing

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

type rankAnswer struct {
	From int `json:"from"`
	To   int `json:"to"`
	XP   int `json:"xp" doc:"The XP still needed."`
	SetupView
	XPPerHour       float64        `json:"xp_per_hour"`
	Hours           question.Maybe `json:"hours"`
	QuestXPPerHour  float64        `json:"quest_xp_per_hour"`
	HoursWithQuests question.Maybe `json:"hours_with_quests"`
	Ranks           []rankRow      `json:"ranks"`
	Quests          []questRow     `json:"quests"`
	question.Noted

	rules webfishing.RankRules
}

type rankRow struct {
	Rank    int            `json:"rank"`
	StepXP  int            `json:"step_xp" doc:"From the rank before."`
	TotalXP int            `json:"total_xp" doc:"From where the player is."`
	Hours   question.Maybe `json:"hours"`
	Title   bool           `json:"title" doc:"Whether the rank gives a title."`
}

type questRow struct {
	ID             string  `json:"id"`
	Name           string  `json:"name"`
	CatchesPerHour float64 `json:"catches_per_hour"`
	XPPerHour      float64 `json:"xp_per_hour"`
	MoneyPerHour   float64 `json:"money_per_hour"`
	ClaimedXP      int     `json:"claimed_xp" doc:"What a new quest pays out in hours_with_quests."`
}

type rankInput struct {
	form         *question.Form
	from, to, xp *question.Field[int]
	setup        *setupInput
	player       *playerInput
}

func rankQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/rank", Title: "Rank",
		Summary: "The XP and hours between ranks, and what quests add",
		Help: "Starts from the save's rank and XP, or else from rank 1. The hours are for the player's best setup for XP, " +
			"keeping to any part of a setup that is given.",
		Examples: []string{"creel wf rank", "creel wf rank --from 20 --to 30 --bait leech", "creel wf rank --save examples/midgame.sav"},
	}, func(f *question.Form) question.Func[*rankAnswer] {
		in := rankInput{
			form: f,
			from: f.Int("from", "the rank to start from; 1, or the save's").Label("From rank"),
			to:   f.Int("to", "the rank to reach; by default the top one, 50").Label("To rank"),
			xp:   f.Int("xp", "the XP already earned within the starting rank").Range(0, 1e12).Label("XP in hand").Advanced(),
		}
		in.setup, in.player = setupInputsWithoutDefaultBait(f), playerInputs(f)
		for _, part := range []*question.Field[string]{in.setup.water, in.setup.lure, in.setup.soda} {
			part.Default("")
		}
		loadGame := gameInputs(f)
		return func(context.Context) (*rankAnswer, error) {
			game, err := loadGame()
			if err != nil {
				return nil, err
			}
			return in.answer(game)
		}
	})
}

func (in rankInput) answer(game *webfishing.Game) (*rankAnswer, error) {
	player, err := in.player.get(game)
	if err != nil {
		return nil, err
	}
	to, err := in.span(game, &player)
	if err != nil {
		return nil, err
	}
	calc := game.Calculator()
	setup, err := in.chooseSetup(calc, player)
	if err != nil {
		return nil, err
	}
	landings, err := calc.Landings(setup, player)
	if err != nil {
		return nil, err
	}

	world := game.World()
	a := &rankAnswer{
		From: player.Rank, To: to, XP: game.XPToRank(player, to), SetupView: viewSetup(game, setup), XPPerHour: landings.Rate.XP,
		Ranks: []rankRow{}, Quests: []questRow{}, rules: world.Rank,
	}
	for _, q := range world.Quests {
		pace := landings.QuestPace(q.ID)
		goals := pace / float64(q.Goal)
		a.Quests = append(a.Quests, questRow{ID: string(q.ID), Name: q.Name, CatchesPerHour: pace, XPPerHour: goals * float64(q.XP), MoneyPerHour: goals * float64(q.Money)})
		a.QuestXPPerHour += goals * float64(q.XP)
	}
	a.Hours, a.HoursWithQuests = hoursForXP(a.XP, a.XPPerHour), hoursForXP(a.XP, a.XPPerHour+a.QuestXPPerHour)
	for i, q := range world.Quests {
		if pace := a.Quests[i].CatchesPerHour; pace > 0 {
			_, a.Quests[i].ClaimedXP = q.Paid(int(min(pace*float64(a.HoursWithQuests), 1e12)))
		}
	}
	for rank := a.From + 1; rank <= to; rank++ {
		total := game.XPToRank(player, rank)
		a.Ranks = append(a.Ranks, rankRow{rank, game.RankXP(rank - 1), total, hoursForXP(total, a.XPPerHour), rank%world.Rank.TitleEvery == 0})
	}
	notePace(in.form, game, player)
	noteHourly(in.form, calc, setup)
	in.form.Note("Quest XP is counted as it builds up, though it is paid only at each claim. Which catches count toward each quest is inferred from its name.")
	return a, nil
}

func hoursForXP(xp int, perHour float64) question.Maybe {
	if xp == 0 {
		return 0
	}
	return question.Maybe(float64(xp) / perHour)
}

// span moves the player to the starting rank, and returns the rank to reach.
func (in rankInput) span(game *webfishing.Game, p *webfishing.Player) (to int, err error) {
	top := game.TopRank()
	for _, field := range []*question.Field[int]{in.from, in.to} {
		if rank := field.Or(1); rank < 1 || rank > top {
			return 0, field.Errorf("there is no rank %d: choose 1 to %d", rank, top)
		}
	}
	if in.from.Given() {
		p.Rank, p.XP = in.from.Get(), 0
	}
	p.Rank, p.XP, to = min(max(p.Rank, 1), top), in.xp.Or(p.XP), in.to.Or(top)
	if to < p.Rank {
		return 0, in.to.Errorf("rank %d is below the starting rank, %d: choose a higher one", to, p.Rank)
	}
	if step := game.RankXP(p.Rank); in.xp.Given() && p.Rank < top && p.XP >= step {
		return 0, in.xp.Errorf("rank %d ends at %s XP: give less, or a higher {--from}", p.Rank, report.Int(step))
	}
	return to, nil
}

// chooseSetup returns the player's best setup for XP, among those that keep to
// whatever parts were given.
func (in rankInput) chooseSetup(calc *webfishing.Calculator, p webfishing.Player) (best webfishing.Setup, err error) {
	game, given := calc.Game(), in.setup
	conditions := plan.Conditions{Rain: given.rain.Get(), Ripple: given.ripple.Get()}
	if given.water.Given() {
		water, err := question.Resolve(given.water, webfishing.FindWater)
		if err != nil {
			return best, err
		}
		conditions.Waters = []webfishing.Water{water}
	}
	bait, baitErr := question.Resolve(given.bait, game.Bait)
	lure, lureErr := question.Resolve(given.lure, game.Lure)
	soda, sodaErr := question.Resolve(given.soda, game.Soda)
	if given.bait.Given() {
		p.Baits, err = []string{bait.ID}, baitErr
	}
	if err = cmp.Or(err, lureErr, sodaErr); err != nil {
		return best, err
	}
	if given.lure.Given() {
		p.Lures = []string{lure.ID}
	}
	most := -1.0
	for _, s := range plan.Setups(game, p, conditions) {
		if given.lure.Given() && s.Lure != lure.ID || given.soda.Given() && s.Soda != soda.ID {
			continue
		}
		rate, err := calc.Rate(s, p)
		if err != nil {
			return best, err
		}
		if rate.XP > most {
			best, most = s, rate.XP
		}
	}
	if most < 0 {
		return best, message.Errorf("the player has no such setup: check {--water}, {--ripple} and {--soda}")
	}
	in.form.Note("The parts of the setup that were not given are the player's best for XP, whatever they cost.")
	return best, nil
}

func (a *rankAnswer) Report() *report.Report {
	if a.XP == 0 {
		return report.New("Rank", "Rank %d needs no more XP. Rank stops at %d, though XP keeps counting.", a.To, a.rules.Top)
	}
	r := report.New("Rank", "From rank %d to rank %d takes %s XP: %s with %s. Quests take up to %s off that.",
		a.From, a.To, report.Int(a.XP), report.Hours(float64(a.Hours)), a.phrase(), report.Hours(float64(a.Hours-a.HoursWithQuests)))
	r.Section("").Figure("XP an hour from catches", report.Number(a.XPPerHour, 0)).Figure("XP an hour from quests", report.Number(a.QuestXPPerHour, 0))

	quests := r.Table("What quests add", "Quest", "Catches an hour", "XP an hour", "Money an hour", "XP claimed, if new")
	quests.Say("A claim doubles a quest's goal and reward, so a catch is always worth the same. The %d quests for named species, of %d catches each, add %s XP and %s in all, once.",
		a.rules.SpeciesQuests, a.rules.SpeciesQuestCatches, report.Int(a.rules.SpeciesQuests*a.rules.SpeciesQuestXP),
		report.Money(float64(a.rules.SpeciesQuests*a.rules.SpeciesQuestMoney)))
	for _, q := range a.Quests {
		quests.Row(report.Text(q.Name), report.Number(q.CatchesPerHour, 1), report.Number(q.XPPerHour, 1), dollars(q.MoneyPerHour), report.Int(q.ClaimedXP))
	}

	ranks := r.Table("On the way", "Rank", "XP for the step", "XP from now", "Time from now")
	ranks.Main = true
	ranks.Say("Every %d ranks give a title. No fishing gear needs a rank.", a.rules.TitleEvery)
	curve := report.Series{Name: message.New("Rank"), Points: []report.Point{{Y: float64(a.From)}}}
	for _, row := range a.Ranks {
		ranks.Row(report.Int(row.Rank), report.Int(row.StepXP), report.Int(row.TotalXP), report.Hours(float64(row.Hours)))
		curve.Points = append(curve.Points, report.Point{X: float64(row.Hours), Y: float64(row.Rank)})
	}
	if a.XPPerHour > 0 {
		ranks.Chart = report.Curves{X: report.Axis{Label: "Time spent fishing", Show: report.Hours}, Y: report.Axis{Label: "Rank", Show: report.Short}, Series: []report.Series{curve}}
	}
	return r
}
