package wfplan

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
)

// An order is what to buy, with what to fish for while saving up for each purchase.
type order struct {
	buys []buy
	soda string // for the stages
}

type buy struct {
	offer int
	way   way
}

func (o order) offers() []int {
	all := make([]int, len(o.buys))
	for i, b := range o.buys {
		all[i] = b.offer
	}
	return all
}

// findOrder starts from all that could help, and makes small changes while they
// shorten the road.
func (p *planner) findOrder() order {
	s := orderSearch{planner: p, judge: judge{planner: p}}
	s.best = p.firstOrder()
	s.least = s.judge.hours(s.best)
	s.chooseWays()
	s.drop()
	for range p.passes {
		before := s.least
		s.chooseSoda()
		s.move()
		s.chooseWays()
		if s.drop(); s.least > before*0.999 {
			break
		}
	}
	return s.best
}

// firstOrder buys whatever cuts the time to earn a dollar the most for its price, for
// as long as anything does. Then it buys the rest, the cheapest first.
func (p *planner) firstOrder() order {
	o, g := order{soda: p.sodas()[0]}, p.gearWith(nil)
	add := func(bundle []int) {
		for _, offer := range bundle {
			o.buys = append(o.buys, buy{offer, moneyWay(p.richestFishing(g).Usual.Water)})
			g = p.gearWith(g, offer)
		}
	}
	wanted := p.worthTrying()
	for p.err == nil {
		var best []int
		most, income := 0.0, p.income(g.player)
		for _, offer := range wanted {
			bundle := p.shop.Missing(g.player, offer)
			// Only the next level of an upgrade is tried.
			if len(bundle) == 0 || len(bundle) > 1 && p.shop.Offers[offer].Upgrade != nil {
				continue
			}
			richer := p.income(p.shop.Buy(g.player, bundle...))
			if gain := (richer - income) / richer / max(1, p.shop.Cost(bundle)); richer > income*(1+1e-9) && gain > most {
				best, most = bundle, gain
			}
		}
		if best == nil {
			break
		}
		add(best)
	}
	slices.SortStableFunc(wanted, func(a, b int) int { return cmp.Compare(p.shop.Offers[a].Cost, p.shop.Offers[b].Cost) })
	for _, offer := range wanted {
		add(p.shop.Missing(g.player, offer))
	}
	return o
}

// income returns about the most money an hour, leaving out the weather.
func (p *planner) income(player webfishing.Player) float64 {
	_, lake := p.richest[webfishing.Lake].Best(player)
	_, ocean := p.richest[webfishing.Ocean].Best(player)
	buddies, err := p.rough.Buddies(player)
	p.check(err)
	return max(lake, ocean)*(1-buddies.Collecting) + buddies.Money
}

// worthTrying returns the offers, less the buddies' levels above their best.
func (p *planner) worthTrying() (wanted []int) {
	for offer, o := range p.shop.Offers {
		tooFine := p.stages != nil && p.stages.tended != nil && o.ID == string(webfishing.BuddyLevel) && o.Level > p.stages.top.BuddyLevel
		if p.mayBuy(offer) && !tooFine {
			wanted = append(wanted, offer)
		}
	}
	return wanted
}

type orderSearch struct {
	*planner
	judge judge
	best  order
	least float64
}

// slight is the share of the road that a change must save to be made, and that a
// purchase must save to be kept.
const slight = 1e-4

// longRoad is how many times its hours of saving up a road must last for the shopping
// to be a small part of it.
const longRoad = 3

// try takes an order if it is no longer than the best by more than a share of it.
func (s *orderSearch) try(o order, allowed float64) bool {
	if s.err != nil {
		return false
	}
	hours := s.judge.hours(o)
	if math.IsInf(hours, 1) || hours > s.least*(1+allowed) || allowed < 0 && hours == s.least {
		return false
	}
	s.best, s.least = o, hours
	return true
}

// drop leaves out each purchase, with all that need it, that does not shorten the road.
func (s *orderSearch) drop() {
	if len(s.needs.required) > 0 {
		return
	}
	short := s.judge.hours(s.best) < longRoad*s.judge.saving
	for i := len(s.best.buys) - 1; i >= 0; i = min(i, len(s.best.buys)) - 1 {
		// On a short road, all from here on may be worth less than nothing, though none of them is alone.
		next := s.best
		if next.buys = next.buys[:i]; short && s.try(next, slight) {
			continue
		}
		// On a long one, what a purchase that was worth keeping needs is worth keeping too.
		if next = s.without(s.best, i); short || len(next.buys) == len(s.best.buys)-1 {
			s.try(next, slight)
		}
	}
}

func (s *orderSearch) without(o order, i int) order {
	gone := []int{o.buys[i].offer}
	o.buys = slices.DeleteFunc(slices.Clone(o.buys), func(b buy) bool {
		if slices.ContainsFunc(s.shop.Offers[b.offer].Needs, func(need int) bool { return slices.Contains(gone, need) }) {
			gone = append(gone, b.offer)
		}
		return slices.Contains(gone, b.offer)
	})
	return o
}

// move tries each purchase one place sooner. A bait or a lure, which can change
// the setup, is tried much sooner too.
func (s *orderSearch) move() {
	for i := 1; i < len(s.best.buys); i++ {
		places := []int{i - 1}
		if kind := s.shop.Offers[s.best.buys[i].offer].Kind; kind == offers.Bait || kind == offers.Lure {
			places = slices.Compact([]int{0, i / 2, i - 1})
		}
		for _, to := range places {
			if s.try(s.sooner(s.best, i, to), -switchPrice) {
				break
			}
		}
	}
}

// sooner moves a purchase, and all that it needs, up to a place. Ways stay in their places.
func (s *orderSearch) sooner(o order, i, to int) order {
	moved := s.shop.Missing(s.start, o.buys[i].offer)
	offers := o.offers()
	slices.SortStableFunc(offers[to:i+1], func(a, b int) int {
		return cpu.Bit(slices.Contains(moved, b)) - cpu.Bit(slices.Contains(moved, a))
	})
	o.buys = slices.Clone(o.buys)
	for place, offer := range offers {
		o.buys[place].offer = offer
	}
	return o
}

// chooseWays tries each way for all the purchases before, and from, some places.
func (s *orderSearch) chooseWays() {
	ways := []way{lakeMoney, oceanMoney}
	if s.needs.xp > 0 {
		ways = append(ways, forXP)
	}
	if s.stages != nil {
		for i := range s.stages.longest {
			ways = append(ways, firstStage+way(i))
		}
	}
	n := len(s.best.buys)
	for cut := 0; cut < n; cut += 1 + n/8 {
		for _, w := range ways {
			s.tryWay(w, cut, n)
			if w < forXP {
				s.tryWay(w, 0, cut)
			}
		}
	}
}

func (s *orderSearch) tryWay(w way, from, to int) {
	next := s.best
	next.buys = slices.Clone(next.buys)
	for i := from; i < to; i++ {
		next.buys[i].way = w
	}
	if !slices.Equal(next.buys, s.best.buys) {
		s.try(next, -slight)
	}
}

func (s *orderSearch) chooseSoda() {
	if s.stages == nil {
		return
	}
	next := s.best
	for _, next.soda = range s.sodas() {
		if next.soda != s.best.soda {
			s.try(next, -slight)
		}
	}
}
