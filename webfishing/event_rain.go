package webfishing

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/integrate/quad"
)

func (r *EventRules) rainEvent(unopposed float64) Event {
	gap := r.dryTicks(0, r.ticks(r.CloudSeconds), unopposed)
	meanGap := r.TickSeconds * floats.Sum(gap)
	return Event{
		ID: RainEvent, Name: "Rain cloud",
		PassRate: 1 / floats.Sum(r.dryTicks(0, 1, 1)), Unopposed: unopposed,
		Lifetime: r.CloudSeconds, MeanGap: meanGap, UnfishedGap: meanGap,
		tick: r.TickSeconds, gap: gap,
		first: sync.OnceValue(func() []float64 { return r.firstDryTicks(unopposed) }),
	}
}

// dryTicks returns the chance of no new cloud in 0, 1, 2... ticks, when the
// ratchet starts at the given value and the sky is taken until tick free.
func (r *EventRules) dryTicks(start float64, free int, unopposed float64) []float64 {
	original := ratchet{rules: r, base: start, steps: []float64{1}}
	emptied := ratchet{rules: r, steps: []float64{0}}
	dry := []float64{1}
	for tick, left := 1, 1.0; left > stillWaiting; tick++ {
		passed := original.roll() + emptied.roll()
		if tick >= free {
			left -= passed * unopposed
			passed *= 1 - unopposed
		}
		emptied.steps[0] += passed
		dry = append(dry, left)
	}
	return dry
}

// firstDryTicks averages dryTicks over the ratchet of a new lobby.
func (r *EventRules) firstDryTicks(unopposed float64) []float64 {
	var nodes, weights [6]float64
	quad.Legendre{}.FixedLocations(nodes[:], weights[:], 0, 1)
	var mean []float64
	for i, node := range nodes {
		dry := r.dryTicks(node*r.RainStartMax, 1, unopposed)
		mean = append(mean, make([]float64, max(0, len(dry)-len(mean)))...)
		floats.AddScaled(mean[:len(dry)], weights[i], dry)
	}
	return mean
}

// A ratchet is the distribution of the rain ratchet: steps[k] is the chance
// that it stands k steps above base.
type ratchet struct {
	rules *EventRules
	base  float64
	steps []float64
}

// roll plays one tick, and takes out and returns the chance that rain passes.
func (r *ratchet) roll() (passed float64) {
	scale, step, rise := r.rules.RainScale, r.rules.RainStep, r.rules.RainStepChance
	rising := 0.0
	for k, here := range r.steps {
		passing := here
		if chance := scale * (r.base + float64(k)*step); chance < 1 { // min is a call in wasm
			passing *= chance
		}
		passed += passing
		r.steps[k] = (here-passing)*(1-rise) + rising
		rising = (here - passing) * rise
	}
	if rising > stillWaiting*stillWaiting {
		r.steps = append(r.steps, rising)
	}
	return passed
}

// RainOverhead returns the mean seconds for which one cloud rains on a player
// who stays at the point that every cloud drifts toward. Over the rain event's
// MeanGap, that is their share of the time in rain.
func (g *Game) RainOverhead() float64 {
	return g.rainOverhead.get(g.data.World.Events.overheadMoments).mean
}

// RainOverheadVariance returns the variance, from one cloud to another, of the
// seconds whose mean is [Game.RainOverhead].
func (g *Game) RainOverheadVariance() float64 {
	m := g.rainOverhead.get(g.data.World.Events.overheadMoments)
	return max(0, m.square-m.mean*m.mean)
}

// moments holds the means of a figure and of its square.
type moments struct{ mean, square float64 }

func (r *EventRules) overheadMoments() moments {
	const grid = 100
	var mean, square float64
	for i := range grid {
		for j := range grid {
			from, until := r.overhead((float64(i)+0.5)/grid, (float64(j)+0.5)/grid)
			mean += until - from
			square += (until - from) * (until - from)
		}
	}
	return moments{mean / (grid * grid), square / (grid * grid)}
}

// overhead returns the part of its life in which a cloud covers the point that
// it drifts toward. It starts the fractions u and v across its rectangle.
func (r *EventRules) overhead(u, v float64) (from, until float64) {
	x, z := r.CloudMinX+u*(r.CloudMaxX-r.CloudMinX), r.CloudMinZ+v*(r.CloudMaxZ-r.CloudMinZ)
	distance, reach := math.Hypot(x, z), r.CloudWidth/2
	if distance > 0 {
		reach *= distance / max(math.Abs(x), math.Abs(z))
	}
	at := func(travelled float64) float64 { return min(max(travelled/r.CloudSpeed, 0), r.CloudSeconds) }
	return at(distance - reach), at(distance + reach)
}
