package webfishing

import (
	"math"
	"slices"
)

// The oracles here follow the rules to the letter, one size and one roll at a
// time. They share the price and fight formulas with the calculator, and none
// of its sums.

// A naiveItem is one species at one final size.
type naiveItem struct {
	species      *Species
	size, chance float64
}

// naiveItems lists all that a bite can be, apart from quality.
func naiveItems(g *Game, r *Rig) []naiveItem {
	var items []naiveItem
	add := func(chance float64, table Table, maxTier int, average bool) {
		if chance == 0 {
			return
		}
		for _, item := range naivePick(g, table, maxTier, r.Lure.Pick) {
			if item.chance *= chance; average {
				item.size = item.species.AverageSize
			}
			items = append(items, item)
		}
	}
	if r.Water == Meteor {
		add(1, AlienTable, r.Bait.MaxTier, false)
		return items
	}
	rules := g.Rules().Catch
	// Every way that the Void, junk and rain rolls can fall, in the game's order.
	for rolls := range 8 {
		chance, table, maxTier, average := 1-r.Lure.ChestChance, LakeTable, r.Bait.MaxTier, false
		passes := func(bit int, applies bool, p float64) bool {
			if !applies {
				p = 0
			}
			if rolls&bit == 0 {
				p = 1 - p
			}
			chance *= p
			return rolls&bit != 0
		}
		if r.Water == Ocean {
			table = OceanTable
		}
		if passes(1, r.Water == Void, rules.VoidChance) {
			table = VoidTable
		}
		if r.Lure.ForcedPool != NoTable {
			table = r.Lure.ForcedPool
		}
		if passes(2, true, r.Lure.JunkChance) {
			table, maxTier, average = JunkTable, rules.JunkMaxTier, true
		}
		if passes(4, r.Rain, rules.RainChance) {
			table = RainTable
		}
		add(chance, table, maxTier, average)
	}
	chest := must(g.Species(TreasureChest))
	return append(items, naiveItem{&chest, chest.AverageSize, r.Lure.ChestChance})
}

// naiveDraw returns a table's species with the chance that one draw gives each.
func naiveDraw(g *Game, table Table, maxTier int) ([]Species, []float64) {
	all := slices.DeleteFunc(g.AllSpecies(), func(s Species) bool { return s.Table != table })
	point, total, miss := make([]float64, len(all)), 0.0, 0.0
	for _, s := range all {
		total += s.LootWeight
	}
	for i, s := range all {
		if next := slices.IndexFunc(all[i:], func(s Species) bool { return s.Tier <= maxTier }); next >= 0 {
			point[i+next] += s.LootWeight / total
		} else {
			miss += s.LootWeight / total
		}
	}
	chances, reached := make([]float64, len(all)), 1.0
	for range g.Rules().Catch.Tries {
		for i := range all {
			chances[i] += reached * point[i]
		}
		reached *= miss
	}
	return all, chances
}

// naivePick sums over every size on the grid, for three draws.
func naivePick(g *Game, table Table, maxTier int, pick Pick) []naiveItem {
	type ranked struct {
		naiveItem
		rank int
	}
	var outcomes []ranked
	var byRank []float64
	all, chances := naiveDraw(g, table, maxTier)
	rules, drawn := g.Rules().Size, 0.0
	for i := range all {
		s := &all[i]
		drawn += chances[i]
		mean, deviation := rules.Mean*s.AverageSize, rules.Deviation*s.AverageSize
		phi := func(x float64) float64 { return math.Erfc((mean-x)/deviation/math.Sqrt2) / 2 }
		for k, before := 1, 0.0; chances[i] > 0 && before < 1-1e-13; k++ {
			x := (float64(k) + 0.5) / 100
			upTo := phi(x) - phi(-x)
			rank := pick.rank(s)
			if pick.bySize() {
				rank = k
			}
			outcomes = append(outcomes, ranked{naiveItem{s, float64(k) * 0.01, chances[i] * (upTo - before)}, rank})
			byRank = append(byRank, make([]float64, max(0, rank+1-len(byRank)))...)
			byRank[rank] += chances[i] * (upTo - before)
			before = upTo
		}
	}
	for rank := 1; rank < len(byRank); rank++ {
		byRank[rank] += byRank[rank-1]
	}
	items := make([]naiveItem, len(outcomes))
	for i, o := range outcomes {
		a, b := byRank[o.rank]/drawn, 0.0
		if o.rank > 0 {
			b = byRank[o.rank-1] / drawn
		}
		if pick == PickSmallest {
			a, b = 1-b, 1-a
		}
		o.chance *= a*a + a*b + b*b
		items[i] = o.naiveItem
	}
	return items
}

// eachQuality calls visit with every item at every quality that it can have.
func eachQuality(g *Game, r *Rig, visit func(item naiveItem, q Quality)) {
	odds := g.Ladder(r.Bait, r.Ripple).Odds()
	for _, item := range naiveItems(g, r) {
		if item.species.ID == TreasureChest {
			visit(item, Normal)
			continue
		}
		for q, chance := range odds {
			if chance > 0 {
				visit(naiveItem{item.species, item.size, item.chance * chance}, Quality(q))
			}
		}
	}
}

