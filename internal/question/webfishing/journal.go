package webfishing

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

const anyQuality = "any"

func journalQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/journal", Title: "Journal plan", Summary: "A plan for the open journal slots, and how long it will take",
		Help: "Gives a short list of stages that fill the journal with what the player owns, and what to do in rain, at a meteor and " +
			"at a portal. Slots that need a purchase are listed with the cheapest one. Without a save the journal is empty. {creel wf plan} shops on the way. " +
			"Ask again with a newer save at any time: the plan adapts to what has been caught.",
		Examples: []string{
			"creel wf journal --save examples/midgame.sav",
			"creel wf journal --quality any",
			"creel wf journal --quality alpha --water ocean --soda potion_catch_big",
		},
	}, func(f *question.Form) question.Func[*journalAnswer] {
		partIn := journalPartInputs(f)
		soda := f.Text("soda", "the soda kept active").Default("none").Choices(sodaChoices)
		chance := waits.DeclareChance(f)
		seed := f.Int("seed", "the seed of the journals that the plan is tried on").Range(0, math.MaxInt64).Default(1).Advanced()
		habitsIn, playerIn := habitInputs(f), playerInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*journalAnswer, error) {
			noteLureForgets(f, game)
			part, partErr := partIn(game)
			drink, sodaErr := question.Resolve(soda, game.Soda)
			levels, chanceErr := chance.Levels()
			player, playerErr := playerIn.get(game)
			if err := cmp.Or(partErr, sodaErr, chanceErr, playerErr); err != nil {
				return nil, err
			}
			habits := habitsIn.forHunts(drink.ID, playerIn.saved)
			hunter := plan.NewHunter(game.Calculator(), player, habits)
			jp, err := hunter.Journal(ctx, part, uint64(seed.Get()))
			if err != nil {
				return nil, err
			}
			a := viewJournal(game, player, part, jp, levels)
			a.Seed = seed.Get()
			a.note(f, habits)
			return a, a.findShortcuts(hunter)
		})
	})
}

func journalPartInputs(f *question.Form) func(*webfishing.Game) (plan.Part, error) {
	quality := f.Text("quality", "one quality to complete, or any for each species once; by default all six").Choices(func() []question.Choice {
		return slices.Insert(qualityChoices(), 0, question.Choice{ID: anyQuality, Name: "Any quality"})
	})
	water := f.Text("water", "one page to complete: lake, ocean, rain, junk, meteor or void; by default all").Choices(func() []question.Choice {
		return append(waterChoices(), question.Choice{ID: "rain", Name: "Rain"}, question.Choice{ID: "junk", Name: "Junk"})
	})
	return func(game *webfishing.Game) (plan.Part, error) {
		qualityID, qualityErr := question.Word(quality)
		waterID, waterErr := question.Word(water)
		tables := map[string]webfishing.Table{"junk": webfishing.JunkTable, string(webfishing.Meteor): webfishing.AlienTable}
		part := plan.Part{Table: cmp.Or(tables[waterID], webfishing.Table(waterID)), AnyQuality: qualityID == anyQuality}
		if qualityID != "" && !part.AnyQuality {
			var q webfishing.Quality
			q, qualityErr = game.Quality(qualityID)
			part.Qualities = part.Qualities.With(q)
		}
		return part, cmp.Or(qualityErr, waterErr)
	}
}

type journalAnswer struct {
	Total        int             `json:"total" doc:"The slots in the part asked for."`
	Open         int             `json:"open"`
	Reachable    int             `json:"reachable" doc:"The open slots that need no purchase. The stages and hours cover these."`
	Stages       []journalStage  `json:"stages" doc:"At any moment, follow the first stage for that time which has an open slot."`
	MeanHours    question.Maybe  `json:"mean_hours" doc:"Null, like the other hours, if slots are open and none is reachable."`
	WaitingHours question.Maybe  `json:"waiting_hours" doc:"The part of the mean spent waiting for an event, with no stage to follow."`
	Hours50      question.Maybe  `json:"hours_50"`
	Hours90      question.Maybe  `json:"hours_90"`
	Chances      []journalChance `json:"chances" doc:"For 50%, 90% and any chance asked for."`
	NetMoney     float64         `json:"net_money" doc:"The mean of all that is sold on the way, less bait and soda."`
	Buddies      bool            `json:"buddies" doc:"Whether the hours and the money count a buddy's fish."`
	Slowest      []journalWait   `json:"slowest" doc:"The slots that take the most of the time."`
	Purchases    []journalLock   `json:"purchases" doc:"The open slots that are not reachable, by the cheapest purchase that opens them."`
	Seed         int             `json:"seed"`
	question.Noted

	game   *webfishing.Game
	player webfishing.Player
	part   plan.Part
	plan   *plan.JournalPlan
}

type journalStage struct {
	Label string `json:"label" doc:"1, 2... usually; R1 in rain, M1 at a meteor, V1 in the Void, and S while awaiting rain."`
	When  string `json:"when" doc:"usually; rain; meteor; portal (go in, and stay until these are done); or awaiting_rain (once the usual stages are done)."`
	SetupView
	Until     []slotView `json:"until" doc:"The stage is over when all of these are filled."`
	MeanHours float64    `json:"mean_hours" doc:"Spent fishing on it."`
	NetMoney  float64    `json:"net_money"`
}

const awaitingRain = "awaiting_rain"

type journalChance struct {
	Chance float64        `json:"chance"`
	Hours  question.Maybe `json:"hours"`
}

