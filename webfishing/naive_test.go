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

// naiveFight plays out every placing and every number of hits, by the clock.
func naiveFight(f Fight) (landing, seconds float64) {
	type state struct{ x, hits int }
	r := f.rules
	clock := func(x float64, hits int) float64 { return x/(60*f.Speed) + float64(hits)/f.HitsPerSecond }
	// lead is how far the marker at x is ahead of the chaser at time t.
	lead := func(x, t float64) float64 { return x + r.HeadStart - 60*f.ChaseSpeed*t }
	// survives follows the marker from one moment to another, between which its lead changes steadily.
	survives := func(chance, x0 float64, hits0 int, x1 float64, hits1 int) bool {
		t0, t1 := clock(x0, hits0), clock(x1, hits1)
		from, to := lead(x0, t0), lead(x1, t1)
		if to < -1e-10 {
			seconds += chance * (t0 + (t1-t0)*from/(from-to))
		}
		return to >= -1e-10
	}
	for n := f.MinSpots; n <= f.MaxSpots; n++ {
		low, high := r.MinHealthRoll*f.HealthBasis/float64(n)/f.Damage, r.MaxHealthRoll*f.HealthBasis/float64(n)/f.Damage
		states := map[state]float64{{}: 1 / float64(f.MaxSpots-f.MinSpots+1)}
		for range n {
			moved, places := map[state]float64{}, r.SpotSpread/n
			for s, chance := range states {
				for extra := range places {
					x := min(r.LastSpot, s.x+r.SpotGap+extra)
					if p := chance / float64(places); survives(p, float64(s.x), s.hits, float64(x), s.hits) {
						moved[state{x, s.hits}] += p
					}
				}
			}
			states = map[state]float64{}
			for s, chance := range moved {
				for k := math.Floor(low) + 1; k-1 < high; k++ {
					p := chance * (min(k, high) - max(k-1, low)) / (high - low)
					if survives(p, float64(s.x), s.hits, float64(s.x), s.hits+int(k)) {
						states[state{s.x, s.hits + int(k)}] += p
					}
				}
			}
		}
		for s, chance := range states {
			if survives(chance, float64(s.x), s.hits, r.Goal, s.hits) {
				landing, seconds = landing+chance, seconds+chance*clock(r.Goal, s.hits)
			}
		}
	}
	return landing, seconds
}

// naiveRate gives every item its own fight. It leaves out stars and the Shower
// Lure's rain. landed is the chance a bite of landing each species.
func naiveRate(g *Game, s Setup, p Player) (rate Rate, landed map[string]float64) {
	r := must(g.Rig(s, p))
	// Fights of one health basis differ only by a trace of speed.
	type similar struct {
		health, spots, difficulty int
	}
	outcomes, landed := map[similar]Outcome{}, map[string]float64{}
	var seconds, gross, xp float64
	timing, copies, bag := g.Rules().Timing, 1+r.Lure.DoubleChance, g.meanBag(r.BagQuality)
	eachQuality(g, &r, func(item naiveItem, q Quality) {
		f := r.Fight(g.Difficulty(*item.species, item.size, q))
		o := remember(outcomes, similar{int(f.HealthBasis), f.MaxSpots, int(f.Difficulty * 50)}, f.Outcome)
		won, price := item.chance*o.Landing, g.Price(*item.species, item.size, q)
		rate.Landing += won
		landed[item.species.ID] += won
		seconds += item.chance * o.Seconds()
		gross += won * (copies*float64(g.Sale(*item.species, item.size, q)) + r.Lure.Mean(price) + r.Soda.Mean(price) + bag)
		xp += won * copies * float64(g.XP(*item.species, item.size, q, r.Soda.XPMult))
	})
	seconds += r.MeanWait() + p.Delay + rate.Landing*timing.Landed() + (1-rate.Landing)*timing.Lost()
	rate.Bites = 3600 / seconds
	if s.Soda != "" {
		rate.Bites *= (300 - 2.3) / 300
	}
	rate.Income.Sales, rate.XP = gross*rate.Bites, xp*rate.Bites
	rate.NetMoney = rate.Income.Sales - 12*float64(r.Soda.Cost) - rate.Bites*r.Lure.BaitPerBite*float64(r.Bait.FullRefillCost)/float64(p.Tacklebox)
	return rate, landed
}
