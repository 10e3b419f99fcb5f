package sim

import (
	"context"
	"runtime"
	"sync"

	"github.com/creel-calc/creel/internal/cpu"
)

// A job is work cut into numbered chunks, each with its own stream of dice.
// Chunks are played in parallel and merged in order, so the result depends on
// the seed alone.
//
// A part of type P holds one chunk's result. run makes a few and reuses them,
// so memory does not grow with the number of chunks.
type job[P any] struct {
	seed   uint64
	chunks int
	// workers is the number of chunks played at once; 0 means one a core.
	workers int
	// newPart makes an empty part.
	newPart func() P
	// play overwrites part with the result of one chunk.
	play func(part P, chunk int, dice *Dice)
	// merge receives each part in chunk order, on run's own goroutine. An error
	// stops the job.
	merge func(part P, chunk int) error
}

// A slot carries one chunk from run to a worker and back.
type slot[P any] struct {
	part  P
	chunk int
	dice  Dice
	done  chan struct{}
	_     cpu.Pad
}

// run plays and merges every chunk. If ctx ends first it returns ctx's error,
// having merged an unbroken run of the first chunks.
func (j job[P]) run(ctx context.Context) error {
	workers := j.workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	// Spare slots let workers run ahead while an earlier chunk is unfinished.
	slots := make([]slot[P], max(0, min(4*workers, j.chunks)))
	queue := make(chan *slot[P], len(slots))
	for i := range slots {
		slots[i] = slot[P]{part: j.newPart(), chunk: i, done: make(chan struct{}, 1)}
		queue <- &slots[i]
	}

	var playing sync.WaitGroup
	defer playing.Wait()
	defer close(queue)
	for range min(workers, len(slots)) {
		playing.Go(func() { j.work(queue) })
	}

	for chunk := range j.chunks {
		if err := ctx.Err(); err != nil {
			return err
		}
		s := &slots[chunk%len(slots)]
		<-s.done
		if err := j.merge(s.part, chunk); err != nil {
			return err
		}
		if s.chunk += len(slots); s.chunk < j.chunks {
			queue <- s
		}
	}
	return nil
}

func (j job[P]) work(queue <-chan *slot[P]) {
	for s := range queue {
		s.dice.reset(j.seed, uint64(s.chunk))
		j.play(s.part, s.chunk, &s.dice)
		s.done <- struct{}{}
	}
}
