package fish

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/purchases"
	"github.com/creel-calc/creel/internal/report"
)

func (a *enchantAnswer) Report() *report.Report {
	r := report.New("Keep or roll", "%s", message.Sentences(a.lead(), playWarning(a.player.Play)))
	if a.Want != nil {
		a.addWant(r)
	}
	if a.Advice == "roll" {
		a.addRule(r)
	}
	a.addHold(r)
	a.addShop(r)
	a.addRolls(r)
	s := r.Table("Each enchant on this build", "Enchant", "Rarity", "Money an hour", "XP an hour", "Change", "Spot")
	for i, e := range a.Enchants {
		worth, name := a.enchanting.Worths[i], report.Text(e.Name)
		if e.ID == a.Enchant {
			name = report.Words("%s (yours)", e.Name)
		}
		s.Row(name, report.Text(title(e.Rarity)), purchases.WholeMoney(e.MoneyPerHour), report.Number(e.XPPerHour, 0),
			a.show(worth.PerHour-a.PerHour).Signed(), report.Text(worth.Setup.Spot.Name))
	}
	s.Main, s.Brief, s.Detail = true, 5, a.Want != nil || a.Advice == "roll"
	return r
}

func (a *enchantAnswer) show(perHour float64) report.Cell {
	return purchases.GoalPerHour(a.Goal, perHour)
}

func (a *enchantAnswer) shouldHold() bool {
	return a.NextRod != nil && !math.IsInf(float64(a.NextRod.HoldAfterHours), 1)
}

func (a *enchantAnswer) lead() message.Message {
	now, mine, best := a.show(a.PerHour), a.build.Enchant.Name, a.enchanting.Worths[0]
	switch {
	case a.Want != nil && a.Want.ID == a.Enchant:
		return message.New("Your %s has %s already, and brings %s an hour.", a.build.Rod.Name, mine, now)
	case a.Want != nil:
		return message.New("%s takes %s caught relics on average, or %s of fishing. It would bring %s an hour, against %s now.",
			a.Want.Name, report.Number(float64(a.Want.CaughtRelics), 0), report.Hours(float64(a.Want.MeanHours)), a.show(a.Want.PerHour), now)
	case a.Advice == "roll":
		return a.rollOrHoldLead()
	case best.PerHour <= a.PerHour:
		return message.New("Keep %s: no enchant beats its %s an hour on this build.", mine, now)
	case a.enchanting.Rule != nil && a.Enchant == fish.None:
		return message.New("Do not roll yet: your relics would leave %s an hour on average, against %s now.", a.show(float64(a.RollValue)), now)
	case a.enchanting.Rule != nil:
		return message.New("Keep %s, at %s an hour: rolling your relics would leave only %s on average.", mine, now, a.show(float64(a.RollValue)))
	}
	return message.New("This build brings %s an hour, and would bring %s with %s. Give your {--relics} to learn whether to roll.",
		now, a.show(best.PerHour), best.Setup.Build.Enchant.Name)
}

func (a *enchantAnswer) rollLead() message.Message {
	first, now, after := a.enchanting.Rule.Stages[0], a.show(a.PerHour), a.show(float64(a.RollValue))
	switch len(first.Keep) {
	case 0:
		return message.New("Roll your %s: on average it lifts %s an hour to %s.", first.Relic.Name, now, after)
	case 1:
		return message.New("Roll until you get %s: on average that lifts %s an hour to %s.", first.Keep[0].Name, now, after)
	}
	return message.New("Roll until you get %s or better: on average that lifts %s an hour to %s.", first.Keep[len(first.Keep)-1].Name, now, after)
}

// rollOrHoldLead starts with the next rod if the relics clearly do more on that.
func (a *enchantAnswer) rollOrHoldLead() message.Message {
	const fewHours = 5 // any player fishes that long with their last rod
	next := a.NextRod
	if next == nil {
		return a.rollLead()
	}
	rod, away := next.build.Rod, report.Hours(next.Hours)
	here := message.New("On the %s, rolling lifts %s an hour to %s on average.", a.build.Rod.Name, a.show(a.PerHour), a.show(float64(a.RollValue)))
	switch {
	case !a.shouldHold() && a.player.Kit.Has(rod.ID) && next.PerHour > float64(a.RollValue):
		return message.Sentences(a.rollLead(), message.New("But you own a better rod, the %s.", rod.Name))
	case !a.shouldHold():
		return a.rollLead()
	case next.Hours == 0:
		return message.Sentences(message.New("Roll your relics on the %s instead.", rod.Name), here)
	case next.HoldAfterHours <= fewHours:
		return message.Sentences(message.New("Hold your relics for the %s, %s away.", rod.Name, away), here)
	}
	return message.Sentences(a.rollLead(), message.New("Or hold your relics for the %s, %s away.", rod.Name, away))
}

