package webfishing

import (
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/purchases"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/shopping"
	"github.com/creel-calc/creel/webfishing"
)

// purchasesOnTheRoad answers for one of the plan's goals, with what its road buys.
func purchasesOnTheRoad(ctx context.Context, game *webfishing.Game, r wfplan.Request) (*upgradeAnswer, error) {
	road, err := wfplan.New(ctx, game, r)
	if err != nil {
		return nil, err
	}
	p, hours := r.Save.Player, hour.New(game.Calculator(), r.Habits)
	shop := offers.For(game, p)
	earning := func(s webfishing.Setup) shopping.Yield[webfishing.Setup] {
		h, _ := hours.Hour(p, hour.Routine{Usual: s}) // the plan has rated it
		return shopping.Yield[webfishing.Setup]{Setup: s, PerHour: h.Money}
	}
	advice := shopping.Advice[webfishing.Setup]{CheapestFirstHours: math.NaN(), BestPaybackFirstHours: math.NaN()}
	setup, saving := webfishing.Setup{Bait: p.Baits[0]}, 0.0
	if len(road.Steps) > 0 && len(road.Steps[0].Buy) == 0 {
		setup = road.Steps[0].Setup
	}
	advice.Now = earning(setup)
	for _, step := range road.Steps {
		for _, buy := range step.Buy {
			offer := shopping.Offer{ID: buy.ID, Name: buy.Name, Level: buy.Level, Cost: float64(buy.Cost)}
			advice.Order = append(advice.Order, shopping.Step[webfishing.Setup]{Earn: earning(setup), Hours: saving, Buy: offer})
			p, advice.Hours, saving = shop.Buy(p, shop.Find(buy.ID, buy.Level)...), advice.Hours+saving, 0
		}
		if saving += step.Hours; step.Setup.Bait != "" {
			setup = step.Setup
		}
	}
	advice.Top = earning(setup)
	buddies := slices.ContainsFunc(road.Steps, func(step wfplan.Step) bool { return len(step.Buddies) > 0 })
	view := func(setup webfishing.Setup) outfit { return outfit{viewSetup(game, setup), buddies} }
	return &upgradeAnswer{
		Shopping: purchases.NewShopping(advice, string(r.Goal), float64(road.Cash), view), GoalHours: question.Maybe(road.Hours.Mean()), onTheRoad: true,
	}, nil
}

func (a *upgradeAnswer) reportRoad() *report.Report {
	goalHours := withBuddies(report.Hours(float64(a.GoalHours)), a.Top.Setup.buddies)
	var r *report.Report
	switch {
	case a.GoalHours == 0 && len(a.Order) == 0:
		return report.New("What to buy next", "Nothing is left to do for this goal.")
	case len(a.Order) == 0:
		r = report.New("What to buy next", "No purchase shortens the way to this goal, which on average takes %s.", goalHours)
	case a.Order[0].Hours == 0:
		r = report.New("What to buy next", "Buy %s (%s) now.", a.Order[0].Name, report.Money(a.Order[0].Price))
	default:
		r = report.New("What to buy next", "Buy %s (%s) after %s of fishing.", a.Order[0].Name, report.Money(a.Order[0].Price), report.Hours(a.Order[0].Hours))
	}
	s := r.Section("")
	s.Links = []report.Link{{Text: message.New("What to fish with on the way"), Path: "webfishing/plan", Flags: map[string]string{"goal": a.Goal}}}
	if len(a.Order) > 0 {
		r.Add("The quickest way to the goal takes %s and, on average, %s.", report.Count(len(a.Order), "%s purchase", "%s purchases"), goalHours)
		s.Titled("The order to buy in").Headed("When", "Buy", "Price").Brief = 20
	}
	for _, step := range a.Order {
		s.Row(purchases.When(step.AtHours), report.Text(step.Name), report.Money(step.Price))
	}
	return r
}

func planGoalChoices() []question.Choice {
	names := map[wfplan.Goal]string{
		wfplan.All: "Every achievement", wfplan.Journal: "The whole journal", wfplan.Rank: "The top rank", wfplan.Quests: "The quests", wfplan.Gear: "All the gear",
	}
	return lists.Map(wfplan.Goals(), func(g wfplan.Goal) question.Choice { return question.Choice{ID: string(g), Name: names[g]} })
}
