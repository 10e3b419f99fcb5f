package coupon

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/sim"
)

const (
	// stagePrice is the share of the hours that a stage must save to be worth
	// the reading.
	stagePrice = 0.002
	// namesPerStage is how many slots named one by one are as much to read as a stage.
	namesPerStage = 20
	// searchWork bounds a search, in slots scored. Counting work rather than time
	// gives the same schedule on any machine.
	searchWork = 80_000_000
	// patience is how many moves in a row, for each stage, may fail before a
	// search gives up.
	patience = 120
	// roughLucks are enough to tell a stage that is plainly not worth having.
	roughLucks = 128
)

// Solve returns a short schedule and how it fares. It is never slower than the
// baseline on the luck that [Problem.Play] draws from the same seed.
func (p *Problem) Solve(ctx context.Context, seed uint64) (Schedule, Outcome, error) {
	baseline, lucks := p.Baseline(), p.judgeLuck(seed)
	toBeat, err := p.playAll(ctx, baseline, lucks)
	if err != nil || len(p.Homes) == 0 {
		return baseline, toBeat, err
	}
	s := p.newSearch(seed)
	s.adopt(grouped(baseline), roughLucks)
	s.prune()
	s.adopt(s.best, len(s.lucks))
	// A short list that loses to the baseline gets a second try, with cheaper stages.
	for _, price := range [...]float64{stagePrice, stagePrice / 10} {
		s.price = price
		if err := s.improve(ctx); err != nil {
			return Schedule{}, Outcome{}, err
		}
		outcome, err := p.playAll(ctx, s.best, lucks)
		if err != nil || outcome.Mean <= toBeat.Mean {
			return s.best, outcome, err
		}
	}
	return baseline, toBeat, nil
}

// grouped gives each action one stage, where it first appears.
func grouped(s Schedule) Schedule {
	s = s.clone()
	for slot, owner := range s.Owner {
		s.Owner[slot] = slices.Index(s.Stages, s.Stages[owner])
	}
	s.tidy()
	return s
}

// A search improves a schedule by small moves, all scored on the same luck.
type search struct {
	mover  *mover
	sketch *sketch
	lucks  []luck
	price  float64

	best          Schedule
	scores, trial []score // for each luck in use, of best and of its challenger
	mean          float64
	work          int
}

// A score is one collection's hours, in all and for each stage.
type score struct {
	hours float64
	spent []float64
}

func (p *Problem) newSearch(seed uint64) *search {
	return &search{
		mover: p.newMover(sim.NewDice(seed, moveStream)), sketch: p.newSketch(), price: stagePrice,
		lucks: p.drawLuck(p.luckCount(200_000, 1024, 4096), sim.NewDice(seed, fitStream)),
	}
}

// adopt makes a schedule the best, judged from now on by so many lucks.
func (s *search) adopt(schedule Schedule, lucks int) {
	s.best, s.mean, s.scores, s.trial = schedule, 0, make([]score, lucks), make([]score, lucks)
	s.sketch.load(schedule, 0)
	for i := range lucks {
		s.mean += s.try(i) / float64(lucks)
	}
	s.scores, s.trial = s.trial, s.scores
}

// try scores the loaded schedule on one luck, and returns the hours that it
// loses to the best.
func (s *search) try(luck int) float64 {
	t, best, n := &s.trial[luck], &s.scores[luck], len(s.sketch.stages)
	t.spent = slices.Grow(t.spent[:0], n)[:n]
	copy(t.spent, best.spent)
	t.hours = s.sketch.hours(&s.lucks[luck], t.spent)
	return t.hours - best.hours
}

func (s *search) improve(ctx context.Context) error {
	s.work = 0
	for failed := 0; s.work < searchWork && failed < patience*len(s.best.Stages); failed++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if next, ok := s.mover.move(s.best); ok && s.challenge(next, 0) {
			failed = 0
		}
	}
	s.prune()
	s.shorten()
	return nil
}

// prune drops each stage that does not earn its price.
func (s *search) prune() {
	for stage := range slices.Backward(s.best.Stages) {
		if next := s.best.clone(); stage < len(next.Stages) && s.mover.disband(next, stage) {
			next.tidy()
			s.challenge(next, 0)
		}
	}
}

// shorten leaves each stage's commonest slots to the last stage of their kind,
// which can wait for "all the rest". They are nearly always filled by then.
func (s *search) shorten() {
	p := s.mover.Problem
	if p.Kinds == nil {
		return
	}
	for stage := range slices.Backward(s.best.Stages) {
		last := make([]int, slices.Max(p.Kinds)+1)
		for slot, owner := range s.best.Owner {
			last[p.Kinds[slot]] = max(last[p.Kinds[slot]], owner)
		}
		named := p.slotsBy(func(i, j int) int { return cmp.Compare(p.rate(s.best, stage, j), p.rate(s.best, stage, i)) })
		named = slices.DeleteFunc(named, func(slot int) bool {
			later := last[p.Kinds[slot]]
			return s.best.Owner[slot] != stage || later == stage || p.rate(s.best, later, slot) == 0
		})
		for n := (len(named) + 1) / 2; n > 0; n = min(n/2, len(named)) {
			next := s.best.clone()
			for _, slot := range named[:n] {
				next.Owner[slot] = last[p.Kinds[slot]]
			}
			if slices.Contains(next.Owner, stage) && s.challenge(next, n) {
				named = named[n:]
			}
		}
	}
}

// challenge replaces the best schedule if next beats it. Most challengers are
// plainly worse, and are dropped after a few dozen collections.
func (s *search) challenge(next Schedule, namesSaved int) bool {
	from := firstChange(s.best, next)
	if from == noStage {
		return false
	}
	s.sketch.load(next, from)
	handicap := s.price * s.mean * (float64(len(next.Stages)-len(s.best.Stages)) - float64(namesSaved)/namesPerStage)
	var sum, squares float64
	for done, checkAt := 0, 16; done < len(s.scores); checkAt = min(2*checkAt, len(s.scores)) {
		s.work += (checkAt - done) * (len(next.Owner) + 10*len(next.Stages))
		for ; done < checkAt; done++ {
			loss := s.try(done)
			sum, squares = sum+loss, squares+loss*loss
		}
		n := float64(done)
		stdErr := math.Sqrt(max(0, squares/n-sum*sum/(n*n)) / n)
		// The benefit of the doubt runs out as the luck does, and turns into a
		// demand for a gain that is more than noise.
		doubt := 1 - 1.5*math.Sqrt(n/float64(len(s.scores)))
		if sum/n+handicap >= doubt*stdErr-1e-9*s.mean {
			return false
		}
	}
	s.best, s.mean = next, s.mean+sum/float64(len(s.scores))
	s.scores, s.trial = s.trial, s.scores
	return true
}

// firstChange returns the first stage in which two schedules differ, or noStage.
func firstChange(a, b Schedule) int {
	first := noStage
	for slot, owner := range a.Owner {
		if other := b.Owner[slot]; other != owner || a.Stages[owner] != b.Stages[other] {
			first = min(first, owner, other)
		}
	}
	return first
}
