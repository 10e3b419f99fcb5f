package fish

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// A purchaseView is something to buy, and where.
type purchaseView struct {
	ID         string          `json:"id" doc:"Of gear, of a boat, or of an area whose gate is paid for."`
	Name       string          `json:"name"`
	Kind       fishplan.Kind   `json:"kind" doc:"One of gear, boat and gate."`
	Cost       float64         `json:"cost" doc:"0 for a gift."`
	Area       *string         `json:"area" doc:"The area whose shop sells it; null if none is known."`
	Where      message.Message `json:"where"`
	Confidence fish.Confidence `json:"confidence"`

	gear         fish.Gear
	unknownWayIn string // the name of its area, if nobody knows what opens that
}

func viewPurchases(g *fish.Game, all []fishplan.Purchase) []purchaseView {
	views := []purchaseView{}
	for _, p := range all {
		v := purchaseView{ID: p.ID, Name: p.Name, Kind: p.Kind, Cost: p.Cost, Confidence: p.Gear.Confidence, Where: message.Prose(p.Gear.Obtained), gear: p.Gear}
		switch area, err := g.Area(p.Gear.Area); {
		case p.Kind == fishplan.BoatKind:
			v.Where, v.Confidence = message.New("A boat"), "confirmed"
		case p.Kind == fishplan.GateKind:
			v.Where, v.Confidence = message.Name(p.Name), "inferred"
		case p.Gear.AtLevel > 0:
			v.Where = message.New("Level %d", p.Gear.AtLevel)
		case p.Gear.AfterSales > 0:
			v.Where, v.Confidence = message.New("A fish buyer"), "single"
		case err == nil:
			if v.Area, v.Where = &area.ID, message.Name(area.Name); area.Confidence == "unknown" {
				v.unknownWayIn = area.Name
			}
		}
		views = append(views, v)
	}
	return views
}

func (v purchaseView) name() message.Message {
	if v.Kind == fishplan.GateKind {
		return message.New("Blue gem")
	}
	return message.Name(v.Name)
}

// shoppingList names purchases with their prices and places, and with any doubt
// about them. Those from one shop go together.
func shoppingList(all []purchaseView) message.Message {
	var lots []message.Message
	for left := slices.Clone(all); len(left) > 0; {
		first, cost := left[0], 0.0
		var names []message.Message
		left = slices.DeleteFunc(left, func(p purchaseView) bool {
			together := p.Where.Equal(first.Where) && (p.Confidence == "single") == (first.Confidence == "single")
			if together {
				names, cost = append(names, p.name()), cost+p.Cost
			}
			return together
		})
		switch what, price := message.And(names), report.Money(cost); {
		case first.Kind == fishplan.BoatKind:
			lots = append(lots, message.New("%s (a boat, %s)", what, price))
		case first.gear.AtLevel > 0:
			lots = append(lots, message.New("%s (free at level %d)", what, first.gear.AtLevel))
		case first.gear.AfterSales > 0:
			lots = append(lots, message.New("%s (free where you sell fish)", what))
		case first.Confidence == "single":
			lots = append(lots, message.New("%s (%s, %s; known from one source)", what, price, first.Where))
		default:
			lots = append(lots, message.New("%s (%s, %s)", what, price, first.Where))
		}
	}
	return message.And(lots)
}

// leadFor puts what to do now and the rest of the road in a headline, unless the
// purchases that it names fill it. The rest then goes below it.
func leadFor(named int, now, rest message.Message) (lead, below message.Message) {
	const fillsHeadline = 3
	if named >= fillsHeadline {
		return now, rest
	}
	return message.Sentences(now, rest), below
}

// noteQuests says how to get each purchase that a quest gives for its price. That is
// a detail for all but the next few.
func noteQuests(f *question.Form, all []purchaseView, next int) {
	for i, p := range all {
		note := f.Detail
		if i < next {
			note = f.Note
		}
		if p.gear.Obtained == "Quest" && p.gear.Note != "" {
			note("%s: %s", p.Name, message.Prose(p.gear.Note))
		}
	}
}

// shopWarning says, for a headline, that some purchases take an area which the
// player may not get into. It says nothing if the first few, which the headline names, show that.
func (p player) shopWarning(all []purchaseView, named int) message.Message {
	i := slices.IndexFunc(all, func(v purchaseView) bool { return v.unknownWayIn != "" })
	if i < named || p.Areas != nil {
		return message.Message{}
	}
	return message.New("That counts on getting into %s.", all[i].unknownWayIn)
}
