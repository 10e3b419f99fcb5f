package wfplan

import (
	"slices"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
	"github.com/creel-calc/creel/webfishing/save"
)

// A Goal is where a road ends.
type Goal string

// The goals.
const (
	All     Goal = "all" // every achievement, and so the whole journal
	Journal Goal = "journal"
	Rank    Goal = "rank"
	Quests  Goal = "quests" // those for one species: the others repeat for ever
	Gear    Goal = "gear"   // everything on sale that changes the fishing
)

// Goals returns every goal.
func Goals() []Goal { return []Goal{All, Journal, Rank, Quests, Gear} }

// needs is what a goal still lacks.
type needs struct {
	slots       []collection.Slot
	xp, catches float64
	// required offers are bought on the way, and closing ones at the end if not before.
	required, closing []int
	spectralRod       bool
	hold              float64 // money to have in hand at one moment
}

func (p *planner) findNeeds() (n needs, err error) {
	s, player := p.Save, p.start
	switch p.Goal {
	case All:
		n.slots = OpenSlots(p.game, player.Journal)
		for _, a := range s.Achievements(p.game) {
			switch {
			case a.Done:
			case a.Kind == save.RankAchievement:
				n.xp = float64(p.game.XPToRank(player, a.Need))
			case a.Kind == save.CatchAchievement:
				n.catches = float64(a.Need - a.Have)
			case a.Kind == save.CampAchievement:
				n.closing = append(n.closing, p.shop.Find(offers.CampTierID, a.Need)...)
			case a.Kind == save.CashAchievement:
				n.hold = float64(a.Need)
			case a.Kind == save.RodAchievement:
				n.spectralRod = true
			}
		}
	case Journal:
		n.slots = OpenSlots(p.game, player.Journal)
	case Rank:
		n.xp = float64(p.game.XPToRank(player, p.game.TopRank()))
	case Quests:
		quests := s.Quests
		if quests == nil {
			quests = p.game.NewQuests()
		}
		for _, q := range quests {
			if left := p.game.CatchesToFinish(q); left > 0 {
				n.slots = append(n.slots, collection.Slot{Want: webfishing.Want{Species: q.Species}, Copies: left})
			}
		}
	case Gear:
		for offer := range p.shop.Offers {
			if p.mayBuy(offer) {
				n.required = append(n.required, offer)
			}
		}
	default:
		return n, message.Errorf("unknown goal %q: choose %s", p.Goal, message.Or(Goals()))
	}
	return n, nil
}

// OpenSlots returns the slots of a journal that are not filled.
func OpenSlots(game *webfishing.Game, journal webfishing.Journal) (open []collection.Slot) {
	for _, slot := range (plan.Part{}).Slots(game) {
		if journal[slot.Species]&slot.Qualities == 0 {
			open = append(open, collection.Slot{Want: slot.Want()})
		}
	}
	return open
}

// closingPurchases returns what the goal still needs bought once the fishing is done.
func (p *planner) closingPurchases(g *gear) (buy []Purchase, cost float64) {
	buy = p.purchases(p.shop.Missing(g.player, p.needs.closing...))
	if p.needs.spectralRod {
		buy = append(buy, Purchase{ID: save.SpectralRod, Name: "Spectral Rod", Cost: save.SpectralRodCost})
	}
	for _, b := range buy {
		cost += float64(b.Cost)
	}
	return buy, cost
}

// stillToHold returns the money that must yet be in hand at one moment, after some
// purchases. Paying that much at once does it, but a camp tier is paid in instalments.
func (p *planner) stillToHold(bought []int) float64 {
	dear := func(offer int) bool {
		o := &p.shop.Offers[offer]
		return o.Kind != offers.Camp && o.Cost >= p.needs.hold
	}
	if p.cash >= p.needs.hold || slices.ContainsFunc(bought, dear) {
		return 0
	}
	return p.needs.hold
}

func (p *planner) purchases(offers []int) (buy []Purchase) {
	for _, offer := range offers {
		o := &p.shop.Offers[offer]
		buy = append(buy, Purchase{o.ID, o.Name, o.Level, int(o.Cost)})
	}
	return buy
}
