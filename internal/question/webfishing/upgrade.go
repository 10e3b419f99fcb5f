package webfishing

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/purchases"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func upgradeQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/upgrade", Title: "What to buy next", Summary: "Purchases ranked by payback, and the quickest order to make them in",
		Help: "Ranks every bait, lure, upgrade and buddy on sale by the hours that it takes to pay for itself, with any camp " +
			"tier that it needs in its cost, and plans the order that reaches the top setup soonest. Give your save, or " +
			"start from a new game with {--new}: without either, the player owns everything already. With one of the goals of {creel wf plan}, " +
			"it lists what that plan buys.",
		Examples: []string{
			"creel wf upgrade --new",
			"creel wf upgrade --save examples/midgame.sav",
			"creel wf upgrade --save examples/midgame.sav --goal rank",
			"creel wf upgrade --new --baits cricket,leech --rod-power 2 --tacklebox 15 --money 900 --no-buddies",
		},
	}, func(f *question.Form) question.Func[*upgradeAnswer] {
		fresh := f.Switch("new", "without a save, start from a new game rather than from owning everything").Label("New game").Sample(true).Until("player")
		goal := f.Text("goal", "what to buy for: money or xp an hour, or the plan's all, journal, rank, quests or gear").Default(string(plan.Money)).Choices(func() []question.Choice {
			return append(hourlyGoalChoices(), planGoalChoices()...)
		})
		conditionsIn, habits, player := bestConditionInputs(f), habitInputs(f), playerInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*upgradeAnswer, error) {
			goalID, goalErr := question.Word(goal)
			start, onTheRoad := game.MaxedPlayer(), slices.Contains(wfplan.Goals(), wfplan.Goal(goalID))
			if fresh.Get() || onTheRoad {
				start = game.NewPlayer()
			}
			p, playerErr := player.getOr(game, start)
			conditions, conditionsErr := conditionsIn()
			if err := cmp.Or(playerErr, goalErr, conditionsErr); err != nil {
				return nil, err
			}
			if onTheRoad {
				if player.saved == nil {
					f.Note("No save was given, so this is for a new game.")
				}
				if conditions.Waters != nil || conditions.Rain || conditions.Ripple {
					f.Note("The plan chooses its own waters and weather: {--water}, {--rain} and {--ripple} count only for money and XP.")
				}
				notePace(f, game, p)
				return purchasesOnTheRoad(ctx, game, wfplan.Request{Save: player.asSave(game, p), Goal: wfplan.Goal(goalID), Habits: habits.get(), Seed: 1})
			}
			if habits.given() {
				f.Note("Habits for rain, ripples and meteors count only with a goal of the plan, such as {--goal all}.")
			}
			ownsAll := player.saved == nil && !fresh.Get()
			switch {
			case ownsAll:
				f.Note("No save was given, so the player owns everything, except as other inputs say. Give yours with {--save}, or start from a new game with {--new}.")
			case player.saved != nil && fresh.Get():
				f.Note("This is the plan for your save: {--new} applies only without one.")
			}
			a, err := adviseUpgrades(ctx, f, game, plan.Shopper{Player: p, Goal: plan.Goal(goalID), Conditions: conditions, NoBuddies: habits.noBuddies.Get()})
			if err == nil {
				a.ownsAll = ownsAll
			}
			return a, err
		})
	})
}

func adviseUpgrades(ctx context.Context, f *question.Form, game *webfishing.Game, s plan.Shopper) (*upgradeAnswer, error) {
	advice, err := plan.Upgrades(ctx, game, s)
	if err != nil {
		return nil, err
	}
	if len(advice.Purchases) > 0 {
		f.Note("Payback leaves out the journal, which needs other lures: see {--goal journal}.")
		f.Detail("Each gain is over today's best setup, with nothing else bought.")
		f.Detail("The order spends the %s in hand and then average earnings, as they come. Unsold fish and quest rewards are not counted.", report.Money(float64(s.Player.Money)))
	}
	if s.Goal == plan.XP {
		f.Note("Payback counts a price as the XP that today's best setup gives in the time that it takes to earn. The best setup for XP may lose money.")
	}
	if !s.NoBuddies {
		f.Detail("Money an hour counts any buddies' fish, less the time that collecting takes: {--no-buddies} leaves them out.")
	}
	calc := game.RoughCalculator()
	noteHourly(f.Note, calc, advice.Now.Setup)
	for _, step := range advice.Order {
		noteHourly(f.Detail, calc, step.Earn.Setup)
	}
	notePace(f, game, s.Player)
	view := func(setup webfishing.Setup) outfit { return outfit{SetupView: viewSetup(game, setup)} }
	a := &upgradeAnswer{Shopping: purchases.NewShopping(advice, string(s.Goal), float64(s.Player.Money), view), GoalHours: question.Unknown()}
	for _, lure := range game.Lures() {
		i := slices.IndexFunc(a.Purchases, func(p purchases.Purchase[outfit]) bool { return p.ID == lure.ID })
		if i >= 0 && bringsRareSlots(game, lure) {
			a.Purchases[i].OtherUse = message.New("for the journal")
		}
	}
	if a.Now.Setup.buddies = !s.NoBuddies && s.Goal == plan.Money && len(s.Player.Buddies) > 0; s.Goal == plan.Money {
		a.Top.Setup.buddies = a.Now.Setup.buddies || slices.ContainsFunc(a.Order, func(step purchases.Step[outfit]) bool {
			return slices.Contains(game.MaxedPlayer().Buddies, step.ID)
		})
	}
	return a, nil
}

// bringsRareSlots reports whether a lure brings more rare fish, rain or junk, which
// the journal waits for, however little they sell for.
func bringsRareSlots(game *webfishing.Game, lure webfishing.Lure) bool {
	bare, _ := game.Lure(webfishing.BareHook) // every game has it
	return lure.Pick == webfishing.PickLastRare || lure.ShowerChance > 0 || lure.JunkChance > bare.JunkChance
}

type upgradeAnswer struct {
	purchases.Shopping[outfit]
	GoalHours question.Maybe `json:"goal_hours" doc:"For one of the plan's goals, the mean hours to it: order then holds what the plan buys, and purchases is empty. Otherwise null."`
	question.Noted

	ownsAll, onTheRoad bool
}

// An outfit is a setup that can name its parts.
type outfit struct {
	SetupView
	buddies bool // the figure beside it counts their fish
}

// Parts names the water, bait, lure and soda.
func (o outfit) Parts() []string {
	parts := lists.Map(o.cells(), report.Cell.String)
	if o.Soda == nil {
		parts[len(parts)-1] = "no soda"
	}
	return parts
}

func (o outfit) Message() message.Message {
	if o.buddies {
		return message.New("%s, with buddies", o.phrase())
	}
	return message.Name(o.phrase())
}

func (a *upgradeAnswer) Report() *report.Report {
	if a.onTheRoad {
		return a.reportRoad()
	}
	r := a.Shopping.Report()
	if a.ownsAll && len(a.Purchases) == 0 {
		r.Lead = message.New("Without a save the player owns everything, so there is nothing left to buy. Give your save, or start from a new game.")
		r.Sections[0].Links = []report.Link{{Text: message.New("Plan a new game"), Path: "webfishing/upgrade", Flags: map[string]string{"new": "true"}}}
	}
	return r
}
