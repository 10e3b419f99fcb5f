package coupon

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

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
	searchWork = 50_000_000
	// failuresPerStage is how many moves in a row, for each stage, may fail before a
	// search gives up.
	failuresPerStage = 120
	// roughSamples are enough to tell a stage that is plainly not worth having.
	roughSamples = 128
)

// Solve returns a short schedule and how it fares. It is never slower than the
// baseline on the samples that [Problem.Play] draws from the same seed.
func (p *Problem) Solve(ctx context.Context, seed uint64) (Schedule, Outcome, error) {
	baseline, baselineOutcome, err := p.PlayBaseline(ctx, seed)
	if err != nil || len(p.Homes) == 0 {
		return baseline, baselineOutcome, err
	}
	s := p.newSearch(grouped(p.Baseline()), Effort{Samples: p.sampleCount(200_000, 1024, 4096), StagePrice: stagePrice}, seed)
	// A short list that loses to the baseline gets a second try, with cheaper stages.
	for _, price := range [...]float64{stagePrice, stagePrice / 10} {
		s.price = price
		if err := s.improve(ctx, searchWork); err != nil {
			return Schedule{}, Outcome{}, err
		}
		s.tidyUp(true)
		outcome, err := p.Play(ctx, s.best, seed)
		if err != nil || outcome.Mean <= baselineOutcome.Mean {
			return s.best, outcome, err
		}
	}
	return baseline, baselineOutcome, nil
}

// PlayBaseline returns [Problem.Baseline] without its empty stages, and how it fares.
func (p *Problem) PlayBaseline(ctx context.Context, seed uint64) (Schedule, Outcome, error) {
	baseline := p.Baseline()
	rough, err := p.Follow(ctx, baseline, 2*roughSamples, seed, nil)
	if err != nil {
		return baseline, rough, err
	}
	baseline = p.withoutEmptyStages(baseline, rough.StageHours)
	outcome, err := p.Play(ctx, baseline, seed)
	return baseline, outcome, err
}

// An Effort bounds a [Problem.Search].
type Effort struct {
	Samples int // that each schedule is scored on
	Work    int // in slots scored
	// StagePrice is the share of the hours that a stage must save to be kept.
	StagePrice float64
	// Starts is how many times to start afresh, since a search can end in a dead end.
	Starts int
	// Shown is set if a person will read the stages, and so wants few slots named.
	Shown bool
}

// Search returns a short schedule, sooner than [Problem.Solve] and without playing
// it. It starts from a schedule if it is given one. Its Dry lane begins with the
// first of the preferred actions that costs next to nothing, so that a collector who
// asks again is not sent back and forth between choices that are as good.
func (p *Problem) Search(ctx context.Context, from *Schedule, preferred []int, effort Effort, seed uint64) (Schedule, error) {
	if len(p.Homes) == 0 {
		return Schedule{}, nil
	}
	if from == nil {
		from = new(grouped(p.Baseline()))
	}
	s := p.newSearch(*from, effort, seed)
	if err := s.improve(ctx, effort.Work); err != nil {
		return Schedule{}, err
	}
	for range effort.Starts {
		best, mean := s.best, s.pricedMean()
		s.startPruned(grouped(p.Baseline()))
		if err := s.improve(ctx, effort.Work); err != nil {
			return Schedule{}, err
		}
		if s.pricedMean() >= mean {
			s.startFrom(best, len(s.samples))
		}
	}
	s.tidyUp(effort.Shown)
	for _, action := range preferred {
		if s.beginWith(action) {
			break
		}
	}
	return s.best, nil
}

