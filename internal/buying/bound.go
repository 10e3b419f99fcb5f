package buying

import (
	"container/heap"
	"context"
	"slices"
)

// LeastHours returns a time that no order of purchases can beat. Where it
// equals [shopping.Advice.Hours], the advice is optimal.
//
// It solves an easier shop, in which an offer brings with it every cheaper one
// of its slot, so that there are far fewer sets to tell apart. It visits at
// most mostSets of them; the bound is looser if that is too few.
func (s Shop[S]) LeastHours(ctx context.Context, mostSets int) (float64, error) {
	m, err := s.open()
	if err != nil {
		return 0, err
	}
	known, optimal, err := m.improve(ctx, slices.Concat(m.follow(m.cheapest), m.follow(m.bestPayback)), min(mostSets, mostNearbySets))
	if err != nil || optimal {
		return known.hours, err
	}
	return newRelaxedShop(m, known).solve(ctx, mostSets)
}

type relaxedShop struct {
	*search
	brings     []Set // by offer: it and the cheaper ones of its slot
	known      route
	milestones []progress // along known
}

// A progress is a set, when it was reached, and the starting money still left.
type progress struct {
	bought       Set
	hours, money float64
	atLeast      float64 // hours, to the top setup this way
}

func newRelaxedShop(m *search, known route) *relaxedShop {
	k := &relaxedShop{search: m, known: known, brings: make([]Set, len(m.offers))}
	for i, offer := range m.offers {
		k.brings[i] = only(i)
		for j, other := range m.offers {
			cheaper := other.Cost < offer.Cost || other.Cost == offer.Cost && j < i
			if offer.Slot != "" && other.Slot == offer.Slot && cheaper {
				k.brings[i] = k.brings[i].Adding(j)
			}
		}
	}
	at := progress{money: m.money}
	for _, offer := range known.offers {
		at = k.buy(at, offer)
		k.milestones = append(k.milestones, at)
	}
	return k
}

// solve is an A* search, so whatever it has reached when it stops is a bound.
func (k *relaxedShop) solve(ctx context.Context, mostSets int) (float64, error) {
	open := &frontier{{money: k.money}}
	visited := map[Set]bool{}
	for open.Len() > 0 && ctx.Err() == nil {
		at := heap.Pop(open).(progress)
		if at.bought.covers(k.top) || len(visited) >= mostSets {
			return at.atLeast, nil
		}
		if visited[at.bought] {
			continue
		}
		visited[at.bought] = true
		if k.overtaken(at) {
			continue
		}
		for offer := range k.all.without(at.bought).All() {
			if !k.onSale(offer, at.bought) {
				continue
			}
			if next := k.buy(at, offer); next.atLeast < k.known.hours && !visited[next.bought] {
				heap.Push(open, next)
			}
		}
	}
	return k.known.hours, ctx.Err()
}

func (k *relaxedShop) onSale(offer int, bought Set) bool {
	return !slices.ContainsFunc(k.offers[offer].Needs, func(need int) bool { return !bought.Has(need) })
}

func (k *relaxedShop) buy(at progress, offer int) progress {
	next := progress{
		bought: at.bought.with(k.brings[offer]),
		hours:  at.hours + hoursToEarn(k.offers[offer].Cost-at.money, k.income(at.bought)),
		money:  max(0, at.money-k.offers[offer].Cost),
	}
	next.atLeast = next.hours + hoursToEarn(k.price(k.top.without(next.bought))-next.money, k.income(k.all))
	return next
}

// price is the cost of the offers of a set that no other in it brings.
func (k *relaxedShop) price(set Set) float64 {
	paid := set
	for offer := range set.All() {
		paid = paid.without(k.brings[offer].without(only(offer)))
	}
	return k.cost(paid)
}

// overtaken reports whether a player on the known route could own all of a
// set sooner, and more besides.
func (k *relaxedShop) overtaken(at progress) bool {
	return slices.ContainsFunc(k.milestones, func(m progress) bool {
		return m.hours < at.hours && exceeds(at.hours, m.hours+hoursToEarn(k.price(at.bought.without(m.bought)), k.income(m.bought)))
	})
}

// A frontier is a heap with the most promising progress first.
type frontier []progress

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(p any)   { *f = append(*f, p.(progress)) }

func (f frontier) Less(i, j int) bool {
	return f[i].atLeast < f[j].atLeast || f[i].atLeast == f[j].atLeast && f[i].money > f[j].money
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