type journalWait struct {
	slotView
	Stage       string      `json:"stage" doc:"The label of the stage that waits for it."`
	Probability float64     `json:"probability" doc:"Of landing it on a bite of that stage."`
	MeanHours   float64     `json:"mean_hours" doc:"The length of the stages in which it is the last to be filled."`
	FasterWith  *unlockView `json:"faster_with" doc:"The cheapest bait, lure or Rod Power that would at least halve the hunt for it; null if none would."`

	setup webfishing.Setup
}

type journalLock struct {
	Purchase *unlockView `json:"purchase" doc:"Null if nothing on sale opens them."`
	Slots    []slotView  `json:"slots"`
}

func viewJournal(game *webfishing.Game, p webfishing.Player, part plan.Part, jp *plan.JournalPlan, levels []float64) *journalAnswer {
	hours := func(h float64) question.Maybe {
		if jp.Reachable == 0 && jp.Open > 0 {
			return question.Unknown()
		}
		return question.Maybe(h)
	}
	a := &journalAnswer{
		Total: len(part.Slots(game)), Open: jp.Open, Reachable: jp.Reachable, NetMoney: jp.NetMoney, Buddies: jp.Buddies,
		MeanHours: hours(jp.Hours.Mean()), Hours50: hours(jp.Hours.Quantile(0.5)), Hours90: hours(jp.Hours.Quantile(0.9)),
		Stages: []journalStage{}, Slowest: []journalWait{}, Purchases: []journalLock{},
		game: game, player: p, part: part, plan: jp,
	}
	for _, chance := range levels {
		a.Chances = append(a.Chances, journalChance{chance, hours(jp.Hours.Quantile(chance))})
	}
	for _, stage := range jp.Stages {
		a.addStage(string(stage.When), stage)
	}
	if jp.Shower != nil {
		a.addStage(awaitingRain, *jp.Shower)
	}
	a.WaitingHours = a.MeanHours
	for _, stage := range a.Stages {
		a.WaitingHours = max(0, a.WaitingHours-question.Maybe(stage.MeanHours))
	}
	const mostSlowest = 8
	slices.SortStableFunc(a.Slowest, func(x, y journalWait) int { return cmp.Compare(y.MeanHours, x.MeanHours) })
	a.Slowest = a.Slowest[:min(mostSlowest, len(a.Slowest))]

	for _, locked := range jp.Locked {
		purchase := viewUnlock(locked.Unlock)
		i := slices.IndexFunc(a.Purchases, func(l journalLock) bool { return l.Purchase.phrase() == purchase.phrase() })
		if i < 0 {
			i, a.Purchases = len(a.Purchases), append(a.Purchases, journalLock{Purchase: purchase})
		}
		a.Purchases[i].Slots = append(a.Purchases[i].Slots, viewSlot(game, locked.Want()))
	}
	return a
}

func (a *journalAnswer) addStage(when string, stage plan.Stage) {
	label := "S"
	if when != awaitingRain {
		letters := map[plan.When]string{plan.InRain: "R", plan.AtMeteor: "M", plan.InVoid: "V"}
		earlier := slices.DeleteFunc(slices.Clone(a.Stages), func(s journalStage) bool { return s.When != when })
		label = fmt.Sprint(letters[stage.When], len(earlier)+1)
	}
	v := journalStage{label, when, viewSetup(a.game, stage.Setup), []slotView{}, stage.Hours, stage.NetMoney}
	for _, until := range stage.Until {
		slot := viewSlot(a.game, until.Want())
		v.Until, a.Slowest = append(v.Until, slot), append(a.Slowest, journalWait{slot, label, until.Chance, until.Wait, nil, stage.Setup})
	}
	a.Stages = append(a.Stages, v)
}

func (a *journalAnswer) findShortcuts(hunter *plan.Hunter) error {
	for i, w := range a.Slowest {
		shortcut, err := hunter.Shortcut(webfishing.Want{Species: w.Species, Qualities: w.qualities}, w.setup)
		if err != nil {
			return err
		}
		a.Slowest[i].FasterWith = viewUnlock(shortcut)
	}
	return nil
}

func (a *journalAnswer) note(f *question.Form, habits plan.Habits) {
	if len(a.Purchases) > 0 {
		f.Detail("A slot needs a purchase if none of your baits hooks it, or if you would land under %g%% of those hooked. "+
			"Each price is from what you own now, so the prices overlap.", 100*plan.LeastLanding)
	}
	if a.Reachable == 0 {
		return
	}
	balance := float64(a.player.Money)
	for _, stage := range a.Stages {
		if balance += stage.NetMoney; balance < 0 {
			f.Note("The plan goes for speed, and its bait and soda can cost more than you have: the time to earn that is not counted.")
		}
	}
	for _, stage := range a.plan.Stages {
		noteEvent(f.Detail, a.game, habits, stage.Setup)
	}
	f.Detail("New gear is left out, as is any soda but the one given ({--soda}). A save's buddies count where they help.")
	if low, high := a.Chances[0].Chance, a.Chances[len(a.Chances)-1].Chance; min(low, 1-high) < 0.005 {
		f.Note("The hours for so extreme a chance rest on very few of the journals played, and are only a rough guide.")
	}
	f.Detail("Hours are from %s journals played out with seed %d, and good to about 1%%.", report.Int(len(a.plan.Hours)), a.Seed)
	notePace(f, a.game, a.player)
}