// beginWith tries to make an action the first of its lane, and reports whether it is.
func (s *search) beginWith(action int) bool {
	const allowance = 0.004 // of the hours
	p := s.changer.Problem
	first := slices.IndexFunc(s.best.Stages, func(a int) bool { return p.Actions[a].Lane == p.Actions[action].Lane })
	if first < 0 || s.best.Stages[first] == action {
		return first >= 0
	}
	next := s.best.clone()
	if stage := slices.Index(next.Stages, action); stage >= 0 {
		next.shift(stage, first)
	} else {
		next.Stages = append(next.Stages, action)
		next.shift(len(next.Stages)-1, first)
		p.takeSlots(next, first, 0.9)
	}
	next.tidy()
	return next.Stages[first] == action && s.tryInstead(next, allowance)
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

// A search improves a schedule by small moves, all scored on the same samples.
type search struct {
	changer   *changer
	estimator *estimator
	samples   []sample
	price     float64

	best          Schedule
	scores, trial []score // for each sample in use, of best and of the schedule being tried
	mean          float64
	work          int
}

// A score is one collection's hours, in all and for each stage.
type score struct {
	hours float64
	spent []float64
}

func (p *Problem) newSearch(from Schedule, effort Effort, seed uint64) *search {
	s := &search{
		changer: p.newChanger(sim.NewDice(seed, moveStream)), estimator: p.newEstimator(), price: effort.StagePrice,
		samples: p.drawSamples(effort.Samples, sim.NewDice(seed, fitStream)),
	}
	for _, phase := range p.Opening {
		for _, l := range s.samples {
			for slot, rate := range phase.Rates {
				l.needs[slot] -= float32(rate * phase.Hours)
			}
		}
	}
	s.startPruned(from)
	return s
}

// startPruned starts from a schedule, less the stages that are plainly not worth having.
func (s *search) startPruned(from Schedule) {
	s.startFrom(from, min(len(s.samples), roughSamples))
	s.prune()
	s.startFrom(s.best, len(s.samples))
}

func (s *search) pricedMean() float64 { return s.mean * (1 + s.price*float64(len(s.best.Stages))) }

// startFrom makes a schedule the best, judged from now on by so many samples.
func (s *search) startFrom(schedule Schedule, samples int) {
	s.best, s.mean, s.scores, s.trial = schedule, 0, make([]score, samples), make([]score, samples)
	s.estimator.load(schedule, 0)
	for i := range samples {
		s.mean += s.try(i) / float64(samples)
	}
	s.keepTrial()
}

// try scores the loaded schedule on one sample, and returns the hours that it
// loses to the best.
func (s *search) try(sample int) float64 {
	t, best, n := &s.trial[sample], &s.scores[sample], len(s.estimator.stages)
	t.spent = slices.Grow(t.spent[:0], n)[:n]
	copy(t.spent, best.spent)
	t.hours = s.estimator.hours(&s.samples[sample], t.spent)
	return t.hours - best.hours
}

func (s *search) improve(ctx context.Context, work int) error {
	s.work = 0
	for failed := 0; s.work < work && failed < failuresPerStage*len(s.best.Stages); failed++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if next, ok := s.changer.move(s.best); ok && s.tryInstead(next, 0) {
			failed = 0
		}
	}
	s.prune()
	return nil
}

// tidyUp drops the stages that take no time, and for a reader shortens the others.
func (s *search) tidyUp(shown bool) {
	if shown {
		s.shorten()
	}
	s.startFrom(s.changer.withoutEmptyStages(s.best, s.stageHours()), len(s.scores))
}

// prune drops each stage that does not earn its price.
func (s *search) prune() {
	for stage := range slices.Backward(s.best.Stages) {
		if next := s.best.clone(); stage < len(next.Stages) && s.changer.dropStage(next, stage) {
			next.tidy()
			s.tryInstead(next, 0)
		}
	}
}

// shorten leaves each stage's commonest slots to the last stage of their kind,
// which can wait for "all the rest". They are nearly always filled by then.
func (s *search) shorten() {
	p := s.changer.Problem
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
			if slices.Contains(next.Owner, stage) && s.tryInstead(next, s.price*float64(n)/namesPerStage) {
				named = named[n:]
			}
		}
	}
}

// tryInstead replaces the best schedule if next beats it, or loses by less than an
// allowed share of the hours. Most changes are plainly worse, and are dropped after a few dozen collections.
func (s *search) tryInstead(next Schedule, allowance float64) bool {
	from := firstChange(s.best, next)
	if from == NoStage {
		return false
	}
	s.estimator.load(next, from)
	readingCost := s.mean * (s.price*float64(len(next.Stages)-len(s.best.Stages)) - allowance)
	s.work += 20 * len(next.Owner) // to make and load it
	var sum, squares float64
	for done, checkAt := 0, 16; done < len(s.scores); checkAt = min(2*checkAt, len(s.scores)) {
		s.work += (checkAt - done) * (s.estimator.loaded + 3*len(next.Stages))
		for ; done < checkAt; done++ {
			loss := s.try(done)
			sum, squares = sum+loss, squares+loss*loss
		}
		n := float64(done)
		stdErr := math.Sqrt(max(0, squares/n-sum*sum/(n*n)) / n)
		// With few samples scored, a loss within the noise is let through. With all
		// of them scored, the gain must be more than noise.
		doubt := 1 - 1.5*math.Sqrt(n/float64(len(s.scores)))
		if sum/n+readingCost >= doubt*stdErr-1e-9*s.mean {
			return false
		}
	}
	s.best, s.mean = next, s.mean+sum/float64(len(s.scores))
	s.keepTrial()
	return true
}

// keepTrial makes the scores just tried those of the best schedule.
func (s *search) keepTrial() {
	const negligible = 2e-4 // of the mean hours
	s.scores, s.trial = s.trial, s.scores
	e := s.estimator
	e.usual, e.negligible = make([]float64, len(e.Actions)), negligible*s.mean
	for stage, hours := range s.stageHours() {
		e.usual[s.best.Stages[stage]] = max(e.usual[s.best.Stages[stage]], hours)
	}
}

// stageHours returns the mean hours of each stage of the best schedule.
func (s *search) stageHours() []float64 {
	hours := make([]float64, len(s.best.Stages))
	for _, score := range s.scores {
		floats.AddScaled(hours, 1/float64(len(s.scores)), score.spent)
	}
	return hours
}

// firstChange returns the first stage in which two schedules differ, or NoStage.
func firstChange(a, b Schedule) int {
	first := NoStage
	for slot, owner := range a.Owner {
		if other := b.Owner[slot]; other != owner || a.Stages[owner] != b.Stages[other] {
			first = min(first, owner, other)
		}
	}
	return first
}
