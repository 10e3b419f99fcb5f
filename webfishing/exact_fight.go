package webfishing

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// fightOdds follows the fights with one number of spots, a spot at a time. It
// holds the chance of each place on the bar and total of hits with the fish
// still on. Both of a spot's rolls are uniform, so each is a difference of
// running sums, and a step costs one pass over the table.
type fightOdds struct {
	fight Fight
	// The table has a row for each place from firstPlace, and a column for each
	// total from firstTotal.
	table, spare, sums []float64
	firstPlace, rows   int
	firstTotal, width  int
	// bundle is the number of hits that one unit of a total stands for.
	bundle float64
	// lastTotals holds lastTotal for each place, once a fight needs it.
	lastTotals []int
	// stars is nil if they are not wanted.
	stars *starCount
	ended endings
}

// endings holds sums, weighted by chance, over the fights that have ended.
type endings struct{ landing, seconds, stars float64 }

func (e *endings) add(weight float64, other endings) {
	e.landing += weight * other.landing
	e.seconds += weight * other.seconds
	e.stars += weight * other.stars
}

// outcome plays the fight with each number of spots. It counts hits in bundles
// if more than mostTotals totals are in the balance, which bounds its work at
// the price of exactness.
func (c *fightOdds) outcome(f Fight, mostTotals float64) endings {
	c.fight, c.lastTotals = f, c.lastTotals[:0]
	inBalance := min(max(f.hitsAllowed(0), f.hitsAllowed(f.rules.Goal)), f.rules.MaxHealthRoll*f.HealthBasis/f.Damage)
	c.bundle = max(1, math.Ceil(inBalance/mostTotals))
	var sum endings
	for spots := f.MinSpots; spots <= f.MaxSpots; spots++ {
		if !f.safeWith(spots) {
			sum.add(1, c.play(spots, f.rules.SpotSpread/spots))
			continue
		}
		won := endings{landing: 1, seconds: f.fullSeconds(f.meanHits(spots))}
		if c.stars != nil {
			// A safe fight is as long wherever its spots are, so one placing will do.
			won.stars = c.play(spots, 1).stars
		}
		sum.add(1, won)
	}
	choices := f.spotChoices()
	return endings{min(1, sum.landing/choices), sum.seconds / choices, sum.stars / choices}
}

// play follows a fight in which each spot takes one of so many places.
func (c *fightOdds) play(spots, places int) endings {
	f := c.fight
	hits := f.hitsOnSpot(spots)
	if c.bundle > 1 {
		// The shift keeps the mean: rounding up adds half a hit, not half a bundle.
		shift := (1 - c.bundle) / 2
		hits = ceilRoll{(hits.low + shift) / c.bundle, (hits.high + shift) / c.bundle}
	}
	for x := len(c.lastTotals); x <= f.rules.LastSpot; x++ {
		c.lastTotals = append(c.lastTotals, c.lastTotal(float64(x)))
	}
	c.table, c.ended = append(c.table[:0], 1), endings{}
	c.firstPlace, c.rows, c.firstTotal, c.width = 0, 1, 0, 1
	for range spots {
		c.move(places)
		c.hit(hits)
		if c.width == 0 {
			return c.ended
		}
	}
	totals := c.row(0)
	for r := 1; r < c.rows; r++ {
		floats.Add(totals, c.row(r))
	}
	c.overtake(totals, f.rules.Goal)
	for column, chance := range totals {
		c.ended.landing += chance
		c.end(chance, f.fullSeconds(c.hitsAt(column)))
	}
	return c.ended
}

// end counts the fights, won or lost, that last so many seconds.
func (c *fightOdds) end(chance, seconds float64) {
	c.ended.seconds += chance * seconds
	if c.stars != nil {
		c.ended.stars += chance * c.stars.within(seconds)
	}
}

func (c *fightOdds) row(r int) []float64 { return c.table[r*c.width:][:c.width] }

func (c *fightOdds) hitsAt(column int) float64 { return float64(c.firstTotal+column) * c.bundle }

