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
	// searchWork bounds a search, in slots scored. Counting work rather than time
	// gives the same schedule on any machine.
	searchWork = 120_000_000
	// patience is how many moves in a row, for each stage, may fail before a
	// search gives up.
	patience = 120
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
	s.adopt(grouped(baseline))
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
	mover       *mover
	sketch      *sketch
	lucks       []luck
	rarestFirst []int
	price       float64

	best         Schedule
	hours, trial []float64 // for each luck, of best and of its challenger
	mean         float64
	work         int
}

func (p *Problem) newSearch(seed uint64) *search {
	n := p.luckCount(200_000, 1024, 4096)
	s := &search{
		mover: p.newMover(sim.NewDice(seed, moveStream)), sketch: p.newSketch(),
		lucks: p.drawLuck(n, sim.NewDice(seed, fitStream)),
		hours: make([]float64, n), trial: make([]float64, n),
	}
	rates := make([]float64, len(p.Homes))
	for slot := range p.Homes {
		s.rarestFirst, rates[slot] = append(s.rarestFirst, slot), p.Actions[p.Best(slot)].Rates[slot]
	}
	slices.SortStableFunc(s.rarestFirst, func(i, j int) int { return cmp.Compare(rates[i], rates[j]) })
	return s
}

func (s *search) adopt(schedule Schedule) {
	s.best, s.mean = schedule, 0
	s.sketch.load(schedule, s.rarestFirst)
	for i := range s.lucks {
		s.hours[i] = s.sketch.hours(&s.lucks[i])
		s.mean += s.hours[i] / float64(len(s.lucks))
	}
}

func (s *search) improve(ctx context.Context) error {
	s.work = 0
	s.prune()
	for failed := 0; s.work < searchWork && failed < patience*len(s.best.Stages); failed++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if next, ok := s.mover.move(s.best); ok && s.challenge(next) {
			failed = 0
		}
	}
	s.prune()
	return nil
}

// prune drops each stage that does not earn its price.
func (s *search) prune() {
	for stage := len(s.best.Stages) - 1; stage >= 0; stage-- {
		if next := s.best.clone(); stage < len(next.Stages) && s.mover.disband(next, stage) {
			next.tidy()
			s.challenge(next)
		}
	}
}

// challenge replaces the best schedule if next beats it. Most challengers are
// plainly worse, and are dropped after a few dozen collections.
func (s *search) challenge(next Schedule) bool {
	if slices.Equal(next.Stages, s.best.Stages) && slices.Equal(next.Owner, s.best.Owner) {
		return false
	}
	s.sketch.load(next, s.rarestFirst)
	handicap := s.price * s.mean * float64(len(next.Stages)-len(s.best.Stages))
	var sum, squares float64
	for done, checkAt := 0, 16; done < len(s.lucks); checkAt = min(2*checkAt, len(s.lucks)) {
		s.work += (checkAt - done) * (len(next.Owner) + 10*len(next.Stages))
		for ; done < checkAt; done++ {
			s.trial[done] = s.sketch.hours(&s.lucks[done])
			loss := s.trial[done] - s.hours[done]
			sum, squares = sum+loss, squares+loss*loss
		}
		n := float64(done)
		stdErr := math.Sqrt(max(0, squares/n-sum*sum/(n*n)) / n)
		// The benefit of the doubt runs out as the luck does, and turns into a
		// demand for a gain that is more than noise.
		doubt := 1 - 1.5*math.Sqrt(n/float64(len(s.lucks)))
		if sum/n+handicap >= doubt*stdErr-1e-9*s.mean {
			return false
		}
	}
	s.best, s.mean = next, s.mean+sum/float64(len(s.lucks))
	s.hours, s.trial = s.trial, s.hours
	return true
}
