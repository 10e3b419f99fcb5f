package sim

import (
	"context"
	"runtime"
	"sync"

	"github.com/creel-calc/creel/internal/cpu"
)

// A Job is work cut into numbered chunks, each with its own stream of dice.
// Chunks are played in parallel and merged in order, so the result depends on
// the seed alone.
//
// A part of type P holds one chunk's result. Run makes a few and reuses them,
// so memory does not grow with the number of chunks.
type Job[P any] struct {
	Seed   uint64
	Chunks int
	// Workers is the number of chunks played at once; 0 means one a core.
	Workers int
	// NewPart makes an empty part.
	NewPart func() P
	// Play overwrites part with the result of one chunk.
	Play func(part P, chunk int, dice *Dice)
	// Merge receives each part in chunk order, on Run's own goroutine. An error
	// stops the job.
	Merge func(part P, chunk int) error
}

// A slot carries one chunk from Run to a worker and back.
type slot[P any] struct {
	part  P
	chunk int
	dice  Dice
	done  chan struct{}
	_     cpu.Pad
}

// Run plays and merges every chunk. If ctx ends first it returns ctx's error,
// having merged an unbroken run of the first chunks.
func (j Job[P]) Run(ctx context.Context) error {
	workers := j.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	// Spare slots let workers run ahead while an earlier chunk is unfinished.
	slots := make([]slot[P], max(0, min(4*workers, j.Chunks)))
	queue := make(chan *slot[P], len(slots))
	for i := range slots {
		slots[i] = slot[P]{part: j.NewPart(), chunk: i, done: make(chan struct{}, 1)}
		queue <- &slots[i]
	}

	var playing sync.WaitGroup
	defer playing.Wait()
	defer close(queue)
	for range min(workers, len(slots)) {
		playing.Go(func() { j.work(queue) })
	}

	for chunk := range j.Chunks {
		if err := ctx.Err(); err != nil {
			return err
		}
		s := &slots[chunk%len(slots)]
		<-s.done
		if err := j.Merge(s.part, chunk); err != nil {
			return err
		}
		if s.chunk += len(slots); s.chunk < j.Chunks {
			queue <- s
		}
	}
	return nil
}

func (j Job[P]) work(queue <-chan *slot[P]) {
	for s := range queue {
		s.dice.reset(j.Seed, uint64(s.chunk))
		j.Play(s.part, s.chunk, &s.dice)
		s.done <- struct{}{}
	}
}
