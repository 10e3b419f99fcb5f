package webfishing

import "math"

// A starCount holds the mean number of the Challenge Lure's stars that have
// shown by each frame of a fight.
type starCount struct {
	byFrame []float64
	meanGap float64
}

func (r StarRules) count() *starCount {
	// By then the stars come at a steady rate.
	horizon := r.FirstMax + 10*r.GapMax
	c := &starCount{make([]float64, horizon+1), float64(r.GapMin+r.GapMax) / 2}
	for frame := r.FirstMin; frame <= horizon; frame++ {
		oneGapAgo := c.byFrame[max(0, frame-r.GapMin)] - c.byFrame[max(0, frame-r.GapMax-1)]
		c.byFrame[frame] = c.byFrame[frame-1] + oneGapAgo/float64(r.GapMax-r.GapMin+1)
		if frame <= r.FirstMax {
			c.byFrame[frame] += 1 / float64(r.FirstMax-r.FirstMin+1)
		}
	}
	return c
}

// within returns the mean number of stars in a fight of so many seconds.
func (c *starCount) within(seconds float64) float64 {
	frames, horizon := max(0, math.Floor(seconds*framesPerSecond+roundingSlack)), len(c.byFrame)-1
	if frames < float64(horizon) {
		return c.byFrame[int(frames)]
	}
	return c.byFrame[horizon] + (frames-float64(horizon))/c.meanGap
}
