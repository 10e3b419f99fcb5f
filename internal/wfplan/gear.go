package wfplan

import (
	"slices"

	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
)

// A gear is the player after some purchases, with what is known of their fishing.
type gear struct {
	bought buying.Set
	player webfishing.Player
	ways   map[way]*fishing
}

// gearWith returns a gear with more offers, given in order. A nil gear is the start.
func (p *planner) gearWith(g *gear, offers ...int) *gear {
	bought, player := buying.Set{}, &p.start
	if g != nil {
		bought, player = g.bought, &g.player
	}
	for _, offer := range offers {
		bought = bought.Adding(offer)
	}
	if p.gears[bought] == nil {
		p.gears[bought] = &gear{bought, p.shop.Buy(*player, offers...), map[way]*fishing{}}
	}
	return p.gears[bought]
}

func (p *planner) owns(g *gear, s webfishing.Setup) bool { return offers.CanUse(p.game, &g.player, &s) }

// A way is what to fish for while saving up. Ways from firstStage on follow the
// schedule's longest stages.
type way int

const (
	lakeMoney way = iota
	oceanMoney
	forXP
	firstStage
)

// A fishing is a routine in a player's hands.
type fishing struct {
	hour.Routine
	hour.Hour
	buddies   []string
	slotRates []float64 // worked out when first needed
}

type routineKey struct {
	hour.Routine
	offers.Levels
	buddyLevel, buddySpeed int
	buddies                [2]bool
}

// fishing returns what a way comes to with a gear. A setup that the gear lacks, or
// that loses money, gives way to the richest in its water.
func (p *planner) fishing(g *gear, w way) *fishing {
	if f := g.ways[w]; f != nil {
		return f
	}
	var f *fishing
	switch {
	case w >= firstStage:
		s := p.stages.longest[w-firstStage]
		if p.owns(g, s) {
			f = p.routine(g, s, p.stages.tended)
		}
		if f == nil || f.Money <= 0 {
			f = p.fishing(g, moneyWay(s.Water))
		}
	case w == forXP:
		s, _ := p.mostXP.Best(g.player)
		p.check(p.mostXP.Err)
		f = p.routine(g, s, nil)
	default:
		search := p.richest[[...]webfishing.Water{webfishing.Lake, webfishing.Ocean}[w]]
		s, _ := search.Best(g.player)
		p.check(search.Err)
		// On the best rods, the time that collecting takes is worth more than the fish.
		if f = p.routine(g, s, g.player.Buddies); f.BuddyMoney < f.Collecting*f.Money && (p.stages == nil || p.stages.tended == nil) {
			f = p.routine(g, s, nil)
		}
	}
	g.ways[w] = f
	return f
}

func moneyWay(water webfishing.Water) way {
	if water == webfishing.Ocean {
		return oceanMoney
	}
	return lakeMoney
}

// richestFishing returns the better of the two waters for money.
func (p *planner) richestFishing(g *gear) *fishing {
	lake, ocean := p.fishing(g, lakeMoney), p.fishing(g, oceanMoney)
	if ocean.Money > lake.Money {
		return ocean
	}
	return lake
}

// routine returns an hour of the clock on a setup, with those of some buddies that
// the gear has. At an event that the goal needs, the player takes up its first stage
// if they can, and otherwise keeps their bait and lure.
func (p *planner) routine(g *gear, s webfishing.Setup, buddies []string) *fishing {
	r := hour.Routine{Usual: s, InRain: s}
	r.InRain.Rain = true
	if p.stages != nil {
		if first, needed := p.stages.first(coupon.Rain); needed && p.owns(g, first) {
			r.InRain, r.InRain.Soda = first, s.Soda
		}
		if first, needed := p.stages.first(coupon.Meteor); needed {
			if !p.owns(g, first) {
				first.Bait, first.Lure = s.Bait, s.Lure
			}
			r.AtMeteor, r.AtMeteor.Soda = first, s.Soda
		}
	}
	player := tending(g.player, buddies)
	key := routineKey{Routine: r, Levels: offers.LevelsOf(&player)}
	if len(player.Buddies) > 0 {
		key.buddyLevel, key.buddySpeed = player.BuddyLevel, player.BuddySpeed
		key.buddies = [2]bool{slices.Contains(player.Buddies, webfishing.FreshwaterBuddy), slices.Contains(player.Buddies, webfishing.SaltwaterBuddy)}
	}
	if p.routines[key] == nil {
		h, err := p.rough.Hour(player, r)
		p.check(err)
		p.routines[key] = &fishing{Routine: r, Hour: h, buddies: player.Buddies}
	}
	return p.routines[key]
}

// tending returns a player with only those of their buddies that are among some.
func tending(p webfishing.Player, buddies []string) webfishing.Player {
	p.Buddies = slices.DeleteFunc(slices.Clone(p.Buddies), func(id string) bool { return !slices.Contains(buddies, id) })
	return p
}

func (p *planner) slotRates(f *fishing) []float64 {
	if f.slotRates == nil && p.stages != nil {
		f.slotRates = p.stages.Rates(f.Hour)
	}
	return f.slotRates
}
