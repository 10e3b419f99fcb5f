package fish

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/message"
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

	unknownWayIn string // the name of its area, if nobody knows what opens that
}

func viewPurchases(g *fish.Game, all []fishplan.Purchase) []purchaseView {
	views := []purchaseView{}
	for _, p := range all {
		v := purchaseView{ID: p.ID, Name: p.Name, Kind: p.Kind, Cost: p.Cost, Confidence: p.Gear.Confidence, Where: message.Prose(p.Gear.Obtained)}
		switch area, err := g.Area(p.Gear.Area); {
		case p.Kind == fishplan.BoatKind:
			v.Where, v.Confidence = message.New("a boat"), "confirmed"
		case p.Kind == fishplan.GateKind:
			v.Where, v.Confidence = message.New("at the Shrine of the Ancients"), "inferred"
		case p.Gear.AtLevel > 0:
			v.Where = message.New("free at level %d", p.Gear.AtLevel)
		case p.Gear.AfterSales > 0:
			v.Where, v.Confidence = message.New("free where you sell fish"), "single"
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
		return message.New("the blue gem for %s", v.Name)
	}
	return message.Name(v.Name)
}

// Message names the purchase with its price and place, and with any doubt about it.
func (v purchaseView) Message() message.Message {
	switch {
	case v.Cost == 0:
		return message.New("%s (%s)", v.name(), v.Where)
	case v.Confidence == "single":
		return message.New("%s (%s, %s; known from one source)", v.name(), report.Money(v.Cost), v.Where)
	}
	return message.New("%s (%s, %s)", v.name(), report.Money(v.Cost), v.Where)
}
