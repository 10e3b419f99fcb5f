package sim

import (
	"context"
	"math"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/message"
)

// The longest trip that [Play] accepts. Either takes a few minutes of one core.
const (
	MaxCasts = 1_000_000_000
	MaxHours = 5_000_000
)

const (
	// A chunk is one unbroken stretch of play, long enough that its start and end do
	// not colour the result, and short enough to cancel in a few milliseconds.
	chunkCasts = 1 << 14
	chunkHours = 100

	secondsPerHour = 3600
)

// A Trip says how much to play: a number of casts or of hours, not both.
type Trip struct {
	Seed  uint64
	Casts int64
	// Hours ends the trip with the cast that passes this time.
	Hours float64
	// Workers is the number of cores to use; 0 means all. It changes no result.
	Workers int
	// Progress, if not nil, is told after each chunk how many are done.
	Progress func(done, total int)
}

// An Outcome is what one cast adds to a trip.
type Outcome struct {
	// Kind numbers what was hooked, from 0.
	Kind int
	// Catches is 1 if it was landed, and otherwise 0.
	Catches int
	// Seconds must be positive. Money is net of what was paid during the cast.
	Seconds, Money, XP float64
}

// A Player plays one game's casts, and describes each in a record of type R.
type Player[R any] interface {
	// Start begins an unbroken stretch of play with the given dice.
	Start(dice *Dice)
	// Play makes one cast and overwrites record with it.
	Play(record *R) Outcome
	// Owed returns the cost of what has been used since Start but not yet paid for.
	Owed() float64
}

// Play plays a trip on players from newPlayer, whose outcomes have the given
// number of kinds. If log is not nil it receives every cast's record, in the
// same order on any number of cores, and must not keep the pointer.
//
// When ctx ends or log fails, Play returns the error with the summary of what
// was played until then.
func Play[R any](ctx context.Context, trip Trip, kinds int, newPlayer func() Player[R], log func(*R) error) (*Summary, error) {
	chunks, err := trip.chunks()
	if err != nil {
		return nil, err
	}
	summary := &Summary{Hooked: make([]int64, kinds)}
	err = job[*chunkPlayer[R]]{
		seed: trip.Seed, chunks: chunks, workers: trip.Workers,
		newPart: func() *chunkPlayer[R] {
			return &chunkPlayer[R]{player: newPlayer(), logged: log != nil, totals: newChunkTotals(kinds, trip.batchCasts())}
		},
		play: func(s *chunkPlayer[R], chunk int, dice *Dice) {
			casts, seconds := trip.chunk(chunk)
			s.play(dice, casts, seconds)
		},
		merge: func(s *chunkPlayer[R], chunk int) error {
			summary.add(&s.totals)
			for i := range s.records {
				if err := log(&s.records[i]); err != nil {
					return err
				}
			}
			if trip.Progress != nil {
				trip.Progress(chunk+1, chunks)
			}
			return nil
		},
	}.run(ctx)
	return summary, err
}

func (t Trip) chunks() (int, error) {
	switch {
	case t.Casts != 0 && t.Hours != 0:
		return 0, message.Errorf("a trip is a number of casts or of hours, not both")
	case t.Hours > 0 && t.Hours <= MaxHours:
		return int(math.Ceil(t.Hours / chunkHours)), nil
	case t.Hours != 0:
		return 0, message.Errorf("a trip must last more than 0 and at most %d hours, not %v", MaxHours, t.Hours)
	case t.Casts < 1 || t.Casts > MaxCasts:
		return 0, message.Errorf("a trip must have 1 to %d casts, not %d", MaxCasts, t.Casts)
	}
	return int((t.Casts + chunkCasts - 1) / chunkCasts), nil
}

// chunk returns the two limits of a chunk, of which one is endless.
func (t Trip) chunk(i int) (casts int64, seconds float64) {
	if t.Hours > 0 {
		return math.MaxInt64, secondsPerHour * min(chunkHours, t.Hours-float64(i)*chunkHours)
	}
	return min(chunkCasts, t.Casts-int64(i)*chunkCasts), math.Inf(1)
}

// batchCasts returns how many casts make one sample. Neighbouring casts share
// weather and supplies, so only long batches are independent; a short trip
// still needs enough of them for an interval.
func (t Trip) batchCasts() int64 {
	const longest, wanted, castsPerHour = 512, 30, 100
	return min(max((t.Casts+int64(t.Hours*castsPerHour))/wanted, 1), longest)
}

// A chunkPlayer plays one chunk of a trip after another.
type chunkPlayer[R any] struct {
	player  Player[R]
	totals  chunkTotals
	logged  bool
	record  R
	records []R
	_       cpu.Pad
}

func (s *chunkPlayer[R]) play(dice *Dice, casts int64, seconds float64) {
	s.player.Start(dice)
	s.totals.reset()
	s.records = s.records[:0]
	for s.totals.now.Casts < casts && s.totals.now.Seconds < seconds {
		s.totals.add(s.player.Play(&s.record))
		if s.logged {
			s.records = append(s.records, s.record)
		}
	}
	s.totals.now.Money -= s.player.Owed()
	s.totals.closeBatch()
}
