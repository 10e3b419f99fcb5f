package webfishing

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

const mostChapters = 6

type planChapter struct {
	Name      message.Message `json:"name"`
	FirstStep int             `json:"first_step" doc:"Counted from 1."`
	LastStep  int             `json:"last_step"`
	Hours     float64         `json:"hours"`

	about message.Message
}

// chapters joins the steps into a few runs: saving up for the best bait, the rest of
// the shopping, the hunts water by water, and whatever is left.
func (a *planAnswer) chapters() (chapters []planChapter) {
	bestBait := -1
	for i, s := range a.Steps {
		if slices.ContainsFunc(s.Buy, a.isBait) && i > 0 && s.Bait != a.Steps[i-1].Bait && s.Ends == string(wfplan.Saving) {
			bestBait = i
		}
	}
	for i, s := range a.Steps {
		if s.Ends == string(wfplan.Finish) && i > 0 {
			break
		}
		if i == 0 || i == bestBait || s.Ends != a.Steps[i-1].Ends || s.Ends == string(wfplan.Slots) && s.Water != a.Steps[i-1].Water {
			chapters = append(chapters, planChapter{FirstStep: i + 1})
		}
		c := &chapters[len(chapters)-1]
		c.LastStep, c.Hours = i+1, c.Hours+s.Hours
	}
	for len(chapters) > mostChapters {
		chapters = a.joinShortest(chapters)
	}
	for i := range chapters {
		a.nameChapter(&chapters[i])
	}
	return chapters
}

func (a *planAnswer) isBait(b planPurchase) bool {
	return slices.ContainsFunc(a.game.Baits(), func(bait webfishing.Bait) bool { return bait.ID == b.ID })
}

// joinShortest joins the two neighbouring hunts that are shortest together, or failing
// that any two neighbours.
func (a *planAnswer) joinShortest(chapters []planChapter) []planChapter {
	joined := func(i int) float64 {
		hours := chapters[i].Hours + chapters[i+1].Hours
		if a.Steps[chapters[i].FirstStep-1].Ends != string(wfplan.Slots) || a.Steps[chapters[i+1].FirstStep-1].Ends != string(wfplan.Slots) {
			return hours + a.plan.Hours.Mean()
		}
		return hours
	}
	best := 0
	for i := range len(chapters) - 1 {
		if joined(i) < joined(best) {
			best = i
		}
	}
	chapters[best].LastStep, chapters[best].Hours = chapters[best+1].LastStep, chapters[best].Hours+chapters[best+1].Hours
	return slices.Delete(chapters, best+1, best+2)
}

func (a *planAnswer) nameChapter(c *planChapter) {
	steps := a.Steps[c.FirstStep-1 : c.LastStep]
	longest := slices.MaxFunc(steps, func(x, y planStep) int { return cmp.Compare(x.Hours, y.Hours) })
	c.about = message.New("%s and the %s", longest.baitName, longest.lureName)
	switch wfplan.Purpose(longest.Ends) {
	case wfplan.Saving:
		var bought []planPurchase
		for _, s := range a.Steps[c.FirstStep:min(c.LastStep+1, len(a.Steps))] {
			bought = append(bought, s.Buy...)
		}
		if c.Name = message.New("Get started"); len(bought) == 0 {
			return
		}
		if last := bought[len(bought)-1]; len(bought) == 1 || a.isBait(last) {
			c.Name = message.New("Save up for %s", last.named)
		} else {
			c.Name = message.New("Buy the gear")
		}
		c.about = message.New("%s for %s", report.Count(len(bought), "%s purchase", "%s purchases"), price(bought))
	case wfplan.Slots:
		others := -1
		for _, s := range steps {
			others += len(s.Until)
		}
		if c.Name = message.New("Hunt %s", longest.Until[0].Name); len(steps) > 1 && others > 0 {
			count := report.Count(others, "%s other slot", "%s other slots")
			if wfplan.Goal(a.Goal) == wfplan.Quests {
				count = report.Count(others, "%s other quest", "%s other quests")
			}
			c.about = message.New("%s, in %d setups", count, len(steps))
		}
	case wfplan.Waiting:
		c.Name = message.New("Wait for %s", a.awaited())
	case wfplan.Ranking:
		c.Name = message.New("Fish for rank %d", a.game.TopRank())
	case wfplan.Holding:
		c.Name = message.New("Hold %s", a.cashToHold())
	case wfplan.Finish:
		c.Name, c.about = message.New("Finish"), purchaseList(longest.Buy)
	}
}

// awaited names the events that a step of waiting is for.
func (a *planAnswer) awaited() message.Message {
	names := map[webfishing.EventID]message.Text{webfishing.RainEvent: "rain", webfishing.MeteorEvent: "meteors", webfishing.PortalEvent: "a portal"}
	var events []message.Text
	for _, event := range a.plan.Awaited {
		events = append(events, names[event])
	}
	return message.And(events)
}

func (a *planAnswer) cashToHold() report.Cell {
	i := slices.IndexFunc(a.Achievements, func(v achievementView) bool { return v.kind == save.CashAchievement })
	return report.Money(float64(a.Achievements[i].Need))
}

func price(purchases []planPurchase) report.Cell { return report.Money(float64(cost(purchases))) }

func cost(purchases []planPurchase) (total int) {
	for _, b := range purchases {
		total += b.Cost
	}
	return total
}

// purchaseList names purchases, each upgrade only at its highest level.
func purchaseList(purchases []planPurchase) message.Message {
	return message.And(purchaseNames(purchases))
}

// purchaseNames names an upgrade's highest level in the place of its lowest, so that a
// camp tier comes before what it puts on sale.
func purchaseNames(purchases []planPurchase) (names []message.Message) {
	places := map[string]int{}
	for _, b := range purchases {
		if place, named := places[b.ID]; named {
			names[place] = b.named
		} else {
			places[b.ID], names = len(names), append(names, b.named)
		}
	}
	return names
}
