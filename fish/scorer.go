package fish

import (
	"cmp"
	"slices"
	"sort"
)

// mostRemembered bounds a Scorer's memory, at a few megabytes with the game's own tables.
const mostRemembered = 1024

// A Scorer gives what [Game.PerHour] does, for one build after another, at
// several spots at once. It factors the sum in three, and remembers the first
// two steps, which many builds share:
//
//  1. The mean catch of each rarity depends on the weight limit and on which
//     species are in reach.
//  2. The mean catch of all rarities depends on that and on luck.
//  3. Attraction, Big Catch and the enchant's effect only scale the result.
//
// It is fastest when builds with the same rod and enchant come together. A
// Scorer is not safe for concurrent use.
type Scorer struct {
	game    *Game
	goal    Goal
	play    Play
	moments []moment
	// minKgs is every lowest weight, in order. Reaches between two neighbours
	// bring the same species.
	minKgs []float64

	byTier  map[tierKey][]meanCatch
	overall map[luckKey][]meanCatch
	rolls   map[float64][]float64

	enchant Enchant
	stints  []stint // of the enchant
	scores  []float64
}

// A moment is one period at one of the scorer's spots.
type moment struct {
	Period
	spot  int
	shoal shoal
}

// A meanCatch is a goal's amounts and the reel time, averaged over species.
type meanCatch struct {
	terms
	reel float64
}

func (m *meanCatch) add(weight float64, c *meanCatch) {
	m.base += weight * c.base
	m.rise += weight * c.rise
	m.huge += weight * c.huge
	m.plainBase += weight * c.plainBase
	m.plainRise += weight * c.plainRise
	m.reel += weight * c.reel
}

type (
	tierKey struct {
		tackle
		inReach  int
		moonrain bool
	}
	luckKey struct {
		tackle
		luck float64
	}
)

// A stint is the moments in which an enchant is active, or those in which it is not.
type stint struct {
	enchant Enchant
	factors terms
	moments []int
}

// Scorer returns a scorer of a goal at some spots.
func (g *Game) Scorer(goal Goal, spots []Spot, play Play) (*Scorer, error) {
	if err := cmp.Or(goal.check(g), play.check()); err != nil {
		return nil, err
	}
	s := &Scorer{
		game: g, goal: goal, play: play, scores: make([]float64, len(spots)),
		byTier: map[tierKey][]meanCatch{}, overall: map[luckKey][]meanCatch{}, rolls: map[float64][]float64{},
	}
	for i, spot := range spots {
		periods, err := g.Periods(spot, play)
		if err != nil {
			return nil, err
		}
		residents := g.residents(spot)
		for _, period := range periods {
			s.moments = append(s.moments, moment{period, i, g.shoal(spot, residents, period.Condition)})
		}
		for _, c := range residents {
			s.minKgs = append(s.minKgs, c.minKg)
		}
	}
	slices.Sort(s.minKgs)
	s.setEnchant(Enchant{})
	return s, nil
}

// Score returns a build's goal an hour at each of the spots. The next call
// overwrites the result. The build's parts must be a Game's: they are not checked.
func (s *Scorer) Score(b *Build) []float64 {
	if b.Enchant != s.enchant {
		s.setEnchant(b.Enchant)
	}
	clear(s.scores)
	set, gear := &s.game.data.Datamine, b.Rod.Plus(b.Line.Stats).Plus(b.Bobber.Stats)
	for i := range s.stints {
		stint := &s.stints[i]
		stats := gear.Plus(stint.enchant.Stats)
		means := s.overallMeans(luckKey{tackleOf(stats.MaxKg, &stint.enchant), stats.Luck})
		factors := stint.factors.on(set.curve(stats.BigCatch).Mean())
		idle := set.wait(s.play.Attraction(stats.Attraction)) + set.CastSeconds
		for _, m := range stint.moments {
			at, mean := &s.moments[m], &means[m]
			s.scores[at.spot] += at.Share * secondsPerHour * factors.dot(&mean.terms) / (idle + mean.reel)
		}
	}
	return s.scores
}

