package plan

import (
	"context"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/webfishing"
)

// A model is a journal's open slots as a coupon problem.
type model struct {
	*collection.Collection
	problem *coupon.Problem
	options []collection.Option // one for each of the problem's actions
	buddies collection.Option
}

func (h *Hunter) model(ctx context.Context, open []Slot) (*model, error) {
	slots := make([]collection.Slot, len(open))
	for i, slot := range open {
		slots[i].Want = slot.Want()
	}
	gear := Setups(h.game, h.player, Conditions{Waters: []webfishing.Water{webfishing.Lake}, Soda: &h.soda})
	c, err := collection.New(ctx, h.game, h.hours, h.player, slots, gear)
	if err != nil {
		return nil, err
	}
	m := &model{Collection: c}
	rod := c.Problem(h.hours.Weather, c.Options)
	shares := map[coupon.Lane]float64{coupon.Dry: 1, coupon.Void: 1, coupon.Rain: rod.RainShare, coupon.Meteor: rod.MeteorShare}
	fastest := make([]float64, len(c.Slots))
	for _, o := range c.Options {
		for slot, rate := range o.SlotRates {
			fastest[slot] = max(fastest[slot], shares[o.Lane]*rate)
		}
	}
	if m.buddies.Hour, err = h.helpfulBuddies(lists.Map(lists.Map(c.Slots, slotOf), Slot.Want), fastest); err != nil {
		return nil, err
	}
	m.buddies.SlotRates = c.Rates(m.buddies.Hour)
	m.options = collection.Useful(c.Options, m.buddies)
	m.problem = c.Problem(h.hours.Weather, m.options)
	return m, nil
}

func whenOf(lane coupon.Lane) When {
	return map[coupon.Lane]When{coupon.Dry: Usually, coupon.Rain: InRain, coupon.Meteor: AtMeteor, coupon.Void: InVoid}[lane]
}

func slotOf(s collection.Slot) Slot { return Slot{s.Species, s.Qualities} }
