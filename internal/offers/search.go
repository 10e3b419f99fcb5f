package offers

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/webfishing"
)

// A Search finds the best setup after any purchases, for a plan that asks about
// tens of thousands. The fights of each new rod are most of the work, so it passes
// over any setup that would not win even on a stronger rod. Every player that it
// is asked about must have the same delay and hit rate.
type Search struct {
	// Ceilings says which setups to pass over. It starts as the search itself, and
	// may be set to a rougher one for the same setups and score.
	Ceilings *Search
	// Err is the first error. After one, every setup scores 0.
	Err error

	calc   *webfishing.Calculator
	setups []webfishing.Setup
	score  func(webfishing.Rate) float64

	yields     [][]reelYield               // by setup
	rates      map[Levels]map[int]estimate // by setup
	bounded    map[int][]boundedSetup      // by tacklebox
	lastWinner int                         // which likely wins again
}

// ceilingMargin allows for a rough calculator's error, and for the Challenge
// Lure, whose stars can make a slower rod up to 1% richer.
const ceilingMargin = 1.02

// Levels is all of a player's gear that changes what a setup brings.
type Levels struct{ power, speed, chance, luck, tacklebox int }

// LevelsOf returns a player's levels.
func LevelsOf(p *webfishing.Player) Levels {
	return Levels{p.RodPower, p.RodSpeed, p.RodChance, p.RodLuck, p.Tacklebox}
}

type reelYield struct {
	power, speed int
	*webfishing.Yield
}

// An estimate is what a setup gives in an hour or, until it is settled, a ceiling on that.
type estimate struct {
	perHour float64
	settled bool
}

// A boundedSetup is a setup, with the most that it could earn on any rod.
type boundedSetup struct {
	setup   int
	ceiling float64
}

// NewSearch returns a search among setups, given by id, for the highest score. A
// score must grow with the pace of fishing, as money and XP do.
func NewSearch(calc *webfishing.Calculator, setups []webfishing.Setup, score func(webfishing.Rate) float64) *Search {
	s := &Search{
		calc: calc, setups: setups, score: score,
		yields: make([][]reelYield, len(setups)), rates: map[Levels]map[int]estimate{}, bounded: map[int][]boundedSetup{},
	}
	s.Ceilings = s
	return s
}

// Best returns the best setup that a player can use, and its score. The setup is
// zero if there is none.
func (s *Search) Best(p webfishing.Player) (webfishing.Setup, float64) {
	return s.BestOf(&p, func(setup int) bool { return CanUse(s.calc.Game(), &p, &s.setups[setup]) })
}

// CanUse reports whether a player has a setup's bait and lure, and can buy its soda.
func CanUse(game *webfishing.Game, p *webfishing.Player, s *webfishing.Setup) bool {
	if !p.HasBait(s.Bait) || !p.HasLure(s.Lure) {
		return false
	}
	soda, _ := game.Soda(s.Soda) // an unknown one fails when it is rated
	return soda.CampTier <= max(1, p.CampTier)
}

// BestOf is [Search.Best] at a player's levels, for a caller with a quicker way
// to tell which setups they can use.
func (s *Search) BestOf(p *webfishing.Player, usable func(setup int) bool) (webfishing.Setup, float64) {
	levels := LevelsOf(p)
	rates := s.rates[levels]
	if rates == nil {
		rates = map[int]estimate{}
		s.rates[levels] = rates
	}
	best, most := -1, math.Inf(-1)
	try := func(setup int) {
		if !usable(setup) {
			return
		}
		rate, known := rates[setup]
		if !known {
			rate = estimate{perHour: s.Ceilings.ceiling(setup, *p)}
			rates[setup] = rate
		}
		if !rate.settled && rate.perHour >= most {
			rate = estimate{s.rate(s.yield(setup, p), p), true}
			rates[setup] = rate
		}
		if rate.perHour > most || rate.perHour == most && setup < best {
			best, most = setup, rate.perHour
		}
	}
	bounded := s.Ceilings.ranked(p)
	try(s.lastWinner)
	for _, b := range bounded {
		if b.ceiling < most {
			break
		}
		try(b.setup)
	}
	if best < 0 {
		return webfishing.Setup{}, 0
	}
	s.lastWinner = best
	return s.setups[best], most
}

// ceiling rates a setup on the weakest rod yet tried that is at least the
// player's. It is never below 0, since a slower rod loses money more slowly.
func (s *Search) ceiling(setup int, p webfishing.Player) float64 {
	var nearest *reelYield
	for i := range s.yields[setup] {
		y := &s.yields[setup][i]
		if y.power >= p.RodPower && y.speed >= p.RodSpeed && (nearest == nil || cmp.Or(y.power-nearest.power, y.speed-nearest.speed) < 0) {
			nearest = y
		}
	}
	if nearest == nil {
		return math.Inf(1)
	}
	p.RodPower, p.RodSpeed = nearest.power, nearest.speed
	return max(0, ceilingMargin*s.rate(nearest.Yield, &p))
}

func (s *Search) yield(setup int, p *webfishing.Player) *webfishing.Yield {
	for _, y := range s.yields[setup] {
		if y.power == p.RodPower && y.speed == p.RodSpeed {
			return y.Yield
		}
	}
	y, err := s.calc.Yield(s.setups[setup], *p)
	s.Err = cmp.Or(s.Err, err)
	s.yields[setup] = append(s.yields[setup], reelYield{p.RodPower, p.RodSpeed, y})
	return y
}

func (s *Search) rate(y *webfishing.Yield, p *webfishing.Player) float64 {
	if s.Err != nil {
		return 0
	}
	var rate webfishing.Rate
	rate, s.Err = y.Rate(*p)
	return s.score(rate)
}

// ranked returns the setups by their ceilings with a player's tacklebox, the highest first.
func (s *Search) ranked(p *webfishing.Player) []boundedSetup {
	if bounded, known := s.bounded[p.Tacklebox]; known {
		return bounded
	}
	top := s.calc.Game().MaxedPlayer()
	top.Tacklebox, top.HitsPerSecond, top.Delay = p.Tacklebox, p.HitsPerSecond, p.Delay
	bounded := make([]boundedSetup, len(s.setups))
	for setup := range s.setups {
		s.yield(setup, &top)
		bounded[setup] = boundedSetup{setup, s.ceiling(setup, top)}
	}
	slices.SortFunc(bounded, func(a, b boundedSetup) int { return cmp.Or(cmp.Compare(b.ceiling, a.ceiling), a.setup-b.setup) })
	s.bounded[p.Tacklebox] = bounded
	return bounded
}