func (s *Scorer) setEnchant(e Enchant) {
	active, dormant := stint{enchant: e}, stint{}
	for i := range s.moments {
		if e.ActiveIn(s.moments[i].Condition) {
			active.moments = append(active.moments, i)
		} else {
			dormant.moments = append(dormant.moments, i)
		}
	}
	s.enchant, s.stints = e, s.stints[:0]
	for _, stint := range []stint{active, dormant} {
		if len(stint.moments) > 0 {
			stint.factors = s.goal.factors(s.game, stint.enchant, s.game.MutationOdds(stint.enchant, s.play.Pool))
			s.stints = append(s.stints, stint)
		}
	}
}

// overallMeans returns the mean catch of each moment.
func (s *Scorer) overallMeans(key luckKey) []meanCatch {
	if means, ok := s.overall[key]; ok {
		return means
	}
	if len(s.overall) >= mostRemembered {
		clear(s.overall)
		clear(s.byTier)
		clear(s.rolls)
	}
	g, means := s.game, make([]meanCatch, len(s.moments))
	// Moonrain is the one weather that changes luck.
	for _, weather := range []Weather{Clear, Moonrain} {
		multiplier := g.data.Datamine.luckMultiplier(g.Luck(key.luck, s.play, weather))
		rolls, ok := s.rolls[multiplier]
		if !ok {
			rolls = g.data.Datamine.rarityOdds(multiplier)
			s.rolls[multiplier] = rolls
		}
		tiers := s.tierMeans(key.tackle, g.data.World.Reach(key.limitKg, multiplier), weather == Moonrain)
		for m := range s.moments {
			if (s.moments[m].Weather == Moonrain) == (weather == Moonrain) {
				var mean meanCatch
				for tier, chance := range rolls {
					mean.add(chance, &tiers[tier])
				}
				means[m], tiers = mean, tiers[len(rolls):]
			}
		}
	}
	s.overall[key] = means
	return means
}

// tierMeans returns the mean catch when each tier is rolled, for one moment
// after another: those with moonrain, or those without.
func (s *Scorer) tierMeans(with tackle, reach float64, moonrain bool) []meanCatch {
	key := tierKey{with, sort.Search(len(s.minKgs), func(i int) bool { return s.minKgs[i] > reach }), moonrain}
	if means, ok := s.byTier[key]; ok {
		return means
	}
	g, tiers := s.game, s.game.data.Datamine.Rarities
	catches := make([]meanCatch, len(g.data.DatamineSpecies))
	for i := range catches {
		if species := &g.data.DatamineSpecies[i]; species.Live {
			tier := &tiers[g.data.Datamine.rarityIndex(species.Rarity)]
			catches[i] = meanCatch{s.goal.amounts(g, species, tier, with, &s.play), g.data.World.ReelSeconds(species.Difficulty)}
		}
	}
	var means []meanCatch
	for m := range s.moments {
		if at := &s.moments[m]; (at.Weather == Moonrain) == moonrain {
			means = append(means, make([]meanCatch, len(tiers))...)
			g.averageByTier(means[len(means)-len(tiers):], at.shoal, reach, with.anyArea, catches)
		}
	}
	s.byTier[key] = means
	return means
}

// averageByTier adds to means the mean of catches when each tier is rolled.
func (g *Game) averageByTier(means []meanCatch, s shoal, reach, anyArea float64, catches []meanCatch) {
	for _, d := range g.draws(s, reach, anyArea) {
		if d.chance == 0 {
			continue
		}
		var weights tierWeights
		var sums [maxRarities]meanCatch
		for i := range s.candidates {
			if c := &s.candidates[i]; d.takes(c, reach) {
				weights[c.tier] += c.weight
				sums[c.tier].add(c.weight, &catches[c.species])
			}
		}
		for rolled := range means {
			if tier := g.landing(rolled, &weights); tier >= 0 {
				means[rolled].add(d.chance/weights[tier], &sums[tier])
			}
		}
	}
}
