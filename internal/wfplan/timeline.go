package wfplan

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

// A Point is how far players have got at some hour, in slots filled or quests
// finished, or else in ranks gained or purchases made. One in ten has at most Low,
// and one in ten at least High.
type Point struct{ Hours, Low, Median, High float64 }

// Timeline returns evenly spaced points, from now until nearly all players are done.
func (p *Plan) Timeline() []Point { return p.TimelineTo(p.Hours.Quantile(0.92)) }

// TimelineTo is [Plan.Timeline] up to some hours from now.
func (p *Plan) TimelineTo(end float64) []Point {
	const points = 60
	if end == 0 {
		return nil
	}
	r := p.road
	counts := make([]prob.Sample, points+1)
	for i := range counts {
		counts[i] = make(prob.Sample, len(r.stretches))
	}
	for player, stretch := range r.stretches {
		for _, at := range r.milestones(&r.courses[player%len(r.courses)]) {
			if point := int(math.Ceil(at * stretch / end * points)); point <= points {
				counts[point][player]++
			}
		}
	}
	for i := range points {
		floats.Add(counts[i+1], counts[i])
	}
	timeline := make([]Point, len(counts))
	for i, count := range counts {
		slices.Sort(count)
		timeline[i] = Point{end * float64(i) / points, count.Quantile(0.1), count.Quantile(0.5), count.Quantile(0.9)}
	}
	return timeline
}

// milestones returns the hours at which a course passes what a timeline counts.
func (r *road) milestones(c *course) (hours []float64) {
	var so progress
	switch {
	case r.stages != nil:
		return c.filledAt
	case r.needs.xp > 0:
		rank := r.Save.Player.Rank + 1
		for _, part := range c.parts {
			for ; rank <= r.game.TopRank(); rank++ {
				left := float64(r.game.XPToRank(r.start, rank)) - so.xp
				if left > part.xp*(1+1e-9) {
					break
				}
				hours = append(hours, so.hours+part.hours*max(0, left)/max(1, part.xp))
			}
			so = so.plus(part)
		}
	default:
		for _, l := range r.legs {
			hours, so.hours = append(hours, slices.Repeat([]float64{so.hours}, len(l.Buy))...), so.hours+l.Hours
		}
		hours = append(hours, slices.Repeat([]float64{so.hours}, len(r.bought)-len(hours))...)
	}
	return hours
}

// A Sitting is what the next hours of a road should bring, on average.
type Sitting struct {
	// Filled counts slots of the journal, whatever the goal.
	Filled float64
	// Money is net of bait and soda, and before the Purchases.
	Money     float64
	Rank      int
	Purchases []Purchase
}

// Sitting returns what some hours bring, or as many as the road lasts.
func (p *Plan) Sitting(hours float64) (s Sitting, _ error) {
	r := p.road
	var mean progress
	for _, c := range r.courses {
		left := hours
		for _, part := range c.parts {
			if part.hours > 0 && left > 0 {
				mean = mean.plus(part.times(min(1, left/part.hours) / float64(len(r.courses))))
				left -= part.hours
			}
		}
	}
	for s.Money, s.Rank = mean.money, r.start.Rank; s.Rank < r.game.TopRank() && float64(r.game.XPToRank(r.start, s.Rank+1)) <= mean.xp+0.5; {
		s.Rank++
	}
	left := hours
	for _, step := range p.Steps {
		if left >= 0 {
			s.Purchases = append(s.Purchases, step.Buy...)
		}
		left -= step.Hours
	}
	if r.Goal == All || r.Goal == Journal {
		for _, c := range r.courses {
			for _, at := range c.filledAt {
				s.Filled += float64(cpu.Bit(at <= hours)) / float64(len(r.courses))
			}
		}
		return s, nil
	}
	var err error
	s.Filled, err = p.filledOnTheSide(hours)
	return s, err
}

// filledOnTheSide returns the journal slots that some hours of a road to another goal
// fill, with each step at its mean length.
func (p *Plan) filledOnTheSide(hours float64) (filled float64, _ error) {
	r := p.road
	var all hour.Hour
	for i, step := range p.Steps {
		g, routine := r.gear, hour.Routine{Usual: step.Setup, InRain: step.Setup}
		if i < len(r.legs) {
			g, routine = r.legs[i].gear, r.legs[i].Routine
		}
		if hours > 0 && step.Setup.Water != webfishing.Void {
			h, err := r.rough.Hour(tending(g.player, step.Buddies), routine)
			if err != nil {
				return 0, err
			}
			all.Add(min(hours, step.Hours), h)
		}
		hours -= step.Hours
	}
	var wants []webfishing.Want
	for _, slot := range OpenSlots(r.game, r.start.Journal) {
		wants = append(wants, slot.Want)
	}
	for _, catches := range all.Rates(wants) {
		filled -= math.Expm1(-catches)
	}
	return filled, nil
}
