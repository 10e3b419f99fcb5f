package webfishing

import (
	"cmp"
	"context"
	"strings"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
	"github.com/creel-calc/creel/webfishing/save"
)

func bestQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/best", Title: "Best setup", Summary: "The water, bait, lure and soda that earn the most money or XP an hour",
		Help: "Ranks every setup that the player owns and can keep up: no ripples, meteors or roaming rain unless you ask for them. " +
			"With a save, it also says how far the best is ahead of what is selected now, and what the shop has that is better.",
		Examples: []string{
			"creel wf best",
			"creel wf best --save examples/midgame.sav",
			"creel wf best --goal xp --water lake,ocean --top 5",
		},
	}, func(f *question.Form) question.Func[*bestAnswer] {
		goalField := f.Text("goal", "what to get the most of: money or xp").Default(string(plan.Money)).Choices(hourlyGoalChoices)
		top := f.Int("top", "how many setups to list").Range(1, 10_000).Default(10)
		conditionsIn, playerIn := bestConditionInputs(f), playerInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*bestAnswer, error) {
			goal, goalErr := question.Word(goalField)
			conditions, conditionsErr := conditionsIn()
			player, playerErr := playerIn.get(game)
			if err := cmp.Or(goalErr, conditionsErr, playerErr); err != nil {
				return nil, err
			}
			search := bestSearch{f, game.Calculator(), player, plan.Goal(goal), conditions}
			return search.answer(ctx, top, playerIn.saved)
		})
	})
}

func hourlyGoalChoices() []question.Choice {
	return []question.Choice{{ID: string(plan.Money), Name: "Money"}, {ID: string(plan.XP), Name: "XP"}}
}

func bestConditionInputs(f *question.Form) func() (plan.Conditions, error) {
	defer f.Group("Conditions", question.AboutQuestion)()
	waters := f.List("water", "the waters to consider; by default lake, ocean and void").Choices(waterChoices)
	rain, ripple := f.Switch("rain", "always stand in rain"), f.Switch("ripple", "always cast into a ripple")
	return func() (plan.Conditions, error) {
		named, err := addNamed(nil, waters, webfishing.FindWater)
		return plan.Conditions{Waters: named, Rain: rain.Get(), Ripple: ripple.Get()}, err
	}
}

type bestAnswer struct {
	Goal      string         `json:"goal"`
	Setups    []bestSetup    `json:"setups" doc:"The best first."`
	Current   *HourlyView    `json:"current" doc:"The save's selected bait and lure, with no soda, in the water that suits them best; null without a save or with no bait selected."`
	Lead      question.Maybe `json:"lead_per_hour" doc:"The best setup's money or XP less the current one's."`
	Purchases []bestPurchase `json:"purchases" doc:"The baits and lures not owned that would each, alone, beat the best setup; the largest gain first."`
	question.Noted

	upgradeFlags map[string]string
	topAsked     bool
}

type bestSetup struct {
	HourlyView
	Ties []SetupView `json:"ties" doc:"Other setups that do just as well for the goal."`
}

type bestPurchase struct {
	ID          string    `json:"id"`
	Name        string    `json:"name"`
	Cost        int       `json:"cost" doc:"With the camp tiers that it needs."`
	CampCost    int       `json:"camp_cost" doc:"The part of the cost that is for camp tiers."`
	GainPerHour float64   `json:"gain_per_hour" doc:"In money or XP, by the goal."`
	Setup       SetupView `json:"setup" doc:"The best setup with it."`
}

type bestSearch struct {
	form       *question.Form
	calc       *webfishing.Calculator
	player     webfishing.Player
	goal       plan.Goal
	conditions plan.Conditions
}

func (s bestSearch) answer(ctx context.Context, top *question.Field[int], saved *save.Save) (*bestAnswer, error) {
	ranking, err := plan.Best(ctx, s.calc, s.player, s.goal, s.conditions)
	if err != nil {
		return nil, err
	}
	game, best := s.calc.Game(), s.goal.Of(ranking[0].Rate)
	a := &bestAnswer{Goal: string(s.goal), Lead: question.Unknown(), Purchases: []bestPurchase{}, upgradeFlags: s.flags(), topAsked: top.Given()}
	for i, ranked := range ranking[:min(top.Get(), len(ranking))] {
		setup := bestSetup{viewHourly(game, ranked.Setup, ranked.Rate), []SetupView{}}
		for _, tie := range ranked.Ties {
			setup.Ties = append(setup.Ties, viewSetup(game, tie))
		}
		a.Setups = append(a.Setups, setup)
		noteHourly(noteIf(s.form, i == 0), s.calc, ranked.Setup)
	}
	if current, ok := s.current(ctx, saved); ok {
		a.Current = new(viewHourly(game, current.Setup, current.Rate))
		a.Lead = question.Maybe(best - s.goal.Of(current.Rate))
	}
	const roundsToNothing = 0.5
	gains, err := plan.BetterGear(ctx, s.calc, s.player, s.goal, s.conditions, best+roundsToNothing)
	for _, g := range gains {
		gear := g.Steps[len(g.Steps)-1]
		a.Purchases = append(a.Purchases, bestPurchase{gear.ID, gear.Name, g.Cost, g.Cost - gear.Cost, s.goal.Of(g.Rate) - best, viewSetup(game, g.Setup)})
	}
	if saved != nil && len(s.player.Buddies) > 0 {
		s.form.Detail("These figures are for your rod alone: {creel wf buddies} has what your buddies add.")
	}
	notePace(s.form, game, s.player)
	return a, err
}

// flags returns the search as the inputs of a link.
func (s bestSearch) flags() map[string]string {
	flags := playerFlags(s.player)
	if s.goal != plan.Money {
		flags["goal"] = string(s.goal)
	}
	for _, water := range s.conditions.Waters {
		flags["water"] = strings.TrimPrefix(flags["water"]+","+string(water), ",")
	}
	for name, on := range map[string]bool{"rain": s.conditions.Rain, "ripple": s.conditions.Ripple} {
		if on {
			flags[name] = "true"
		}
	}
	return flags
}

// current rates what a save has selected. A save records neither water nor soda.
func (s bestSearch) current(ctx context.Context, saved *save.Save) (plan.Ranked, bool) {
	if saved == nil {
		return plan.Ranked{}, false
	}
	if saved.Selected.Bait == "" {
		s.form.Note("The save has no bait selected, so there is no present setup to compare with.")
		return plan.Ranked{}, false
	}
	selected := s.conditions
	selected.Bait, selected.Lure, selected.Soda = &saved.Selected.Bait, new(cmp.Or(saved.Selected.Lure, webfishing.BareHook)), new("")
	ranking, err := plan.Best(ctx, s.calc, s.player, s.goal, selected)
	if err != nil {
		return plan.Ranked{}, false
	}
	s.form.Detail("A save does not record the water or a soda: its bait and lure are rated in their best water, without one.")
	return ranking[0], true
}
