package webfishing

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func (a *bestAnswer) Report() *report.Report {
	best := a.Setups[0]
	r := report.New("Best setup", "For the most %s, use %s: %s and %s XP an hour.",
		a.goalName(), best.phrase(), dollars(best.NetMoneyPerHour), report.Number(best.XPPerHour, 0))
	r.Lead = message.Sentences(r.Lead, best.warning(), a.withoutPortal())

	table := r.Table("", "#", "Water", "Bait", "Lure", "Soda", "$ an hour", "XP an hour", "Landed")
	if !a.topAsked {
		table.Brief = 5
	}
	if a.Current != nil {
		table.Say("%s", a.leadSentence())
	}
	for i, s := range a.Setups {
		table.Row(slices.Concat([]report.Cell{report.Int(i + 1)}, s.cells(),
			[]report.Cell{dollars(s.NetMoneyPerHour), report.Number(s.XPPerHour, 0), report.Percent(s.LandingProbability)})...)
	}
	a.describeTies(r)
	best.describeMoney(r, "Where the best setup's money comes from and goes").Detail = true
	table.Links = []report.Link{{Text: message.New("What bites on the best"), Path: "webfishing/odds", Flags: best.flags()}}

	if len(a.Purchases) > 0 {
		shop := r.Table("Better baits and lures in the shop", "Purchase", "Price", "Camp tiers first", "Gain an hour")
		for _, p := range a.Purchases {
			shop.Row(report.Text(p.Name), report.Money(float64(p.Cost-p.CampCost)), report.Money(float64(p.CampCost)), a.amount(p.GainPerHour).Signed())
		}
		const much = 0.25 // of what the best setup gives
		if shop.Brief = 3; a.Purchases[0].GainPerHour > much*a.score(best.HourlyView) {
			table.Say("Shopping would raise it a lot: see {creel wf plan}.")
		}
		every := r.Section("") // its link holds a whole player code
		every.Detail, every.Links = true, []report.Link{{Text: message.New("Every purchase, rod upgrades too, in order"), Path: "webfishing/upgrade", Flags: a.upgradeFlags}}
	}
	return r
}

func (a *bestAnswer) goalName() string {
	if plan.Goal(a.Goal) == plan.XP {
		return "XP"
	}
	return a.Goal
}

// amount shows money or XP, by the goal.
func (a *bestAnswer) amount(x float64) report.Cell {
	if plan.Goal(a.Goal) == plan.XP {
		return report.Quantity(x, 0, "XP")
	}
	return dollars(x)
}

func (a *bestAnswer) score(v HourlyView) float64 {
	return plan.Goal(a.Goal).Of(webfishing.Rate{NetMoney: v.NetMoneyPerHour, XP: v.XPPerHour})
}

// withoutPortal names the best that is always open, if the very best is not.
func (a *bestAnswer) withoutPortal() message.Message {
	i := slices.IndexFunc(a.Setups, func(s bestSetup) bool { return s.Water != string(webfishing.Void) })
	if i < 1 {
		return message.Message{}
	}
	return message.New("Until a portal opens, use row %d, for %s an hour.", i+1, a.amount(a.score(a.Setups[i].HourlyView)))
}

func (a *bestAnswer) leadSentence() message.Message {
	selected := a.Current.baitName + " and the " + a.Current.lureName
	if a.Setups[0].Soda != nil {
		selected += " with no soda"
	}
	lead, now := float64(a.Lead), a.score(*a.Current)
	switch {
	case math.Abs(lead) < 0.5:
		return message.New("You already have the best selected: %s.", selected)
	case lead < 0:
		return message.New("What the save has selected, %s, makes %s an hour more.", selected, a.amount(-lead))
	case now <= 0:
		return message.New("That is %s an hour more than what you have selected, %s.", a.amount(lead), selected)
	}
	return message.New("That is %s an hour (%s) more than what you have selected, %s.", a.amount(lead), shareOf(lead, now), selected)
}

// describeTies says what the setups folded into each row change in it. Rows
// with the same ties share a line.
func (a *bestAnswer) describeTies(r *report.Report) {
	var distinct []string
	rows := map[string][]string{}
	for i, s := range a.Setups {
		if ties := s.tieChanges(); ties != "" {
			if rows[ties] == nil {
				distinct = append(distinct, ties)
			}
			rows[ties] = append(rows[ties], strconv.Itoa(i+1))
		}
	}
	if len(distinct) == 0 {
		return
	}
	table := r.Table("Ties", "Rows", "Just as good")
	table.Detail = true
	for _, ties := range distinct {
		table.Row(report.Text(strings.Join(rows[ties], ", ")), report.Text(ties))
	}
}

func (s bestSetup) tieChanges() string {
	const mostShown = 3
	var changes []string
	for _, tie := range s.Ties[:min(mostShown, len(s.Ties))] {
		changes = append(changes, tie.changesFrom(s.SetupView))
	}
	if more := len(s.Ties) - mostShown; more > 0 {
		changes = append(changes, report.Count(more, "%s other setup", "%s other setups").String())
	}
	return message.Or(changes).String()
}

// changesFrom reads "the Salty Lure in the lake".
func (v SetupView) changesFrom(other SetupView) string {
	var gear []string
	if v.Bait != other.Bait {
		gear = append(gear, v.baitName)
	}
	if v.Lure != other.Lure {
		gear = append(gear, "the "+v.lureName)
	}
	switch {
	case v.sodaName == other.sodaName:
	case v.Soda == nil:
		gear = append(gear, "no soda")
	default:
		gear = append(gear, v.sodaName)
	}
	changes := strings.Join(gear, " plus ")
	if v.Water == other.Water {
		return changes
	}
	if changes == "" {
		changes = "the same"
	}
	return changes + " " + v.place()
}
