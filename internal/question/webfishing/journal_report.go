package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func (a *journalAnswer) Report() *report.Report {
	r := report.New("Journal plan", "%s", a.lead())
	if a.Reachable > 0 {
		a.reportHours(r.Section(""))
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
	if a.Reachable == 0 {
		return message.New("%s None is within reach of what you own.", open)
	}
	reach := "them all"
	if a.Reachable < a.Open {
		reach = report.Int(a.Reachable).Text + " of them"
	} else if a.Open == 1 {
		reach = "it"
	}
	return message.Sentences(open, message.New("With what you own, you have an even chance to fill %s within %s, and 90%% within %s.",
		reach, report.Hours(float64(a.Hours50)), report.Hours(float64(a.Hours90))), a.theRest(), a.shopFirst())
}

// theRest accounts for the open slots that the plan leaves out.
func (a *journalAnswer) theRest() message.Message {
	locked, hopeless := a.Open-a.Reachable, 0
	if i := slices.IndexFunc(a.Purchases, func(l journalLock) bool { return l.Purchase == nil }); i >= 0 {
		hopeless = len(a.Purchases[i].Slots)
	}
	switch {
	case locked == 0:
		return message.Message{}
	case hopeless == 0:
		return message.New("A purchase is needed for the other %s.", report.Int(locked))
	case hopeless == locked:
		return message.New("Nothing on sale opens the other %s.", report.Int(locked))
	}
	return message.New("A purchase is needed for %s more, and nothing on sale opens the other %s.", report.Int(locked-hopeless), report.Int(hopeless))
}

// shopFirst keeps a player from following a plan for hundreds of hours on gear
// that a few hours' takings would replace.
func (a *journalAnswer) shopFirst() message.Message {
	const longWait = 8 // hours: about what a new player takes to earn the top setup
	slowest := a.Slowest[0]
	if slowest.FasterWith == nil || slowest.MeanHours < longWait {
		return message.Message{}
	}
	return message.New("Shop first: %s (%s) would at least halve the hunt for the slowest slot, %s.",
		slowest.FasterWith.phrase(), report.Money(float64(slowest.FasterWith.Cost)), slowest.Name)
}

func (a *journalAnswer) reportHours(s *report.Section) {
	for _, c := range a.Chances {
		s.Figure("%s%% chance by", report.Hours(float64(c.Hours)), report.Short(100*c.Chance))
	}
	s.Figure("Mean", report.Hours(float64(a.MeanHours)))
	if a.NetMoney < 0 {
		s.Figure("Money spent", dollars(-a.NetMoney))
	} else {
		s.Figure("Money made", dollars(a.NetMoney))
	}
	s.Chart = waits.ChanceCurve(a.plan.Hours)
}

func (a *journalAnswer) reportStages(r *report.Report) {
	s := r.Table("Stages", "#", "Where", "Bait", "Lure", "Fishing", "Until")
	s.Main = true
	for _, stage := range a.Stages {
		s.Row(report.Text(stage.Label), stage.cells()[0], report.Text(stage.baitName), report.Text(stage.lureName),
			report.Hours(stage.MeanHours), report.Words("%s", stage.goal()))
	}
	var advice []message.Message
	for _, list := range []struct {
		when          string
		do, otherwise message.Text
	}{
		{string(plan.Usually), "Fish %s, skipping any whose slots are already filled.", "Only events are left to fish."},
		{string(plan.InRain), "Whenever it rains on you, switch to %s until it stops.", "Ignore rain."},
		{string(plan.AtMeteor), "When a meteor falls, cast into it once with %s.", "Ignore meteors."},
		{string(plan.InVoid), "When a portal opens, go in and stay for %s.", "Ignore portals."},
		{awaitingRain, "Once only rain fish are left, make your own rain with %s.", ""},
	} {
		switch labels := a.labels(list.when); {
		case len(labels) == 1:
			advice = append(advice, message.New(list.do, "stage "+labels[0]))
		case len(labels) == 2:
			advice = append(advice, message.New(list.do, "stages "+labels[0]+" and "+labels[1]+" in turn"))
		case len(labels) > 2:
			advice = append(advice, message.New(list.do, "stages "+labels[0]+" to "+labels[len(labels)-1]+" in turn"))
		case list.otherwise != "":
			advice = append(advice, message.New(list.otherwise))
		}
	}
	if a.WaitingHours > 0.01*a.MeanHours {
		advice = append(advice, message.New("The other %s of the mean go on waiting for an event with no stage to follow: fish as you like then.", report.Hours(float64(a.WaitingHours))))
	}
	s.Say("%s", message.Sentences(advice...))

	if slices.ContainsFunc(a.Stages, func(s journalStage) bool { return len(s.Until) > 1 }) {
		checklist := r.Table("What each stage waits for", "#", "Slots").
			Say("A stage ends when all of its slots are filled. The table above names the slowest, and counts the rest after a +.")
		for i, stage := range a.Stages {
			if len(stage.Until) > 0 {
				checklist.Row(report.Text(stage.Label), report.Text(a.listSlots(stage.Until, a.slotsAfter(i))))
			}
		}
	}
}

func (s journalStage) goal() message.Message {
	switch len(s.Until) {
	case 0:
		return message.New("it rains")
	case 1:
		return message.Name(s.Until[0].Name)
	}
	return message.New("%s +%d", s.Until[0].Name, len(s.Until)-1)
}

// slotsAfter returns the slots that may still be open when a stage is done.
func (a *journalAnswer) slotsAfter(stage int) []journalSlot {
	var slots []journalSlot
	for _, later := range a.Stages[stage+1:] {
		slots = append(slots, later.Until...)
	}
	for _, lock := range a.Purchases {
		slots = append(slots, lock.Slots...)
	}
	return slots
}

func (a *journalAnswer) reportSlowest(r *report.Report) {
	s := r.Table("Where the time goes", "Slot", "Stage", "Bites for one", "Holds you up").
		Say("A slot holds you up for the stages in which it is the last to be filled. These are means, and not the time of a hunt for that slot alone.")
	shortcuts := slices.ContainsFunc(a.Slowest, func(w journalWait) bool { return w.FasterWith != nil })
	if shortcuts {
		s.Headed("Twice as fast with")
	}
	for _, w := range a.Slowest {
		shortcut := report.Missing("")
		if w.FasterWith != nil {
			shortcut = report.Words("%s, %s", w.FasterWith.phrase(), report.Money(float64(w.FasterWith.Cost)))
		}
		s.Row([]report.Cell{report.Text(w.Name), report.Text(w.Stage), report.Number(1/w.Probability, 0), report.Hours(w.MeanHours), shortcut}[:len(s.Columns)]...)
	}
}

func (a *journalAnswer) reportPurchases(r *report.Report) {
	if len(a.Purchases) == 0 {
		return
	}
	s := r.Table("Slots that need a purchase", "Cheapest purchase", "Price", "Slots", "Which")
	for i, lock := range a.Purchases {
		price := report.Missing("none")
		if lock.Purchase != nil {
			price = report.Money(float64(lock.Purchase.Cost))
		}
		s.Row(report.Text(lock.Purchase.phrase()), price, report.Int(len(lock.Slots)), report.Text(a.sumUpLock(i)))
	}
}

func (a *journalAnswer) grid() report.Grid {
	const open, caught, locked, outside = 0, 1, 2, 3
	grid := report.Grid{States: []string{"In the plan", "Caught", "Needs a purchase", "Not asked for"}}
	grades := a.game.Grades()
	for _, grade := range grades {
		grid.Columns = append(grid.Columns, grade.Name)
	}
	planned, beyond := webfishing.Journal{}, webfishing.Journal{}
	for _, stage := range a.Stages {
		for _, until := range stage.Until {
			planned[until.Species] |= until.slot.Qualities
		}
	}
	for _, l := range a.plan.Locked {
		beyond[l.Species] |= l.Qualities
	}
	for _, species := range a.pages() {
		row := report.GridRow{Group: poolName(string(species.Table)), Label: species.Name}
		for q := range webfishing.Quality(len(grades)) {
			state := outside
			switch {
			case a.player.Journal[species.ID].Has(q):
				state = caught
			case planned[species.ID].Has(q):
				state = open
			case beyond[species.ID].Has(q):
				state = locked
			}
			row.States = append(row.States, state)
		}
		grid.Rows = append(grid.Rows, row)
	}
	if a.part == (plan.Part{}) {
		grid.States = grid.States[:outside]
	}
	return grid
}

// pages returns the journal's species, with those of one table together.
func (a *journalAnswer) pages() []webfishing.Species {
	all := slices.DeleteFunc(a.game.AllSpecies(), func(s webfishing.Species) bool { return !s.InJournal() })
	first := map[webfishing.Table]int{}
	for i, s := range slices.Backward(all) {
		first[s.Table] = i
	}
	slices.SortStableFunc(all, func(x, y webfishing.Species) int { return first[x.Table] - first[y.Table] })
	return all
}
