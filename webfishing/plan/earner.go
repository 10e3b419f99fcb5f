package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/shopping"
	"github.com/creel-calc/creel/webfishing"
)

// An earner finds the best setup after any set of purchases, for a search that
// asks about tens of thousands. No rod does better than the top one, so it
// tries the setups in the order of what they give on that, and stops at the
// first that cannot win. It works out no fight that it does not need.
type earner struct {
	stock  *stock
	setups []webfishing.Setup
	needs  [][]int // by setup: offers
	goal   Goal
	// ceilings takes the same levels as a search does; calc gives the answers.
	calc     *webfishing.Calculator
	ceilings *earner

	yields   map[reelLevels][]*webfishing.Yield // by setup
	rates    map[rodLevels]map[int]float64      // by setup
	hopefuls map[int][]hopeful                  // by tacklebox
	err      error                              // the first
}

type reelLevels struct{ power, speed int }

type rodLevels struct {
	reelLevels
	chance, luck, tacklebox int
}

// A hopeful is a setup with the most that it can give.
type hopeful struct {
	setup   int
	ceiling float64
}

func newEarner(s *stock, calc *webfishing.Calculator, goal Goal, c Conditions) *earner {
	e := &earner{
		stock: s, calc: calc, goal: goal, setups: Setups(s.game, s.game.MaxedPlayer(), c),
		yields: map[reelLevels][]*webfishing.Yield{}, rates: map[rodLevels]map[int]float64{}, hopefuls: map[int][]hopeful{},
	}
	for _, setup := range e.setups {
		e.needs = append(e.needs, s.needs(setup))
	}
	e.ceilings = e
	return e
}

// best returns the best setup once a set is bought, for the player at its levels.
func (e *earner) best(bought shopping.Set, p webfishing.Player) shopping.Yield[webfishing.Setup] {
	levels := rodLevels{reelLevels{p.RodPower, p.RodSpeed}, p.RodChance, p.RodLuck, p.Tacklebox}
	rates := e.rates[levels]
	if rates == nil {
		rates = map[int]float64{}
		e.rates[levels] = rates
	}
	best, most := -1, math.Inf(-1)
	for _, h := range e.ceilings.ranked(p.Tacklebox) {
		if h.ceiling < most {
			break
		}
		if !hasAll(bought, e.needs[h.setup]) {
			continue
		}
		rate, known := rates[h.setup]
		if !known {
			rate = e.rate(h.setup, &p)
			rates[h.setup] = rate
		}
		if rate > most || rate == most && h.setup < best {
			best, most = h.setup, rate
		}
	}
	if best < 0 {
		return shopping.Yield[webfishing.Setup]{}
	}
	return shopping.Yield[webfishing.Setup]{Setup: e.setups[best], PerHour: most}
}

func (e *earner) rate(setup int, p *webfishing.Player) float64 {
	reel := reelLevels{p.RodPower, p.RodSpeed}
	if e.yields[reel] == nil {
		e.yields[reel] = make([]*webfishing.Yield, len(e.setups))
	}
	var err error
	yield := &e.yields[reel][setup]
	if *yield == nil {
		*yield, err = e.calc.Yield(e.setups[setup], *p)
	}
	var rate webfishing.Rate
	if err == nil {
		rate, err = (*yield).Rate(*p)
	}
	e.err = cmp.Or(e.err, err)
	return e.goal.Of(rate)
}

// ranked returns the setups by their ceilings with a tacklebox, the highest first.
func (e *earner) ranked(tacklebox int) []hopeful {
	if hopefuls, known := e.hopefuls[tacklebox]; known {
		return hopefuls
	}
	// A rough calculator's ceilings must hold for an exact one too.
	const margin = 1.02
	top := e.stock.game.MaxedPlayer()
	top.Tacklebox, top.HitsPerSecond, top.Delay = tacklebox, e.stock.player.HitsPerSecond, e.stock.player.Delay
	hopefuls := make([]hopeful, len(e.setups))
	for i, setup := range e.setups {
		// A setup that loses money loses less on a slower rod, and stars pay
		// more in a longer fight.
		hopefuls[i] = hopeful{i, max(0, margin*e.rate(i, &top))}
		if lure, _ := e.stock.game.Lure(setup.Lure); lure.StarShare > 0 && e.goal == Money {
			hopefuls[i].ceiling = math.Inf(1)
		}
	}
	slices.SortStableFunc(hopefuls, func(a, b hopeful) int { return cmp.Compare(b.ceiling, a.ceiling) })
	e.hopefuls[tacklebox] = hopefuls
	return hopefuls
}
