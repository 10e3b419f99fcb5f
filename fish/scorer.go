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

	// tables has the timetable that serves most enchants under "", and one for
	// each Enchant.Active that splits its phases.
	tables    map[string]*timetable
	schedules map[Enchant]*schedule
	last      *schedule
	scores    []float64
}

// A schedule is when an enchant counts, and what it does then.
type schedule struct {
	enchant Enchant
	table   *timetable
	stints  []stint
}

// A stint is the phases in which an enchant is active, or those in which it is not.
type stint struct {
	enchant Enchant
	factors terms
	slots   []slot
}

// A slot is the little of a phase that the innermost loop needs.
type slot struct {
	phase, spot int
	seconds     float64 // of a mean hour
}

// Scorer returns a scorer of a goal at some spots.
func (g *Game) Scorer(goal Goal, spots []Spot, play Play) (*Scorer, error) {
	goal = cmp.Or[Goal](goal, Money{})
	if err := cmp.Or(goal.check(g), play.check()); err != nil {
		return nil, err
	}
	s := &Scorer{game: g, goal: goal, play: play, schedules: map[Enchant]*schedule{}, scores: make([]float64, len(spots))}
	for i, spot := range spots {
		periods, err := g.Periods(spot, play)
		if err != nil {
			return nil, err
		}
		residents := g.residents(spot)
		for _, period := range periods {
			s.periods = append(s.periods, newPhase(i, moment{period, g.shoal(spot, residents, period.Condition)}))
		}
	}
	s.tables = map[string]*timetable{"": newTimetable(g, goal, play, g.merge(s.periods, Enchant{}), roomForAllEnchants)}
	s.last = s.schedule(Enchant{})
	return s, nil
}

// Score returns a build's goal an hour at each of the spots. The next call
// overwrites the result. The build's parts must be a Game's: they are not checked.
func (s *Scorer) Score(b *Build) []float64 {
	if b.Enchant != s.last.enchant {
		s.last = s.schedule(b.Enchant)
	}
	scores, table := s.scores, s.last.table
	clear(scores)
	set, gear := &s.game.data.Datamine, b.Rod.Plus(b.Line.Stats).Plus(b.Bobber.Stats)
	for i := range s.last.stints {
		stint := &s.last.stints[i]
		stats := gear.Plus(stint.enchant.Stats)
		means := table.means(tackleOf(stats.MaxKg, &stint.enchant), stats.Luck)
		factors := stint.factors.on(set.curve(stats.BigCatch).Mean())
		idle := set.wait(s.play.Attraction(stats.Attraction)) + set.CastSeconds
		for _, at := range stint.slots {
			mean := &means[at.phase]
			scores[at.spot] += at.seconds * factors.dot(&mean.terms) / (idle + mean.reel)
		}
	}
	return scores
}

func (s *Scorer) schedule(e Enchant) *schedule {
	if known, ok := s.schedules[e]; ok {
		return known
	}
	table := s.tables[""]
	if slices.ContainsFunc(table.phases, func(p phase) bool { return p.splitBy(e) }) {
		if s.tables[e.Active] == nil {
			s.tables[e.Active] = newTimetable(s.game, s.goal, s.play, s.game.merge(s.periods, e), roomForOneEnchant)
		}
		table = s.tables[e.Active]
	}
	active, dormant := stint{enchant: e}, stint{}
	for i := range table.phases {
		p, stint := &table.phases[i], &dormant
		if p.activates(e) {
			stint = &active
		}
		stint.slots = append(stint.slots, slot{i, p.spot, p.share * secondsPerHour})
	}
	made := &schedule{enchant: e, table: table}
	for _, stint := range []stint{active, dormant} {
		if len(stint.slots) > 0 {
			stint.factors = s.goal.factors(s.game, stint.enchant, s.game.MutationOdds(stint.enchant, s.play.Pool))
			made.stints = append(made.stints, stint)
		}
	}
	s.schedules[e] = made
	return made
}