// A naiveChase plays out every placing and every number of hits, by the clock.
type naiveChase struct {
	Fight
	endings
	shown *starCount
}

type naiveState struct {
	x    float64
	hits int
}

func naiveFight(f Fight, shown *starCount) endings {
	c := naiveChase{Fight: f, shown: shown}
	for n := f.MinSpots; n <= f.MaxSpots; n++ {
		states := map[naiveState]float64{{}: 1 / float64(f.MaxSpots-f.MinSpots+1)}
		for range n {
			states = c.hit(c.move(states, f.rules.SpotSpread/n), f.HealthBasis/float64(n)/f.Damage)
		}
		won := map[naiveState]float64{}
		for s, chance := range states {
			c.step(won, chance, s, naiveState{f.rules.Goal, s.hits})
		}
		for s, chance := range won {
			c.add(chance, endings{1, c.clock(s), shown.within(c.clock(s))})
		}
	}
	return c.endings
}

func (c *naiveChase) move(states map[naiveState]float64, places int) map[naiveState]float64 {
	next := map[naiveState]float64{}
	for s, chance := range states {
		for extra := range places {
			x := min(c.rules.LastSpot, int(s.x)+c.rules.SpotGap+extra)
			c.step(next, chance/float64(places), s, naiveState{float64(x), s.hits})
		}
	}
	return next
}

func (c *naiveChase) hit(states map[naiveState]float64, share float64) map[naiveState]float64 {
	next, low, high := map[naiveState]float64{}, c.rules.MinHealthRoll*share, c.rules.MaxHealthRoll*share
	for s, chance := range states {
		for k := math.Floor(low) + 1; k-1 < high; k++ {
			c.step(next, chance*(min(k, high)-max(k-1, low))/(high-low), s, naiveState{s.x, s.hits + int(k)})
		}
	}
	return next
}

func (c *naiveChase) clock(s naiveState) float64 {
	return s.x/(60*c.Speed) + float64(s.hits)/c.HitsPerSecond
}

// step carries a fight on to a state, or ends it where the marker's lead, which
// changes steadily on the way, runs out.
func (c *naiveChase) step(next map[naiveState]float64, chance float64, from, to naiveState) {
	lead := func(s naiveState) float64 { return s.x + c.rules.HeadStart - 60*c.ChaseSpeed*c.clock(s) }
	if lead(to) >= -1e-10 {
		next[to] += chance
		return
	}
	caught := c.clock(from) + (c.clock(to)-c.clock(from))*lead(from)/(lead(from)-lead(to))
	c.add(chance, endings{0, caught, c.shown.within(caught)})
}

// naiveRate gives every item its own fight. It leaves out the Shower Lure's
// rain. landed is the chance a bite of landing each species.
func naiveRate(g *Game, s Setup, p Player) (rate Rate, landed map[string]float64) {
	r := must(g.Rig(s, p))
	// Fights of one health basis differ only by a trace of speed.
	type similar struct {
		health, spots, difficulty int
	}
	outcomes, landed := map[similar]endings{}, map[string]float64{}
	whole := fightOdds{stars: g.Rules().Stars.count()}
	var seconds, gross, xp float64
	timing, copies, bag := g.Rules().Timing, 1+r.Lure.DoubleChance, g.meanBag(r.BagQuality)
	eachQuality(g, &r, func(item naiveItem, q Quality) {
		f := r.Fight(g.Difficulty(*item.species, item.size, q))
		o := remember(outcomes, similar{int(f.HealthBasis), f.MaxSpots, int(f.Difficulty * 50)}, func() endings { return whole.outcome(f, math.Inf(1)) })
		won, price := item.chance*o.landing, g.Price(*item.species, item.size, q)
		rate.Landing += won
		landed[item.species.ID] += won
		seconds += item.chance * o.seconds
		gross += won * (copies*float64(g.Sale(*item.species, item.size, q)) + r.Lure.mean(price) + r.Soda.mean(price) + bag)
		gross += item.chance * o.stars * float64(g.starPay(r.Lure, *item.species, q))
		xp += won * copies * float64(g.XP(*item.species, item.size, q, r.Soda.XPMult))
	})
	seconds += r.MeanWait() + p.Delay + rate.Landing*timing.landedSeconds() + (1-rate.Landing)*timing.lostSeconds()
	rate.Bites = 3600 / seconds
	if s.Soda != "" {
		rate.Bites *= (300 - 2.3) / 300
	}
	rate.Income.Sales, rate.XP = gross*rate.Bites, xp*rate.Bites
	rate.NetMoney = rate.Income.Sales - 12*float64(r.Soda.Cost) - rate.Bites*r.Lure.BaitPerBite*float64(r.Bait.FullRefillCost)/float64(p.Tacklebox)
	return rate, landed
}
