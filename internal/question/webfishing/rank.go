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

	rules        webfishing.RankRules
	shoppingPays bool
	untilPortal  message.Message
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
		in.setup, in.player = openSetupInputs(f, "; by default your best for XP"), playerInputs(f)
		return withGame(f, in.answer)
	})
}

func (in rankInput) answer(ctx context.Context, game *webfishing.Game) (*rankAnswer, error) {
	player, playerErr := in.player.get(game)
	conditions, setupErr := in.setup.conditions(game)
	to, spanErr := in.span(game, &player)
	if err := cmp.Or(playerErr, spanErr, setupErr); err != nil {
		return nil, err
	}
	calc := game.Calculator()
	climb, err := plan.BestClimb(ctx, calc, player, conditions)
	if err != nil {
		return nil, err
	}
	a := &rankAnswer{
		From: player.Rank, To: to, XP: game.XPToRank(player, to), SetupView: viewSetup(game, climb.Setup),
		XPPerHour: climb.XPPerHour, QuestXPPerHour: climb.QuestXPPerHour, Ranks: []rankRow{}, Quests: []questRow{}, rules: game.World().Rank,
	}
	hours, withQuests := climb.Hours(a.XP)
	a.Hours, a.HoursWithQuests = question.Maybe(hours), question.Maybe(withQuests)
	for _, pay := range climb.Quests {
		row := questRow{string(pay.Quest.ID), pay.Quest.Name, pay.Catches, pay.XP, pay.Money, 0}
		if pay.Catches > 0 {
			_, row.ClaimedXP = pay.Quest.Paid(int(min(pay.Catches*withQuests, 1e12)))
		}
		a.Quests = append(a.Quests, row)
	}
	for rank := a.From + 1; rank <= to; rank++ {
		total := game.XPToRank(player, rank)
		hours, _ := climb.Hours(total)
		a.Ranks = append(a.Ranks, rankRow{rank, game.RankXP(rank - 1), total, question.Maybe(hours), rank%a.rules.TitleEvery == 0})
	}
	if conditions.Bait == nil && conditions.Lure == nil && shoppingPays(hours, 0) {
		best, err := plan.BestClimb(ctx, game.RoughCalculator(), owningEverything(game, player), conditions)
		if err != nil {
			return nil, err
		}
		fewest, _ := best.Hours(a.XP)
		a.shoppingPays = shoppingPays(hours, fewest)
	}
	if climb.Setup.Water == webfishing.Void && conditions.Waters == nil {
		conditions.Waters = []webfishing.Water{webfishing.Lake, webfishing.Ocean}
		outside, err := plan.BestClimb(ctx, calc, player, conditions)
		if err != nil {
			return nil, err
		}
		a.untilPortal = message.New("Until a portal opens, use %s, for %s XP an hour.", viewSetup(game, outside.Setup).phrase(), report.Number(outside.XPPerHour, 0))
	}
	in.form.Detail("What you left out of the setup is your best for XP, even if it loses money.")
	notePace(in.form, game, player)
	noteHourly(in.form.Note, calc, climb.Setup)
	in.form.Detail("Quest XP is counted as it builds up, though it is paid only at each claim.")
	return a, nil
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

func (a *rankAnswer) Report() *report.Report {
	if a.XP == 0 {
		return report.New("Rank", "Rank %d needs no more XP. Rank stops at %d, though XP keeps counting.", a.To, a.rules.Top)
	}
	r := report.New("Rank", "From rank %d to rank %d takes %s with %s.", a.From, a.To, report.Hours(float64(a.Hours)), a.phrase())
	if a.shoppingPays {
		r.Add("Shopping first is far quicker: see {creel wf plan --goal rank}.")
	}
	r.Paragraph(a.untilPortal)
	r.Section("").Figure("XP needed", report.Int(a.XP)).Figure("Time with quests", report.Hours(float64(a.HoursWithQuests))).
		Figure("XP an hour from catches", report.Number(a.XPPerHour, 0)).Figure("XP an hour from quests", report.Number(a.QuestXPPerHour, 0))

	quests := r.Table("What quests add", "Quest", "Catches an hour", "XP an hour", "Money an hour", "XP paid by a new quest")
	quests.Detail = true
	quests.Say("A claim doubles a quest's goal and reward, so a catch is always worth the same. The %d quests for named species, of %d catches each, add %s XP and %s in all, once.",
		a.rules.SpeciesQuests, a.rules.SpeciesQuestCatches, report.Int(a.rules.SpeciesQuests*a.rules.SpeciesQuestXP),
		report.Money(float64(a.rules.SpeciesQuests*a.rules.SpeciesQuestMoney)))
	for _, q := range a.Quests {
		quests.Row(report.Text(q.Name), report.Number(q.CatchesPerHour, 1), report.Number(q.XPPerHour, 1), dollars(q.MoneyPerHour), report.Int(q.ClaimedXP))
	}

	titles := r.Table("On the way", "Rank", "XP from now", "Time from now").Say("Every %d ranks give a title. No fishing gear needs a rank.", a.rules.TitleEvery)
	ranks := r.Table("Every rank", "Rank", "XP for the step", "XP from now", "Time from now")
	titles.Brief, ranks.Main, ranks.Detail = 10, true, true
	curve := report.Series{Name: message.New("Rank"), Points: []report.Point{{Y: float64(a.From)}}}
	for _, row := range a.Ranks {
		ranks.Row(report.Int(row.Rank), report.Int(row.StepXP), report.Int(row.TotalXP), report.Hours(float64(row.Hours)))
		if row.Title || row.Rank == a.To {
			titles.Row(report.Int(row.Rank), report.Int(row.TotalXP), report.Hours(float64(row.Hours)))
		}
		curve.Points = append(curve.Points, report.Point{X: float64(row.Hours), Y: float64(row.Rank)})
	}
	if a.XPPerHour > 0 {
		titles.Chart = report.Curves{X: report.Axis{Label: "Time spent fishing", Show: report.Hours}, Y: report.Axis{Label: "Rank", Show: report.Short}, Series: []report.Series{curve}}
	}
	return r
}
