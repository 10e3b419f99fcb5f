package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/shopping"
	"github.com/creel-calc/creel/webfishing"
)

// An earner finds the best setup after any set of purchases, for a search that
// asks about tens of thousands. The fights of each new rod are most of the work,
// so it passes over any setup that would not win even on a stronger rod.
type earner struct {
	stock  *stock
	calc   *webfishing.Calculator
	goal   Goal
	setups []webfishing.Setup
	needs  [][]int // by setup: offers
	// scout gives the ceilings. It may be the earner itself, or a rougher one.
	scout *earner

	yields    [][]reelYield                  // by setup
	rates     map[rodLevels]map[int]estimate // by setup
	hopefuls  map[int][]hopeful              // by tacklebox
	favourite int                            // the last winner, which likely wins again
	err       error                          // the first
}

// ceilingMargin allows for a rough calculator's error, and for the Challenge
// Lure, whose stars can make a slower rod up to 1% richer.
const ceilingMargin = 1.02

type rodLevels struct{ power, speed, chance, luck, tacklebox int }

type reelYield struct {
	power, speed int
	*webfishing.Yield
}

// An estimate is what a setup gives in an hour or, until it is settled, a ceiling on that.
type estimate struct {
	perHour float64
	settled bool
}

// A hopeful is a setup with its ceiling on the top rod.
type hopeful struct {
	setup   int
	ceiling float64
}

func newEarner(s *stock, calc *webfishing.Calculator, goal Goal, c Conditions) *earner {
	e := &earner{
		stock: s, calc: calc, goal: goal, setups: Setups(s.game, s.game.MaxedPlayer(), c),
		rates: map[rodLevels]map[int]estimate{}, hopefuls: map[int][]hopeful{},
	}
	for _, setup := range e.setups {
		e.needs = append(e.needs, s.needs(setup))
	}
	e.scout, e.yields = e, make([][]reelYield, len(e.setups))
	return e
}

// best returns the best setup once a set is bought, for the player at its levels.
func (e *earner) best(bought buying.Set, p *webfishing.Player) shopping.Yield[webfishing.Setup] {
	levels := rodLevels{p.RodPower, p.RodSpeed, p.RodChance, p.RodLuck, p.Tacklebox}
	rates := e.rates[levels]
	if rates == nil {
		rates = map[int]estimate{}
		e.rates[levels] = rates
	}
	best, most := -1, math.Inf(-1)
	try := func(setup int) {
		if !hasAll(bought, e.needs[setup]) {
			return
		}
		rate, known := rates[setup]
		if !known {
			rate = estimate{perHour: e.scout.ceiling(setup, *p)}
			rates[setup] = rate
		}
		if !rate.settled && rate.perHour >= most {
			rate = estimate{e.rate(e.yield(setup, p), p), true}
			rates[setup] = rate
		}
		if rate.perHour > most || rate.perHour == most && setup < best {
			best, most = setup, rate.perHour
		}
	}
	hopefuls := e.scout.ranked(p.Tacklebox)
	try(e.favourite)
	for _, h := range hopefuls {
		if h.ceiling < most {
			break
		}
		try(h.setup)
	}
	if best < 0 {
		return shopping.Yield[webfishing.Setup]{}
	}
	e.favourite = best
	return shopping.Yield[webfishing.Setup]{Setup: e.setups[best], PerHour: most}
}

// ceiling rates a setup on the weakest rod yet tried that is at least the
// player's. It is never below 0, since a slower rod loses money more slowly.
func (e *earner) ceiling(setup int, p webfishing.Player) float64 {
	var nearest *reelYield
	for i := range e.yields[setup] {
		y := &e.yields[setup][i]
		if y.power >= p.RodPower && y.speed >= p.RodSpeed && (nearest == nil || cmp.Or(y.power-nearest.power, y.speed-nearest.speed) < 0) {
			nearest = y
		}
	}
	if nearest == nil {
		return math.Inf(1)
	}
	p.RodPower, p.RodSpeed = nearest.power, nearest.speed
	return max(0, ceilingMargin*e.rate(nearest.Yield, &p))
}

func (e *earner) yield(setup int, p *webfishing.Player) *webfishing.Yield {
	for _, y := range e.yields[setup] {
		if y.power == p.RodPower && y.speed == p.RodSpeed {
			return y.Yield
		}
	}
	y, err := e.calc.Yield(e.setups[setup], *p)
	e.err = cmp.Or(e.err, err)
	e.yields[setup] = append(e.yields[setup], reelYield{p.RodPower, p.RodSpeed, y})
	return y
}

func (e *earner) rate(y *webfishing.Yield, p *webfishing.Player) float64 {
	if e.err != nil {
		return 0
	}
	var rate webfishing.Rate
	rate, e.err = y.Rate(*p)
	return e.goal.Of(rate)
}

// ranked returns the setups by their ceilings with a tacklebox, the highest first.
func (e *earner) ranked(tacklebox int) []hopeful {
	if hopefuls, known := e.hopefuls[tacklebox]; known {
		return hopefuls
	}
	top := e.stock.game.MaxedPlayer()
	top.Tacklebox, top.HitsPerSecond, top.Delay = tacklebox, e.stock.player.HitsPerSecond, e.stock.player.Delay
	hopefuls := make([]hopeful, len(e.setups))
	for setup := range e.setups {
		e.yield(setup, &top)
		hopefuls[setup] = hopeful{setup, e.ceiling(setup, top)}
	}
	slices.SortFunc(hopefuls, func(a, b hopeful) int { return cmp.Or(cmp.Compare(b.ceiling, a.ceiling), a.setup-b.setup) })
	e.hopefuls[tacklebox] = hopefuls
	return hopefuls
}
