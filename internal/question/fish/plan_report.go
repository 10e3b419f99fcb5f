package fish

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
)

func (a *planAnswer) Report() *report.Report {
	r := report.New("Your plan", "%s", message.Sentences(a.nowLead(), a.goalLead(), a.doubtLead(), poolWarning(a.player.Play)))
	a.addSitting(r)
	a.addRoad(r)
	a.addAfterwards(r)
	if a.road.Hours != nil {
		s := r.Section("How long it takes").Figure("50%% chance", report.Hours(float64(a.Hours50))).Figure("90%% chance", report.Hours(float64(a.Hours90)))
		s.Chart, s.Detail = waits.ChanceCurve(a.road.Hours), true
	}
	return r
}

func (a *planAnswer) nowLead() message.Message {
	fishing := message.New("Fish at %s with %s.", a.Now.setup.Spot.Name, a.Now.phrase())
	if len(a.Now.Buy) == 0 {
		return fishing
	}
	return message.Sentences(message.New("Get %s.", message.And(a.Steps[0].Buy)), fishing)
}

func (a *planAnswer) goalLead() message.Message {
	hours, richest := report.Hours(float64(a.MeanHours)), goalPerHour("money", a.road.Last().Money)
	switch {
	case a.Goal == fishplan.Level && a.Done:
		return message.New("You have reached level %d already.", *a.ToLevel)
	case a.Goal == fishplan.Level:
		return message.New("Level %d is about %s away.", *a.ToLevel, hours)
	case a.Goal == fishplan.Indexes && a.Done:
		return message.New("Every index is finished.")
	case a.Goal == fishplan.Indexes:
		return message.New("Finishing every index takes about %s.", hours)
	case a.MeanHours == 0:
		return message.New("That is the richest build that coins buy: %s an hour.", richest)
	}
	return message.New("The richest build, %s an hour, is about %s away.", richest, hours)
}

// doubtLead warns of a later step that shops where the player may not get in.
func (a *planAnswer) doubtLead() message.Message {
	for _, step := range a.Steps[min(1, len(a.Steps)):] {
		if i := slices.IndexFunc(step.Buy, func(p purchaseView) bool { return p.unknownWayIn != "" }); i >= 0 && a.player.Areas == nil {
			return message.New("That counts on getting into %s.", step.Buy[i].unknownWayIn)
		}
	}
	return message.Message{}
}

func (a *planAnswer) addSitting(r *report.Report) {
	at := a.Sitting
	s := r.Section("").Say("After the next %s you should be at level %d with %s in hand, having caught about %s.",
		report.Hours(at.Hours), at.Level, goalPerHour("money", at.Money), report.Count(int(at.Relics+0.5), "%s relic", "%s relics"))
	var reached message.Message
	switch bought := viewPurchases(a.game, a.road.After(a.game, a.player.Player, at.Hours).Bought); {
	case a.Done:
	case at.Hours >= float64(a.MeanHours):
		reached = message.New("That should be enough for the whole road.")
	case at.Indexes > a.player.Play.Indexes:
		reached = message.New("By then %d of the indexes should be finished.", at.Indexes)
	case len(bought) > len(a.Now.Buy):
		reached = message.New("The road should be done as far as %s.", bought[len(bought)-1].name())
	}
	s.Paragraphs[0] = message.Sentences(s.Paragraphs[0], reached)
}

func (a *planAnswer) addRoad(r *report.Report) {
	if len(a.Steps) == 0 || a.MeanHours == 0 {
		return
	}
	s := r.Table("The road", "Get", "Where", "Switch to", "Fish until", "Time")
	for i, step := range a.Steps {
		var names, places []message.Message
		for _, p := range step.Buy {
			if names = append(names, p.name()); !slices.ContainsFunc(places, func(m message.Message) bool { return m.String() == p.Where.String() }) {
				places = append(places, p.Where)
			}
		}
		switchTo, hours := message.Name(step.setup.Spot.Name), report.Hours(step.Hours)
		if i > 0 {
			switchTo = changes(a.Steps[i-1], step)
		}
		if step.Hours == 0 {
			hours = report.Missing("")
		}
		s.Row(report.Words("%s", message.List(names)), report.Words("%s", message.List(places)), report.Words("%s", switchTo), report.Words("%s", step.Until), hours)
		if keep := step.step.RollUntil; len(keep) > 0 {
			s.Say("On the way to level %d, roll every relic on the %s until you get %s.", *step.Level, step.build.Rod.Name, message.Or(namesOf(keep, enchantName)))
		}
	}
	s.Main, s.Brief = true, 14
}

// addAfterwards says what relics and a later gift add.
func (a *planAnswer) addAfterwards(r *report.Report) {
	s := &report.Section{}
	if relics := a.Relics; relics != nil && relics.RollValue > relics.PerHour {
		rod, _ := a.game.Rod(relics.Rod) // the plan has used it
		before, after := goalPerHour("money", relics.PerHour), goalPerHour("money", relics.RollValue)
		held := relicsPhrase(a.game, func(relic fish.Relic, _ int) int { return relics.Counts[relic.ID] })
		if a.player.Kit.Has(rod.ID) || slices.Contains(a.Now.Buy, rod.ID) {
			s.Say("Roll your relics on the %s. On average, %s lift that build from %s an hour to %s.", rod.Name, held, before, after)
		} else {
			s.Say("Hold your relics for the %s, since an enchant stays on its rod. On average, %s lift that build from %s an hour to %s.", rod.Name, held, before, after)
		}
		s.Links = []report.Link{{Text: message.New("Keep or roll"), Path: "fish/enchant", Flags: a.player.link()}}
	}
	if gift := a.road.NextGift; gift != nil {
		s.Say("Level %d gives the %s, which brings %s an hour. It takes about %s more.", gift.Gear.AtLevel, gift.Gear.Name, goalPerHour("money", gift.PerHour), report.Hours(gift.Hours))
	}
	if len(s.Paragraphs) > 0 {
		r.Sections = append(r.Sections, s)
	}
}
