package fish

import (
	"cmp"
	"slices"
)

// A Scorer gives what [Game.PerHour] does, for one build after another, at
// several spots at once. It splits the sum into steps, each depending on a
// little more of the build, and remembers all but the last:
//
//  1. Which species a rolled rarity gives depends on which are in reach.
//  2. The mean catch of each rarity depends on that and on the weight limit.
//  3. The mean catch of all rarities depends on that and on luck.
//  4. Attraction, Big Catch and the enchant's effect only scale the result.
//
// It is fastest when builds with the same rod come together. A
// Scorer is not safe for concurrent use.
type Scorer struct {
	game    *Game
	goal    Goal
	play    Play
	periods []phase // one a period at each spot

	// caches has the meanCache that serves most enchants under "", and one for
	// each Enchant.Active that splits its phases.
	caches    map[string]*meanCache
	byEnchant map[Enchant]*enchantPhases
	last      *enchantPhases
	scores    []float64
}

// enchantPhases says when an enchant counts, and what it does then.
type enchantPhases struct {
	enchant Enchant
	cache   *meanCache
	groups  []phaseGroup
}

// A phaseGroup is the phases in which an enchant is active, or those in which it is not.
type phaseGroup struct {
	enchant Enchant
	factors terms
	times   []phaseTime
}

// A phaseTime holds only what the innermost loop needs of a phase.
type phaseTime struct {
	phase, spot int
	seconds     float64 // of a mean hour
}

// Scorer returns a scorer of a goal at some spots.
func (g *Game) Scorer(goal Goal, spots []Spot, play Play) (*Scorer, error) {
	goal = cmp.Or[Goal](goal, Money{})
	if err := cmp.Or(goal.check(g), play.check()); err != nil {
		return nil, err
	}
	s := &Scorer{game: g, goal: goal, play: play, byEnchant: map[Enchant]*enchantPhases{}, scores: make([]float64, len(spots))}
	for i, spot := range spots {
		periods, err := g.Periods(spot, play)
		if err != nil {
			return nil, err
		}
		inWater := g.speciesInWater(spot)
		for _, period := range periods {
			s.periods = append(s.periods, newPhase(i, spotPeriod{period, g.candidatesIn(spot, inWater, period.Condition)}))
		}
	}
	s.caches = map[string]*meanCache{"": newMeanCache(g, goal, play, g.merge(s.periods, Enchant{}), roomForAllEnchants)}
	s.last = s.phasesOf(Enchant{})
	return s, nil
}

// Score returns a build's goal an hour at each of the spots. The next call
// overwrites the result. The build's parts must be a Game's: they are not checked.
func (s *Scorer) Score(b *Build) []float64 {
	if b.Enchant != s.last.enchant {
		s.last = s.phasesOf(b.Enchant)
	}
	scores, cache := s.scores, s.last.cache
	clear(scores)
	set, gear := &s.game.data.Datamine, b.Rod.Plus(b.Line.Stats).Plus(b.Bobber.Stats)
	for i := range s.last.groups {
		group := &s.last.groups[i]
		stats := gear.Plus(group.enchant.Stats)
		means := cache.means(catchStatsOf(stats.MaxKg, &group.enchant), stats.Luck)
		factors := group.factors.on(set.curve(stats.BigCatch).Mean())
		idle := set.wait(s.play.Attraction(stats.Attraction)) + set.CastSeconds
		for _, at := range group.times {
			mean := &means[at.phase]
			scores[at.spot] += at.seconds * factors.dot(&mean.terms) / (idle + mean.reel)
		}
	}
	return scores
}

func (s *Scorer) phasesOf(e Enchant) *enchantPhases {
	if known, ok := s.byEnchant[e]; ok {
		return known
	}
	cache := s.caches[""]
	if slices.ContainsFunc(cache.phases, func(p phase) bool { return p.splitBy(e) }) {
		if s.caches[e.Active] == nil {
			s.caches[e.Active] = newMeanCache(s.game, s.goal, s.play, s.game.merge(s.periods, e), roomForOneEnchant)
		}
		cache = s.caches[e.Active]
	}
	active, dormant := phaseGroup{enchant: e}, phaseGroup{}
	for i := range cache.phases {
		p, group := &cache.phases[i], &dormant
		if p.activates(e) {
			group = &active
		}
		group.times = append(group.times, phaseTime{i, p.spot, p.share * secondsPerHour})
	}
	made := &enchantPhases{enchant: e, cache: cache}
	for _, group := range []phaseGroup{active, dormant} {
		if len(group.times) > 0 {
			group.factors = s.goal.factors(s.game, group.enchant, s.game.MutationOdds(group.enchant, s.play.Pool))
			made.groups = append(made.groups, group)
		}
	}
	s.byEnchant[e] = made
	return made
}
