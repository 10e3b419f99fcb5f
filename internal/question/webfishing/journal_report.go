package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
	"github.com/creel-calc/creel/webfishing/save"
)

func (a *journalAnswer) Report() *report.Report {
	r := report.New("Journal plan", "%s", a.lead())
	if a.Reachable > 0 {
		a.reportHours(r.Section(""))
		a.reportNow(r)
		a.reportStages(r)
		a.reportSlowest(r)
	}
	a.reportPurchases(r)
	r.Section("").Chart = a.grid()
	return r
}

func (a *journalAnswer) lead() message.Message {
	if a.Open == 0 {
		return message.New("Nothing is left to catch: %d of %d filled.", a.Total, a.Total)
	}
	open := message.New("Open: %s of %s.", report.Int(a.Open), report.Count(a.Total, "%s slot", "%s slots"))
	hours := withBuddies(report.Hours(float64(a.Hours50)), a.Buddies)
	reach := message.New("Your gear can fill %s, with an even chance within %s.", report.Int(a.Reachable), hours)
	switch a.Reachable {
	case 0:
		reach = message.New("None is within reach of what you own.")
	case a.Open:
		reach = message.New(message.Plural(a.Open, "Your gear has an even chance to fill it within %s.",
			"Your gear has an even chance to fill them all within %s."), hours)
	}
	var shop message.Message
	switch {
	case len(a.Slowest) > 0 && a.Slowest[0].FasterWith != nil && a.Slowest[0].MeanHours/2 > earningHours:
		shop = message.New("Shop first, which is far quicker: see {creel wf plan}.")
	case slices.ContainsFunc(a.Purchases, func(l journalLock) bool { return l.Purchase != nil }):
		shop = message.New("For what to buy, see {creel wf plan}.")
	}
	return message.Sentences(open, reach, shop)
}

func (a *journalAnswer) reportHours(s *report.Section) {
	for _, c := range a.Chances {
		s.Figure("%s%% chance by", report.Hours(float64(c.Hours)), report.Short(100*c.Chance))
	}
	s.Figure("On average", report.Hours(float64(a.MeanHours)))
	if a.NetMoney < 0 {
		s.Figure("Money spent", withBuddies(dollars(-a.NetMoney), a.Buddies))
	} else {
		s.Figure("Money made", withBuddies(dollars(a.NetMoney), a.Buddies))
	}
	s.Chart = waits.ChanceCurve(a.plan.Hours)
}

// reportNow gives the first stage for each kind of time.
func (a *journalAnswer) reportNow(r *report.Report) {
	s := r.Table("What to fish with now", "When", "Where", "Bait", "Lure", "Until you have")
	for i, stage := range a.Stages {
		if i == 0 || stage.When != a.Stages[i-1].When {
			s.Row(append(stage.setupCells(), stage.goal())...)
		}
	}
	if a.WaitingHours > 0.01*a.MeanHours {
		s.Say("About %s go on waiting for rain, a meteor or a portal: fish as you like then.", report.Hours(float64(a.WaitingHours)))
	}
}

func (a *journalAnswer) reportStages(r *report.Report) {
	s := r.Table("Every stage", "#", "When", "Where", "Bait", "Lure", "Fishing", "Until you have").
		Say("For each kind of time, follow the first stage that has an open slot. A meteor gives one cast. At a portal, go in and stay.")
	checklist := r.Table("What each stage waits for", "#", "Slots")
	s.Main, s.Detail, checklist.Detail = true, true, true
	for i, stage := range a.Stages {
		s.Row(slices.Concat([]report.Cell{report.Int(i + 1)}, stage.setupCells(), []report.Cell{report.Hours(stage.MeanHours), stage.goal()})...)
		if len(stage.Until) > 0 {
			checklist.Row(report.Int(i+1), report.Words("%s", everySlot(a.game, stage.Until)))
		}
	}
}

// setupCells fills the columns When, Where, Bait and Lure.
func (s journalStage) setupCells() []report.Cell {
	when := map[string]message.Text{
		string(plan.Usually): "Usually", string(plan.InRain): "In rain", string(plan.AtMeteor): "At a meteor",
		string(plan.InVoid): "At a portal", awaitingRain: "Awaiting rain",
	}[s.When]
	return []report.Cell{report.Words(when), report.Text(waterName(webfishing.Water(s.Water))), report.Text(s.baitName), report.Text(s.lureName)}
}

func (s journalStage) goal() report.Cell {
	if len(s.Until) == 0 {
		return report.Words("the last rain fish")
	}
	return report.Words("%s", message.Few(s.Until, 1))
}

func (a *journalAnswer) reportSlowest(r *report.Report) {
	s := r.Table("The slowest slots", "Slot", "Chance a bite", "Adds to your time")
	s.Brief = 3
	if slices.ContainsFunc(a.Slowest, func(w journalWait) bool { return w.FasterWith != nil }) {
		s.Headed("Twice as fast with")
	}
	for _, w := range a.Slowest {
		shortcut, chance := report.Missing(""), report.Percent(w.Probability)
		if w.FasterWith != nil {
			shortcut = report.Words("%s, %s", w.FasterWith.phrase(), report.Money(float64(w.FasterWith.Cost)))
		}
		if w.Probability < 0.1 {
			chance = chance.Shown("1 in %s", report.Number(1/w.Probability, 0))
		}
		s.Row([]report.Cell{report.Text(w.Name), chance, report.Hours(w.MeanHours), shortcut}[:len(s.Columns)]...)
	}
}

func (a *journalAnswer) reportPurchases(r *report.Report) {
	if len(a.Purchases) == 0 {
		return
	}
	s := r.Table("Slots that need a purchase", "Cheapest purchase", "Price", "Slots", "Which")
	s.Brief = 3
	for _, lock := range a.Purchases {
		price := report.Missing("none")
		if lock.Purchase != nil {
			price = report.Money(float64(lock.Purchase.Cost))
		}
		s.Row(report.Text(lock.Purchase.phrase()), price, report.Int(len(lock.Slots)), report.Words("%s", message.Few(lock.Slots, 1)))
	}
}

// grid tells apart the open slots that the plan fills from the rest.
func (a *journalAnswer) grid() report.Grid {
	const open, locked, outside = 0, 2, 3
	entries := viewSavedJournal(a.game, &save.Save{Player: a.player}).Entries
	grid := journalGrid(a.game, entries)
	grid.States = []string{"In the plan", "Caught", "Needs a purchase", "Not asked for"}
	if a.part == (plan.Part{}) {
		grid.States = grid.States[:outside]
	}
	planned, beyond := webfishing.Journal{}, webfishing.Journal{}
	for _, stage := range a.Stages {
		for _, until := range stage.Until {
			planned[until.Species] |= until.qualities
		}
	}
	for _, l := range a.plan.Locked {
		beyond[l.Species] |= l.Qualities
	}
	for i, entry := range entries {
		for q, state := range grid.Rows[i].States {
			switch quality := webfishing.Quality(q); {
			case state != open || planned[entry.ID].Has(quality):
			case beyond[entry.ID].Has(quality):
				grid.Rows[i].States[q] = locked
			default:
				grid.Rows[i].States[q] = outside
			}
		}
	}
	return grid
}
