package fish

import (
	"slices"

	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/purchases"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
)

func (a *planAnswer) Report() *report.Report {
	lead, below := leadFor(len(a.Now.Buy), a.nowLead(), message.Sentences(a.goalLead(), a.player.shopWarning(a.purchases(), len(a.Now.Buy))))
	if a.Done {
		lead = message.Sentences(a.goalLead(), a.nowLead())
	}
	r := report.New("Your plan", "%s", message.Sentences(lead, playWarning(a.player.Play)))
	r.Section("").Say("%s", message.Sentences(below, a.gearNow(), a.sitting()))
	if a.MeanHours > 0 {
		a.addRoad(r)
	}
	a.addAfterwards(r)
	if a.MeanHours > 0 {
		addSteps(r, "Each step", a.Steps).Detail = true
	}
	if a.road.Hours != nil {
		s := r.Section("How long it takes").Figure("50%% chance", report.Hours(float64(a.Hours50))).Figure("90%% chance", report.Hours(float64(a.Hours90)))
		s.Chart, s.Detail = waits.ChanceCurve(a.road.Hours), true
	}
	return r
}

func (a *planAnswer) nowLead() message.Message {
	spot := a.Now.setup.Spot.Name
	switch {
	case a.Done:
		return message.New("Fish at %s with %s.", spot, a.Now.phrase())
	case len(a.Now.Buy) == 0:
		return message.New("Fish at %s.", spot)
	}
	return message.New("Get %s, then fish at %s.", shoppingList(a.Steps[0].Buy), spot)
}

func (a *planAnswer) goalLead() message.Message {
	hours, richest := report.Hours(float64(a.MeanHours)), purchases.WholeMoney(a.road.Last().Money)
	switch {
	case a.Goal == fishplan.Level && a.Done:
		return message.New("You have reached level %d already.", *a.ToLevel)
	case a.Goal == fishplan.Level:
		return message.New("Level %d is about %s away.", *a.ToLevel, hours)
	case a.Goal == fishplan.Indexes && a.Done:
		return message.New("Every index is finished.")
	case a.Goal == fishplan.Indexes:
		return message.New("Finishing every index takes about %s.", hours)
	case a.Done:
		return message.New("You have the richest build that coins buy, at %s an hour.", richest)
	case a.MeanHours == 0:
		return message.New("That is the richest build that coins buy: %s an hour.", richest)
	}
	return message.New("The richest build, %s an hour, is about %s away.", richest, hours)
}

// gearNow names the build to fish with, unless the lead has.
func (a *planAnswer) gearNow() message.Message {
	if a.Done {
		return message.Message{}
	}
	return message.New("Use %s.", a.Now.phrase())
}

func (a *planAnswer) sitting() message.Message {
	at := a.Sitting
	hours, money := report.Hours(at.Hours), purchases.WholeMoney(at.Money)
	if a.MeanHours > 0 && at.Hours >= float64(a.MeanHours) {
		return message.New("The next %s should finish the road, and leave you at level %d with %s.", hours, at.Level, money)
	}
	if bought := a.purchases()[:len(at.Buy)]; len(bought) > len(a.Now.Buy) {
		return message.New("The next %s should get you as far as %s, at level %d with %s.", hours, bought[len(bought)-1].name(), at.Level, money)
	}
	return message.New("The next %s should leave you at level %d with %s.", hours, at.Level, money)
}

// addRoad lists what is bought and finished on the way, and when.
func (a *planAnswer) addRoad(r *report.Report) {
	s := r.Table("The road", "When", "Get", "Price", "Where", "Then fish at")
	hours, spot := 0.0, a.Now.Spot
	row := func(what message.Message, price report.Cell, where message.Message) {
		s.Row(purchases.When(hours), report.Words("%s", what), price, report.Words("%s", where), report.Text(""))
	}
	for _, step := range a.Steps {
		for _, p := range step.Buy {
			row(p.name(), report.Money(p.Cost), p.Where)
		}
		// A move between two steps of one index is left to the table of steps.
		if last := len(s.Rows) - 1; last >= 0 && step.Spot != spot && s.Rows[last][0].Value == hours {
			s.Rows[last][4], spot = report.Text(step.setup.Spot.Name), step.Spot
		}
		if hours += step.Hours; step.step.Finishes > 0 {
			row(message.New("Finished index"), report.Missing(""), message.Name(step.step.Index.Name))
		}
		if keep := step.step.RollUntil; len(keep) > 0 {
			s.Say("On the way to level %d, roll every relic on the %s until you get %s.", *step.Level, step.build.Rod.Name, message.Or(lists.Map(keep, enchantName)))
		}
	}
	if a.Goal == fishplan.Level {
		row(message.New("Level %d", *a.ToLevel), report.Missing(""), message.Message{})
	}
	if !slices.ContainsFunc(s.Rows, func(row []report.Cell) bool { return row[4].Text != "" }) {
		s.DropColumn(4)
	}
	s.Main = true
}

// addAfterwards says what relics and a later gift add.
func (a *planAnswer) addAfterwards(r *report.Report) {
	var said []message.Message
	var links []report.Link
	if relics := a.Relics; relics != nil && relics.RollValue > relics.PerHour {
		rod, after := a.road.Richest.Build.Rod, purchases.WholeMoney(relics.RollValue)
		if a.player.Kit.Has(rod.ID) || slices.Contains(a.Now.Buy, rod.ID) {
			said = append(said, message.New("Roll your relics on the %s: by the road's end they lift it to %s an hour on average.", rod.Name, after))
		} else {
			said = append(said, message.New("Hold your relics for the %s, as an enchant stays on its rod: they lift it to %s an hour on average.", rod.Name, after))
		}
		links = []report.Link{{Text: message.New("Keep or roll"), Path: "fish/enchant", Flags: a.player.link()}}
	}
	if gift := a.road.NextGift; gift != nil {
		said = append(said, message.New("Level %d, %s further on, gives the %s: %s an hour.", gift.Gear.AtLevel, report.Hours(gift.Hours), gift.Gear.Name, purchases.WholeMoney(gift.PerHour)))
	}
	if len(said) > 0 {
		s := r.Section("").Say("%s", message.Sentences(said...))
		s.Links, s.Detail = links, a.Goal == fishplan.Indexes && !a.Done
	}
}