// lastTotal returns the highest total with which the fish is still on at x.
func (c *fightOdds) lastTotal(x float64) int {
	return int(math.Floor(c.fight.hitsAllowed(x) / c.bundle))
}

// swap makes a cleared table of the given size current, and returns the old one.
func (c *fightOdds) swap(rows, width int) (old []float64) {
	old = c.table
	c.table, c.spare = resized(c.spare, rows*width), old
	clear(c.table)
	c.rows, c.width = rows, width
	return old
}

// move takes the marker to the next spot, one of so many places past the gap.
func (c *fightOdds) move(places int) {
	rules, rows, width := c.fight.rules, c.rows, c.width
	for r := 1; r < rows; r++ {
		floats.Add(c.row(r), c.row(r-1))
	}
	nearest := c.firstPlace + rules.SpotGap
	c.firstPlace = min(nearest, rules.LastSpot)
	upTo := c.swap(min(nearest+rows+places-2, rules.LastSpot)-c.firstPlace+1, width)
	share := 1 / float64(places)
	c.sums = resized(c.sums, width)
	for step := range rows + places - 1 {
		to := c.row(min(step, c.rows-1))
		reaching := upTo[min(step, rows-1)*width:][:width]
		if step >= places {
			reaching = floats.SubTo(c.sums, reaching, upTo[(step-places)*width:][:width])
		}
		floats.AddScaled(to, share, reaching)
	}
	for r := range c.rows {
		c.overtake(c.row(r), float64(c.firstPlace+r))
	}
}

// overtake ends the fights of a row in which the chaser, being the faster,
// passes the marker on its way to x.
func (c *fightOdds) overtake(row []float64, x float64) {
	if c.fight.ChaseSpeed <= c.fight.Speed {
		return
	}
	for column := max(0, c.lastTotal(x)+1-c.firstTotal); column < len(row); column++ {
		c.end(row[column], c.fight.overtakenSeconds(c.hitsAt(column)))
		row[column] = 0
	}
}

// hit breaks the spot, and ends the fights in which the chaser gets there first.
func (c *fightOdds) hit(hits ceilRoll) {
	least, most := hits.span()
	oldWidth := c.width
	c.firstTotal += least
	last := max(c.lastTotals[c.firstPlace], c.lastTotals[c.firstPlace+c.rows-1])
	old := c.swap(c.rows, max(0, min(oldWidth+most-least, last-c.firstTotal+1)))

	// The fewest and the most hits have chances of their own; those between are alike.
	first, between, final := hits.chance(least), hits.chance(least+1), hits.chance(most)
	reach := min(most-least, c.width)
	if least == most {
		between, final, reach = 0, 0, 1
	}
	c.sums = resized(c.sums, reach+1+max(c.width, oldWidth))
	clear(c.sums[:reach+1])
	for r := range c.rows {
		sums, on := c.sums[reach+1:], 0.0
		for i, chance := range old[r*oldWidth:][:oldWidth] {
			on += chance
			sums[i] = on
		}
		for i := oldWidth; i < len(sums); i++ {
			sums[i] = on
		}
		x := c.firstPlace + r
		to := c.row(r)[:max(0, min(c.width, c.lastTotals[x]-c.firstTotal+1))]
		spread(to, c.sums[reach+1:], c.sums[1:], first, between, final)
		c.end(on-floats.Sum(to), c.fight.chaserSeconds(float64(x)))
	}
}

// spread fills a row from its running sums, near for the fewest hits and far
// for the most.
func spread(to, near, far []float64, first, between, final float64) {
	near, far = near[:len(to)], far[:len(to)]
	var nearBefore, farBefore float64
	for i := range to {
		to[i] = first*(near[i]-nearBefore) + between*(nearBefore-far[i]) + final*(far[i]-farBefore)
		nearBefore, farBefore = near[i], far[i]
	}
}

// resized reuses a buffer, whose contents it leaves undefined.
func resized(buffer []float64, length int) []float64 { return slices.Grow(buffer[:0], length)[:length] }