func (a *enchantAnswer) addRule(r *report.Report) {
	stages := a.enchanting.Rule.Stages
	s := r.Section("When to stop on the %s", a.build.Rod.Name).Say("You end better off %s of the time, and worse off %s.",
		report.Percent(float64(a.ChanceBetter)), report.Percent(float64(a.ChanceWorse)))
	if len(stages) == 1 {
		return
	}
	s.Figure("Start with", report.Text(stages[0].Relic.Name)).Figure("Stop at", report.Words("%s", message.Or(lists.Map(stages[0].Keep, enchantName))))
	s = r.Table("", "From roll", "Use", "Also stop at")
	s.Brief = 8
	roll, before := 1, slices.Clone(stages[0].Keep)
	for i, stage := range stages[1:] {
		also := message.New("whatever comes")
		if stage.Keep != nil {
			fresh := lists.Filter(stage.Keep, func(e fish.Enchant) bool { return !slices.Contains(before, e) })
			also = message.List(lists.Map(fresh, enchantName))
		}
		roll, before = roll+stages[i].Rolls, append(before, stage.Keep...)
		s.Row(report.Int(roll), report.Text(stage.Relic.Name), report.Words("%s", also))
	}
}

func (a *enchantAnswer) addHold(r *report.Report) {
	next := a.NextRod
	switch {
	case !a.shouldHold():
	case next.Hours == 0 || next.HoldAfterHours == 0:
		r.Section("").Say("An enchant stays on its rod. With %s, your relics would lift %s an hour to %s.",
			message.And(partNames(next.build)), a.show(next.PerHour), a.show(float64(next.RollValue)))
	default:
		r.Section("").Say("An enchant stays on its rod. With %s, your relics would lift %s an hour to %s: hold them if you will fish with that for over %s.",
			message.And(partNames(next.build)), a.show(next.PerHour), a.show(float64(next.RollValue)), report.Hours(float64(next.HoldAfterHours)))
	}
}

func (a *enchantAnswer) addRolls(r *report.Report) {
	s := r.Table("One roll", "Relic", "Better", "Worse", "Then an hour, on average")
	for _, roll := range a.Relics {
		s.Row(report.Text(roll.Name), report.Percent(roll.ChanceBetter), report.Percent(roll.ChanceWorse), a.show(roll.MeanAfter))
	}
}

func (a *enchantAnswer) addShop(r *report.Report) {
	if len(a.Shop) == 0 {
		return
	}
	relics := func(deal relicDeal) message.Message {
		return relicsPhrase(a.game, deal.Relics)
	}
	best := slices.MinFunc(a.Shop, func(a, b relicDeal) int { return cmp.Compare(a.PaybackHours, b.PaybackHours) })
	payback := report.Hours(float64(best.PaybackHours))
	switch s := r.Section(""); {
	case best.GainPerHour == 0:
		s.Say("The shop's relics would not pay back on this build.")
	case a.NextRod != nil && a.player.Kit.Has(a.NextRod.build.Rod.ID):
		s.Say("Buy no relics for this rod, as you own a better one: ask again with {--rod %s}.", a.NextRod.build.Rod.ID)
	case a.NextRod != nil && a.NextRod.Hours < float64(best.PaybackHours):
		s.Say("The shop's best buy, %s for %s, takes %s to pay back. The %s comes sooner, so wait for it.", relics(best), report.Money(best.Cost), payback, a.NextRod.build.Rod.Name)
	default:
		s.Say("The shop's best buy is %s for %s, which pays back in %s on average.", relics(best), report.Money(best.Cost), payback)
	}
	s := r.Table("Relics from the shop", "Buy", "Cost", "Gain an hour", "Payback")
	for _, deal := range a.Shop {
		s.Row(report.Words("%s", relics(deal)), report.Money(deal.Cost), a.show(deal.GainPerHour).Signed(), report.Hours(float64(deal.PaybackHours)))
	}
	s.Detail = true
}

func (a *enchantAnswer) addWant(r *report.Report) {
	w := a.Want
	s := r.Section("To get %s", w.Name).Headed("Relic", "Chance a roll", "Relics, on average")
	s.Say("With caught relics alone, allow %s for a 50%% chance, and %s for 90%%. A day's stock from the shop (%s) has a chance of %s.",
		report.Hours(float64(w.Hours50)), report.Hours(float64(w.Hours90)), report.Money(w.ShopCost), report.Chance(w.ChanceFromShop))
	if a.enchanting.Rule != nil {
		s.Say("The relics in hand have a chance of %s.", report.Chance(w.ChanceInHand))
	}
	for kind, roll := range w.Relics {
		s.Row(report.Text(a.Relics[kind].Name), report.Percent(roll.Chance), report.Short(float64(roll.MeanRelics)))
	}
}
